//! Finds scripts, and the goldens that deleted scripts left behind.

use crate::files::has_extension;
use crate::picture::was_written_as_golden;
use anyhow::{Result, ensure};
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// What the paths of one `test` lead to.
#[derive(Default)]
pub struct Discovery {
    /// In order, and each once, however often it was named.
    pub scripts: Vec<PathBuf>,
    pub strays: BTreeSet<PathBuf>,
    /// A message for each.
    pub bad_paths: Vec<String>,
}

impl Discovery {
    pub fn of(paths: &[PathBuf]) -> Self {
        let mut discovery = Self::default();
        for path in paths {
            if let Err(error) = discovery.add(path) {
                discovery.bad_paths.push(format!("{}: {error:#}", path.display()));
            }
        }
        let mut seen = HashSet::new();
        discovery.scripts.retain(|script| seen.insert(identity(script)));
        discovery.scripts.sort();
        discovery
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        if !path.metadata()?.is_dir() {
            ensure!(has_extension(path, "play"), "expected a .play script, or a folder of them");
            self.scripts.push(path.into());
            return Ok(());
        }
        let scripts = self.search(path);
        ensure!(!scripts.is_empty(), "there is no .play script in this folder");
        self.strays.extend(stray_goldens(&scripts));
        self.scripts.extend(scripts);
        Ok(())
    }

    fn search(&mut self, folder: &Path) -> Vec<PathBuf> {
        let mut scripts = Vec::new();
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
            match entry {
                Ok(entry) if !entry.file_type().is_dir() && has_extension(entry.path(), "play") => {
                    scripts.push(entry.into_path());
                }
                Err(error) if may_hide_a_script(&error) => self.bad_paths.push(error.to_string()),
                _ => {}
            }
        }
        scripts
    }
}

/// Editors leave dangling links about, and a link to a folder above leads to nothing new.
fn may_hide_a_script(error: &walkdir::Error) -> bool {
    let Some(path) = error.path() else { return true };
    if error.loop_ancestor().is_some() || (error.depth() > 0 && is_hidden(path)) {
        return false;
    }
    let is_dangling = path.is_symlink() && !path.exists();
    !is_dangling || has_extension(path, "play")
}

/// The same for every spelling of a script's path. A link to a script is a script of its own, with its own goldens.
fn identity(script: &Path) -> PathBuf {
    let resolved = if script.is_symlink() {
        script.with_file_name(".").canonicalize().map(|folder| folder.join(script.file_name().unwrap_or_default()))
    } else {
        script.canonicalize()
    };
    resolved.unwrap_or_else(|_| script.into())
}

/// Goldens in a folder beside the scripts that belongs to none of them.
fn stray_goldens(scripts: &[PathBuf]) -> Vec<PathBuf> {
    let owned: HashSet<_> = scripts.iter().flat_map(|script| script.with_extension("").canonicalize()).collect();
    let homes: BTreeSet<_> = scripts.iter().filter_map(|script| script.parent()).collect();
    let mut strays = Vec::new();
    for folder in homes.into_iter().flat_map(visible_entries) {
        if folder.is_dir() && folder.canonicalize().is_ok_and(|folder| !owned.contains(&folder)) {
            strays.extend(pngs_in(&folder).filter(|png| was_written_as_golden(png)));
        }
    }
    strays
}

pub fn pngs_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    visible_entries(folder).filter(|path| has_extension(path, "png"))
}

fn visible_entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| !is_hidden(path))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
