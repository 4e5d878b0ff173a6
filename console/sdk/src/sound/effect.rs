//! One voice's tones.

use super::BLOCKS_PER_TICK;
use super::oscillator::{Block, Oscillator, STEP_PER_HERTZ, gain_of};
use super::tone::{Ramp, Tone};
use crate::registers::SAMPLE_RATE;

#[derive(Default)]
pub struct Effect {
    tone: Tone,
    elapsed: u16,
    next: &'static [Tone],
    oscillator: Oscillator,
}

impl Effect {
    pub fn start(&mut self, tone: Tone, next: &'static [Tone]) {
        self.tone = tone;
        self.elapsed = 0;
        self.next = next;
    }

    /// The last tone stays, to glide to silence on.
    pub fn start_tune(&mut self, tune: &'static [Tone]) {
        self.start(Tone { ticks: 0, ..self.tone }, tune);
    }

    pub fn is_playing(&self) -> bool {
        self.elapsed < self.tone.ticks || !self.next.is_empty()
    }

    pub fn add_to(&mut self, blocks: &mut [Block], effects_volume: u8) {
        while self.elapsed >= self.tone.ticks
            && let [tone, next @ ..] = self.next
        {
            self.start(*tone, next);
        }
        let Tone { wave, ticks, hertz, volume } = self.tone;
        let step_of = |hertz: i32| (hertz as u32).min(SAMPLE_RATE / 2) * STEP_PER_HERTZ;
        if self.elapsed >= ticks {
            if !self.oscillator.is_silent()
                && let [first, ..] = blocks
            {
                self.oscillator.add_to(first, wave, step_of(hertz.end.into()), 0);
            }
            return;
        }
        let gain_of = |volume: u8| gain_of(volume) * i32::from(effects_volume) / 100;
        let gain = Ramp { start: gain_of(volume.start), end: gain_of(volume.end) }.during(self.elapsed, ticks);
        let hertz = Ramp { start: hertz.start.into(), end: hertz.end.into() }.during(self.elapsed, ticks);
        for (block, number) in blocks.iter_mut().zip(1..) {
            self.oscillator.add_to(block, wave, step_of(hertz.after(number)), gain.after(number));
        }
        self.elapsed += 1;
    }
}

impl Ramp<i32> {
    /// The piece of it that falls on one of so many ticks.
    fn during(self, tick: u16, ticks: u16) -> Self {
        let at = |tick: i64| self.start + (i64::from(self.end - self.start) * tick / i64::from(ticks)) as i32;
        Self { start: at(tick.into()), end: at(i64::from(tick) + 1) }
    }

    /// Its value after this many of a tick's blocks.
    fn after(self, blocks: i32) -> i32 {
        self.start + (self.end - self.start) * blocks / BLOCKS_PER_TICK
    }
}
