//! The Pocket565 console without a platform. It has no engine, clock, disk or thread, and prints nothing.
//!
//! A platform implements [`Instance`](machine::Instance). On that stand three layers, each on the one before:
//!
//! - the [`machine`] runs a cart, a tick at a time;
//! - the [`timeline`] records, replays and rewinds it;
//! - the [`player`] turns a person's events and passing time into ticks, a picture and effects.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

pub mod machine;
pub mod player;
mod text;
pub mod timeline;

pub use text::{lines, printable, printable_line};
