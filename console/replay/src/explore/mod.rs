//! Plays a cart, knowing nothing about it, in search of crashes.
//!
//! The search keeps a moment for each value that each variable has had, and for each branch that has run. Again and
//! again it returns to a promising one, and plays on from there at random, surveys all that lies around it, maps each
//! stage of the game, or pursues a count.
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

mod address;
mod archive;
mod atlas;
mod chart;
mod edits;
mod findings;
mod guess;
mod habits;
mod knack;
mod lens;
mod mapmaker;
mod moment;
mod moves;
mod pilot;
mod pursuit;
mod quests;
mod rota;
mod scout;
mod shrink;
mod snapshots;
mod stage;
mod survey;
mod tally;
mod variable;
mod variables;
mod view;
mod watch;
mod word;

pub use findings::Finding;
pub use tally::HeaviestTick;

use anyhow::Result;
use archive::Archive;
use findings::Findings;
use pilot::Pilot;
use pocket565_core::machine::{Crash, Instance};
use pocket565_core::timeline::Script;
use pocket565_engine::{Machine, Rom};
use scout::Scout;
use shrink::Shrinker;
use snapshots::Snapshots;
use std::sync::{Mutex, MutexGuard};
use std::{thread, time::Duration};
use tally::Tally;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(10);
/// Only playing shows how large the cart's memory gets, so the threads join in one by one.
const TICKS_BETWEEN_THREADS: u64 = 10;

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
}

type Spectator = Box<dyn Fn(&Machine) + Send + Sync>;

/// How far a search has come.
pub struct Progress {
    /// Played in all.
    pub ticks: u64,
    /// Branches, and values of variables, that were seen for the first time.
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
        let findings = Findings::new(plain?);
        let marked = marked?;
        let memory = Machine::new(&marked, 0)?.instance().memory_size();
        Ok(Self {
            spectator: None,
            findings,
            marked,
            seed,
            unplayed_scripts: Mutex::new(scripts),
            archive: Mutex::new(Archive::new(memory)),
            snapshots: Mutex::default(),
            tally: Tally::default(),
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
        while self.tally.ticks() < TICKS_BETWEEN_THREADS * number as u64 && !self.tally.dismisses(number) {
            thread::sleep(PROGRESS_INTERVAL);
        }
        if self.tally.dismisses(number) {
            return Ok(());
        }
        let mut scout = Scout::new(self, number)?;
        while !self.tally.dismisses(number) {
            let script = lock(&self.unplayed_scripts).pop();
            match script {
                Some(script) => scout.follow(script)?,
                None => scout.make_an_outing()?,
            }
        }
        Ok(())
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
        let threads = (0..cores()).filter(|&thread| !self.tally.dismisses(thread));
        let pilots = threads.map(|thread| Pilot::new(&self.marked, &self.tally, thread));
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
