//! A four-voice synthesiser, in integers so that every machine computes the same samples.

use crate::registers::{SAMPLE_RATE, SAMPLES_PER_TICK, Samples};

/// Pitch and volume are worked out once for this many samples. Volume glides across them, so nothing clicks.
const BLOCK: usize = 32;
const BLOCKS_PER_TICK: i32 = (SAMPLES_PER_TICK / BLOCK) as i32;

#[derive(Clone, Copy, Debug, Default)]
enum Wave {
    #[default]
    Square,
    Triangle,
    Noise,
}

/// One note or effect: a wave, a pitch and a length, at volume 50 unless you change it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tone {
    wave: Wave,
    ticks: u16,
    hertz: Ramp<u16>,
    volume: Ramp<u8>,
}

/// A value that changes evenly.
#[derive(Clone, Copy, Debug, Default)]
struct Ramp<T> {
    start: T,
    end: T,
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

impl Tone {
    /// A bright, buzzing note.
    ///
    /// ```
    /// let half_a_second_of_a = pocket565_sdk::Tone::square(440, 30);
    /// ```
    pub const fn square(hertz: u16, ticks: u16) -> Self {
        Self {
            wave: Wave::Square,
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

/// Voices 0 to 3. Each plays one thing at a time; any other number panics.
#[derive(Default)]
pub struct Sound {
    voices: [Voice; 4],
}

impl Sound {
    /// Starts a tone, in place of whatever the voice was playing.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// sound.play(0, Tone::square(660, 6).fade_to(0));
    /// ```
    pub fn play(&mut self, voice: usize, tone: Tone) {
        self.voices[voice].start(tone, &[]);
    }

    /// Starts tones one after another, in place of whatever the voice was playing.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// const FANFARE: &[Tone] = &[Tone::square(523, 6), Tone::square(659, 6), Tone::square(784, 18)];
    /// sound.play_tune(1, FANFARE);
    /// ```
    pub fn play_tune(&mut self, voice: usize, tune: &'static [Tone]) {
        self.stop(voice);
        self.voices[voice].next = tune;
    }

    /// Silences a voice.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// sound.play(2, Tone::noise(100, 600));
    /// sound.stop(2);
    /// assert!(!sound.is_playing(2));
    /// ```
    pub fn stop(&mut self, voice: usize) {
        self.play(voice, Tone { ticks: 0, ..self.voices[voice].tone });
    }

    /// Whether a voice has anything left to play.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// # const MUSIC: &[Tone] = &[Tone::triangle(110, 30)];
    /// if !sound.is_playing(3) {
    ///     sound.play_tune(3, MUSIC); // loops without a gap
    /// }
    /// assert!(sound.is_playing(3));
    /// ```
    pub fn is_playing(&self, voice: usize) -> bool {
        let voice = &self.voices[voice];
        voice.elapsed < voice.tone.ticks || !voice.next.is_empty()
    }

    pub(crate) fn mix(&mut self, samples: &mut Samples) {
        for voice in &mut self.voices {
            voice.add_to(samples);
        }
    }
}

#[derive(Default)]
struct Voice {
    tone: Tone,
    elapsed: u16,
    next: &'static [Tone],
    phase: u32,
    gain: i32,
}

impl Voice {
    fn start(&mut self, tone: Tone, next: &'static [Tone]) {
        self.tone = tone;
        self.elapsed = 0;
        self.next = next;
    }

    fn add_to(&mut self, samples: &mut Samples) {
        while self.elapsed >= self.tone.ticks
            && let [tone, next @ ..] = self.next
        {
            self.start(*tone, next);
        }
        let Tone { ticks, hertz, volume, .. } = self.tone;
        let (blocks, _) = samples.as_chunks_mut::<BLOCK>();
        if self.elapsed >= ticks {
            if self.gain != 0 {
                self.add_block(&mut blocks[0], hertz.end.into(), 0);
            }
            return;
        }
        // At volume 100 a voice takes just under a quarter of the range, so four never clip.
        let gain_of = |volume: u8| i32::from(volume.min(100)) * 81;
        let gain = Ramp { start: gain_of(volume.start), end: gain_of(volume.end) }.during(self.elapsed, ticks);
        let hertz = Ramp { start: hertz.start.into(), end: hertz.end.into() }.during(self.elapsed, ticks);
        for (block, number) in blocks.iter_mut().zip(1..) {
            self.add_block(block, hertz.after(number) as u32, gain.after(number));
        }
        self.elapsed += 1;
    }

    fn add_block(&mut self, block: &mut [i16; BLOCK], hertz: u32, gain: i32) {
        let step = hertz.min(SAMPLE_RATE / 2) * (u32::MAX / SAMPLE_RATE);
        match self.tone.wave {
            Wave::Square => self.add_wave(block, step, gain, |phase| (phase as i32 >> 31) ^ 0x7fff),
            Wave::Triangle => self.add_wave(block, step, gain, |phase| (phase as i32 >> 15).abs() - 0x8000),
            // A slower phase, hashed: eight random levels a cycle.
            Wave::Noise => self.add_wave(block, step >> 12, gain, |phase| {
                let mixed = (phase >> 17).wrapping_mul(0x9e37_79b1);
                (mixed ^ mixed >> 15).wrapping_mul(0x9e37_79b1) as i32 >> 16
            }),
        }
    }

    #[inline(always)]
    fn add_wave(&mut self, block: &mut [i16; BLOCK], step: u32, gain: i32, wave: impl Fn(u32) -> i32) {
        for (sample, i) in block.iter_mut().zip(0..) {
            let gain = self.gain + (((gain - self.gain) * i) >> BLOCK.ilog2());
            let level = wave(self.phase.wrapping_add(step.wrapping_mul(i as u32)));
            *sample = sample.wrapping_add(((level * gain) >> 15) as i16);
        }
        self.phase = self.phase.wrapping_add(step.wrapping_mul(BLOCK as u32));
        self.gain = gain;
    }
}
