//! `pocket565 assets`: writes pictures, fonts, maps and songs as C.

use super::Status;
use crate::cart::assets::{generate, is_generated};
use anyhow::{Context, Result, ensure};
use pocket565_replay::Draft;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Assets {
    /// The folder for assets.c and assets.h
    out: PathBuf,
    /// .png, .tmx and .mml files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Assets {
    pub fn run(&self) -> Result<Status> {
        let generated = generate(&self.paths)?;
        for (name, text) in [("assets.c", generated.code), ("assets.h", generated.header)] {
            let path = self.out.join(name);
            write_if_changed(&path, &text).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(Status::Success)
    }
}

/// A build runs this every time, and compiles again only what has a new date.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if let Ok(old) = fs::read(path) {
        ensure!(old.is_empty() || is_generated(&old), "it exists, and this command did not write it");
        if old == text.as_bytes() {
            return Ok(());
        }
    }
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(Draft::holding(path, text.as_bytes())?.publish()?)
}
