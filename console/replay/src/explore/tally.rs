//! The few numbers that every thread shares as it plays.

use super::pilot::Run;
use pocket565_core::machine::{Work, limits};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

/// A tick is suspected of being endless after this many times the work of the heaviest one that ended.
const SUSPICION: u64 = 4;
const LEAST_PATIENCE: Work = Work::FRAME.divided_by(8);
/// A thread holds up to four copies of the cart's memory, so a large cart on many cores leaves some of them idle.
const MEMORY_FOR_THREADS: usize = 4 * limits::MEMORY_BYTES;

/// The tick that did the most work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeaviestTick {
    /// How much.
    pub work: Work,
    /// Its number in the play that it belonged to, or 0 if no tick has ended.
    pub tick: u32,
}

#[derive(Default)]
pub struct Tally {
    ticks: AtomicU64,
    heaviest: Mutex<HeaviestTick>,
    /// The same work, to read without a lock.
    heaviest_units: AtomicU64,
    largest_memory: AtomicUsize,
    refuses_dry_runs: AtomicBool,
    is_stopped: AtomicBool,
}

impl Tally {
    pub fn add(&self, ticks: u32, heaviest: HeaviestTick) {
        self.ticks.fetch_add(ticks.into(), Relaxed);
        if heaviest.work.units > self.heaviest_units.load(Relaxed) {
            let mut record = self.heaviest.lock().expect("nothing panics with this locked");
            *record = heaviest.max(*record);
            self.heaviest_units.store(record.work.units, Relaxed);
        }
    }

    pub fn ticks(&self) -> u64 {
        self.ticks.load(Relaxed)
    }

    pub fn heaviest(&self) -> HeaviestTick {
        *self.heaviest.lock().expect("nothing panics with this locked")
    }

    pub fn patience(&self) -> Work {
        Work { units: SUSPICION * self.heaviest_units.load(Relaxed) }.max(LEAST_PATIENCE)
    }

    pub fn note_memory(&self, bytes: usize) {
        if bytes > self.largest_memory.load(Relaxed) {
            self.largest_memory.fetch_max(bytes, Relaxed);
        }
    }

    /// Whether the thread of this number, from 0, is to stop: the search is over, or there is no memory for it.
    pub fn dismisses(&self, thread: usize) -> bool {
        self.is_stopped() || (thread + 1) * self.largest_memory.load(Relaxed) > MEMORY_FOR_THREADS
    }

    pub fn note_refusal_of_dry_runs(&self) {
        self.refuses_dry_runs.store(true, Relaxed);
    }

    /// Unless the cart has turned out to read its own picture, that is a dry run.
    pub fn quickest_run(&self) -> Run {
        if self.refuses_dry_runs.load(Relaxed) { Run::Full } else { Run::Dry }
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    pub fn set_stopped(&self, is_stopped: bool) {
        self.is_stopped.store(is_stopped, Relaxed);
    }
}
