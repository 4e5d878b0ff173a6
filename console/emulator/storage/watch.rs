//! Notices when a ROM file changes, and compiles it.

use anyhow::Result;
use pocket565_engine::Rom;
use pocket565_replay::files::read_rom;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

/// Polling works alike on every system and disk, and for a file that is replaced or deleted.
const POLL: Duration = Duration::from_millis(25);

pub struct Watch {
    path: PathBuf,
    loaded: Option<Stamp>,
}

/// It changes when its file is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub modified: SystemTime,
    length: u64,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { modified: metadata.modified().ok()?, length: metadata.len() })
    }
}

impl Watch {
    /// Call this before the first reading of the file, so that no change falls between the two.
    pub fn new(path: &Path) -> Self {
        Self { path: path.into(), loaded: Stamp::of(path) }
    }

    pub fn run(mut self, report: impl Fn(Result<Rom>)) -> ! {
        let mut before = self.loaded;
        loop {
            thread::sleep(POLL);
            let now = Stamp::of(&self.path);
            // A file that is still changing is still being written.
            if now == before && now != self.loaded {
                self.loaded = now;
                if now.is_some() {
                    // Each build is loaded once, so it would only push other ROMs out of the cache.
                    report(read_rom(&self.path));
                }
            }
            before = now;
        }
    }
}
