//! A play-through: everything from outside that decides what a cart does.

use pocket565_machine::{Crash, Machine};
use pocket565_sdk::Button;
use pocket565_sdk::registers::{SAVE_SIZE, Save};
use std::fmt;

/// A seed, the buttons of each tick, and the saves and checks between ticks.
/// [`Display`](fmt::Display) writes it as a `.play` file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// What the seed register gets.
    pub seed: u64,
    /// In order, as the tick count at which each change takes effect.
    pub(crate) buttons: Vec<(u32, u8)>,
    /// Likewise, without their trailing zeros.
    pub(crate) saves: Vec<(u32, Box<[u8]>)>,
    pub(crate) checks: Vec<Check>,
    pub(crate) ticks: u32,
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
        if ticks > 0 && self.buttons.last().is_none_or(|last| last.1 != buttons) {
            self.buttons.push((self.ticks, buttons));
        }
        self.ticks = self.ticks.saturating_add(ticks);
    }

    /// Sets save memory before the next tick. The bytes, 1024 at most, are padded with zeros.
    pub fn set_save(&mut self, bytes: &[u8]) {
        let length = bytes.iter().take(SAVE_SIZE).rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        self.saves.pop_if(|last| last.0 == self.ticks);
        if length > 0 || self.ticks > 0 {
            self.saves.push((self.ticks, bytes[..length].into()));
        }
    }

    /// Adds a check after the last tick.
    pub fn check(&mut self, name: &str) {
        self.checks.push(Check { name: name.into(), ticks: self.ticks, line: 0 });
    }

    /// Forgets all that follows this many ticks.
    pub fn truncate(&mut self, ticks: u32) {
        self.ticks = self.ticks.min(ticks);
        self.buttons.truncate(self.buttons.partition_point(|change| change.0 < ticks));
        self.saves.truncate(self.saves.partition_point(|save| save.0 <= ticks));
        self.checks.truncate(self.checks.partition_point(|check| check.ticks <= ticks));
    }

    /// Runs the machine's next tick as the script says.
    pub fn step(&self, machine: &mut Machine) -> Result<(), Crash> {
        if let Some(save) = self.save_at(machine.ticks()) {
            machine.set_save(&save);
        }
        let changes = self.buttons.partition_point(|change| change.0 <= machine.ticks());
        machine.tick(self.buttons[..changes].last().map_or(0, |change| change.1))
    }

    pub(crate) fn save_at(&self, ticks: u32) -> Option<Save> {
        let bytes = &self.saves[self.saves.binary_search_by_key(&ticks, |save| save.0).ok()?].1;
        let mut save = [0; SAVE_SIZE];
        save[..bytes.len()].copy_from_slice(bytes);
        Some(save)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "seed {}", self.seed)?;
        let (mut checks, mut saves) = (self.checks.iter().peekable(), self.saves.iter().peekable());
        let (mut changes, mut buttons, mut now) = (self.buttons.iter().peekable(), 0, 0);
        loop {
            while let Some(check) = checks.next_if(|check| check.ticks == now) {
                writeln!(f, "check {}", check.name)?;
            }
            if let Some((_, bytes)) = saves.next_if(|save| save.0 == now) {
                writeln!(f, "save {}", hex::encode(if bytes.is_empty() { &[0] } else { &bytes[..] }))?;
            }
            if now == self.ticks {
                return Ok(());
            }
            buttons = changes.next_if(|change| change.0 == now).map_or(buttons, |change| change.1);
            let next = [checks.peek().map(|c| c.ticks), saves.peek().map(|s| s.0), changes.peek().map(|c| c.0)];
            let next = next.into_iter().flatten().fold(self.ticks, u32::min);
            let held: Vec<_> = Button::ALL.into_iter().filter(|b| buttons & b.bit() != 0).map(Button::name).collect();
            match buttons {
                0 => writeln!(f, "wait {}", next - now)?,
                _ => writeln!(f, "hold {} {}", held.join("+"), next - now)?,
            }
            now = next;
        }
    }
}
