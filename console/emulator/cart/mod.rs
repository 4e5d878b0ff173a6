//! A cart's folder: starting one, keeping its copy of the SDK, and building it whenever it changes.

pub mod assets;
mod build;
mod inputs;
mod language;
mod sdk_copy;
mod template;

pub use build::{Builds, Failure};
pub use language::Language;
pub use sdk_copy::{Upgrade, upgrade};
pub use template::start;

use anyhow::{Context, Result};
use std::io;
use std::path::{Path, PathBuf};

pub struct Cart {
    pub folder: PathBuf,
    pub language: Language,
}

/// The cart that this folder is, or is within.
pub fn find(folder: &Path) -> Result<Cart> {
    let full = real_path(folder).with_context(|| format!("cannot open {}", folder.display()))?;
    let mut candidates = std::iter::once(folder).chain(full.ancestors());
    let cart = candidates.find_map(|folder| Some(Cart { folder: folder.into(), language: Language::of(folder)? }));
    cart.with_context(|| {
        format!(
            "{} is not in a cart, which has an sdk folder beside a Cargo.toml, a Makefile or a build.zig; `pocket565 new` starts one",
            full.display()
        )
    })
}

/// With no `..` in it. On Windows, `canonicalize` gives a form that many tools cannot read.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    if cfg!(windows) { path.metadata().and_then(|_| std::path::absolute(path)) } else { path.canonicalize() }
}
