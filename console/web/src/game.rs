//! A player in a page: where effects are carried out.

use crate::imports::{Output, send};
use crate::{instance::Browser, page_controls};
use anyhow::{Result, anyhow, ensure};
use pocket565_core::machine::Rom;
use pocket565_core::player::{Capture, Effect, Event, Player, Rewinding, Seeds, Settings, Warning};
use pocket565_core::timeline::{Script, Session};
use pocket565_sdk::Frame;
use std::time::Duration;

pub struct Game {
    pub player: Player<Browser>,
    has_tools: bool,
    /// A dropped script brings a save of its own, which must not take the place of the player's.
    is_saving: bool,
    shown: Option<Box<Frame>>,
}

impl Game {
    pub fn new(rom: &Rom<Browser>, seed: u64, save: &[u8], has_tools: bool) -> Result<Self> {
        let mut script = Script::new(seed);
        script.set_save(save);
        let settings = Settings {
            controls: page_controls::controls(has_tools),
            seeds: Seeds::Fresh(seed),
            rewinding: if has_tools { Rewinding::Always } else { Rewinding::FromCrash },
            pauses_in_background: true,
            is_recording: false,
            is_muted: false,
        };
        let player = Player::new(Session::new(rom, script)?, settings);
        Ok(Self { player, has_tools, is_saving: true, shown: None })
    }

    /// A bad script leaves the game as it is.
    pub fn replay(&mut self, text: &str) -> Result<()> {
        let script = Script::parse(text).map_err(|error| anyhow!("the script has a mistake on line {error:#}"))?;
        ensure!(script.ticks() > 0, "the script has no ticks");
        let settings = Settings {
            controls: page_controls::controls(self.has_tools),
            seeds: Seeds::Fixed(script.seed),
            pauses_in_background: false,
            ..*self.player.settings()
        };
        self.player = Player::new(Session::new(self.player.session().machine().rom(), script)?, settings);
        self.player.handle(Event::Notice("Replaying, not saving".into()));
        self.is_saving = false;
        Ok(())
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::SavedElsewhere(_) if !self.is_saving => {}
            // Once the replay has handed over, this is a game like any other, but for that.
            Event::Warning(_) if !self.is_saving && !self.player.session().is_replaying() => {
                self.player.handle(Event::Warning(Some(Warning::NotSaving)));
            }
            _ => self.player.handle(event),
        }
        // At once, since a browser allows full screen and downloads only in answer to a person.
        self.carry_out_effects();
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
        self.carry_out_effects();
        let Some(picture) = self.player.picture() else { return };
        if self.shown.as_deref() != Some(&picture) {
            let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
            let pixels: Vec<_> = picture.as_flattened().iter().map(|color| opaque(color.to_rgb())).collect();
            send(Output::Picture, pixels.as_flattened());
            self.shown = Some(Box::new(picture));
        }
    }

    fn carry_out_effects(&mut self) {
        for effect in self.player.effects() {
            match effect {
                Effect::Sound(samples) => send(Output::Sound, bytemuck::bytes_of(&*samples)),
                Effect::Log(text) => send(Output::Log, text.trim_end_matches('\n').as_bytes()),
                Effect::Crash(crash) => send(Output::Log, crash.to_string().as_bytes()),
                Effect::Error(error) => report(&error),
                Effect::Save(save) if self.is_saving => send(Output::Save, &*save),
                Effect::Capture(Capture::Script(script)) => send(Output::Script, script.to_string().as_bytes()),
                Effect::Fullscreen => send(Output::Fullscreen, &[]),
                Effect::Save(_) | Effect::Slow { .. } => {}
                // No control of a page leads to these.
                Effect::Capture(_) | Effect::Recording(_) | Effect::RecordingEnded(_) | Effect::Quit => {}
            }
        }
    }
}

pub fn report(error: &anyhow::Error) {
    send(Output::Problem, format!("{error:#}").as_bytes());
}
