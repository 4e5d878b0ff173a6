//! Merges the keyboard and any number of pads into what is held on each tick.

use super::{Control, Source};
use pocket565_sdk::Button;

#[derive(Default)]
pub struct Input {
    held: Vec<Hold>,
    /// Pressed since the last tick, even if already released.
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
            self.taps.push(control);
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
        self.taps.clear();
    }

    pub fn wants(&self, control: Control) -> bool {
        self.is_held(control) || self.taps.contains(&control)
    }

    pub fn next_tick(&mut self) -> Held {
        let mut buttons = 0;
        let mut postponed = Vec::new();
        for button in Button::ALL {
            let control = Control::Button(button);
            let was_down = self.last_buttons & button.bit() != 0;
            if was_down && self.taps.contains(&control) {
                // It came up and went down again since the last tick. The cart must see it up, or the press is lost.
                postponed.push(control);
            } else if self.wants(control) {
                buttons |= button.bit();
            }
        }
        let rewind = self.wants(Control::Rewind);
        let fast_forward = self.wants(Control::FastForward);
        self.taps = postponed;
        self.last_buttons = buttons;
        Held { buttons, rewind, fast_forward }
    }

    fn is_held(&self, control: Control) -> bool {
        self.held.iter().any(|hold| hold.control == control)
    }
}
