//! The files that play reads and writes. Each is written whole or not at all, and none can stall a tick.

mod background_writer;
mod captures;
mod controls_file;
mod lock;
mod numbered;
mod recorder;
mod save_file;
mod save_place;
mod watch;

pub use captures::Captures;
pub use controls_file::read_controls;
pub use numbered::{is_free, numbered_names};
pub use recorder::Recorder;
pub use save_file::SaveFile;
pub use save_place::{SavePlace, save_place};
pub use watch::{Stamp, Watch};

/// Where the user's settings, data and cache go, if the user has a home.
pub fn folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "pocket565")
}
