//! Save memory on disk.

use crate::mirror::Mirror;
use anyhow::{Context, Result, anyhow, bail};
use pocket565_replay::files::{read_up_to, say};
use pocket565_sdk::registers::{SAVE_SIZE, Save};
use std::fs::{self, File, TryLockError};
use std::{io::ErrorKind, path::Path};

pub struct SaveFile {
    stored: Save,
    /// In this order, so that the last write comes before the lock is let go.
    writer: Option<(Mirror, File)>,
}

impl SaveFile {
    /// Holds zeros, and keeps nothing.
    pub const NONE: Self = Self { stored: [0; _], writer: None };

    /// Never fails: a file that cannot be used is reported and left untouched, and play goes on unsaved.
    pub fn open(path: &Path, for_writing: bool) -> Self {
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        // The lock comes first, or another emulator could write between the reading and the locking.
        let lock = for_writing.then(|| lock(&path)).transpose();
        let stored = read(&path);
        if let Some(error) = stored.as_ref().err().or(lock.as_ref().err()) {
            say(format_args!("pocket565: not saving to {}: {error:#}", path.display()));
        }
        let lock = lock.ok().flatten().filter(|_| stored.is_ok());
        Self { stored: stored.unwrap_or([0; _]), writer: lock.map(|lock| (Mirror::new(path), lock)) }
    }

    pub fn contents(&self) -> &Save {
        &self.stored
    }

    pub fn is_saving(&self) -> bool {
        self.writer.as_ref().is_some_and(|(mirror, _)| !mirror.is_failing())
    }

    pub fn store(&mut self, save: &Save) {
        if let Some((mirror, _)) = self.writer.as_ref().filter(|_| *save != self.stored) {
            self.stored = *save;
            mirror.write(save.to_vec());
        }
    }
}

fn read(path: &Path) -> Result<Save> {
    match read_up_to(path, SAVE_SIZE) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok([0; _]),
        bytes => bytes?.try_into().map_err(|_| anyhow!("it is not {SAVE_SIZE} bytes long, so it is left as it is")),
    }
}

/// Locks a file beside the save, since replacing the save would drop a lock on the save itself.
fn lock(save: &Path) -> Result<File> {
    fs::create_dir_all(save.with_file_name(""))?;
    let file = File::options().append(true).create(true).open(save.with_added_extension("lock"));
    let file = file.context("cannot make its lock file")?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("another emulator is using it"),
        locked => Ok(locked.map(|()| file)?),
    }
}
