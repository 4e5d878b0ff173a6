//! Carries sound from the console's clock to the sound card's, which never quite agree.

use pocket565_sdk::registers::{SAMPLE_RATE, SAMPLES_PER_TICK, Samples};
use std::collections::VecDeque;

/// Kept in hand beyond what the device asks for, against a late tick.
const CUSHION: usize = 2 * SAMPLES_PER_TICK;
/// More than this on top of the cushion is a growing delay, and is skipped.
const SLACK: usize = 4 * SAMPLES_PER_TICK;

/// Takes sound a tick at a time, and gives it at any rate and in any amounts, without clicks.
#[derive(Default)]
pub struct AudioQueue {
    queue: VecDeque<i16>,
    flow: Flow,
    /// The output lies between these two samples.
    previous: f32,
    next: f32,
    /// How far along it is, in parts of the device's rate.
    progress: u32,
    /// Cancels the jump at a gap or a skip, then dies away.
    correction: f32,
}

#[derive(Default, PartialEq, Eq)]
enum Flow {
    /// Silent until there is a cushion.
    #[default]
    Filling,
    Playing,
}

impl AudioQueue {
    /// Adds one tick.
    pub fn push(&mut self, samples: &Samples) {
        // With no device nothing drains the queue.
        if self.queue.len() < SAMPLE_RATE as usize {
            self.queue.extend(samples);
        }
    }

    /// The next `count` samples at the device's rate, from -1 to 1.
    pub fn pull(&mut self, count: usize, rate: u32) -> impl Iterator<Item = f32> {
        let needed = (count as u64 * u64::from(SAMPLE_RATE) / u64::from(rate)) as usize;
        let is_late = self.queue.len() > 2 * needed + CUSHION + SLACK;
        if is_late {
            self.queue.drain(..self.queue.len() - needed - CUSHION);
        }
        if is_late || (self.flow == Flow::Filling && self.queue.len() >= needed + CUSHION) {
            self.flow = Flow::Playing;
            self.jump_to(level(self.queue[0]));
        }
        (0..count).map(move |_| self.next_output(rate))
    }

    fn next_output(&mut self, rate: u32) -> f32 {
        self.progress += SAMPLE_RATE;
        while self.progress >= rate {
            self.progress -= rate;
            self.take_sample();
        }
        self.correction = if self.correction.abs() < 1e-5 { 0.0 } else { self.correction * 0.99 };
        let between = self.previous + (self.next - self.previous) * self.progress as f32 / rate as f32;
        (between + self.correction).clamp(-1.0, 1.0)
    }

    fn take_sample(&mut self) {
        if self.flow == Flow::Playing
            && let Some(sample) = self.queue.pop_front()
        {
            self.previous = self.next;
            self.next = level(sample);
        } else {
            self.flow = Flow::Filling;
            self.jump_to(0.0);
        }
    }

    fn jump_to(&mut self, level: f32) {
        self.correction += self.next - level;
        self.previous = level;
        self.next = level;
    }
}

fn level(sample: i16) -> f32 {
    f32::from(sample) / 32768.0
}
