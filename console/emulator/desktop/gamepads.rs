//! Reads gamepads on a thread of its own, since gilrs cannot wake the window's loop.

use super::pad_layout::{button_name, button_number, d_pad_axis};
use super::screen_saver::ScreenSaver;
use crate::terminal::say;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder};
use pocket565_core::player::{Event, Source, Stick};
use std::thread;
use std::time::{Duration, Instant};

/// How near to an end a d-pad's axis must be, of its whole range.
const AXIS_END: f32 = 0.25;
/// A stick that only drifts should not keep the screen on.
const DELIBERATE_TILT: f32 = 0.5;
/// On Linux a new gilrs lists the pads first, and only then starts a thread to listen for more. By now it has.
const DEAF_TIME: Duration = Duration::from_secs(1);

/// Reports each press and release, for as long as the program runs.
pub fn listen(report: impl Fn(Event) + Send + 'static) {
    thread::spawn(move || match open() {
        Ok(gilrs) => {
            let recount_at = Some(Instant::now() + DEAF_TIME);
            Pads { gilrs, recount_at, held: Vec::new(), screen_saver: ScreenSaver::new(), report }.run()
        }
        Err(error) => say(format_args!("pocket565: playing without gamepads: {error}")),
    });
}

fn open() -> Result<Gilrs, String> {
    // Force feedback starts a thread that never ends. The dead-zone filter drops a d-pad axis's first move to zero.
    let builder = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false).set_update_state(false);
    builder.build().map_err(|error| error.to_string())
}

struct Pads<F> {
    gilrs: Gilrs,
    /// When to look for pads that came or went before gilrs was listening.
    recount_at: Option<Instant>,
    held: Vec<Source>,
    screen_saver: ScreenSaver,
    report: F,
}

impl<F: Fn(Event)> Pads<F> {
    fn run(mut self) {
        loop {
            let patience = self.recount_at.map(|due| due.saturating_duration_since(Instant::now()));
            let event = self.gilrs.next_event_blocking(patience).filter_ev(&axis_dpad_to_button, &mut self.gilrs);
            if let Some(event) = event {
                self.gilrs.update(&event);
                self.translate(event.id, event.event);
            }
            if self.recount_at.take_if(|due| *due <= Instant::now()).is_some() {
                #[cfg(target_os = "linux")]
                self.recount();
            }
        }
    }

    fn translate(&mut self, id: GamepadId, event: EventType) {
        let pad = self.gilrs.gamepad(id);
        let source = |button: Button, number| Source::PadButton { pad: id.into(), name: button_name(button), number };
        match event {
            EventType::ButtonChanged(button, value, code) => {
                if let Some(ends) = d_pad_axis(&pad, button, code) {
                    self.set(source(ends.low, None), value < AXIS_END);
                    self.set(source(ends.high, None), value > 1.0 - AXIS_END);
                }
            }
            EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code)
                if d_pad_axis(&pad, button, code).is_none() =>
            {
                let is_down = matches!(event, EventType::ButtonPressed(..));
                self.set(source(button, button_number(&pad, code)), is_down);
            }
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                let stick = Stick { x: pad.value(Axis::LeftStickX), y: pad.value(Axis::LeftStickY) };
                if stick.tilt() > DELIBERATE_TILT {
                    self.screen_saver.put_off();
                }
                (self.report)(Event::StickMoved { pad: id.into(), stick });
            }
            EventType::Connected | EventType::Disconnected => {
                self.release_all_of(id);
                #[cfg(target_os = "linux")]
                self.recount();
            }
            _ => {}
        }
    }

    /// When several pads come or go at once, as with a hub, gilrs on Linux notices only the first. A new gilrs sees
    /// them all. The thread of the one that is dropped ends at the next plug or unplug.
    #[cfg(target_os = "linux")]
    fn recount(&mut self) {
        use gilrs::LinuxGamepadExt;
        let devices = |gilrs: &Gilrs| -> std::collections::HashSet<_> {
            gilrs.gamepads().map(|(_, pad)| pad.devpath().to_owned()).collect()
        };
        let Ok(fresh) = open() else { return };
        if devices(&fresh) != devices(&self.gilrs) {
            let old: Vec<_> = self.gilrs.gamepads().map(|(id, _)| id).collect();
            for id in old {
                self.release_all_of(id);
            }
            self.gilrs = fresh;
            self.recount_at = Some(Instant::now() + DEAF_TIME);
        }
    }

    fn release_all_of(&mut self, id: GamepadId) {
        (self.report)(Event::StickMoved { pad: id.into(), stick: Stick::default() });
        let is_its = |source: &mut Source| matches!(*source, Source::PadButton { pad, .. } if pad == usize::from(id));
        for source in self.held.extract_if(.., is_its) {
            (self.report)(Event::Released(source));
        }
    }

    fn set(&mut self, source: Source, is_down: bool) {
        if is_down == self.held.contains(&source) {
            return;
        }
        if is_down {
            self.screen_saver.put_off();
            self.held.push(source.clone());
            (self.report)(Event::Pressed(source));
        } else {
            self.held.retain(|held| *held != source);
            (self.report)(Event::Released(source));
        }
    }
}
