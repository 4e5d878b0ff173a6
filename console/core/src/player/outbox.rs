//! Collects effects, and notices the changes in a session that call for one.

use super::Effect;
use crate::machine::Instance;
use crate::timeline::Session;
use pocket565_sdk::registers::Save;
use std::time::Duration;

const RECORD_EVERY: Duration = Duration::from_millis(500);

pub struct Outbox<I: Instance> {
    effects: Vec<Effect<I>>,
    pub sent_save: Save,
    pub has_said_slow: bool,
    /// `None` if there is no recording.
    until_recording: Option<Duration>,
}

impl<I: Instance> Outbox<I> {
    pub fn new(session: &Session<I>, is_recording: bool) -> Self {
        let until_recording = is_recording.then_some(RECORD_EVERY);
        Self { effects: Vec::new(), sent_save: *session.save(), has_said_slow: false, until_recording }
    }

    pub fn is_recording(&self) -> bool {
        self.until_recording.is_some()
    }

    pub fn push(&mut self, effect: Effect<I>) {
        self.effects.push(effect);
    }

    pub fn take(&mut self) -> Vec<Effect<I>> {
        std::mem::take(&mut self.effects)
    }

    pub fn send_log(&mut self, session: &Session<I>) {
        let log = session.machine().log();
        if !log.is_empty() {
            self.push(Effect::Log(log.into()));
        }
    }

    pub fn send_save(&mut self, session: &Session<I>) {
        if *session.save() != self.sent_save {
            self.sent_save = *session.save();
            self.push(Effect::Save(Box::new(self.sent_save)));
        }
    }

    pub fn send_slow_rate(&mut self, slow_rate: Option<u32>) {
        if let Some(ticks_per_second) = slow_rate
            && !self.has_said_slow
        {
            self.has_said_slow = true;
            self.push(Effect::Slow { ticks_per_second });
        }
    }

    /// A crash is recorded at once, since the recording is how to report it.
    pub fn send_crash(&mut self, session: &Session<I>) {
        if let Some(crash) = session.machine().crash() {
            self.push(Effect::Crash(crash.clone()));
            self.let_time_pass(RECORD_EVERY, session);
        }
    }

    pub fn let_time_pass(&mut self, elapsed: Duration, session: &Session<I>) {
        let Some(wait) = &mut self.until_recording else { return };
        *wait = wait.saturating_sub(elapsed);
        if wait.is_zero() {
            *wait = RECORD_EVERY;
            self.push(Effect::Recording(session.recording()));
        }
    }
}
