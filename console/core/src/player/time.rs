//! What passing time does: ticks forwards, backwards and fast.

use super::meter::Speedometer;
use super::pacer::STALL;
use super::{Control, Effect, Player};
use crate::machine::{Instance, Work};
use std::time::Duration;

const FAST_FORWARD: u32 = 4;
const IDLE_WAKE_UP: Duration = Duration::from_millis(250);
/// However slow the cart, no new tick starts after this much work without a look at the front end's events.
const WORK_SLICE: Work = Work::FRAME;

impl<I: Instance> Player<I> {
    /// Lets time pass, and returns how long it may be until the next call.
    pub fn advance(&mut self, elapsed: Duration) -> Duration {
        self.messages.let_time_pass(elapsed);
        if self.session.is_catching_up() {
            self.catch_up(elapsed);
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
        self.speedometer = Speedometer::default();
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

    /// Runs unheard. Only the log of the last tick is printed, which is the one on screen or the one that crashed.
    fn catch_up(&mut self, elapsed: Duration) {
        let mut done = Work::default();
        let mut ticks = 0;
        let batch = self.pacer.next_batch(elapsed);
        while self.session.is_catching_up() && ticks < batch && done < WORK_SLICE {
            ticks += 1;
            done += self.session.tick(0).unwrap_or_default();
        }
        if !self.session.is_catching_up() {
            self.outbox.send_log(&self.session);
            self.outbox.send_crash(&self.session);
        }
        self.pacer.note_batch(ticks, elapsed);
        self.speedometer = Speedometer::default();
    }

    fn play(&mut self, elapsed: Duration) {
        self.speedometer.let_time_pass(elapsed);
        self.outbox.send_slow_rate(self.speedometer.slow_rate());
        let mut done = Work::default();
        for _ in 0..self.pacer.ticks_due(elapsed) {
            if self.is_idle() || done >= WORK_SLICE {
                break;
            }
            let held = self.input.next_tick();
            if held.rewind {
                done += self.rewind();
            } else if held.fast_forward {
                // Work does not bound time, so a cart that has just stalled the front end gets no extra ticks.
                done += self.fast_forward(held.buttons, if elapsed > STALL { 1 } else { FAST_FORWARD });
            } else {
                done += self.tick_aloud(held.buttons);
            }
        }
    }

    fn rewind(&mut self) -> Work {
        self.speedometer = Speedometer::default();
        match self.session.rewind() {
            Ok(true) => self.messages.notify("<< Rewind"),
            Ok(false) => self.messages.notify("No further back"),
            Err(error) => self.report(error),
        }
        // The most that a rewind replays.
        crate::timeline::WORK_BETWEEN_SNAPSHOTS
    }

    fn fast_forward(&mut self, buttons: u8, ticks: u32) -> Work {
        self.speedometer = Speedometer::default();
        let mut done = Work::default();
        for _ in 0..ticks {
            if done < WORK_SLICE {
                done += self.tick(buttons);
            }
        }
        self.messages.notify(">> Fast forward");
        done
    }

    fn tick_aloud(&mut self, buttons: u8) -> Work {
        let work = self.tick(buttons);
        self.speedometer.add(work);
        if !self.settings.is_muted {
            self.outbox.push(Effect::Sound(Box::new(self.session.machine().registers().samples)));
        }
        work
    }

    pub(super) fn tick(&mut self, buttons: u8) -> Work {
        if self.session.machine().crash().is_some() {
            return Work::default();
        }
        let was_replaying = self.session.is_replaying();
        let work = self.session.tick(buttons).unwrap_or_default();
        self.meter.add(work);
        self.outbox.send_log(&self.session);
        self.outbox.send_save(&self.session);
        self.outbox.send_crash(&self.session);
        if was_replaying && !self.session.is_replaying() {
            self.messages.notify("Your turn");
        }
        work
    }
}
