//! Keeps a recording on disk as it grows and is rewound.

use crate::{capture::create_numbered, mirror::Mirror};
use anyhow::{Context, Result, ensure};
use pocket565_replay::Script;
use pocket565_replay::files::{has_extension, say};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub struct Recorder {
    /// As the player gave it; later recordings are numbered after it.
    first_path: PathBuf,
    path: PathBuf,
    mirror: Mirror,
    written: Option<Script>,
}

impl Recorder {
    pub fn create(path: &Path) -> Result<Self> {
        ensure!(!path.exists(), "cannot record to {}: it exists; delete it, or choose another name", path.display());
        let created = fs::create_dir_all(path.with_file_name("")).and_then(|()| File::create_new(path));
        created.with_context(|| format!("cannot record to {}", path.display()))?;
        Ok(Self::at(path, path.into()))
    }

    /// Begins the next numbered recording.
    pub fn next(&self) -> Result<Self> {
        Ok(Self::at(&self.first_path, create_numbered(&self.first_path, 2)?.0))
    }

    fn at(first_path: &Path, path: PathBuf) -> Self {
        Self { first_path: first_path.into(), mirror: Mirror::new(path.clone()), path, written: None }
    }

    pub fn is_failing(&self) -> bool {
        self.mirror.is_failing()
    }

    pub fn write(&mut self, script: Script) {
        if self.written.as_ref() != Some(&script) {
            self.mirror.write(script.to_string().into());
            self.written = Some(script);
        }
    }

    /// Ends the recording with a check. One of no ticks is removed, so that its name is free for another try.
    pub fn finish(mut self, mut script: Script) {
        let is_empty = script.ticks() == 0;
        script.check("end");
        self.write(script);
        drop(self.mirror);
        if is_empty {
            let _ = fs::remove_file(self.path);
        } else {
            let advice = if has_extension(&self.path, "play") { "" } else { "; `test` needs its name to end in .play" };
            say(format_args!("pocket565: the recording is {}{advice}", self.path.display()));
        }
    }
}
