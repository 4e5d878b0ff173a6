//! The ROM that a command names.

use crate::storage::folders;
use anyhow::{Context, Result};
use pocket565_engine::{Cache, Rom};
use pocket565_replay::files::{cannot_load, read_rom_bytes};
use std::path::{Path, PathBuf};
use std::{ffi::OsString, fmt};

#[derive(Clone)]
pub enum RomSource {
    Builtin,
    File(PathBuf),
}

impl RomSource {
    pub fn load(&self) -> Result<Rom> {
        self.compile(&self.read()?)
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        match self {
            Self::Builtin => Ok(include_bytes!("../../../roms/snake.wasm").into()),
            Self::File(path) => read_rom_bytes(path),
        }
    }

    pub fn compile(&self, bytes: &[u8]) -> Result<Rom> {
        let cache = folders().map(|folders| Cache::new(folders.cache_dir().join("compiled")));
        pocket565_engine::load(bytes, cache.as_ref()).with_context(|| cannot_load(self.label()))
    }

    /// As it was typed.
    pub fn label(&self) -> &Path {
        self.path().unwrap_or("builtin".as_ref())
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Builtin => None,
            Self::File(path) => Some(path),
        }
    }

    /// A short name, for the window's title and for captures.
    pub fn name(&self) -> String {
        match self {
            Self::Builtin => "pocket565".into(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, "_"),
        }
    }
}

impl From<OsString> for RomSource {
    fn from(word: OsString) -> Self {
        if word == "builtin" { Self::Builtin } else { Self::File(word.into()) }
    }
}

impl fmt::Display for RomSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.label().display().fmt(f)
    }
}
