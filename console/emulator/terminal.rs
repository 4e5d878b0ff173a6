//! Standard error for the window. A thread does the printing, so that a pipe which nobody reads cannot freeze play.

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::{Condvar, Mutex, MutexGuard, Once};
use std::{mem, thread, time::Duration};

/// Beyond this, the oldest messages that are still waiting are dropped.
const MAX_WAITING: usize = 4096;
/// At the end, a reader that takes nothing for this long is given up on.
const PATIENCE: Duration = Duration::from_secs(1);

static QUEUE: Mutex<Queue> = Mutex::new(Queue { waiting: VecDeque::new(), dropped: 0, is_printing: false });
static CHANGED: Condvar = Condvar::new();

struct Queue {
    waiting: VecDeque<String>,
    dropped: usize,
    is_printing: bool,
}

fn queue() -> MutexGuard<'static, Queue> {
    QUEUE.lock().expect("nothing panics with the queue locked")
}

/// Prints a line soon, and returns at once.
pub fn say(text: impl Display) {
    static PRINTER: Once = Once::new();
    PRINTER.call_once(|| drop(thread::spawn(keep_printing)));
    let text = text.to_string();
    let mut queue = queue();
    if queue.waiting.len() == MAX_WAITING {
        queue.waiting.pop_front();
        queue.dropped += 1;
    }
    queue.waiting.push_back(text);
    CHANGED.notify_all();
}

/// Waits until all has been printed, for as long as the reader keeps reading.
pub fn flush() {
    let mut queue = queue();
    while queue.is_printing || !queue.waiting.is_empty() {
        match CHANGED.wait_timeout(queue, PATIENCE) {
            Ok((locked, wait)) if !wait.timed_out() => queue = locked,
            _ => return,
        }
    }
}

fn keep_printing() {
    loop {
        let text = next_to_print();
        pocket565_replay::stderr::say(text);
    }
}

fn next_to_print() -> String {
    let mut queue = queue();
    queue.is_printing = false;
    CHANGED.notify_all();
    let mut queue = CHANGED.wait_while(queue, |queue| queue.waiting.is_empty()).expect("the queue is never poisoned");
    queue.is_printing = true;
    match mem::take(&mut queue.dropped) {
        0 => queue.waiting.pop_front().unwrap_or_default(),
        dropped => format!("pocket565: {dropped} messages were dropped, because nothing was reading them"),
    }
}
