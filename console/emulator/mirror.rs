//! Keeps a file equal to the latest bytes given, on a thread of its own, so that a slow disk never stalls play.

use pocket565_replay::files::{replace, say};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::{path::PathBuf, thread, time::Duration};

/// Between writes, to spare the disk when the bytes change on every tick.
const REST: Duration = Duration::from_millis(200);

/// Dropping it waits for the last write.
pub struct Mirror {
    /// `None` asks the thread to finish.
    sender: mpsc::Sender<Option<Vec<u8>>>,
    thread: Option<thread::JoinHandle<()>>,
    failing: Arc<AtomicBool>,
}

impl Mirror {
    pub fn new(path: PathBuf) -> Self {
        let ((sender, receiver), failing) = (mpsc::channel::<Option<Vec<u8>>>(), Arc::new(AtomicBool::new(false)));
        let failed = Arc::clone(&failing);
        let thread = thread::spawn(move || {
            let (mut unwritten, mut finished) = (None, false);
            while !finished {
                // After a failure there is work to retry, so do not wait for more.
                let first = if unwritten.is_none() { receiver.recv().ok() } else { None };
                for message in first.into_iter().chain(receiver.try_iter()) {
                    finished |= message.is_none();
                    unwritten = message.or(unwritten);
                }
                let error = unwritten.as_ref().and_then(|bytes| replace(&path, bytes).err());
                if let (false, Some(error)) = (failed.swap(error.is_some(), Relaxed), &error) {
                    say(format_args!("pocket565: cannot write {}: {error}", path.display()));
                }
                unwritten = unwritten.filter(|_| error.is_some());
                thread::park_timeout(if finished { Duration::ZERO } else { REST });
            }
        });
        Self { sender, thread: Some(thread), failing }
    }

    pub fn write(&self, bytes: Vec<u8>) {
        let _ = self.sender.send(Some(bytes));
    }

    pub fn is_failing(&self) -> bool {
        self.failing.load(Relaxed)
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        let _ = self.sender.send(None);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}
