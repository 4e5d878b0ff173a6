//! Notices when a ROM file changes, and compiles it away from the window's thread.

use anyhow::Result;
use pocket565_machine::Rom;
use pocket565_replay::files::read_rom;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

/// Polling works alike on every system and disk, and for a file that is replaced or deleted.
const POLL: Duration = Duration::from_millis(25);

type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    path: PathBuf,
    loaded: Stamp,
}

impl Watch {
    /// Call this before the first reading of the file, so that no change falls between the two.
    pub fn new(path: &Path) -> Self {
        Self { path: path.into(), loaded: stamp(path) }
    }

    pub fn start(mut self, report: impl Fn(Result<Rom>) + Send + 'static) {
        thread::spawn(move || {
            let mut seen = self.loaded;
            loop {
                thread::sleep(POLL);
                let before = std::mem::replace(&mut seen, stamp(&self.path));
                // A file that is still changing is still being written.
                if seen == before && seen != self.loaded {
                    self.loaded = seen;
                    seen.inspect(|_| report(read_rom(&self.path)));
                }
            }
        });
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
