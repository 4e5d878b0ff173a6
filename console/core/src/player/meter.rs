//! Measures how much of a frame the cart uses, and whether play keeps its pace.

use crate::machine::Work;
use pocket565_sdk::registers::TICKS_PER_SECOND;
use std::time::Duration;

const READING_TICKS: u32 = TICKS_PER_SECOND / 2;
const RATE_TIME: Duration = Duration::from_secs(1);
/// A little below the full rate, since a second seldom ends on a tick.
const SLOW_RATE: u32 = TICKS_PER_SECOND - 3;
/// A cart that does less than this in a tick is not what slows play down.
const BLAMELESS: Work = Work::FRAME.divided_by(200);

/// The work of a run of ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    /// How many.
    pub ticks: u32,
    /// Of all of them.
    pub total: Work,
    /// Of the heaviest.
    pub peak: Work,
}

impl Load {
    /// Counts one more tick.
    pub fn add(&mut self, work: Work) {
        self.ticks += 1;
        self.total += work;
        self.peak = self.peak.max(work);
    }

    /// Of one tick.
    pub fn mean(&self) -> Work {
        self.total.divided_by(self.ticks.max(1))
    }
}

/// The load of the last half second.
#[derive(Default)]
pub struct Meter {
    pub is_shown: bool,
    last: Option<Load>,
    next: Load,
}

impl Meter {
    pub fn add(&mut self, work: Work) {
        self.next.add(work);
        if self.next.ticks == READING_TICKS {
            self.last = Some(std::mem::take(&mut self.next));
        }
    }

    pub fn reading(&self) -> Load {
        self.last.unwrap_or(self.next)
    }
}

/// The ticks of each second of ordinary play.
#[derive(Default)]
pub struct Speedometer {
    time: Duration,
    load: Load,
    pace: Pace,
}

#[derive(Default, Clone, Copy)]
enum Pace {
    #[default]
    Full,
    /// One slow second may be a dragged window, or a level that loads.
    Stumbled,
    Slow {
        ticks_per_second: u32,
    },
}

impl Speedometer {
    pub fn add(&mut self, work: Work) {
        self.load.add(work);
    }

    pub fn let_time_pass(&mut self, elapsed: Duration) {
        self.time += elapsed;
        if self.time < RATE_TIME {
            return;
        }
        let ticks_per_second = (f64::from(self.load.ticks) / self.time.as_secs_f64()).round() as u32;
        let pace = match self.pace {
            _ if ticks_per_second >= SLOW_RATE || self.load.mean() < BLAMELESS => Pace::Full,
            Pace::Full => Pace::Stumbled,
            Pace::Stumbled | Pace::Slow { .. } => Pace::Slow { ticks_per_second },
        };
        *self = Self { pace, ..Self::default() };
    }

    /// Ticks a second, while the cart cannot keep up.
    pub fn slow_rate(&self) -> Option<u32> {
        match self.pace {
            Pace::Slow { ticks_per_second } => Some(ticks_per_second),
            Pace::Full | Pace::Stumbled => None,
        }
    }
}
