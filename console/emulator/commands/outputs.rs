//! The files that a command is asked to write: which are refused, and how the rest appear only when all are complete.

use crate::interrupt;
use anyhow::{Context, Result, ensure};
use pocket565_replay::files::{has_extension, read_up_to};
use pocket565_replay::{Draft, follow_links};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

pub struct Format {
    pub extension: &'static str,
    /// What such a file starts with.
    pub magic: &'static [u8],
}

pub struct Output {
    path: PathBuf,
    draft: Draft,
}

impl Output {
    pub fn writer(&self) -> BufWriter<&File> {
        BufWriter::with_capacity(1 << 16, self.draft.file())
    }

    pub fn write_all(&self, bytes: &[u8]) -> Result<()> {
        self.draft.file().write_all(bytes).with_context(|| cannot_write(&self.path))
    }

    /// Puts the file's name on an error.
    pub fn named<T>(&self, result: Result<T>) -> Result<T> {
        result.with_context(|| cannot_write(&self.path))
    }

    pub fn publish(self) -> Result<()> {
        self.draft.publish().with_context(|| cannot_write(&self.path))
    }
}

/// Opens one command's outputs.
pub struct Outputs {
    inputs: Vec<PathBuf>,
    opened: Vec<PathBuf>,
    drafts: Vec<PathBuf>,
}

impl Outputs {
    pub fn sparing<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Self {
        let inputs = inputs.into_iter().flat_map(Path::canonicalize).collect();
        Self { inputs, opened: Vec::new(), drafts: Vec::new() }
    }

    pub fn open(&mut self, path: &Path, format: &Format) -> Result<Output> {
        let draft = self.draft(path, format).with_context(|| cannot_write(path))?;
        Ok(Output { path: path.into(), draft })
    }

    /// Sees that Ctrl-C leaves no draft behind.
    pub fn clean_up_on_signal(self) {
        if !self.drafts.is_empty() {
            interrupt::remove_on_signal(self.drafts);
        }
    }

    fn draft(&mut self, path: &Path, format: &Format) -> Result<Draft> {
        let place = resolve(path)?;
        ensure!(!self.inputs.contains(&place), "it is an input");
        ensure!(!self.opened.contains(&place), "it is named for two outputs");
        ensure!(!has_extension(&place, "play"), "that is a script's name");
        // A slip such as `--png src/lib.rs` must not cost the file.
        if path.is_file() && !has_extension(path, format.extension) {
            let start = read_up_to(path, format.magic.len())?;
            let is_alike = start.is_empty() || start.starts_with(format.magic);
            ensure!(is_alike, "it exists, and is not a {} file", format.extension.to_uppercase());
        }
        let draft = Draft::new(path)?;
        self.opened.push(place);
        self.drafts.extend(draft.hidden_path().map(PathBuf::from));
        Ok(draft)
    }
}

/// The same for every spelling of a path, whether or not the file exists yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    if let Ok(resolved) = path.canonicalize() {
        return Ok(resolved);
    }
    let path = follow_links(path)?;
    Ok(path.with_file_name(".").canonicalize()?.join(path.file_name().unwrap_or_default()))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
