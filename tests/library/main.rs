//! The machine and replay crates, through their public interfaces.

mod machine;
mod media;
mod scripts;
mod session;
mod snake;
#[path = "../support/mod.rs"]
mod support;
