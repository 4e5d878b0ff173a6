//! Merges the keyboard and any number of pads into what is held on each tick.

use super::{Control, Source};
use pocket565_sdk::Button;

/// Any more would leave the game lagging behind the hands.
const MAX_CHORDS: usize = 8;

#[derive(Default)]
pub struct Input {
    held: Vec<Hold>,
    /// Presses of buttons that no tick has seen, even if already released. Each chord gets a tick, so a stall keeps
    /// their order.
    chords: Vec<u8>,
    /// The other controls that were pressed since the last tick.
    taps: Vec<Control>,
    last_buttons: u8,
}

struct Hold {
    source: Source,
    control: Control,
}

/// What is held on one tick.
pub struct Held {
    pub buttons: u8,
    pub rewind: bool,
    pub fast_forward: bool,
}

impl Input {
    pub fn press(&mut self, source: Source, control: Control) {
        if !self.is_held(control) {
            self.note_tap(control);
        }
        self.release(&source);
        self.held.push(Hold { source, control });
    }

    pub fn release(&mut self, source: &Source) {
        self.held.retain(|hold| hold.source != *source);
    }

    pub fn release_keys(&mut self) {
        self.held.retain(|hold| !matches!(hold.source, Source::Key(_)));
    }

    pub fn holds(&self, source: &Source) -> bool {
        self.held.iter().any(|hold| hold.source == *source)
    }

    /// Taps during a pause should not reach the cart after it.
    pub fn forget_taps(&mut self) {
        self.chords.clear();
        self.taps.clear();
    }

    /// Before a step, a chord may be tapped in one key at a time.
    pub fn merge_taps(&mut self) {
        self.chords = vec![self.waiting_buttons()];
    }

    /// Of a control that is no button.
    pub fn wants(&self, control: Control) -> bool {
        self.is_held(control) || self.taps.contains(&control)
    }

    pub fn next_tick(&mut self) -> Held {
        // If a button came up and went down again since the last tick, the cart must see it up, or the press is lost.
        let is_due = self.chords.first().is_some_and(|chord| chord & self.last_buttons == 0);
        let chord = if is_due { self.chords.remove(0) } else { 0 };
        let buttons = chord | (self.held_buttons() & !self.waiting_buttons());
        let rewind = self.wants(Control::Rewind);
        let fast_forward = self.wants(Control::FastForward);
        self.taps.clear();
        self.last_buttons = buttons;
        Held { buttons, rewind, fast_forward }
    }

    /// A button joins the last chord while all of that is still down.
    fn note_tap(&mut self, control: Control) {
        let Control::Button(button) = control else { return self.taps.push(control) };
        let held = self.held_buttons();
        let is_full = self.chords.len() == MAX_CHORDS;
        match self.chords.last_mut() {
            Some(chord) if *chord & !held == 0 || is_full => *chord |= button.bit(),
            _ => self.chords.push(button.bit()),
        }
    }

    fn held_buttons(&self) -> u8 {
        Button::ALL.into_iter().filter(|&button| self.is_held(Control::Button(button))).map(Button::bit).sum()
    }

    fn waiting_buttons(&self) -> u8 {
        self.chords.iter().fold(0, |buttons, chord| buttons | chord)
    }

    fn is_held(&self, control: Control) -> bool {
        self.held.iter().any(|hold| hold.control == control)
    }
}
