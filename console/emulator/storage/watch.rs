//! Notices when a ROM file changes, and compiles it away from the window's thread.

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

#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

impl Watch {
    /// Call this before the first reading of the file, so that no change falls between the two.
    pub fn new(path: &Path) -> Self {
        Self { path: path.into(), loaded: stamp(path) }
    }

    pub fn start(mut self, report: impl Fn(Result<Rom>) + Send + 'static) {
        thread::spawn(move || {
            let mut before = self.loaded;
            loop {
                thread::sleep(POLL);
                let now = stamp(&self.path);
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
        });
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some(Stamp { modified: metadata.modified().ok()?, length: metadata.len() })
}
