//! `pocket565 new`: writes a small cart, with its own copy of the SDK.

use anyhow::{Context, Result, ensure};
use pocket565_replay::files::say;
use std::{fs, path::Path};

/// Manifests and dot-files are stored under other names, or cargo and git would act on them here.
const TEMPLATE: &[(&str, &[u8])] = &[
    (".cargo/config.toml", include_bytes!("template/cargo-config.toml")),
    (".gitignore", b"/target\n/game.wasm\n/game.wasm.sav*\n/game-*.gif\n/game-*.png\n"),
    ("build.rs", include_bytes!("template/build.rs")),
    ("Cargo.toml", include_bytes!("template/cart.toml")),
    ("README.md", include_bytes!("template/README.md")),
    ("src/lib.rs", include_bytes!("template/lib.rs")),
    ("tests/first.play", include_bytes!("template/first.play")),
    ("tests/first/caught.png", include_bytes!("template/first/caught.png")),
    ("sdk/Cargo.toml", include_bytes!("template/sdk.toml")),
    ("sdk/macros/Cargo.toml", include_bytes!("template/macros.toml")),
    ("sdk/LICENSE", include_bytes!("../../LICENSE")),
];

pub fn new_cart(dir: &Path) -> Result<()> {
    write_files(dir).with_context(|| format!("cannot start a cart in {}", dir.display()))?;
    say(format_args!(
        "Started a cart in {}. In that folder:

    cargo rom                         builds game.wasm
    pocket565 game.wasm               plays it
    pocket565 test game.wasm tests    tests it

Building needs the WebAssembly target: rustup target add wasm32-unknown-unknown",
        dir.display()
    ));
    Ok(())
}

fn write_files(dir: &Path) -> Result<()> {
    ensure!(!dir.exists() || dir.read_dir()?.next().is_none(), "the folder is not empty");
    let sdk = pocket565_sdk::SOURCES.iter().map(|(name, text)| (dir.join("sdk").join(name), text.as_bytes()));
    for (path, bytes) in TEMPLATE.iter().map(|&(name, bytes)| (dir.join(name), bytes)).chain(sdk) {
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
