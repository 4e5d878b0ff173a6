//! The player on a desktop: a window, the keyboard, gamepads and a speaker.

mod app;
mod display;
mod game;
mod gamepads;
mod gpu;
mod key_names;
mod keyboard;
mod news;
mod pad_layout;
mod panics;
mod placement;
mod screen_saver;
mod software;
mod speaker;

pub use app::run;
pub use display::WindowOptions;
pub use game::Game;
pub use key_names::KEY_NAMES;
pub use news::{News, Reporter};
pub use pad_layout::PAD_BUTTON_NAMES;
