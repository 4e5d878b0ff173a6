//! What passing time does: ticks forwards, backwards and fast.

use super::{Control, Effect, Player};
use std::time::{Duration, Instant};

const FAST_FORWARD: u32 = 4;
const IDLE_WAKE_UP: Duration = Duration::from_millis(250);
/// However slow the cart, no new tick starts after this long without a look at the front end's events.
const WORK_SLICE: Duration = Duration::from_millis(20);

impl Player {
    /// Lets time pass, and returns how long it may be until the next call.
    pub fn advance(&mut self, elapsed: Duration) -> Duration {
        self.messages.let_time_pass(elapsed);
        if self.session.is_catching_up() {
            self.catch_up();
        } else {
            self.play(elapsed);
        }
        self.outbox.let_time_pass(elapsed, &self.session);

        if self.session.is_catching_up() {
            return Duration::ZERO;
        }
        if !self.is_idle() {
            return self.pacer.until_next_tick();
        }
        self.pacer.restart();
        // A tap during a pause by hand is kept, for a step.
        if !self.pauses.by_hand {
            self.input.forget_taps();
        }
        IDLE_WAKE_UP
    }

    fn is_idle(&self) -> bool {
        if self.pauses.help_page.is_some() || self.pauses.is_in_background() {
            return true;
        }
        let is_stopped = self.pauses.by_hand || self.session.machine().crash().is_some();
        is_stopped && !self.input.wants(Control::Rewind)
    }

    /// Runs unseen and unheard. Only a crash's log is printed, since the rest has been printed before.
    fn catch_up(&mut self) {
        let started = Instant::now();
        while self.session.is_catching_up() && started.elapsed() < WORK_SLICE {
            if self.session.tick(0).is_err() {
                self.outbox.send_log(&self.session);
                self.outbox.send_crash(&self.session);
            }
        }
        self.pacer.restart();
    }

    fn play(&mut self, elapsed: Duration) {
        let started = Instant::now();
        for _ in 0..self.pacer.ticks_due(elapsed) {
            if self.is_idle() {
                break;
            }
            let held = self.input.next_tick();
            if held.rewind {
                self.rewind();
            } else if held.fast_forward {
                self.fast_forward(held.buttons, started);
            } else {
                self.tick(held.buttons);
                if !self.settings.is_muted {
                    self.outbox.push(Effect::Sound(Box::new(self.session.machine().registers().samples)));
                }
            }
            if started.elapsed() >= WORK_SLICE {
                break;
            }
        }
    }

    fn rewind(&mut self) {
        match self.session.rewind() {
            Ok(true) => self.messages.notify("<< Rewind"),
            Ok(false) => self.messages.notify("No further back"),
            Err(error) => self.report(error),
        }
    }

    fn fast_forward(&mut self, buttons: u8, started: Instant) {
        for _ in 0..FAST_FORWARD {
            self.tick(buttons);
            if started.elapsed() >= WORK_SLICE {
                break;
            }
        }
        self.messages.notify(">> Fast forward");
    }

    pub(super) fn tick(&mut self, buttons: u8) {
        if self.session.machine().crash().is_some() {
            return;
        }
        let was_replaying = self.session.is_replaying();
        let _ = self.session.tick(buttons);
        self.outbox.send_log(&self.session);
        self.outbox.send_save(&self.session);
        self.outbox.send_crash(&self.session);
        if was_replaying && !self.session.is_replaying() {
            self.messages.notify("Your turn");
        }
    }
}
