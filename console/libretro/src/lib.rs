//! The console as a libretro core. [`Game`] is all of it but the boundary, which is `exports` and `front_end`.
#![deny(missing_docs, unsafe_code)]

#[allow(unsafe_code)]
mod exports;
#[allow(unsafe_code)]
mod front_end;
mod game;
mod state;

pub use game::{Game, Output, Pad};
