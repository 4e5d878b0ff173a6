//! Builds a cart into `game.wasm`, for `cargo rom` and for `pocket565 dev`.
//!
//! Cargo alone cannot: it keeps what it builds under `target`, and its settings cannot name the folders to hide.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod command;
mod memory;
mod report;

pub use command::{Profile, cargo_build};
pub use report::Report;

/// In the cart's own folder, so that `cargo clean` spares it and its save file.
pub const ROM: &str = "game.wasm";

/// Whether a cart's build.rs has the linker write the ROM itself, in which case what cargo names is not this build's.
pub fn links_in_place(cart: &std::path::Path) -> bool {
    std::fs::read_to_string(cart.join("build.rs")).is_ok_and(|script| script.contains("-ogame.wasm"))
}
