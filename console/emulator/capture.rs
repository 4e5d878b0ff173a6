//! Screenshots and GIFs, which never overwrite a file and never hold up play.

use anyhow::{Context, Result};
use pocket565_replay::files::say;
use std::io::{BufWriter, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fs::File, thread};

/// Dropping it waits for the captures that are still being written.
#[derive(Default)]
pub struct Captures(Vec<thread::JoinHandle<()>>);

impl Captures {
    /// Writes a numbered file, and returns its path.
    pub fn start(
        &mut self,
        pattern: &str,
        write: impl FnOnce(BufWriter<File>) -> Result<()> + Send + 'static,
    ) -> Result<PathBuf> {
        let (path, file) = create_numbered(Path::new(pattern), 1)?;
        let name = path.display().to_string();
        self.0.retain(|thread| !thread.is_finished());
        self.0.push(thread::spawn(move || match write(BufWriter::new(file)) {
            Ok(()) => say(format_args!("pocket565: wrote {name}")),
            Err(error) => say(format_args!("pocket565: cannot write {name}: {error:#}")),
        }));
        Ok(path)
    }
}

impl Drop for Captures {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| drop(thread.join()));
    }
}

/// For `game.png`, creates the first of `game-1.png`, `game-2.png` and so on that does not exist.
pub fn create_numbered(pattern: &Path, mut number: u32) -> Result<(PathBuf, File)> {
    loop {
        let mut name = pattern.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        let path = pattern.with_file_name(name).with_added_extension(pattern.extension().unwrap_or_default());
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => {
                return file.with_context(|| format!("cannot write {}", path.display())).map(|file| (path, file));
            }
        }
    }
}
