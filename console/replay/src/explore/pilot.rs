//! Plays a marked ROM, and tells one crash from another.

use super::moment::{Moment, Step};
use super::moves::Hold;
use super::tally::{HeaviestTick, Tally};
use anyhow::Result;
use pocket565_core::machine::{Crash, Instance, Snapshot, Work};
use pocket565_core::timeline::Script;
use pocket565_engine::{Machine, Rom, Site};
use pocket565_sdk::registers::{NO_DRY_RUNS, PANIC_MARK};

/// In bytes. A larger one would strain the limit on memory.
const MAX_MEMORY_OF_A_SPARE: usize = 2 << 20;

/// Crashes with equal places are taken for one fault.
#[derive(Clone, PartialEq, Eq)]
pub enum Place {
    /// A panic's file and line. The message may differ from one time to the next.
    Source(String),
    Code(Site),
}

/// Whether the cart is asked for its picture and sound, which are most of its work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Run {
    Full,
    Dry,
}

pub enum Ending {
    Arrived,
    Crashed(Place),
    /// The search is over, at least for this thread, or the cart refused a dry run.
    Stopped,
}

pub struct Pilot<'a> {
    pub machine: Machine,
    pub run: Run,
    /// The units of work that its ticks have done, since this was last cleared.
    pub work: u64,
    /// With another size of memory. Memory cannot shrink, and a new machine is slow to make.
    spare: Option<Machine>,
    tally: &'a Tally,
    thread: usize,
}

impl<'a> Pilot<'a> {
    pub fn new(marked: &Rom, tally: &'a Tally, thread: usize) -> Result<Self> {
        Ok(Self { machine: Machine::new(marked, 0)?, run: Run::Full, work: 0, spare: None, tally, thread })
    }

    pub fn power_on(&mut self, script: &Script) -> Result<()> {
        self.machine = Machine::new(self.machine.rom(), script.seed)?;
        if let Some(save) = script.save_at(0) {
            self.machine.set_save(&save);
        }
        Ok(())
    }

    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let size = self.machine.instance().memory_size();
        if size != snapshot.memory_size() && size <= MAX_MEMORY_OF_A_SPARE {
            let spare = self.spare.take().map_or_else(|| Machine::new(self.machine.rom(), 0), Ok)?;
            self.spare = Some(std::mem::replace(&mut self.machine, spare));
        }
        self.machine.restore(snapshot)
    }

    /// Goes to a moment from the one before it.
    pub fn step_to(&mut self, moment: &Moment) -> Ending {
        match &moment.step {
            Step::Hold { buttons } => self.play_until(moment.ticks, |machine| machine.tick(*buttons), |_| true),
            Step::Follow(script) => self.follow(script, moment.ticks),
        }
    }

    pub fn follow(&mut self, script: &Script, ticks: u32) -> Ending {
        self.play_until(ticks, |machine| script.step(machine), |_| true)
    }

    /// Asks after each tick whether to go on.
    pub fn hold_while(&mut self, hold: Hold, go_on: impl FnMut(&mut Machine) -> bool) -> Ending {
        self.play_until(self.machine.ticks() + hold.ticks, |machine| machine.tick(hold.buttons), go_on)
    }

    /// Plays off the record, as it must once its memory has been changed behind the cart's back.
    pub fn survives(&mut self, holds: &[Hold], run: Run) -> bool {
        self.machine.instance().give_up_after(self.tally.patience());
        self.machine.set_dry_run(run == Run::Dry);
        let mut ticks = holds.iter().flat_map(|hold| std::iter::repeat_n(hold.buttons, hold.ticks as usize));
        ticks.all(|buttons| !self.tally.is_stopped() && self.machine.tick(buttons).is_ok())
    }

    fn play_until(
        &mut self,
        ticks: u32,
        tick: impl Fn(&mut Machine) -> Result<Work, Crash>,
        mut go_on: impl FnMut(&mut Machine) -> bool,
    ) -> Ending {
        self.machine.instance().give_up_after(self.tally.patience());
        self.machine.set_dry_run(self.run == Run::Dry);
        let start = self.machine.ticks();
        let mut heaviest = HeaviestTick::default();
        let mut ending = Ending::Arrived;
        while self.machine.ticks() < ticks && matches!(ending, Ending::Arrived) {
            match tick(&mut self.machine) {
                Ok(work) => {
                    self.work += work.units;
                    heaviest = heaviest.max(HeaviestTick { work, tick: self.machine.ticks() });
                }
                Err(crash) if self.run == Run::Dry && crash.cause.ends_with(NO_DRY_RUNS) => {
                    self.tally.note_refusal_of_dry_runs();
                    ending = Ending::Stopped;
                }
                Err(crash) => ending = Ending::Crashed(self.place_of(&crash)),
            }
            self.tally.note_memory(self.machine.instance().memory_size());
            if self.tally.dismisses(self.thread) && matches!(ending, Ending::Arrived) {
                ending = Ending::Stopped;
            }
            if matches!(ending, Ending::Arrived) && !go_on(&mut self.machine) {
                break;
            }
        }
        self.tally.add(self.machine.ticks() - start, heaviest);
        ending
    }

    fn place_of(&mut self, crash: &Crash) -> Place {
        let source = crash.cause.strip_prefix(PANIC_MARK).and_then(|rest| rest.split_once(": "));
        match source {
            Some((source, _)) if source.ends_with(|letter: char| letter.is_ascii_digit()) => {
                Place::Source(source.into())
            }
            _ => Place::Code(self.machine.instance().site().clone()),
        }
    }
}
