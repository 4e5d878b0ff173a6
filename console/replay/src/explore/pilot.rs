//! Plays a marked ROM, and tells one crash from another.

use super::moment::{Moment, Step};
use super::tally::{HeaviestTick, Tally};
use anyhow::Result;
use pocket565_core::machine::{Crash, Work};
use pocket565_core::timeline::Script;
use pocket565_engine::{Machine, Rom, Site};
use pocket565_sdk::registers::PANIC_MARK;

/// Crashes with equal places are taken for one fault.
#[derive(Clone, PartialEq, Eq)]
pub enum Place {
    /// A panic's file and line. The message may differ from one time to the next.
    Source(String),
    Code(Site),
}

pub enum Ending {
    Arrived,
    Crashed(Place),
    /// The search is over.
    Stopped,
}

pub struct Pilot<'a> {
    pub machine: Machine,
    tally: &'a Tally,
}

impl<'a> Pilot<'a> {
    pub fn new(marked: &Rom, tally: &'a Tally) -> Result<Self> {
        Ok(Self { machine: Machine::new(marked, 0)?, tally })
    }

    pub fn power_on(&mut self, script: &Script) -> Result<()> {
        self.machine = Machine::new(self.machine.rom(), script.seed)?;
        if let Some(save) = script.save_at(0) {
            self.machine.set_save(&save);
        }
        Ok(())
    }

    /// Goes to a moment from the one before it.
    pub fn step_to(&mut self, moment: &Moment) -> Ending {
        match &moment.step {
            Step::Hold { buttons } => self.play_until(moment.ticks, |machine| machine.tick(*buttons)),
            Step::Follow(script) => self.follow(script, moment.ticks),
        }
    }

    pub fn follow(&mut self, script: &Script, ticks: u32) -> Ending {
        self.play_until(ticks, |machine| script.step(machine))
    }

    fn play_until(&mut self, ticks: u32, tick: impl Fn(&mut Machine) -> Result<Work, Crash>) -> Ending {
        self.machine.instance().give_up_after(self.tally.patience());
        let start = self.machine.ticks();
        let mut heaviest = HeaviestTick::default();
        let mut ending = Ending::Arrived;
        while self.machine.ticks() < ticks && matches!(ending, Ending::Arrived) {
            match tick(&mut self.machine) {
                Ok(work) => heaviest = heaviest.max(HeaviestTick { work, tick: self.machine.ticks() }),
                Err(crash) => ending = Ending::Crashed(self.place_of(&crash)),
            }
            if self.tally.is_stopped() && matches!(ending, Ending::Arrived) {
                ending = Ending::Stopped;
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
