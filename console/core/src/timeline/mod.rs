//! A machine through time. One [`Script`] is at once a recording, a replay, a test and the way back for a rewind.

mod clip;
mod history;
mod parse;
mod script;
mod session;
mod write;

pub use clip::Clip;
pub(crate) use history::WORK_BETWEEN_SNAPSHOTS;
pub use script::{Check, Script};
pub use session::Session;
