//! A four-voice synthesiser, for tones and songs.

mod effect;
pub mod oscillator;
pub mod song;
pub mod tone;

use crate::registers::SAMPLES_PER_TICK;
use effect::Effect;
use oscillator::BLOCK;
use song::Music;
use tone::Tone;

const VOICES: usize = 4;
const BLOCKS_PER_TICK: i32 = (SAMPLES_PER_TICK / BLOCK) as i32;

/// Voices 0 to 3. Each plays one thing at a time; any other number panics.
pub struct Sound {
    effects: [Effect; VOICES],
    effects_volume: u8,
    music: Option<Music>,
    music_volume: u8,
}

impl Default for Sound {
    fn default() -> Self {
        Self { effects: Default::default(), effects_volume: 100, music: None, music_volume: 100 }
    }
}

impl Sound {
    /// Starts a tone, in place of whatever the voice was playing.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// sound.play(0, Tone::square(660, 6).fade_to(0));
    /// ```
    pub fn play(&mut self, voice: usize, tone: Tone) {
        self.effects[voice].start(tone, &[]);
    }

    /// Starts tones one after another, in place of whatever the voice was playing.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// const FANFARE: &[Tone] = &[Tone::square(523, 6), Tone::square(659, 6), Tone::square(784, 18)];
    /// sound.play_tune(1, FANFARE);
    /// ```
    pub fn play_tune(&mut self, voice: usize, tune: &'static [Tone]) {
        self.effects[voice].start_tune(tune);
    }

    /// Ends a voice's tones. A song that it was borrowed from has it back.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// sound.play(2, Tone::noise(100, 600));
    /// sound.stop(2);
    /// assert!(!sound.is_playing(2));
    /// ```
    pub fn stop(&mut self, voice: usize) {
        self.play_tune(voice, &[]);
    }

    /// Whether a voice has any tone left to play. A song does not count.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// if !sound.is_playing(3) {
    ///     sound.play(3, Tone::noise(60, 30)); // an engine that rumbles on
    /// }
    /// assert!(sound.is_playing(3));
    /// ```
    pub fn is_playing(&self, voice: usize) -> bool {
        self.effects[voice].is_playing()
    }

    /// Turns every tone down, from 100 percent to 0; more counts as 100.
    ///
    /// ```
    /// pocket565_sdk::Sound::default().set_effects_volume(50);
    /// ```
    pub fn set_effects_volume(&mut self, percent: u8) {
        self.effects_volume = percent.min(100);
    }

    /// Turns songs down, from 100 percent to 0; more counts as 100.
    ///
    /// ```
    /// pocket565_sdk::Sound::default().set_music_volume(50);
    /// ```
    pub fn set_music_volume(&mut self, percent: u8) {
        self.music_volume = percent.min(100);
    }

    /// Moves on by a tick, even with no samples to make.
    pub(crate) fn mix(&mut self, samples: &mut [i16]) {
        let (blocks, _) = samples.as_chunks_mut();
        if let Some(music) = &mut self.music {
            // A tone that cannot be heard leaves no gap in the song.
            let is_borrowed = self.effects.each_ref().map(|effect| effect.is_playing() && self.effects_volume > 0);
            (music.mix)(music, blocks, self.music_volume, is_borrowed);
        }
        for effect in &mut self.effects {
            effect.add_to(blocks, self.effects_volume);
        }
    }
}
