//! What `run --stats` measures and prints.

use indicatif::HumanCount;
use pocket565_core::machine::Work;
use pocket565_core::player::Load;
use pocket565_sdk::registers::TICKS_PER_SECOND;
use std::fmt;
use std::time::{Duration, Instant};

/// Of the ticks that finished.
#[derive(Default)]
pub struct Stats {
    load: Load,
    time: Duration,
    heaviest: Tick,
    slowest: Tick,
    started: Option<Instant>,
}

#[derive(Clone, Copy, Default)]
struct Tick {
    number: u32,
    work: Work,
    time: Duration,
}

impl Stats {
    pub fn start_tick(&mut self) {
        self.started = Some(Instant::now());
    }

    pub fn end_tick(&mut self, number: u32, work: Work) {
        let time = self.started.map_or(Duration::ZERO, |started| started.elapsed());
        self.load.add(work);
        self.time += time;
        if work > self.heaviest.work {
            self.heaviest = Tick { number, work, time };
        }
        if time >= self.slowest.time {
            self.slowest = Tick { number, work, time };
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { load, heaviest, slowest, .. } = self;
        if load.ticks == 0 {
            return writeln!(f, "no tick finished");
        }
        writeln!(f, "{:<26}{:>15}{:>12}{:>12}{:>12}", "", "work", "of a frame", "time", "of a frame")?;
        write_row(f, &format!("mean of {} ticks", load.ticks), load.mean(), self.time / load.ticks)?;
        write_row(f, &format!("heaviest: tick {}", heaviest.number), heaviest.work, heaviest.time)?;
        write_row(f, &format!("slowest: tick {}", slowest.number), slowest.work, slowest.time)
    }
}

fn write_row(f: &mut fmt::Formatter, name: &str, work: Work, time: Duration) -> fmt::Result {
    let count = HumanCount(work.units).to_string();
    let work_share = work.percent_of_frame();
    let time_share = 100.0 * time.as_secs_f64() * f64::from(TICKS_PER_SECOND);
    writeln!(f, "{name:<26}{count:>15}{work_share:>11.2}%{time:>12.1?}{time_share:>11.2}%")
}
