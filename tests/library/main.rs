//! The engine and replay crates, and the core on real ROMs.

mod cache;
mod drawing;
mod explore;
mod files;
mod machine;
mod media;
mod pass;
mod session;
mod snake;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod tiled;
