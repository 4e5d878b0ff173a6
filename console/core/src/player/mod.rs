//! A session in a person's hands: events and time go in, and effects and a picture come out.

mod actions;
mod audio_queue;
mod controls;
mod event;
mod input;
mod meter;
mod outbox;
mod overlay;
mod pacer;
mod pauses;
mod settings;
mod stick;
mod time;

pub use audio_queue::AudioQueue;
pub use controls::{Bindings, Control, Controls, short_name};
pub use event::{Capture, Effect, Event, Source, Warning};
pub use meter::Load;
pub use overlay::draw_crash;
pub use settings::{Rewinding, Seeds, Settings};
pub use stick::Stick;

use crate::machine::{Instance, Rom};
use crate::timeline::Session;
use input::Input;
use meter::{Meter, Speedometer};
use outbox::Outbox;
use overlay::Messages;
use pacer::Pacer;
use pauses::Pauses;
use pocket565_sdk::{Frame, Screen};

/// A front end calls [`handle`](Self::handle) and [`advance`](Self::advance), carries out the
/// [`effects`](Self::effects) and shows the [`picture`](Self::picture).
pub struct Player<I: Instance> {
    session: Session<I>,
    settings: Settings,
    input: Input,
    pauses: Pauses,
    pacer: Pacer,
    messages: Messages,
    meter: Meter,
    speedometer: Speedometer,
    outbox: Outbox<I>,
}

impl<I: Instance> Player<I> {
    /// Nothing runs until the first [`advance`](Self::advance).
    pub fn new(session: Session<I>, settings: Settings) -> Self {
        let mut outbox = Outbox::new(&session, settings.is_recording);
        outbox.send_crash(&session);
        Self {
            session,
            settings,
            input: Input::default(),
            pauses: Pauses::default(),
            pacer: Pacer::default(),
            messages: Messages::default(),
            meter: Meter::default(),
            speedometer: Speedometer::default(),
            outbox,
        }
    }

    /// The session, to look at.
    pub fn session(&self) -> &Session<I> {
        &self.session
    }

    /// Its settings as they are now.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Takes in one event.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Pressed(source) => match self.settings.controls.control_of(&source) {
                Some(control) => self.press(source, control),
                None if self.pauses.help_page.is_some() && is_worth_a_hint(&source) => self.pauses.help_page = None,
                None if is_worth_a_hint(&source) => self.messages.note_useless_key(),
                None => {}
            },
            Event::PressedWithAlt(source) => {
                if let Some(control) = self.settings.controls.control_with_alt(&source) {
                    self.press(source, control);
                }
            }
            Event::Released(source) => self.input.release(&source),
            Event::StickMoved { pad, stick } => self.move_stick(pad, stick),
            Event::FocusGained => self.pauses.gain_focus(),
            Event::FocusLost => {
                self.input.release_keys();
                if self.settings.pauses_in_background {
                    self.pauses.lose_focus();
                }
            }
            Event::HasNoKeys => self.messages.hide_hint(),
            Event::SavedElsewhere(save) => {
                self.session.set_save(&save);
                self.outbox.sent_save = *self.session.save();
            }
            Event::Notice(text) => self.messages.notify(text),
            Event::Problem(problem) => self.messages.problem = problem,
            Event::Warning(warning) => self.messages.warning = warning,
        }
    }

    /// Changes the ROM, and sets out for the moment that the old one had reached.
    pub fn reload(&mut self, rom: &Rom<I>) -> anyhow::Result<()> {
        self.session.reload(rom)?;
        self.outbox.send_crash(&self.session);
        self.outbox.has_said_slow = false;
        self.pacer.restart();
        self.messages.notify("Reloaded");
        Ok(())
    }

    /// What has come up for the front end to do since the last call, in order.
    pub fn effects(&mut self) -> Vec<Effect<I>> {
        self.outbox.take()
    }

    /// What to show; `None` if the last picture should stay, as it does for most of the time while catching up.
    pub fn picture(&self) -> Option<Frame> {
        if self.session.is_catching_up() && !self.pacer.is_progress_due() {
            return None;
        }
        let controls = &self.settings.controls;
        let mut frame = self.session.machine().registers().frame;
        let screen = &mut Screen::new(&mut frame);
        if self.session.is_catching_up() {
            overlay::draw_progress(screen, self.session.percent_caught_up(), controls);
            return Some(frame);
        }
        if let Some(page) = self.pauses.help_page {
            overlay::draw_help(screen, controls, page);
            return Some(frame);
        }
        if let Some(crash) = self.session.machine().crash() {
            overlay::draw_crash_with_keys(screen, crash, controls);
        } else if self.meter.is_shown {
            overlay::draw_meter(screen, self.meter.reading());
        }
        if let Some(ticks_per_second) = self.speedometer.slow_rate() {
            overlay::draw_slow(screen, ticks_per_second);
        }
        let is_paused = self.pauses.by_hand || self.pauses.is_in_background();
        self.messages.draw(screen, controls, is_paused.then_some("Paused"));
        Some(frame)
    }

    fn report(&mut self, error: anyhow::Error) {
        self.messages.notify(format!("{error:#}"));
        self.outbox.push(Effect::Error(error));
    }
}

/// Keys that the desktop uses were not meant for the game.
fn is_worth_a_hint(source: &Source) -> bool {
    let Source::Key(name) = source else { return false };
    !["Alt", "Super", "Meta", "Audio", "Media", "PrintScreen"].iter().any(|start| name.starts_with(start))
}
