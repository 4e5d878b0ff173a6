//! A player under a test's hands.

use crate::fake::{Fake, LIGHT, counter};
use pocket565_core::machine::Rom;
use pocket565_core::player::*;
use pocket565_core::timeline::{Script, Session};
use std::time::Duration;

pub const TICK: Duration = Duration::from_nanos(16_666_667);

pub struct Rig {
    pub player: Player<Fake>,
}

pub fn settings() -> Settings {
    let controls = Controls::default();
    Settings {
        controls,
        seeds: Seeds::Fixed(1),
        rewinding: Rewinding::Always,
        pauses_in_background: true,
        is_recording: false,
        is_muted: true,
    }
}

pub fn key(name: &str) -> Source {
    Source::Key(name.into())
}

pub fn south(pad: usize) -> Source {
    Source::PadButton { pad, name: Some("South"), number: None }
}

impl Rig {
    pub fn new(rom: &Rom<Fake>, settings: Settings) -> Self {
        Self { player: Player::new(Session::new(rom, Script::new(1)).unwrap(), settings) }
    }

    pub fn counting(settings: Settings) -> Self {
        Self::new(&counter(LIGHT), settings)
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.player.handle(event);
        }
    }

    pub fn ticks(&self) -> u32 {
        self.player.session().machine().ticks()
    }

    /// Wakes this many times, this far apart, and returns the machine's tick count.
    pub fn wake(&mut self, times: u32, apart: Duration) -> u32 {
        for _ in 0..times {
            self.player.advance(apart);
        }
        self.ticks()
    }

    pub fn wait(&mut self, ticks: u32) -> u32 {
        self.wake(ticks, TICK)
    }

    pub fn hold(&mut self, name: &str, ticks: u32) -> u32 {
        self.player.handle(Event::Pressed(key(name)));
        let ticks = self.wait(ticks);
        self.player.handle(Event::Released(key(name)));
        ticks
    }

    pub fn tap(&mut self, name: &str) {
        self.hold(name, 0);
    }

    /// As the cart saw them on its last tick.
    pub fn buttons(&self) -> u8 {
        self.player.session().machine().registers().buttons
    }

    pub fn is_drawn_over(&self, x: usize, y: usize) -> bool {
        self.player.picture().unwrap()[y][x] != self.player.session().machine().registers().frame[y][x]
    }

    /// The effects since the last call, each as a short text.
    pub fn effects(&mut self) -> Vec<String> {
        let text = |effect| match effect {
            Effect::Sound(samples) => format!("sound {}", samples[0]),
            Effect::Log(text) => format!("log {text}"),
            Effect::Crash(crash) => format!("crash {}", crash.tick),
            Effect::Slow { ticks_per_second } => format!("slow {ticks_per_second}"),
            Effect::Error(error) => format!("error {error}"),
            Effect::Save(save) => format!("save {}", save[0]),
            Effect::Recording(script) => format!("recording {}", script.ticks()),
            Effect::RecordingEnded(script) => format!("ended {}", script.ticks()),
            Effect::Capture(Capture::Screenshot(frame)) => format!("screenshot {:?}", frame[127][0]),
            Effect::Capture(Capture::Clip(_)) => "clip".into(),
            Effect::Capture(Capture::Script(script)) => script.to_string(),
            Effect::Fullscreen => "fullscreen".into(),
            Effect::Quit => "quit".into(),
        };
        self.player.effects().into_iter().map(text).collect()
    }
}
