//! Ctrl-C, and the other signals that ask a program to end.

use crate::commands::Status;
use anyhow::Result;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, process};

static WAS_ASKED: AtomicBool = AtomicBool::new(false);

/// From now on a signal only leaves word for [`take`]. A second call changes nothing.
pub fn catch() -> Result<()> {
    match ctrlc::set_handler(|| WAS_ASKED.store(true, Relaxed)) {
        Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// The same, unless a signal is being ignored, as under nohup.
pub fn catch_unless_ignored() {
    let _ = ctrlc::try_set_handler(|| WAS_ASKED.store(true, Relaxed));
}

/// Whether there has been a signal since the last call.
pub fn take() -> bool {
    WAS_ASKED.swap(false, Relaxed)
}

/// From now on a signal removes these files before it ends the program.
pub fn remove_on_signal(paths: Vec<PathBuf>) {
    // This fails if a signal is being ignored, as under nohup, and then it must go on being ignored.
    let _ = ctrlc::try_set_handler(move || {
        for path in &paths {
            let _ = fs::remove_file(path);
        }
        process::exit(Status::Interrupted as i32);
    });
}
