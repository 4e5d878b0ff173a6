//! Carries sound from the console's clock to the sound card's, which never quite agree.

use pocket565_sdk::registers::{SAMPLE_RATE, SAMPLES_PER_TICK, Samples};
use std::collections::VecDeque;

/// Kept in hand beyond what the device asks for, against a late tick.
const CUSHION: usize = 2 * SAMPLES_PER_TICK;
/// More than this on top of the cushion is a growing delay, and is skipped.
const SLACK: usize = 4 * SAMPLES_PER_TICK;

#[derive(Default)]
pub struct AudioQueue {
    queue: VecDeque<i16>,
    flowing: bool,
    /// The two samples that the output lies between, and how far along, in parts of the device's rate.
    pair: [f32; 2],
    between: u32,
    /// Cancels the jump at a gap or a skip, then dies away, so that there is no click.
    patch: f32,
}

impl AudioQueue {
    pub fn push(&mut self, samples: &Samples) {
        // With no device nothing drains the queue.
        if self.queue.len() < SAMPLE_RATE as usize {
            self.queue.extend(samples);
        }
    }

    /// The next `count` samples at the device's rate, from -1 to 1.
    pub fn pull(&mut self, count: usize, rate: u32) -> impl Iterator<Item = f32> {
        let needed = count * SAMPLE_RATE as usize / rate as usize;
        let is_late = self.queue.len() > 2 * needed + CUSHION + SLACK;
        if is_late {
            self.queue.drain(..self.queue.len() - needed - CUSHION);
        }
        if is_late || (!self.flowing && self.queue.len() >= needed + CUSHION) {
            self.flowing = true;
            self.jump_to(level(self.queue[0]));
        }
        (0..count).map(move |_| {
            self.between += SAMPLE_RATE;
            while self.between >= rate {
                self.between -= rate;
                self.advance();
            }
            let [from, to] = self.pair;
            self.patch = if self.patch.abs() < 1e-5 { 0.0 } else { self.patch * 0.99 };
            (from + (to - from) * self.between as f32 / rate as f32 + self.patch).clamp(-1.0, 1.0)
        })
    }

    fn advance(&mut self) {
        match self.queue.pop_front_if(|_| self.flowing) {
            Some(sample) => self.pair = [self.pair[1], level(sample)],
            None => {
                self.flowing = false;
                self.jump_to(0.0);
            }
        }
    }

    fn jump_to(&mut self, level: f32) {
        self.patch += self.pair[1] - level;
        self.pair = [level; 2];
    }
}

fn level(sample: i16) -> f32 {
    f32::from(sample) / 32768.0
}
