//! Merges the keyboard and any number of pads into what is held on each tick.

use crate::controls::Control;
use pocket565_sdk::Button;
use std::collections::HashMap;
use winit::keyboard::KeyCode;

/// Something that a player can hold down. Pads go by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Key(KeyCode),
    PadButton(usize, gilrs::Button),
    Stick(usize, Button),
}

#[derive(Default)]
pub struct Input {
    held: HashMap<Source, Control>,
    /// Pressed since the last tick, even if already released.
    pressed: Vec<Control>,
    last_buttons: u8,
}

/// What is held on one tick.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Held {
    pub buttons: u8,
    pub rewind: bool,
    pub fast_forward: bool,
}

impl Input {
    pub fn press(&mut self, source: Source, control: Control) {
        if !self.is_held(control) {
            self.pressed.push(control);
        }
        self.held.insert(source, control);
    }

    pub fn release(&mut self, which: impl Fn(Source) -> bool) {
        self.held.retain(|&source, _| !which(source));
    }

    /// Taps during a pause should not reach the cart after it.
    pub fn forget_taps(&mut self) {
        self.pressed.clear();
    }

    pub fn wants(&self, control: Control) -> bool {
        self.is_held(control) || self.pressed.contains(&control)
    }

    pub fn next_tick(&mut self) -> Held {
        let bit = |control: &Control| if let Control::Button(button) = control { button.bit() } else { 0 };
        // A button that came up and went down again since the last tick is up for this one, or the press is lost.
        let again = self.pressed.iter().fold(0, |bits, control| bits | bit(control)) & self.last_buttons;
        let buttons = self.held.values().chain(&self.pressed).fold(0, |bits, control| bits | bit(control)) & !again;
        let held =
            Held { buttons, rewind: self.wants(Control::Rewind), fast_forward: self.wants(Control::FastForward) };
        self.pressed.retain(|control| bit(control) & again != 0);
        self.last_buttons = buttons;
        held
    }

    fn is_held(&self, control: Control) -> bool {
        self.held.values().any(|&held| held == control)
    }
}

/// Keys that were already down when focus came, as after Alt+Tab. winit makes up a press for each,
/// and then passes on its first auto-repeat as another.
#[derive(Default)]
pub struct StaleKeys {
    /// A real press in the same batch of events came after the focus did, and only reached us late.
    suspected: Vec<KeyCode>,
    stale: Vec<KeyCode>,
}

impl StaleKeys {
    pub fn is_real(&mut self, key: KeyCode, down: bool, made_up: bool) -> bool {
        self.suspected.retain(|&other| other != key);
        self.stale.retain(|&other| down || other != key);
        self.suspected.extend((down && made_up).then_some(key));
        !down || !(made_up || self.stale.contains(&key))
    }

    pub fn end_batch(&mut self) {
        self.stale.append(&mut self.suspected);
    }
}

/// Whether a stick, with up as +y, points in a direction. It takes less to go on pointing than to begin,
/// so a wobble is one press.
pub fn stick_points(direction: Button, x: f32, y: f32, pointed_before: bool) -> bool {
    let along = match direction {
        Button::Up => y,
        Button::Down => -y,
        Button::Left => -x,
        _ => x,
    };
    let (least_tilt, widest_degrees) = if pointed_before { (0.35, 62f32) } else { (0.5, 57.0) };
    x.hypot(y) >= least_tilt && along >= x.hypot(y) * widest_degrees.to_radians().cos()
}
