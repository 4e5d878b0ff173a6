//! A play-through: everything from outside that decides what a cart does.

use crate::machine::{Crash, Instance, Machine, Work};
use pocket565_sdk::registers::{SAVE_SIZE, Save};
use std::convert::Infallible;

/// A seed, the buttons of each tick, and the saves and checks between ticks.
/// [`Display`](std::fmt::Display) writes it as a `.play` file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// What the seed register gets.
    pub seed: u64,
    pub(super) buttons: Vec<Change<u8>>,
    /// A save is stored without the zeros at its end.
    pub(super) saves: Vec<Change<Box<[u8]>>>,
    pub(super) checks: Vec<Check>,
    pub(super) ticks: u32,
}

/// Lists of these are in order of time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Change<T> {
    /// How many ticks come before it.
    pub ticks: u32,
    pub value: T,
}

/// A moment at which the screen must equal a golden image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The golden image's name, without `.png`.
    pub name: Box<str>,
    /// How many ticks come before it.
    pub ticks: u32,
    /// Its line in the file, or 0 if it was not read from one.
    pub line: u32,
}

impl Script {
    /// A script of no ticks.
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Its length.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Its checks, in order.
    pub fn checks(&self) -> &[Check] {
        &self.checks
    }

    /// Adds ticks with exactly these buttons held.
    pub fn hold(&mut self, buttons: u8, ticks: u32) {
        if ticks > 0 && self.buttons.last().is_none_or(|last| last.value != buttons) {
            self.buttons.push(Change { ticks: self.ticks, value: buttons });
        }
        self.ticks = self.ticks.saturating_add(ticks);
    }

    /// Sets save memory before the next tick. The bytes, 1024 at most, are padded with zeros.
    pub fn set_save(&mut self, bytes: &[u8]) {
        let length = bytes.iter().take(SAVE_SIZE).rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        self.unset_save();
        // At power-on it is all zeros already.
        if length > 0 || self.ticks > 0 {
            self.saves.push(Change { ticks: self.ticks, value: bytes[..length].into() });
        }
    }

    /// Takes back a [`set_save`](Self::set_save) that no tick has followed.
    pub(super) fn unset_save(&mut self) {
        self.saves.pop_if(|last| last.ticks == self.ticks);
    }

    /// Adds a check after the last tick.
    pub fn check(&mut self, name: &str) {
        self.checks.push(Check { name: name.into(), ticks: self.ticks, line: 0 });
    }

    /// Leaves only the play.
    pub fn remove_checks(&mut self) {
        self.checks.clear();
    }

    /// Forgets all that follows this many ticks.
    pub fn truncate(&mut self, ticks: u32) {
        self.ticks = self.ticks.min(ticks);
        self.buttons.truncate(self.buttons.partition_point(|change| change.ticks < ticks));
        self.saves.truncate(self.saves.partition_point(|save| save.ticks <= ticks));
        self.checks.truncate(self.checks.partition_point(|check| check.ticks <= ticks));
    }

    /// Runs the machine's next tick as the script says.
    pub fn step<I: Instance>(&self, machine: &mut Machine<I>) -> Result<Work, Crash> {
        if let Some(save) = self.save_at(machine.ticks()) {
            machine.set_save(&save);
        }
        machine.tick(self.buttons_at(machine.ticks()))
    }

    /// Steps until the machine has begun this many ticks, or has crashed. `after_tick` sees each tick, and its work
    /// unless it crashed; an error from it stops the play.
    pub fn try_play_until<I: Instance, E>(
        &self,
        ticks: u32,
        machine: &mut Machine<I>,
        mut after_tick: impl FnMut(&Machine<I>, Option<Work>) -> Result<(), E>,
    ) -> Result<(), E> {
        while machine.ticks() < ticks && machine.crash().is_none() {
            let work = self.step(machine).ok();
            after_tick(machine, work)?;
        }
        Ok(())
    }

    /// The same, with nothing that could fail.
    pub fn play_until<I: Instance>(
        &self,
        ticks: u32,
        machine: &mut Machine<I>,
        mut after_tick: impl FnMut(&Machine<I>),
    ) {
        let Ok(()) = self.try_play_until(ticks, machine, |machine, _| {
            after_tick(machine);
            Ok::<_, Infallible>(())
        });
    }

    /// The buttons of the tick that follows this many.
    pub fn buttons_at(&self, ticks: u32) -> u8 {
        let so_far = self.buttons.partition_point(|change| change.ticks <= ticks);
        self.buttons[..so_far].last().map_or(0, |change| change.value)
    }

    /// What save memory is set to after this many ticks, if it is.
    pub fn save_at(&self, ticks: u32) -> Option<Save> {
        let index = self.saves.binary_search_by_key(&ticks, |save| save.ticks).ok()?;
        let bytes = &self.saves[index].value;
        let mut save = [0; SAVE_SIZE];
        save[..bytes.len()].copy_from_slice(bytes);
        Some(save)
    }
}
