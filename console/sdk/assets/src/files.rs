//! Reading from disk.

use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Remembers every file that it reads, so that a build can depend on them.
#[derive(Default)]
pub struct Files {
    pub read: BTreeSet<PathBuf>,
}

impl Files {
    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>> {
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        self.read.insert(std::path::absolute(path)?);
        Ok(bytes)
    }
}
