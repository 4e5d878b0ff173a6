//! Carts that are really built, by the Rust release that builds the project's ROMs.

use super::{Folder, Outcome, POCKET565, outcome};
use std::{fs, process::Command};

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

/// Zig takes a while to compile its own parts, so all carts share them.
pub const ZIG_CACHE: (&str, &str) = ("ZIG_GLOBAL_CACHE_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/zig"));

/// It runs its arguments.
pub const WITH_TOOLCHAIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/with-rom-toolchain");

/// Readies a command of [`WITH_TOOLCHAIN`]. It gets the real home, for cargo's and the toolchain's sake. All carts share what they have compiled.
pub fn with_toolchain(mut command: Command, args: &[&str]) -> Command {
    for variable in ["HOME", "XDG_CACHE_HOME"] {
        match std::env::var_os(variable) {
            Some(value) => command.env(variable, value),
            None => command.env_remove(variable),
        };
    }
    command
        .env_remove("CARGO")
        .env_remove("RUSTFLAGS")
        .env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/carts"));
    command.args(args.iter().map(|&word| if word == "pocket565" { POCKET565 } else { word }));
    command
}

impl Folder {
    /// Lamplight, in the folder `cart`.
    pub fn start_lamplight(&self) {
        self.pocket565("new cart").expect(0, &[]);
        for entry in fs::read_dir(format!("{CHECKOUT}/console/sdk/examples/lamplight")).unwrap().map(Result::unwrap) {
            self.write(&format!("cart/src/{}", entry.file_name().display()), fs::read(entry.path()).unwrap());
        }
    }

    /// As the first release's `new` wrote it, in the folder `cart`.
    pub fn start_released_cart(&self) {
        let archive = flate2::read::GzDecoder::new(&include_bytes!("../released/cart-0.1.0.tar.gz")[..]);
        let mut archive = tar::Archive::new(archive);
        // Or cargo would take what another cart has built for this one's.
        archive.set_preserve_mtime(false);
        archive.unpack(self.path("cart")).unwrap();
    }

    /// With this one source file, in the folder `cart`.
    pub fn start_c_cart(&self, name: &str, source: &str) {
        self.pocket565("new cart --lang c").expect(0, &[]);
        fs::remove_file(self.path("cart/src/game.c")).unwrap();
        self.write(&format!("cart/src/{name}"), source);
        self.edit("cart/Makefile", "-Wall", "-Wall -Werror");
    }

    /// Runs a shell line in the folder `cart`, with the command on the `PATH` and as if outside any other make.
    pub fn build(&self, line: &str) -> Outcome {
        let mut command = self.command("sh");
        command.args(["-c", &format!("PATH=\"${{0%/*}}:$PATH\"; {line}"), POCKET565]).current_dir(self.path("cart"));
        outcome(command.envs([ZIG_CACHE]).env_remove("MAKEFLAGS").env_remove("MAKELEVEL"))
    }

    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.text(name);
        assert!(text.contains(from), "{name} has no {from:?}");
        self.write(name, text.replace(from, to));
    }
}
