//! Screenshots, GIFs and scripts, which never overwrite a file and never hold up play.

use super::numbered::{is_free, numbered_names};
use crate::{interrupt, terminal::say};
use anyhow::{Context, Result, anyhow};
use pocket565_core::player::Capture;
use pocket565_engine::Wasmtime;
use pocket565_replay::{Draft, encode_gif, encode_png};
use std::path::{Path, PathBuf};
use std::{iter, thread, time::Duration};

/// A shorter wait at the end goes unmentioned.
const PATIENCE: Duration = Duration::from_millis(300);
const POLL: Duration = Duration::from_millis(5);

pub struct Captures {
    /// What the files' names start with.
    stem: String,
    jobs: Vec<Job>,
}

struct Job {
    /// Where it will go, unless another program takes that name first.
    path: PathBuf,
    thread: thread::JoinHandle<Result<PathBuf>>,
}

impl Captures {
    pub fn new(stem: String) -> Self {
        Self { stem, jobs: Vec::new() }
    }

    /// Begins to write a numbered file in the current folder, and returns its name.
    pub fn start(&mut self, capture: Capture<Wasmtime>, scale: usize) -> PathBuf {
        let extension = match capture {
            Capture::Screenshot(_) => "png",
            Capture::Clip(_) => "gif",
            Capture::Script(_) => "play",
        };
        let mut names = numbered_names(Path::new(&format!("{}.{extension}", self.stem)), 1);
        let is_available = |name: &PathBuf| is_free(name) && self.jobs.iter().all(|job| job.path != *name);
        let path = names.find(is_available).expect("the names are endless");
        let first = path.clone();
        let thread = thread::spawn(move || {
            let draft = Draft::holding(&first, &encode(&capture, scale)?)?;
            Ok(draft.publish_as_new(iter::once(first).chain(names))?)
        });
        self.jobs.push(Job { path: path.clone(), thread });
        path
    }

    /// Says which files have been written since the last call, and returns the failures.
    pub fn collect(&mut self) -> Vec<anyhow::Error> {
        let mut failures = Vec::new();
        for job in self.jobs.extract_if(.., |job| job.thread.is_finished()) {
            let written = job.thread.join().expect("a capture does not panic");
            match written.with_context(|| format!("cannot write {}", job.path.display())) {
                Ok(path) => say(format_args!("pocket565: wrote {}", path.display())),
                Err(error) => failures.push(error),
            }
        }
        failures
    }

    /// Waits for the files that are still being made, until Ctrl-C, and returns the failures.
    pub fn finish(mut self) -> Vec<anyhow::Error> {
        let mut failures = self.collect();
        let mut waited = Duration::ZERO;
        while let Some(job) = self.jobs.first() {
            if interrupt::take() {
                failures.extend(self.jobs.iter().map(|job| anyhow!("{} was not written", job.path.display())));
                break;
            }
            if waited == PATIENCE {
                say(format_args!("pocket565: finishing {}; Ctrl-C gives it up", job.path.display()));
            }
            thread::sleep(POLL);
            waited += POLL;
            failures.extend(self.collect());
        }
        failures
    }
}

/// In memory, so that giving up leaves nothing on the disk.
fn encode(capture: &Capture<Wasmtime>, scale: usize) -> Result<Vec<u8>> {
    match capture {
        Capture::Screenshot(frame) => encode_png(frame, scale),
        Capture::Clip(clip) => encode_gif(clip, scale),
        Capture::Script(script) => Ok(script.to_string().into()),
    }
}
