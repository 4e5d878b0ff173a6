//! Turns the time that passed into ticks.

use pocket565_sdk::registers::TICKS_PER_SECOND;
use std::time::Duration;

/// A longer gap was a sleep or a dragged window, and the game should not leap ahead.
const STALL: Duration = Duration::from_millis(100);
const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Pacer {
    /// The part of a tick that is left over, with a second standing for a whole one so that nothing is rounded.
    carried: Duration,
}

impl Pacer {
    pub fn ticks_due(&mut self, elapsed: Duration) -> u32 {
        let owed = if elapsed > STALL { SECOND } else { self.carried + elapsed * TICKS_PER_SECOND };
        self.carried = Duration::from_nanos(owed.subsec_nanos().into());
        owed.as_secs() as u32
    }

    pub fn until_next_tick(&self) -> Duration {
        (SECOND - self.carried) / TICKS_PER_SECOND + Duration::from_nanos(1)
    }
}
