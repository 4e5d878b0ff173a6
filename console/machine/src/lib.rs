//! Loads and ticks Pocket565 ROMs. Whatever a ROM does, it stays in its own memory and soon returns.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod crash;
mod engine;
mod inspect;
mod machine;
mod patch;
mod rom;
mod snapshot;
mod weigh;

pub use crash::{Crash, printable};
pub use machine::Machine;
pub use rom::{MAX_ROM_BYTES, Rom};
pub use snapshot::Snapshot;
