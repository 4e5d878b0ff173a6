//! The screen and the shapes. Each call clips once, and then runs a loop that needs no more checks than Rust's own.

pub mod channels;
pub mod color;
mod draw_target;
mod ellipse;
mod fade;
pub mod lanes;
mod line;
mod rect;
pub mod screen;
pub mod strips;
mod triangle;
