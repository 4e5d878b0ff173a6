//! The SDK behind a C interface. `make c` builds this into one wasm32 object, and its header from these comments.
//!
//! It only checks arguments and passes them on. Every pointer must be null, which is a crash with a message, or valid
//! for what its function says.
#![cfg(target_family = "wasm")]
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]

mod allocator;
mod arguments;
pub mod color;
pub mod console;
pub mod load;
mod map;
mod objects;
mod picture;
mod sealed;
mod shapes;
mod sound;
mod sprite;
mod styled;
mod text;
