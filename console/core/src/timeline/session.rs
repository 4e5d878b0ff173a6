//! A machine with a past: it records, replays, rewinds and keeps a bookmark.

use super::clip::{CLIP_TICKS, Clip};
use super::{Script, history::History};
use crate::machine::{Crash, Instance, Machine, Rom, Work};
use anyhow::Result;
use pocket565_sdk::registers::Save;

/// The machine is always somewhere along the session's script, so the script always replays to what is on screen.
pub struct Session<I: Instance> {
    machine: Machine<I>,
    script: Script,
    history: History,
    mode: Mode,
    save: Save,
    bookmark: Option<Bookmark>,
}

/// Where the next tick's buttons come from, and why.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// From the player. The machine is at the script's end.
    Live,
    /// From a script that the player has yet to see.
    Replaying,
    /// From the script, on the way from power-on back to the tick that the player had reached.
    CatchingUp { played: u32 },
    /// From the script, because a new ROM crashed before that tick. The play is kept for the next ROM.
    Stranded { played: u32 },
}

#[derive(Clone)]
struct Bookmark {
    script: Script,
    /// Ends at the bookmarked moment. `None` once the ROM has changed.
    history: Option<History>,
}

impl<I: Instance> Session<I> {
    /// Switches on. The script, which may have no ticks, is followed to its end; its checks are dropped.
    pub fn new(rom: &Rom<I>, mut script: Script) -> Result<Self> {
        script.checks.clear();
        let mut machine = Machine::new(rom, script.seed)?;
        let history = History::new(&mut machine);
        let save = script.save_at(0).unwrap_or([0; _]);
        let mut session = Self { machine, script, history, mode: Mode::Replaying, save, bookmark: None };
        session.settle_mode();
        Ok(session)
    }

    /// The machine, to look at.
    pub fn machine(&self) -> &Machine<I> {
        &self.machine
    }

    /// Save memory as of the last completed tick. Going back in time leaves it as it is.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Replaces save memory from the next tick on, unless the session is replaying.
    pub fn set_save(&mut self, save: &Save) {
        if self.mode == Mode::Live {
            self.save = *save;
            self.carry_save();
        }
    }

    /// Whether the next tick takes its buttons from the script.
    pub fn is_replaying(&self) -> bool {
        self.mode != Mode::Live
    }

    /// Whether the machine is on its way back to where it was before a [`reload`](Self::reload).
    pub fn is_catching_up(&self) -> bool {
        matches!(self.mode, Mode::CatchingUp { .. })
    }

    /// How far along that way it is.
    pub fn percent_caught_up(&self) -> u32 {
        (100 * u64::from(self.machine.ticks()) / u64::from(self.played().max(1))) as u32
    }

    /// The play that was kept.
    pub fn recording(&self) -> Script {
        let mut script = self.script.clone();
        script.truncate(self.played());
        script
    }

    /// The last ten seconds.
    pub fn clip(&self) -> Clip<I> {
        let end = self.machine.ticks();
        let start = end.saturating_sub(CLIP_TICKS);
        Clip {
            rom: self.machine.rom().clone(),
            script: self.script.clone(),
            snapshot: self.history.at_or_before(start).clone(),
            ticks: start..end,
        }
    }

    /// Adds a check of this moment to the recording, and returns its name; `None` while replaying.
    pub fn check(&mut self) -> Option<String> {
        if self.is_replaying() {
            return None;
        }
        let name = format!("tick-{}", self.machine.ticks());
        self.script.checks.pop_if(|last| *last.name == name);
        self.script.check(&name);
        Some(name)
    }

    /// Runs one tick: with these buttons, unless the session is replaying.
    pub fn tick(&mut self, buttons: u8) -> Result<Work, Crash> {
        if self.mode == Mode::Live && self.machine.crash().is_none() {
            self.script.hold(buttons, 1);
        }
        let outcome = self.script.step(&mut self.machine);
        self.settle_mode();
        let work = outcome?;
        self.history.note_tick(&mut self.machine, work);
        self.save = self.script.save_at(self.machine.ticks()).unwrap_or(self.machine.registers().save);
        Ok(work)
    }

    /// Goes back one tick, or returns `false` at the start of the history. A replay can go on afterwards;
    /// the player's own tick is forgotten.
    pub fn rewind(&mut self) -> Result<bool> {
        if self.machine.ticks() <= self.history.first_tick() {
            return Ok(false);
        }
        let target = self.machine.ticks() - 1;
        self.history.truncate(target);
        self.machine.restore(self.history.last())?;
        self.script.play_until(target, &mut self.machine, |_| {});
        if self.mode == Mode::Live {
            self.script.truncate(target);
            self.carry_save();
        }
        Ok(true)
    }

    /// Bookmarks this moment, or returns `false` if the cart has crashed or has not got back to the player's tick.
    pub fn quick_save(&mut self) -> bool {
        if self.machine.crash().is_some() || self.machine.ticks() < self.played() {
            return false;
        }
        self.history.keep(&mut self.machine);
        self.bookmark = Some(Bookmark { script: self.recording(), history: Some(self.history.clone()) });
        true
    }

    /// Returns to the bookmark, or returns `false` if there is none.
    pub fn quick_load(&mut self) -> Result<bool> {
        let Some(Bookmark { script, history }) = self.bookmark.clone() else { return Ok(false) };
        match history {
            Some(history) => {
                self.machine.restore(history.last())?;
                self.history = history;
            }
            None => self.start_with(Machine::new(self.machine.rom(), script.seed)?),
        }
        self.script = script;
        self.catch_up_to(self.script.ticks());
        self.carry_save();
        Ok(true)
    }

    /// Switches off and on, keeping save memory and the bookmark.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        self.start_with(Machine::new(self.machine.rom(), seed)?);
        self.script = Script::new(seed);
        self.mode = Mode::Live;
        self.carry_save();
        Ok(())
    }

    /// Changes the ROM. Ticks then replay the input so far, until the session has [caught up](Self::is_catching_up).
    pub fn reload(&mut self, rom: &Rom<I>) -> Result<()> {
        let played = self.played();
        self.start_with(Machine::new(rom, self.script.seed)?);
        if let Some(bookmark) = &mut self.bookmark {
            bookmark.history = None;
        }
        self.catch_up_to(played);
        Ok(())
    }

    /// How many of the script's ticks the player has been through.
    fn played(&self) -> u32 {
        match self.mode {
            Mode::Live | Mode::Replaying => self.machine.ticks(),
            Mode::CatchingUp { played } | Mode::Stranded { played } => played,
        }
    }

    fn catch_up_to(&mut self, played: u32) {
        self.mode = Mode::CatchingUp { played };
        self.settle_mode();
    }

    /// Leaves a mode whose end the machine has reached.
    fn settle_mode(&mut self) {
        let now = self.machine.ticks();
        let played = self.played();
        if now >= played {
            self.mode = if now < self.script.ticks() { Mode::Replaying } else { Mode::Live };
        } else if self.machine.crash().is_some() {
            self.mode = Mode::Stranded { played };
        }
    }

    fn start_with(&mut self, machine: Machine<I>) {
        self.machine = machine;
        self.history = History::new(&mut self.machine);
    }

    /// Ends the script with today's save memory, so that going back never loses a score.
    fn carry_save(&mut self) {
        self.script.unset_save();
        if self.is_replaying() || self.machine.registers().save != self.save {
            self.script.set_save(&self.save);
        }
    }
}
