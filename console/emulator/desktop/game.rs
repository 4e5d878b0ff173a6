//! A player together with its files and its sound: where effects are carried out.

use super::{news::News, speaker::Speaker};
use crate::commands::Status;
use crate::storage::{Captures, Recorder, SaveFile};
use crate::terminal::say;
use pocket565_core::player::{Effect, Event, Player, Warning};
use pocket565_core::timeline::Script;
use pocket565_engine::Wasmtime;

pub struct Game {
    pub player: Player<Wasmtime>,
    pub speaker: Speaker,
    /// Short, for a window whose ROM has no title.
    name: String,
    /// As the command line gave it, for messages.
    rom: String,
    save_file: SaveFile,
    recorder: Option<Recorder>,
    captures: Captures,
    has_lost_a_recording: bool,
}

/// The effects that are the window's to carry out.
pub enum Request {
    Fullscreen,
    Quit,
}

impl Game {
    pub fn new(
        player: Player<Wasmtime>,
        name: String,
        rom: String,
        save_file: SaveFile,
        recorder: Option<Recorder>,
    ) -> Self {
        let captures = Captures::new(name.clone());
        let speaker = Speaker::default();
        Self { player, speaker, name, rom, save_file, recorder, captures, has_lost_a_recording: false }
    }

    pub fn hear(&mut self, news: News) {
        let problem = match news {
            News::Building => return self.player.handle(Event::Notice("Building".into())),
            News::Unchanged => {
                self.player.handle(Event::Notice("No change".into()));
                None
            }
            News::Rom(rom) => match self.player.reload(&rom) {
                Ok(()) => {
                    say(format_args!("pocket565: reloaded {}", self.rom));
                    None
                }
                Err(error) => return self.hear(News::Error(error)),
            },
            News::Mistake(line) => Some(line),
            News::Error(error) => {
                say(format_args!("pocket565: {error:#}"));
                Some(format!("{error:#}"))
            }
        };
        self.player.handle(Event::Problem(problem));
    }

    /// Also tells the player how its files are doing. Pictures are captured at the window's `scale`.
    pub fn carry_out_effects(&mut self, scale: impl Fn() -> usize) -> Vec<Request> {
        let mut requests = Vec::new();
        for effect in self.player.effects() {
            match effect {
                Effect::Sound(samples) => self.speaker.play(&samples),
                Effect::Log(text) => say(text),
                Effect::Crash(crash) => say(format_args!("pocket565: {}: {crash}", self.rom)),
                Effect::Slow { ticks_per_second } => say(format_args!(
                    "pocket565: {}: the cart cannot keep up, and runs {ticks_per_second} ticks a second in place of 60",
                    self.rom
                )),
                Effect::Error(error) => say(format_args!("pocket565: {error:#}")),
                Effect::Save(save) => self.save_file.store(&save),
                Effect::Recording(script) => {
                    if let Some(recorder) = &mut self.recorder {
                        recorder.write(script);
                    }
                }
                Effect::RecordingEnded(script) => self.begin_next_recording(script),
                Effect::Capture(capture) => {
                    let path = self.captures.start(capture, scale());
                    self.player.handle(Event::Notice(path.display().to_string()));
                }
                Effect::Fullscreen => requests.push(Request::Fullscreen),
                Effect::Quit => requests.push(Request::Quit),
            }
        }
        for error in self.captures.collect() {
            self.report(&error);
        }
        self.player.handle(Event::Warning(self.warning()));
        requests
    }

    pub fn title(&self) -> String {
        let session = self.player.session();
        let mut title = session.machine().rom().title().unwrap_or_else(|| self.name.clone());
        if session.is_replaying() && !session.is_catching_up() {
            title += " (replaying)";
        }
        if self.recorder.is_some() {
            title += " (recording)";
        }
        if !self.save_file.is_saving() {
            title += " (not saving)";
        }
        title
    }

    /// Completes every file, and says which could not be.
    pub fn finish(mut self) -> Status {
        self.carry_out_effects(|| 1);
        let session = self.player.session();
        let mut failures = Vec::new();
        failures.extend(self.save_file.finish().err());
        if let Some(recorder) = self.recorder {
            failures.extend(recorder.finish(session.recording()).err());
        }
        failures.extend(self.captures.finish());
        for error in &failures {
            say(format_args!("pocket565: {error:#}"));
        }
        if !failures.is_empty() || self.has_lost_a_recording {
            Status::Error
        } else if session.machine().crash().is_some() {
            Status::Failure
        } else {
            Status::Success
        }
    }

    fn begin_next_recording(&mut self, ended: Script) {
        let Some(old) = self.recorder.take() else { return };
        self.recorder = Some(old.next(&self.player.session().recording()));
        if let Err(error) = old.finish(ended) {
            self.has_lost_a_recording = true;
            self.report(&error);
        }
    }

    fn warning(&self) -> Option<Warning> {
        if self.save_file.is_failing() {
            Some(Warning::NotSaving)
        } else if self.recorder.as_ref().is_some_and(Recorder::is_failing) {
            Some(Warning::NotRecording)
        } else {
            None
        }
    }

    fn report(&mut self, error: &anyhow::Error) {
        say(format_args!("pocket565: {error:#}"));
        self.player.handle(Event::Notice(format!("{error:#}")));
    }
}
