//! The player inside an exported page. The TypeScript in `page/` calls `exports`, and supplies `imports`.
#![cfg(target_family = "wasm")]
#![deny(unsafe_code)]

#[allow(unsafe_code)]
mod exports;
mod game;
#[allow(unsafe_code)]
mod imports;
mod instance;
mod page_controls;
mod trap;
