//! Reads a cart's pictures, fonts, maps and songs into the shapes that the SDK draws and plays. Carts use it through
//! the SDK's macros.
#![forbid(unsafe_code)]

mod files;
pub mod font;
pub mod image;
pub mod map;
pub mod song;

pub use files::Files;
