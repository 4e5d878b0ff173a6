//! A new cart's files.

use super::sdk_copy;
use anyhow::{Result, ensure};
use pocket565_core::machine::limits;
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
];

/// A failure leaves nothing behind to block the next try.
pub fn start(dir: &Path) -> Result<()> {
    if dir.exists() {
        for entry in dir.read_dir()? {
            ensure!(entry?.file_name() == ".git", "the folder is not empty");
        }
    }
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
    let template = template.map(|(name, bytes)| (dir.join(name), bytes));
    let sdk = sdk_copy::files()?;
    let sdk = sdk.iter().map(|file| (dir.join("sdk").join(&file.name), file.text.as_bytes()));
    for (path, bytes) in template.chain(sdk) {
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
