//! A cart's folder: starting one, keeping its copy of the SDK, and building it whenever it changes.

mod build;
mod inputs;
mod sdk_copy;
mod template;

pub use build::{Builds, Failure};
pub use sdk_copy::{Upgrade, upgrade};
pub use template::start;

use anyhow::{Context, Result};
use std::io;
use std::path::{Path, PathBuf};

/// The cart that this folder is, or is within.
pub fn find(folder: &Path) -> Result<PathBuf> {
    let full = real_path(folder).with_context(|| format!("cannot open {}", folder.display()))?;
    let is_cart = |dir: &&Path| dir.join("Cargo.toml").is_file() && dir.join("sdk").is_dir();
    if is_cart(&folder) {
        return Ok(folder.into());
    }
    let cart = full.ancestors().find(is_cart).map(PathBuf::from);
    cart.with_context(|| {
        format!(
            "{} is not in a cart, which has a Cargo.toml and an sdk folder; `pocket565 new` starts one",
            full.display()
        )
    })
}

/// With no `..` in it. On Windows, `canonicalize` gives a form that many tools cannot read.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    if cfg!(windows) { path.metadata().and_then(|_| std::path::absolute(path)) } else { path.canonicalize() }
}
