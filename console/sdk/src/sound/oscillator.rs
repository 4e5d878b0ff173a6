//! The waves, in integers so that every machine computes the same samples.

use crate::registers::SAMPLE_RATE;

/// Pitch and volume are worked out once for this many samples. Volume glides across them, so nothing clicks.
pub const BLOCK: usize = 32;
pub type Block = [i16; BLOCK];

/// What one hertz adds to the phase on each sample.
pub const STEP_PER_HERTZ: u32 = u32::MAX / SAMPLE_RATE;

/// At volume 100 a voice takes just under a quarter of the range, so four never clip.
pub const fn gain_of(volume: u8) -> i32 {
    81 * if volume < 100 { volume as i32 } else { 100 }
}

#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Wave {
    /// High for `width` percent of each cycle, from 1 to 99.
    Pulse {
        width: u8,
    },
    Triangle,
    Noise,
}

impl Wave {
    pub const SQUARE: Self = Self::Pulse { width: 50 };
}

impl Default for Wave {
    fn default() -> Self {
        Self::SQUARE
    }
}

#[derive(Clone, Copy, Default)]
pub struct Oscillator {
    phase: u32,
    gain: i32,
}

impl Oscillator {
    pub fn is_silent(&self) -> bool {
        self.gain == 0
    }

    /// Glides to `gain` across the block.
    pub fn add_to(&mut self, block: &mut Block, wave: Wave, step: u32, gain: i32) {
        // Noise is a slower phase, hashed: eight random levels a cycle.
        let step = if matches!(wave, Wave::Noise) { step >> 12 } else { step };
        if self.gain != 0 || gain != 0 {
            let mut levels = [0; BLOCK];
            match wave {
                Wave::Pulse { width } => self.pulse(&mut levels, step, width.into()),
                Wave::Triangle => self.sample(&mut levels, step, |phase| (phase as i32 >> 15).abs() - 0x8000),
                Wave::Noise => self.sample(&mut levels, step, |phase| {
                    let mixed = (phase >> 17).wrapping_mul(0x9e37_79b1);
                    (mixed ^ mixed >> 15).wrapping_mul(0x9e37_79b1) as i32 >> 16
                }),
            }
            for ((sample, level), i) in block.iter_mut().zip(levels).zip(0..) {
                let gain = self.gain + (((gain - self.gain) * i) >> BLOCK.ilog2());
                *sample = sample.saturating_add(((level * gain) >> 15) as i16);
            }
        }
        self.phase = self.phase.wrapping_add(step.wrapping_mul(BLOCK as u32));
        self.gain = gain;
    }

    #[inline(always)]
    fn sample(&self, levels: &mut [i32; BLOCK], step: u32, wave: impl Fn(u32) -> i32) {
        for (level, i) in levels.iter_mut().zip(0..) {
            *level = wave(self.phase.wrapping_add(step.wrapping_mul(i)));
        }
    }

    fn pulse(&self, levels: &mut [i32; BLOCK], step: u32, width: i32) {
        // It averages zero at any width, or each note would begin with a thump.
        let jump = 0x7fff * 100 / width.max(100 - width);
        let low = -jump * width / 100;
        let fall = width as u32 * (u32::MAX / 100);
        self.sample(levels, step, |phase| if phase < fall { low + jump } else { low });
        for (edge, jump) in [(0, jump), (fall, -jump)] {
            soften(levels, self.phase.wrapping_sub(edge), step, jump);
        }
    }
}

/// A sharp edge has overtones too high for the sample rate, which come back as false tones. This rounds off each
/// edge over the two samples on either side, as a cubic B-spline would. `phase` is counted from the edge.
#[inline(never)]
fn soften(levels: &mut [i32; BLOCK], phase: u32, step: u32, jump: i32) {
    /// A sample's length, in the units that edges are placed in.
    const SAMPLE: i64 = 1 << 12;
    let fourth_power = |x: i64| if x > 0 { (x * x / SAMPLE).pow(2) } else { 0 };
    let step = i64::from(step.max(1));
    let before_block = phase.wrapping_sub((2 * step) as u32);
    let mut phase_to_edge = (1 << 32) - i64::from(before_block);
    while phase_to_edge < (BLOCK as i64 + 3) * step {
        let edge = phase_to_edge * SAMPLE / step - 2 * SAMPLE;
        let first_after = (phase_to_edge + step - 1) / step - 2;
        for i in (first_after - 2).max(0)..(first_after + 2).min(BLOCK as i64) {
            let distance = (i * SAMPLE - edge).abs();
            let share = fourth_power(2 * SAMPLE - distance) - 4 * fourth_power(SAMPLE - distance);
            let change = (i64::from(jump) * share / (24 * SAMPLE * SAMPLE)) as i32;
            levels[i as usize] += if i < first_after { change } else { -change };
        }
        phase_to_edge += 1 << 32;
    }
}
