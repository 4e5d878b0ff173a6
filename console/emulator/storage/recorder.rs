//! Keeps a recording on disk as it grows and is rewound.

use super::background_writer::BackgroundWriter;
use super::numbered::{is_free, numbered_names};
use crate::terminal::say;
use anyhow::{Context, Result, ensure};
use pocket565_core::timeline::Script;
use pocket565_replay::Draft;
use pocket565_replay::files::has_extension;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Recorder {
    /// As the player gave it; later recordings are numbered after it.
    first_path: PathBuf,
    path: PathBuf,
    writer: BackgroundWriter,
    written: Option<Script>,
}

impl Recorder {
    /// Takes the name at once, with a whole script in it.
    pub fn create(path: &Path, script: &Script) -> Result<Self> {
        ensure!(is_free(path), "cannot record to {}: it exists; delete it, or choose another name", path.display());
        let create = || {
            fs::create_dir_all(path.with_file_name(""))?;
            Draft::holding(path, script.to_string().as_bytes())?.publish_as_new([path.into()])
        };
        let path = create().with_context(|| format!("cannot record to {}", path.display()))?;
        Ok(Self::at(path.clone(), path))
    }

    /// Begins the next numbered recording. On a disk that is failing it goes on trying, as any recording does.
    pub fn next(&self, script: &Script) -> Self {
        let names = || numbered_names(&self.first_path, 2).filter(|name| is_free(name));
        let free = names().next().expect("the names are endless");
        let taken =
            Draft::holding(&free, script.to_string().as_bytes()).and_then(|draft| draft.publish_as_new(names()));
        Self::at(self.first_path.clone(), taken.unwrap_or(free))
    }

    fn at(first_path: PathBuf, path: PathBuf) -> Self {
        Self { first_path, writer: BackgroundWriter::new(path.clone()), path, written: None }
    }

    pub fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }

    pub fn write(&mut self, script: Script) {
        if self.written.as_ref() != Some(&script) {
            self.writer.write(script.to_string().into());
            self.written = Some(script);
        }
    }

    /// Ends the recording with a check. One of no ticks is removed, so that its name is free for another try.
    pub fn finish(mut self, mut script: Script) -> Result<()> {
        if script.ticks() == 0 {
            let _ = self.writer.finish();
            let _ = fs::remove_file(self.path);
            return Ok(());
        }
        script.check("end");
        self.write(script);
        self.writer.finish().context("the end of the recording is lost")?;
        let advice = if has_extension(&self.path, "play") { "" } else { "; `test` needs its name to end in .play" };
        say(format_args!("pocket565: the recording is {}{advice}", self.path.display()));
        Ok(())
    }
}
