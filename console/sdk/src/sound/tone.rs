//! Tones.

use super::oscillator::Wave;

/// One note or effect: a wave, a pitch and a length, at volume 50 unless you change it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tone {
    pub(super) wave: Wave,
    pub(super) ticks: u16,
    pub(super) hertz: Ramp<u16>,
    pub(super) volume: Ramp<u8>,
}

/// A value that changes evenly.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ramp<T> {
    pub start: T,
    pub end: T,
}

impl Tone {
    /// A bright, buzzing note.
    ///
    /// ```
    /// let half_a_second_of_a = pocket565_sdk::Tone::square(440, 30);
    /// ```
    pub const fn square(hertz: u16, ticks: u16) -> Self {
        Self {
            wave: Wave::SQUARE,
            ticks,
            hertz: Ramp { start: hertz, end: hertz },
            volume: Ramp { start: 50, end: 50 },
        }
    }

    /// A soft, round note.
    ///
    /// ```
    /// let bass = pocket565_sdk::Tone::triangle(110, 15);
    /// ```
    pub const fn triangle(hertz: u16, ticks: u16) -> Self {
        Self { wave: Wave::Triangle, ..Self::square(hertz, ticks) }
    }

    /// A rumble at a low pitch, a hiss at a high one.
    ///
    /// ```
    /// let snare = pocket565_sdk::Tone::noise(2000, 4);
    /// ```
    pub const fn noise(hertz: u16, ticks: u16) -> Self {
        Self { wave: Wave::Noise, ..Self::square(hertz, ticks) }
    }

    /// A silence in a tune.
    ///
    /// ```
    /// # use pocket565_sdk::Tone;
    /// const TWO_BEEPS: &[Tone] = &[Tone::square(880, 4), Tone::rest(4), Tone::square(880, 4)];
    /// ```
    pub const fn rest(ticks: u16) -> Self {
        Self::triangle(0, ticks).volume(0)
    }

    /// Sets a steady volume, from 0 to 100; more counts as 100.
    ///
    /// ```
    /// let quiet = pocket565_sdk::Tone::square(440, 30).volume(10);
    /// ```
    #[must_use]
    pub const fn volume(self, volume: u8) -> Self {
        Self { volume: Ramp { start: volume, end: volume }, ..self }
    }

    /// Changes the volume evenly over the tone's length. Call it after [`volume`](Self::volume).
    ///
    /// ```
    /// let explosion = pocket565_sdk::Tone::noise(300, 40).volume(100).fade_to(0);
    /// ```
    #[must_use]
    pub const fn fade_to(self, volume: u8) -> Self {
        Self { volume: Ramp { end: volume, ..self.volume }, ..self }
    }

    /// Makes a square wave high for this percentage of each cycle, from 1 to 99. The further from 50, the thinner.
    ///
    /// ```
    /// let reedy = pocket565_sdk::Tone::square(440, 30).pulse_width(25);
    /// ```
    #[must_use]
    pub const fn pulse_width(mut self, percent: u8) -> Self {
        if let Wave::Pulse { width } = &mut self.wave {
            *width = match percent {
                0 => 1,
                1..100 => percent,
                100.. => 99,
            };
        }
        self
    }

    /// Changes the pitch evenly over the tone's length.
    ///
    /// ```
    /// let jump = pocket565_sdk::Tone::square(200, 10).slide_to(600);
    /// ```
    #[must_use]
    pub const fn slide_to(self, hertz: u16) -> Self {
        Self { hertz: Ramp { end: hertz, ..self.hertz }, ..self }
    }
}
