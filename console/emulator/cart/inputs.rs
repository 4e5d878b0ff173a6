//! The files whose saving calls for a build.

use crate::storage::Stamp;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::{DirEntry, WalkDir};

const SETTINGS: [&str; 3] = ["Cargo.toml", "build.rs", ".cargo/config.toml"];

pub type Stamps = BTreeMap<PathBuf, Stamp>;

pub struct Inputs {
    cart: PathBuf,
    /// Of the last build that succeeded. An editor's temporary files are never among these.
    used: Vec<PathBuf>,
    /// After a failure, what mends it may be any file in the cart's folder. Only cargo says which files it used.
    watches_all: bool,
}

impl Inputs {
    pub fn new(cart: &Path) -> Self {
        Self { cart: cart.into(), used: Vec::new(), watches_all: true }
    }

    pub fn note_success(&mut self, used: Vec<PathBuf>) {
        self.watches_all = used.is_empty();
        self.used = used;
    }

    pub fn note_failure(&mut self) {
        self.watches_all = true;
    }

    pub fn stamps(&self) -> Stamps {
        let mut paths: Vec<_> = self
            .used
            .iter()
            .map(PathBuf::as_path)
            .chain(SETTINGS.map(Path::new))
            .map(|path| self.cart.join(path))
            .collect();
        if self.watches_all {
            let walk = WalkDir::new(&self.cart).follow_links(true).into_iter().filter_entry(may_be_input);
            paths.extend(walk.flatten().filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path));
        }
        paths.into_iter().filter_map(|path| Some((path.clone(), Stamp::of(&path)?))).collect()
    }
}

/// Whether a build may have missed a save: `before` is from its start, and `after` from its end.
pub fn was_saved_during(before: &Stamps, after: &Stamps, start: SystemTime) -> bool {
    after.iter().any(|(path, stamp)| match before.get(path) {
        Some(earlier) => earlier != stamp,
        None => (start..=SystemTime::now()).contains(&stamp.modified),
    })
}

/// Whether a file is hidden, or is an editor's.
pub fn is_temporary(name: &str) -> bool {
    name.starts_with(['.', '#']) || ["~", ".swp", ".tmp", ".bak", "___"].iter().any(|end| name.ends_with(end))
}

fn may_be_input(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_output = name.starts_with(pocket565_builder::ROM)
        || name == "Cargo.lock"
        || [".play", ".log"].iter().any(|end| name.ends_with(end))
        || (entry.depth() == 1 && ["target", "build", "zig-out"].contains(&&*name))
        || (entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists());
    entry.depth() == 0 || !(is_temporary(&name) || is_output)
}
