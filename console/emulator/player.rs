//! The emulator without its window: what time and the controls do to a session.

use crate::args::{Play, RomSource};
use crate::controls::{Control, Controls};
use crate::input::{Input, Source};
use crate::{
    capture::Captures, overlay, pacer::Pacer, recorder::Recorder, save_file::SaveFile, speaker::SharedPlayback,
};
use anyhow::Result;
use pocket565_machine::Rom;
use pocket565_replay::files::{say, say_log};
use pocket565_replay::{Script, Session, encode_png};
use pocket565_sdk::{Frame, Screen, registers::TICKS_PER_SECOND};
use std::io::Write;
use std::time::{Duration, Instant};

const FAST_FORWARD: u32 = 4;
const GIF_TICKS: u32 = 10 * TICKS_PER_SECOND;
const NOTICE_TIME: Duration = Duration::from_millis(1500);
const RECORD_EVERY: Duration = Duration::from_millis(500);
const IDLE_WAKE_UP: Duration = Duration::from_millis(250);
/// However slow the cart, no new tick starts after this long without a look at the window's events.
const WORK_SLICE: Duration = Duration::from_millis(20);

pub struct Player {
    pub session: Session,
    pub playback: SharedPlayback,
    controls: Controls,
    input: Input,
    rom: RomSource,
    fixed_seed: Option<u64>,
    /// Under `--watch` and `--replay`: play goes on without focus, and is meant not to be saved.
    is_preview: bool,
    save_file: SaveFile,
    recorder: Option<Recorder>,
    captures: Captures,
    pacer: Pacer,
    since_recorded: Duration,
    notice: (String, Duration),
    was_idle: bool,
    crash_is_reported: bool,
    /// `None` until the window first has focus: some systems begin by saying that it has none.
    focused: Option<bool>,
    paused: bool,
    muted: bool,
    help_page: Option<usize>,
}

impl Player {
    pub fn new(args: &Play, rom: &Rom, controls: Controls, save_file: SaveFile) -> Result<Self> {
        let script = match &args.replay {
            Some(path) => Script::read(path)?,
            None => {
                let mut script = Script::new(args.seed.unwrap_or_else(rand::random));
                script.set_save(save_file.contents());
                script
            }
        };
        let is_preview = args.watch || args.replay.is_some();
        let greeting = if args.replay.is_some() { "Replaying, not saving" } else { "Watching, not saving" };
        Ok(Self {
            fixed_seed: args.seed.or(is_preview.then_some(script.seed)),
            session: Session::new(rom, script)?,
            playback: SharedPlayback::default(),
            controls,
            input: Input::default(),
            rom: args.rom.clone(),
            is_preview,
            save_file,
            recorder: args.record.as_deref().map(Recorder::create).transpose()?,
            captures: Captures::default(),
            pacer: Pacer::default(),
            since_recorded: RECORD_EVERY,
            notice: (if is_preview { greeting } else { "" }.into(), NOTICE_TIME),
            was_idle: true,
            crash_is_reported: false,
            focused: None,
            paused: false,
            muted: args.mute,
            help_page: None,
        })
    }

    /// Returns the control that was pressed, since a few are the window's to act on.
    pub fn set_held(&mut self, source: Source, down: bool) -> Option<Control> {
        if !down {
            self.input.release(|held| held == source);
            return None;
        }
        let control = match source {
            Source::Key(key) => self.controls.of_key(key)?,
            // Pads are heard even while their player is busy with another program.
            _ if self.is_in_background() => return None,
            Source::PadButton(_, button) => self.controls.of_pad_button(button)?,
            Source::Stick(_, direction) => Control::Button(direction),
        };
        if control == Control::Quit && self.help_page.take().is_some() {
            return None;
        }
        self.input.press(source, control);
        let outcome = self.act(control);
        self.announce(outcome);
        Some(control)
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.focused = (focused || self.focused.is_some()).then_some(focused);
        if !focused {
            self.input.release(|source| matches!(source, Source::Key(_)));
        }
    }

    pub fn reload(&mut self, rom: Result<Rom>) {
        let outcome = rom.and_then(|rom| self.session.reload(&rom)).map(|()| "Reloaded".into());
        if outcome.is_ok() {
            say(format_args!("pocket565: reloaded {}", self.rom));
            self.crash_is_reported = false;
        }
        self.announce(outcome);
    }

    /// Lets time pass, and returns how long it may be until the next call.
    pub fn advance(&mut self, elapsed: Duration) -> Duration {
        let started = Instant::now();
        self.notice.1 = self.notice.1.saturating_sub(elapsed);
        while self.session.is_catching_up() && started.elapsed() < WORK_SLICE {
            if self.session.tick(0).is_err() {
                say_log(self.session.machine());
            }
        }
        // Time spent standing still is not owed to the cart.
        let due = self.pacer.ticks_due(if self.was_idle { Duration::MAX } else { elapsed });
        for _ in (0..due).take_while(|&done| done == 0 || started.elapsed() < WORK_SLICE) {
            if !self.is_idle() && !self.session.is_catching_up() {
                self.spend_tick(started);
            }
        }
        self.was_idle = self.is_idle();
        if self.was_idle && !self.paused {
            self.input.forget_taps();
        }
        self.keep_records(elapsed);
        match () {
            () if self.session.is_catching_up() => Duration::ZERO,
            () if self.was_idle => IDLE_WAKE_UP,
            () => self.pacer.until_next_tick(),
        }
    }

    /// What the window shows; `None` while catching up, when it keeps the last picture.
    pub fn picture(&self) -> Option<Frame> {
        let machine = Some(self.session.machine()).filter(|_| !self.session.is_catching_up())?;
        let mut frame = machine.registers().frame;
        let screen = &mut Screen::new(&mut frame);
        if let Some(page) = self.help_page {
            overlay::help(screen, &self.controls, page);
            return Some(frame);
        }
        if let Some(crash) = machine.crash() {
            overlay::crash(screen, crash, &self.controls);
        }
        if !self.notice.1.is_zero() {
            overlay::notice(screen, &self.notice.0);
        } else if self.paused || self.is_in_background() {
            overlay::notice(screen, "Paused");
        }
        if !self.save_file.is_saving() && !self.is_preview {
            overlay::warning(screen, "NOT SAVING");
        } else if self.recorder.as_ref().is_some_and(Recorder::is_failing) {
            overlay::warning(screen, "NOT RECORDING");
        }
        Some(frame)
    }

    pub fn title(&self) -> String {
        let states = [
            (self.session.is_replaying() && !self.session.is_catching_up(), " (replaying)"),
            (self.recorder.is_some(), " (recording)"),
            (!self.save_file.is_saving(), " (not saving)"),
        ];
        states.iter().filter(|state| state.0).fold(self.rom.name(), |title, state| title + state.1)
    }

    /// Completes every file.
    pub fn finish(mut self) {
        self.keep_records(Duration::ZERO);
        if let Some(recorder) = self.recorder {
            recorder.finish(self.session.recording());
        }
    }

    fn is_in_background(&self) -> bool {
        self.focused == Some(false) && !self.is_preview
    }

    fn is_idle(&self) -> bool {
        let is_stopped = self.paused || self.session.machine().crash().is_some();
        self.help_page.is_some() || self.is_in_background() || (is_stopped && !self.input.wants(Control::Rewind))
    }

    /// Spends one sixtieth of a second, forwards or backwards.
    fn spend_tick(&mut self, started: Instant) {
        let held = self.input.next_tick();
        if held.rewind {
            let outcome = self.session.rewind().map(|moved| if moved { "<< Rewind" } else { "No further back" }.into());
            self.announce(outcome);
        } else if held.fast_forward {
            (0..FAST_FORWARD)
                .take_while(|&done| done == 0 || started.elapsed() < WORK_SLICE)
                .for_each(|_| self.tick(held.buttons));
            self.announce(Ok(">> Fast forward".into()));
        } else {
            self.tick(held.buttons);
            if let (false, Ok(mut playback)) = (self.muted, self.playback.lock()) {
                playback.push(&self.session.machine().registers().samples);
            }
        }
    }

    fn tick(&mut self, buttons: u8) {
        let was_replaying = self.session.is_replaying();
        let _ = self.session.tick(buttons);
        say_log(self.session.machine());
        self.save_file.store(self.session.save());
        if was_replaying && !self.session.is_replaying() {
            self.announce(Ok("Your turn".into()));
        }
    }

    fn keep_records(&mut self, elapsed: Duration) {
        let crash = self.session.machine().crash();
        self.since_recorded += elapsed;
        if let Some(crash) = crash.filter(|_| !self.crash_is_reported) {
            say(format_args!("pocket565: {}: {crash}", self.rom));
            self.since_recorded = RECORD_EVERY;
        }
        self.crash_is_reported = crash.is_some();
        if let Some(recorder) = self.recorder.as_mut().filter(|_| self.since_recorded >= RECORD_EVERY) {
            recorder.write(self.session.recording());
            self.since_recorded = Duration::ZERO;
        }
    }

    /// Does what a press does, and returns the notice for it, if any.
    fn act(&mut self, control: Control) -> Result<String> {
        let either = |first: bool, yes: &str, no: &str| String::from(if first { yes } else { no });
        Ok(match control {
            Control::Help => {
                self.help_page =
                    Some(self.help_page.map_or(0, |page| page + 1)).filter(|&page| page < overlay::HELP_PAGES);
                String::new()
            }
            Control::Pause => {
                self.paused ^= true;
                self.input.forget_taps();
                either(self.paused, "Paused", "Playing")
            }
            Control::Step => {
                self.paused = true;
                let buttons = self.input.next_tick().buttons;
                self.tick(buttons);
                format!("Tick {}", self.session.machine().ticks())
            }
            Control::Mute => {
                self.muted ^= true;
                either(self.muted, "Sound off", "Sound on")
            }
            Control::QuickSave => either(self.session.quick_save(), "Quick saved", "Nothing to save here"),
            Control::QuickLoad => either(self.session.quick_load()?, "Quick loaded", "No quick save yet"),
            Control::Reset => {
                if let Some(recorder) = &mut self.recorder {
                    std::mem::replace(recorder, recorder.next()?).finish(self.session.recording());
                }
                self.session.reset(self.fixed_seed.unwrap_or_else(rand::random))?;
                self.paused = false;
                "Reset".into()
            }
            Control::Check if self.recorder.is_none() => "A check needs --record".into(),
            Control::Check => {
                self.session.check().map_or("No checks in a replay".into(), |name| format!("Check {name}"))
            }
            Control::Screenshot => {
                let png = encode_png(&self.session.machine().registers().frame)?;
                let write =
                    move |mut file: std::io::BufWriter<_>| Ok(file.write_all(&png).and_then(|()| file.flush())?);
                self.captures.start(&(self.rom.name() + ".png"), write)?.display().to_string()
            }
            Control::Gif => self
                .captures
                .start(&(self.rom.name() + ".gif"), self.session.gif_of_last(GIF_TICKS))?
                .display()
                .to_string(),
            Control::Button(_) | Control::Rewind | Control::FastForward | Control::Quit | Control::Fullscreen => {
                String::new()
            }
        })
    }

    fn announce(&mut self, outcome: Result<String>) {
        let text = outcome.unwrap_or_else(|error| {
            say(format_args!("pocket565: {error:#}"));
            format!("{error:#}")
        });
        if !text.is_empty() {
            self.notice = (text, NOTICE_TIME);
        }
    }
}
