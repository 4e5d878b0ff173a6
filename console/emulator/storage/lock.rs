//! Keeps two emulators from writing one save.

use anyhow::{Context, Result, bail};
use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// A locked file beside the save, since replacing the save would drop a lock on the save itself.
pub struct Lock {
    path: PathBuf,
    _locked: Handle,
}

impl Lock {
    pub fn beside(save: &Path) -> Result<Self> {
        fs::create_dir_all(save.with_file_name(""))?;
        let path = save.with_added_extension("lock");
        loop {
            // Windows cannot lock a file that is open only for appending.
            let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
            let file = file.context("cannot make its lock file")?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => bail!("another emulator is using it"),
                locked => locked?,
            }
            // The last holder may have removed the file between the opening and the locking.
            let locked = Handle::from_file(file)?;
            if Handle::from_path(&path).is_ok_and(|current| current == locked) {
                return Ok(Self { path, _locked: locked });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
