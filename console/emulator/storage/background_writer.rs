//! Keeps a file equal to the latest bytes given, on a thread of its own.

use crate::terminal::say;
use anyhow::{Context, Result};
use pocket565_replay::Draft;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::{thread, time::Duration};

/// Between writes, to spare the disk when the bytes change on every tick.
const REST: Duration = Duration::from_millis(200);

pub struct BackgroundWriter {
    sender: mpsc::Sender<Message>,
    thread: thread::JoinHandle<Result<()>>,
    is_failing: Arc<AtomicBool>,
}

enum Message {
    Write(Vec<u8>),
    Finish,
}

impl BackgroundWriter {
    pub fn new(path: PathBuf) -> Self {
        let (sender, receiver) = mpsc::channel();
        let is_failing = Arc::new(AtomicBool::new(false));
        let shared = Arc::clone(&is_failing);
        let thread = thread::spawn(move || keep_writing(&path, &receiver, &shared));
        Self { sender, thread, is_failing }
    }

    pub fn write(&self, bytes: Vec<u8>) {
        let _ = self.sender.send(Message::Write(bytes));
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Relaxed)
    }

    /// Waits for the last write, and says whether it reached the disk.
    pub fn finish(self) -> Result<()> {
        let _ = self.sender.send(Message::Finish);
        self.thread.thread().unpark();
        self.thread.join().expect("the writer does not panic")
    }
}

fn keep_writing(path: &Path, messages: &mpsc::Receiver<Message>, is_failing: &AtomicBool) -> Result<()> {
    let write = |bytes: &[u8]| {
        let written = Draft::holding(path, bytes).and_then(Draft::publish);
        written.with_context(|| format!("cannot write {}", path.display()))
    };
    let mut unwritten = None;
    loop {
        // After a failure there is work to retry, so do not wait for more.
        let first = if unwritten.is_none() { Some(messages.recv()?) } else { None };
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Write(bytes) => unwritten = Some(bytes),
                Message::Finish => return unwritten.map_or(Ok(()), |bytes| write(&bytes)),
            }
        }
        let Some(bytes) = &unwritten else { continue };
        match write(bytes) {
            Ok(()) => unwritten = None,
            Err(error) if !is_failing.load(Relaxed) => say(format_args!("pocket565: {error:#}")),
            Err(_) => {}
        }
        is_failing.store(unwritten.is_some(), Relaxed);
        thread::park_timeout(REST);
    }
}
