//! Turns the time that passed into ticks.

use pocket565_sdk::registers::TICKS_PER_SECOND;
use std::time::Duration;

/// A longer gap was a sleep or a dragged window, and the game should not leap ahead.
pub const STALL: Duration = Duration::from_millis(100);
/// How long one batch of catching up should keep the front end from its events.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// A quicker catch-up shows no progress, and a slower one is not held up by showing it more often.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub enum Pacer {
    /// The next tick is due at once, and the time until then is not owed to the cart.
    #[default]
    Restarting,
    Running {
        /// The part of a tick that is left over, with a second standing for a whole one so that nothing is rounded.
        carried: Duration,
    },
    /// As fast as it can. The time between two calls is the only clock, and tells how long the last batch took.
    CatchingUp { last_batch: u32, since_progress: Duration },
}

impl Pacer {
    pub fn restart(&mut self) {
        *self = Self::Restarting;
    }

    pub fn ticks_due(&mut self, elapsed: Duration) -> u32 {
        let owed = match *self {
            Self::Running { carried } if elapsed <= STALL => carried + elapsed * TICKS_PER_SECOND,
            // Half way to the next, so that a 60 Hz screen's jitter does not give two ticks and then none.
            _ => SECOND + SECOND / 2,
        };
        *self = Self::Running { carried: Duration::from_nanos(owed.subsec_nanos().into()) };
        owed.as_secs() as u32
    }

    /// How many ticks to catch up at most, starting small.
    pub fn next_batch(&self, elapsed: Duration) -> u32 {
        match *self {
            Self::CatchingUp { last_batch, .. } if elapsed < BATCH_TIME => last_batch.saturating_mul(2),
            Self::CatchingUp { last_batch, .. } => last_batch.div_ceil(2),
            _ => 1,
        }
    }

    pub fn note_batch(&mut self, ticks: u32, elapsed: Duration) {
        let since_progress = match *self {
            Self::CatchingUp { since_progress, .. } if !self.is_progress_due() => since_progress + elapsed,
            _ => Duration::ZERO,
        };
        *self = Self::CatchingUp { last_batch: ticks, since_progress };
    }

    pub fn is_progress_due(&self) -> bool {
        matches!(*self, Self::CatchingUp { since_progress, .. } if since_progress >= PROGRESS_INTERVAL)
    }

    pub fn until_next_tick(&self) -> Duration {
        match *self {
            Self::Restarting | Self::CatchingUp { .. } => Duration::ZERO,
            Self::Running { carried } => (SECOND - carried) / TICKS_PER_SECOND + Duration::from_nanos(1),
        }
    }
}
