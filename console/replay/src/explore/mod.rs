//! Plays a cart, knowing nothing about it, in search of crashes.
//!
//! The search keeps a moment for each value that each byte of state has had, and for each branch that has run. Again
//! and again it returns to a promising one, and plays on from there at random.
//!
//! ```no_run
//! use pocket565_replay::explore::Explorer;
//!
//! let explorer = Explorer::new(&std::fs::read("game.wasm")?, Vec::new(), 565)?;
//! explorer.search(|progress| progress.ticks < 1_000_000)?;
//! for finding in explorer.shrink(|_| true)? {
//!     println!("{}\n{}", finding.crash, finding.script);
//! }
//! # anyhow::Ok(())
//! ```

mod archive;
mod edits;
mod findings;
mod lens;
mod moment;
mod moves;
mod pilot;
mod scout;
mod shrink;
mod snapshots;
mod survey;
mod tally;
mod variable;
mod variables;
mod view;
mod watch;

pub use findings::Finding;
pub use tally::HeaviestTick;

use anyhow::Result;
use archive::Archive;
use findings::Findings;
use pilot::Pilot;
use pocket565_core::machine::{Crash, Instance, limits};
use pocket565_core::timeline::Script;
use pocket565_engine::{Machine, Rom};
use rand::{SeedableRng, rngs::SmallRng};
use scout::Scout;
use shrink::Shrinker;
use snapshots::Snapshots;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::{thread, time::Duration};
use tally::Tally;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(10);
/// A thread holds up to four copies of the cart's memory, so a large cart on many cores leaves some of them idle.
const MEMORY_FOR_THREADS: usize = 4 * limits::MEMORY_BYTES;

/// A search of one ROM.
pub struct Explorer {
    /// Is shown the machine at the end of each stretch of made-up play, on any thread.
    pub spectator: Option<Spectator>,
    marked: Rom,
    seed: u64,
    unplayed_scripts: Mutex<Vec<Script>>,
    archive: Mutex<Archive>,
    snapshots: Mutex<Snapshots>,
    findings: Findings,
    tally: Tally,
    outings: AtomicUsize,
    largest_memory: AtomicUsize,
}

type Spectator = Box<dyn Fn(&Machine) + Send + Sync>;

/// How far a search has come.
pub struct Progress {
    /// Played in all.
    pub ticks: u64,
    /// Branches, and values of bytes, that were seen for the first time.
    pub discoveries: u64,
    /// One for each place, in the order in which they were found.
    pub crashes: Vec<Crash>,
    /// Of the ticks that ended.
    pub heaviest: HeaviestTick,
}

impl Explorer {
    /// The search also sets out from moments along the scripts. The seed is for its own choices.
    pub fn new(rom: &[u8], scripts: Vec<Script>, seed: u64) -> Result<Self> {
        let (plain, marked) = rayon::join(|| pocket565_engine::load(rom, None), || pocket565_engine::load_marked(rom));
        Ok(Self {
            spectator: None,
            findings: Findings::new(plain?),
            marked: marked?,
            seed,
            unplayed_scripts: Mutex::new(scripts),
            archive: Mutex::new(Archive::new()),
            snapshots: Mutex::default(),
            tally: Tally::default(),
            outings: AtomicUsize::new(0),
            largest_memory: AtomicUsize::new(0),
        })
    }

    /// Searches on every core for as long as `go_on` says, which is asked a hundred times a second.
    pub fn search(&self, mut go_on: impl FnMut(&Progress) -> bool) -> Result<Progress> {
        self.tally.set_stopped(false);
        thread::scope(|scope| {
            let scouts: Vec<_> = (0..cores()).map(|number| scope.spawn(move || self.scout(number))).collect();
            while !scouts[0].is_finished() && go_on(&self.progress()) {
                thread::sleep(PROGRESS_INTERVAL);
            }
            self.tally.set_stopped(true);
            scouts.into_iter().try_for_each(|scout| scout.join().expect("a scout does not panic"))
        })?;
        Ok(self.progress())
    }

    fn scout(&self, number: usize) -> Result<()> {
        // Only playing shows how large the cart's memory gets, so the threads join in one by one.
        while self.outings.load(Relaxed) < number || number >= self.threads() {
            if self.tally.is_stopped() {
                return Ok(());
            }
            thread::sleep(PROGRESS_INTERVAL);
        }
        let mut scout = Scout::new(self, SmallRng::seed_from_u64(self.seed.wrapping_add(number as u64)))?;
        while !self.tally.is_stopped() && number < self.threads() {
            let script = lock(&self.unplayed_scripts).pop();
            match script {
                Some(script) => scout.follow(script)?,
                None => scout.make_an_outing()?,
            }
        }
        Ok(())
    }

    fn note_outing(&self, machine: &mut Machine) {
        self.largest_memory.fetch_max(machine.instance().memory_size(), Relaxed);
        self.outings.fetch_add(1, Relaxed);
        if let Some(spectator) = &self.spectator {
            spectator(machine);
        }
    }

    fn threads(&self) -> usize {
        cores().min(MEMORY_FOR_THREADS / self.largest_memory.load(Relaxed).max(1))
    }

    fn progress(&self) -> Progress {
        let discoveries = lock(&self.archive).discoveries;
        Progress {
            ticks: self.tally.ticks(),
            discoveries,
            crashes: self.findings.crashes(),
            heaviest: self.tally.heaviest(),
        }
    }

    /// Ends the search, and shrinks each crash's script for as long as `go_on` says. It is told which one is being
    /// shrunk, from 0. Every script that is returned has been checked from power-on.
    pub fn shrink(self, mut go_on: impl FnMut(usize) -> bool) -> Result<Vec<Finding>> {
        self.tally.set_stopped(false);
        let pilots = (0..self.threads()).map(|_| Pilot::new(&self.marked, &self.tally));
        let mut pilots = pilots.collect::<Result<Vec<_>>>()?;
        let mut findings = Vec::new();
        for (index, lead) in self.findings.take().into_iter().enumerate() {
            let script = Shrinker::new(&mut pilots, &lead.place, &lead.shortest.script()).run(&mut || go_on(index))?;
            findings.push(self.findings.check(script, &self.tally)?.unwrap_or(lead.finding));
        }
        Ok(findings)
    }
}

fn cores() -> usize {
    rayon::current_num_threads()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics with a lock held")
}
