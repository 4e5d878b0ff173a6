//! Reads gamepads on a thread of its own, since gilrs cannot wake the window's loop.

use crate::input::{Source, stick_points};
use gilrs::{Axis, EventType, Gilrs};
use pocket565_replay::files::say;
use pocket565_sdk::Button;
use std::{collections::HashSet, thread};

/// Reports each press (`true`) and release (`false`), for as long as the program runs.
pub fn listen(report: impl Fn(Source, bool) + Send + 'static) {
    thread::spawn(move || match Gilrs::new() {
        Ok(gilrs) => Pads { gilrs, held: HashSet::new(), report }.run(),
        Err(error) => say(format_args!("pocket565: playing without gamepads: {error}")),
    });
}

struct Pads<F> {
    gilrs: Gilrs,
    held: HashSet<Source>,
    report: F,
}

impl<F: Fn(Source, bool)> Pads<F> {
    fn run(mut self) {
        loop {
            let Some(event) = self.gilrs.next_event_blocking(None) else { continue };
            let pad = usize::from(event.id);
            match event.event {
                EventType::ButtonPressed(button, _) => self.set(Source::PadButton(pad, button), true),
                EventType::ButtonReleased(button, _) => self.set(Source::PadButton(pad, button), false),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let [x, y] =
                        [Axis::LeftStickX, Axis::LeftStickY].map(|axis| self.gilrs.gamepad(event.id).value(axis));
                    for direction in [Button::Up, Button::Down, Button::Left, Button::Right] {
                        let source = Source::Stick(pad, direction);
                        self.set(source, stick_points(direction, x, y, self.held.contains(&source)));
                    }
                }
                EventType::Connected | EventType::Disconnected => {
                    self.release(|other| other == pad);
                    self.recount();
                }
                _ => {}
            }
        }
    }

    /// When several pads come or go at once, as with a hub, gilrs notices only the first. A new gilrs sees them all.
    fn recount(&mut self) {
        if let Some(fresh) = Gilrs::new().ok().filter(|fresh| fresh.gamepads().count() != self.gilrs.gamepads().count())
        {
            self.release(|_| true);
            self.gilrs = fresh;
        }
    }

    fn release(&mut self, is_gone: impl Fn(usize) -> bool) {
        let gone =
            |source: &Source| matches!(*source, Source::PadButton(pad, _) | Source::Stick(pad, _) if is_gone(pad));
        self.held.extract_if(gone).for_each(|source| (self.report)(source, false));
    }

    fn set(&mut self, source: Source, down: bool) {
        let changed = if down { self.held.insert(source) } else { self.held.remove(&source) };
        if changed {
            (self.report)(source, down);
        }
    }
}
