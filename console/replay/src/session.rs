//! A machine with a past: it records, replays, rewinds and keeps a bookmark.

use crate::{GifWriter, Script, history::History};
use anyhow::Result;
use pocket565_machine::{Crash, Machine, Rom};
use pocket565_sdk::registers::Save;
use std::{io::Write, time::Instant};

/// The machine is always somewhere along the session's script, so the script always replays to what is on screen.
pub struct Session {
    machine: Machine,
    script: Script,
    history: History,
    save: Save,
    /// Where the player was before a reload sent the machine back to power-on.
    catch_up_to: u32,
    /// Its history goes when the ROM changes.
    bookmark: Option<(Script, Option<History>)>,
}

impl Session {
    /// Switches on. The script, which may have no ticks, is followed to its end; its checks are dropped.
    pub fn new(rom: &Rom, mut script: Script) -> Result<Self> {
        script.checks.clear();
        let mut machine = Machine::new(rom, script.seed)?;
        let (history, save) = (History::new(&mut machine), script.save_at(0).unwrap_or([0; _]));
        Ok(Self { machine, script, history, save, catch_up_to: 0, bookmark: None })
    }

    /// The machine, to look at.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Save memory as of the last completed tick. Going back in time leaves it as it is.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Whether the next tick takes its buttons from the script.
    pub fn is_replaying(&self) -> bool {
        self.machine.ticks() < self.script.ticks()
    }

    /// Whether the machine is on its way back to where it was before a [`reload`](Self::reload).
    pub fn is_catching_up(&self) -> bool {
        self.machine.ticks() < self.catch_up_to && self.machine.crash().is_none()
    }

    /// The play that was kept.
    pub fn recording(&self) -> Script {
        let mut script = self.script.clone();
        script.truncate(self.machine.ticks().max(self.catch_up_to));
        script
    }

    /// Adds a check of this moment to the recording, and returns its name; `None` while replaying.
    pub fn check(&mut self) -> Option<String> {
        let name = (!self.is_replaying()).then(|| format!("tick-{}", self.machine.ticks()))?;
        self.script.checks.pop_if(|last| *last.name == name);
        self.script.check(&name);
        Some(name)
    }

    /// Runs one tick: with these buttons, unless the session is replaying.
    pub fn tick(&mut self, buttons: u8) -> Result<(), Crash> {
        if !self.is_replaying() && self.machine.crash().is_none() {
            self.script.hold(buttons, 1);
        }
        let started = Instant::now();
        self.script.step(&mut self.machine)?;
        self.history.note_tick(&mut self.machine, started.elapsed());
        self.save = self.script.save_at(self.machine.ticks()).unwrap_or(self.machine.registers().save);
        Ok(())
    }

    /// Goes back one tick, or returns `false` at the start of the history. A replay can go on afterwards;
    /// the player's own tick is forgotten.
    pub fn rewind(&mut self) -> Result<bool> {
        if self.machine.ticks() <= self.history.first_tick() {
            return Ok(false);
        }
        let (target, in_replay) =
            (self.machine.ticks() - 1, self.script.ticks() > self.machine.ticks().max(self.catch_up_to));
        self.history.truncate(target);
        self.machine.restore(self.history.last())?;
        while self.machine.ticks() < target && self.script.step(&mut self.machine).is_ok() {}
        self.catch_up_to = 0;
        if !in_replay {
            self.script.truncate(target);
            self.carry_save();
        }
        Ok(true)
    }

    /// Bookmarks this moment, or returns `false` if the cart has crashed or is catching up.
    pub fn quick_save(&mut self) -> bool {
        let possible = self.machine.crash().is_none() && !self.is_catching_up();
        if possible {
            self.history.keep(&mut self.machine);
            self.bookmark = Some((self.recording(), Some(self.history.clone())));
        }
        possible
    }

    /// Returns to the bookmark, or returns `false` if there is none.
    pub fn quick_load(&mut self) -> Result<bool> {
        let Some((script, history)) = self.bookmark.clone() else { return Ok(false) };
        match history {
            Some(history) => {
                self.machine.restore(history.last())?;
                self.history = history;
            }
            None => self.start_with(Machine::new(self.machine.rom(), script.seed)?),
        }
        (self.catch_up_to, self.script) = (script.ticks(), script);
        self.carry_save();
        Ok(true)
    }

    /// Switches off and on, keeping save memory and the bookmark.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        self.start_with(Machine::new(self.machine.rom(), seed)?);
        (self.catch_up_to, self.script) = (0, Script::new(seed));
        self.carry_save();
        Ok(())
    }

    /// Changes the ROM. Ticks then replay the input so far, until the session has [caught up](Self::is_catching_up).
    pub fn reload(&mut self, rom: &Rom) -> Result<()> {
        self.catch_up_to = self.catch_up_to.max(self.machine.ticks());
        if let Some((_, history)) = &mut self.bookmark {
            *history = None;
        }
        self.start_with(Machine::new(rom, self.script.seed)?);
        Ok(())
    }

    /// Returns the work of writing the last ticks as a GIF, to be done on any thread.
    pub fn gif_of_last<W: Write>(&self, ticks: u32) -> impl FnOnce(W) -> Result<()> + Send + use<W> {
        let (rom, script, mut history) = (self.machine.rom().clone(), self.script.clone(), self.history.clone());
        let (start, end) = (self.machine.ticks().saturating_sub(ticks), self.machine.ticks());
        move |output| {
            let (mut machine, mut gif) = (Machine::new(&rom, script.seed)?, GifWriter::new(output)?);
            history.truncate(start);
            machine.restore(history.last())?;
            while machine.ticks() < end && script.step(&mut machine).is_ok() {
                if machine.ticks() > start {
                    gif.add(&machine.registers().frame)?;
                }
            }
            gif.finish()
        }
    }

    fn start_with(&mut self, machine: Machine) {
        self.machine = machine;
        self.history = History::new(&mut self.machine);
    }

    /// Ends the script with today's save memory, so that going back never loses a score.
    fn carry_save(&mut self) {
        self.script.saves.pop_if(|last| last.0 == self.script.ticks);
        if self.is_replaying() || self.machine.registers().save != self.save {
            self.script.set_save(&self.save);
        }
    }
}
