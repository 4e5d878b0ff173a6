//! What pressing each control does.

use super::{Capture, Control, Effect, Player, Rewinding, Source, Stick, overlay};
use crate::machine::Instance;
use anyhow::Result;
use pocket565_sdk::Button;

impl<I: Instance> Player<I> {
    pub(super) fn press(&mut self, source: Source, control: Control) {
        // Pads are heard even while their owner is busy with another program.
        if self.pauses.is_in_background() && !matches!(source, Source::Key(_)) {
            return;
        }
        // Whoever has only a pad or a touch screen needs a way out too. The cart does not see this press.
        if matches!(control, Control::Button(Button::A | Button::B | Button::Start)) && self.pauses.help_page.is_some()
        {
            self.pauses.help_page = None;
            return;
        }
        let is_barred = self.settings.rewinding == Rewinding::FromCrash && self.session.machine().crash().is_none();
        if control == Control::Rewind && is_barred {
            self.messages.notify("Rewind is for after a crash");
            return;
        }
        self.input.press(source, control);
        self.messages.note_use_of(control);
        if let Err(error) = self.act(control) {
            self.report(error);
        }
    }

    pub(super) fn move_stick(&mut self, pad: usize, stick: Stick) {
        for direction in Stick::DIRECTIONS {
            let source = Source::Stick { pad, direction };
            let pointed_before = self.input.holds(&source);
            if !stick.points(direction, pointed_before) {
                self.input.release(&source);
            } else if !pointed_before {
                self.press(source, Control::Button(direction));
            }
        }
    }

    fn act(&mut self, control: Control) -> Result<()> {
        match control {
            // These count for as long as they are held.
            Control::Button(_) | Control::Rewind | Control::FastForward => {}
            Control::Quit if self.pauses.help_page.is_some() => self.pauses.help_page = None,
            Control::Quit => self.outbox.push(Effect::Quit),
            Control::Help => self.pauses.turn_help_page(overlay::help_pages(&self.settings.controls).len()),
            Control::Fullscreen => self.outbox.push(Effect::Fullscreen),
            Control::Pause => {
                self.pauses.by_hand = !self.pauses.by_hand;
                self.input.forget_taps();
                self.messages.notify(if self.pauses.by_hand { "Paused" } else { "Playing" });
            }
            Control::Step => {
                self.pauses.by_hand = true;
                self.input.merge_taps();
                let buttons = self.input.next_tick().buttons;
                self.tick(buttons);
                self.messages.notify(format!("Tick {}", self.session.machine().ticks()));
            }
            Control::Mute => {
                self.settings.is_muted = !self.settings.is_muted;
                self.messages.notify(if self.settings.is_muted { "Sound off" } else { "Sound on" });
            }
            Control::QuickSave => {
                let is_saved = self.session.quick_save();
                self.messages.notify(if is_saved { "Quick saved" } else { "Nothing to save here" });
            }
            Control::QuickLoad => self.quick_load()?,
            Control::Reset => self.reset()?,
            Control::Check => self.check(),
            Control::Screenshot => {
                let frame = Box::new(self.session.machine().registers().frame);
                self.outbox.push(Effect::Capture(Capture::Screenshot(frame)));
            }
            Control::Gif => self.outbox.push(Effect::Capture(Capture::Clip(Box::new(self.session.clip())))),
            Control::Script => {
                let mut script = self.session.recording();
                script.check("end");
                self.outbox.push(Effect::Capture(Capture::Script(script)));
            }
            Control::Meter => self.meter.is_shown = !self.meter.is_shown,
        }
        Ok(())
    }

    fn quick_load(&mut self) -> Result<()> {
        if self.session.quick_load()? {
            self.outbox.send_crash(&self.session);
            self.messages.notify("Quick loaded");
        } else {
            self.messages.notify("No quick save yet");
        }
        Ok(())
    }

    fn reset(&mut self) -> Result<()> {
        let recording = self.session.recording();
        self.session.reset(self.settings.seeds.next())?;
        if self.outbox.is_recording() {
            self.outbox.push(Effect::RecordingEnded(recording));
        }
        self.outbox.send_crash(&self.session);
        self.pauses.by_hand = false;
        self.messages.notify("Reset");
        Ok(())
    }

    fn check(&mut self) {
        match self.session.check() {
            Some(name) => self.messages.notify(format!("Check {name}")),
            None => self.messages.notify("No checks in a replay"),
        }
    }
}
