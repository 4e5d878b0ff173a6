//! The ROM that a command names.

use crate::storage::folders;
use anyhow::Result;
use pocket565_engine::{Cache, Rom};
use pocket565_replay::files::read_rom;
use std::path::{Path, PathBuf};
use std::{ffi::OsString, fmt};

#[derive(Clone)]
pub enum RomSource {
    Builtin,
    File(PathBuf),
}

impl RomSource {
    pub fn load(&self) -> Result<Rom> {
        let cache = folders().map(|folders| Cache::new(folders.cache_dir().join("compiled")));
        match self {
            Self::Builtin => pocket565_engine::load(include_bytes!("../../../roms/snake.wasm"), cache.as_ref()),
            Self::File(path) => read_rom(path, cache.as_ref()),
        }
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
        match self {
            Self::Builtin => f.write_str("builtin"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
