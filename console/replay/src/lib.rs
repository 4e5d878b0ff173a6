//! Golden-image tests, exploring, and PNG, GIF and WAV files for Pocket565 carts, with no window, gamepad or sound library.
//!
//! A cart's own `cargo test` needs one call:
//!
//! ```no_run
//! pocket565_replay::assert_goldens("game.wasm", "tests");
//! ```
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod animation;
mod discover;
mod draft;
pub mod explore;
pub mod files;
mod golden;
mod picture;
pub mod stderr;
mod suite;
mod wav;

pub use animation::{GifWriter, encode_gif};
pub use draft::{Draft, follow_links};
pub use picture::encode_png;
pub use suite::{Goldens, Verdict, assert_goldens, run_suite};
pub use wav::WavWriter;
