//! A script as a list of lines, and the ways to make it simpler.

use pocket565_core::timeline::Script;
use pocket565_sdk::Button;
use pocket565_sdk::registers::Save;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, PartialEq)]
pub struct Lines {
    seed: u64,
    list: Vec<Line>,
}

#[derive(Clone, PartialEq)]
struct Line {
    /// Set before its first tick. Its bytes are never edited, since the cart might be unable to write the result.
    save: Option<Arc<Save>>,
    buttons: u8,
    ticks: u32,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Remove,
    /// Keeps the time, and holds the buttons of the line before.
    HoldOn,
    /// Keeps the time, and holds the buttons of the line after.
    HoldEarly,
    Release(Button),
    /// Takes this share of the ticks away: 2 is a half.
    Shorten(u32),
    /// To one tick.
    Tap,
    DropSave,
    ZeroSeed,
}

impl Lines {
    pub fn of(script: &Script) -> Self {
        let mut lines = Self { seed: script.seed, list: Vec::new() };
        for tick in 0..script.ticks() {
            lines.push(Line { save: script.save_at(tick).map(Arc::new), buttons: script.buttons_at(tick), ticks: 1 });
        }
        lines
    }

    pub fn script(&self) -> Script {
        let mut script = Script::new(self.seed);
        for line in &self.list {
            if let Some(save) = &line.save {
                script.set_save(&**save);
            }
            script.hold(line.buttons, line.ticks);
        }
        script
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn ticks_before(&self, line: usize) -> u32 {
        self.list[..line].iter().map(|line| line.ticks).sum()
    }

    pub fn truncate(&mut self, mut ticks: u32) {
        self.list.retain_mut(|line| {
            line.ticks = line.ticks.min(ticks);
            ticks -= line.ticks;
            line.ticks > 0
        });
    }

    /// Makes the last line last longer.
    pub fn extend(&mut self, ticks: u32) {
        match self.list.last_mut() {
            Some(last) => last.ticks += ticks,
            None => self.push(Line { save: None, buttons: 0, ticks }),
        }
    }

    /// Less is simpler.
    pub fn complexity(&self) -> impl Ord + use<> {
        let saves = self.list.iter().filter(|line| line.save.is_some()).count();
        let buttons: u32 = self.list.iter().map(|line| line.buttons.count_ones()).sum();
        (self.len() + saves, self.ticks_before(self.len()), buttons, self.seed)
    }

    /// `None` if the edit changes nothing.
    pub fn edited(&self, edit: Edit, range: Range<usize>) -> Option<Self> {
        let buttons_of =
            |index: Option<usize>| index.and_then(|index| self.list.get(index)).map_or(0, |line| line.buttons);
        let mut new = Self { seed: if let Edit::ZeroSeed = edit { 0 } else { self.seed }, list: Vec::new() };
        for (index, mut line) in self.list.iter().cloned().enumerate() {
            match edit {
                _ if !range.contains(&index) => {}
                Edit::Remove => line.ticks = u32::from(line.save.is_some()),
                Edit::HoldOn => line.buttons = buttons_of(range.start.checked_sub(1)),
                Edit::HoldEarly => line.buttons = buttons_of(Some(range.end)),
                Edit::Release(button) => line.buttons &= !button.bit(),
                Edit::Shorten(share) => line.ticks = (line.ticks - line.ticks.div_ceil(share)).max(1),
                Edit::Tap => line.ticks = 1,
                Edit::DropSave => line.save = None,
                Edit::ZeroSeed => {}
            }
            new.push(line);
        }
        if new == *self { None } else { Some(new) }
    }

    fn push(&mut self, line: Line) {
        match self.list.last_mut() {
            _ if line.ticks == 0 => {}
            Some(last) if last.buttons == line.buttons && line.save.is_none() => last.ticks += line.ticks,
            _ => self.list.push(line),
        }
    }
}
