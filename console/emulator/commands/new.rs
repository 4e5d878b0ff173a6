//! `pocket565 new`: writes a small cart, with its own copy of the SDK.

use super::Status;
use crate::interrupt;
use anyhow::{Context, Result, ensure};
use pocket565_core::machine::limits;
use pocket565_replay::stderr::say;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Manifests and dot-files are stored under other names, or cargo and git would act on them here.
const TEMPLATE: &[(&str, &[u8])] = &[
    (".cargo/config.toml", include_bytes!("../template/cargo-config.toml")),
    (".gitignore", b"/target\n/game.html\n/game.wasm\n/game.wasm.sav*\n/game-*.gif\n/game-*.play\n/game-*.png\n"),
    ("build.rs", include_bytes!("../template/build.rs")),
    ("Cargo.toml", include_bytes!("../template/cart.toml")),
    ("README.md", include_bytes!("../template/README.md")),
    ("tests/first.play", include_bytes!("../template/first.play")),
    ("tests/first/caught.png", include_bytes!("../template/first/caught.png")),
    ("sdk/Cargo.toml", include_bytes!("../template/sdk.toml")),
    ("sdk/assets/Cargo.toml", include_bytes!("../template/assets.toml")),
    ("sdk/macros/Cargo.toml", include_bytes!("../template/macros.toml")),
    ("sdk/LICENSE", include_bytes!("../../../LICENSE")),
];

/// `make template` packs this, since a published package cannot include the files of another.
const SDK_SOURCES: &[u8] = include_bytes!("../template/sdk-sources.tar");

#[derive(clap::Args)]
pub struct New {
    /// A new or empty folder
    dir: PathBuf,
}

impl New {
    pub fn run(&self) -> Result<Status> {
        // It takes a moment, so Ctrl-C can wait until the cart is whole.
        interrupt::catch()?;
        let dir = self.dir.display();
        start_cart(&self.dir).with_context(|| format!("cannot start a cart in {dir}"))?;
        say(format_args!(
            "Started a cart in {dir}. In that folder:

    cargo rom                         builds game.wasm
    pocket565 game.wasm               plays it
    pocket565 test game.wasm tests    tests it

Building needs the WebAssembly target: rustup target add wasm32-unknown-unknown"
        ));
        Ok(Status::Success)
    }
}

/// A failure leaves nothing behind to block the next try.
fn start_cart(dir: &Path) -> Result<()> {
    ensure!(!dir.exists() || dir.read_dir()?.next().is_none(), "the folder is not empty");
    let mut created = Vec::new();
    let written = write_files(dir, &mut created);
    if written.is_err() {
        for path in created.iter().rev() {
            let _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
        }
    }
    Ok(written?)
}

/// Notes each file and folder in `created` before making it.
fn write_files(dir: &Path, created: &mut Vec<PathBuf>) -> io::Result<()> {
    let game = include_str!("../template/lib.rs").replace(r#"title = "Game""#, &format!("title = {:?}", title(dir)?));
    let template = TEMPLATE.iter().copied().chain([("src/lib.rs", game.as_bytes())]);
    let mut files: Vec<_> = template.map(|(name, bytes)| (dir.join(name), bytes.to_vec())).collect();
    for entry in tar::Archive::new(SDK_SOURCES).entries()? {
        let mut entry = entry?;
        files.push((dir.join("sdk").join(entry.path()?), io::read_to_string(&mut entry)?.into()));
    }
    for (path, bytes) in files {
        let missing: Vec<_> = path.ancestors().take_while(|path| path.symlink_metadata().is_err()).collect();
        created.extend(missing.into_iter().rev().map(PathBuf::from));
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// The folder's own name, even if it was given as `.`.
fn title(dir: &Path) -> io::Result<String> {
    let dir = std::path::absolute(dir)?;
    let name = dir.file_name().unwrap_or_default().to_string_lossy();
    Ok(name[..name.floor_char_boundary(limits::TITLE_BYTES)].into())
}
