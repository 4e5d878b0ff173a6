//! Write carts for Pocket565: a 160×128 screen, eight buttons, four voices and 60 ticks a second.
//!
//! A cart is a type that implements [`Cart`]. On each tick it is handed the [`Console`].
//!
//! ```
//! use pocket565_sdk::{Button, Cart, Color, Console, cart};
//!
//! struct Dot { x: i32 }
//!
//! impl Cart for Dot {
//!     fn boot(_: &mut Console) -> Self { Dot { x: 76 } }
//!
//!     fn tick(&mut self, console: &mut Console) {
//!         if console.buttons.held(Button::Right) { self.x += 1; }
//!         console.screen.clear(Color::BLACK);
//!         console.screen.fill_rect(self.x, 60, 8, 8, Color::WHITE);
//!     }
//! }
//!
//! cart!(Dot);
//! ```
#![no_std]
#![deny(missing_docs, unsafe_code)]

#[cfg(any(feature = "std", not(target_family = "wasm")))]
extern crate std;

mod buttons;
mod cart;
mod draw;
mod hitbox;
mod include;
mod log;
mod map;
mod message;
pub mod registers;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
#[allow(unsafe_code)]
pub mod rom;
mod runner;
mod save;
mod sound;
mod sprite;
mod text;

pub use buttons::{Button, Buttons};
pub use cart::{Cart, Console, TITLE_BYTES};
pub use draw::color::Color;
pub use draw::screen::{BLANK_FRAME, Frame, HEIGHT, Screen, WIDTH};
pub use embedded_graphics;
pub use hitbox::Hitbox;
pub use map::{Blocked, Layer, Map, Object, Properties, Scenery, Shape, Tile, Value};
pub use pocket565_macros::SaveData;
pub use runner::Runner;
pub use save::SaveData;
pub use sound::{Sound, song::Song, tone::Tone};
pub use sprite::{Sprite, SpriteView, picture::Picture};
pub use text::Font;

/// What the macros expand to. None of it is for carts to name.
#[doc(hidden)]
pub mod built {
    pub use crate::log::log_line;
    pub use crate::map::layer::{Axis, Content, LayerData, Placement, Tiles};
    pub use crate::map::tile::{AnimationFrame, Details, TileData, TileSet, tile};
    pub use crate::sound::oscillator::Wave;
    pub use crate::sound::song::{Instrument, Note, Score};
    pub use crate::sprite::ascii::{ascii_length, ascii_pixels};
    pub use crate::sprite::grid::Grid;
    pub use crate::text::face::{Face, Run};
    pub use crate::{Color, Map, Object, Properties, Shape, Value};
    pub use bytemuck::must_cast;
    pub use pocket565_macros as macros;
}
