//! What differs between carts in different languages.

use std::io;
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Rust,
    /// C and C++
    #[value(alias = "c++", alias = "cpp")]
    C,
    Zig,
}

impl Language {
    /// `None` unless the folder is a cart.
    pub fn of(folder: &Path) -> Option<Self> {
        let has = |name: &str| folder.join(name).exists();
        if has("Cargo.toml") && has("sdk") && !has("sdk/pocket565.h") {
            Some(Self::Rust)
        } else if has("build.zig") && has("sdk/checksums.txt") {
            Some(Self::Zig)
        } else if has("Makefile") && has("sdk/checksums.txt") {
            Some(Self::C)
        } else {
            None
        }
    }

    /// What an author types to build the ROM.
    pub fn build_line(self) -> &'static str {
        match self {
            Self::Rust => "cargo rom",
            Self::C => "make",
            Self::Zig => "zig build",
        }
    }

    pub fn needs(self) -> &'static str {
        match self {
            Self::Rust => {
                "Rust, from https://rustup.rs, and its WebAssembly target: rustup target add wasm32-unknown-unknown"
            }
            Self::C => {
                "make, clang, lld and wasi-libc. On Debian: apt install make clang lld wasi-libc libclang-rt-dev-wasm32"
            }
            Self::Zig => "Zig 0.17, from https://ziglang.org",
        }
    }

    /// The build for `dev`, which keeps the names of functions.
    pub fn live_build(self, cart: &Path) -> io::Result<Command> {
        let mut command;
        match self {
            Self::Rust => return Ok(pocket565_builder::cargo_build(cart, pocket565_builder::Profile::Live)),
            Self::C => {
                command = Command::new("make");
                command.args(["--silent", "STRIP="]).env("POCKET565", std::env::current_exe()?);
            }
            Self::Zig => {
                let mut packer = std::ffi::OsString::from("-Dpocket565=");
                packer.push(std::env::current_exe()?);
                command = Command::new("zig");
                command.args(["build", "-Dstrip=false"]).arg(packer);
            }
        }
        command.current_dir(cart).stdin(std::process::Stdio::null());
        Ok(command)
    }
}
