//! Songs. What sounds is worked out from the song's position alone, so its voices can never drift apart.

use super::oscillator::{Block, Oscillator, Wave, gain_of};
use super::{BLOCKS_PER_TICK, Sound, VOICES};

/// Music for up to four voices, made by [`song!`](crate::song!).
#[derive(Clone, Copy)]
pub struct Song {
    score: &'static Score,
    loops: bool,
}

impl Song {
    /// The same song, which stops at its end and does not loop.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const FANFARE: Song = song!["t180 l8 c e g > c2"].once();
    /// ```
    #[must_use]
    pub const fn once(self) -> Self {
        Self { loops: false, ..self }
    }
}

/// Its times, and those of its parts, are in blocks.
#[doc(hidden)]
pub struct Score {
    pub voices: &'static [&'static [Note]],
    pub loop_start: u32,
    pub end: u32,
}

impl Score {
    pub const fn song(&'static self) -> Song {
        Song { score: self, loops: true }
    }
}

#[doc(hidden)]
pub struct Note {
    pub start: u32,
    /// Until its release.
    pub length: u32,
    pub step: u32,
    pub instrument: &'static Instrument,
}

#[doc(hidden)]
pub struct Instrument {
    pub wave: Wave,
    pub volume: u8,
    pub attack: u32,
    pub decay: u32,
    /// In percent.
    pub sustain: u32,
    pub release: u32,
}

impl Note {
    fn gain_at(&self, time: u32) -> u32 {
        let Instrument { volume, attack, decay, sustain, release, .. } = *self.instrument;
        let peak = gain_of(volume) as u32;
        let sustained = peak * sustain / 100;
        let age = time - self.start;
        let held = age.min(self.length);
        let gain = if held < attack {
            peak * (held + 1) / attack
        } else if held < attack + decay {
            peak - (peak - sustained) * (held - attack) / decay
        } else {
            sustained
        };
        match age.checked_sub(self.length) {
            None => gain,
            Some(released) if released < release => gain * (release - released) / release,
            Some(_) => 0,
        }
    }
}

pub struct Music {
    /// Always [`Music::mix`]. Only a cart that plays a song names that function, so only its ROM holds the code.
    pub mix: fn(&mut Music, &mut [Block], u8, [bool; VOICES]),
    song: Option<Song>,
    time: u32,
    voices: [Voice; VOICES],
}

#[derive(Clone, Copy, Default)]
struct Voice {
    oscillator: Oscillator,
    /// Kept after its song stops, to glide to silence on.
    note: Option<&'static Note>,
}

impl Music {
    fn mix(&mut self, blocks: &mut [Block], volume: u8, is_borrowed: [bool; VOICES]) {
        if blocks.is_empty() {
            (0..BLOCKS_PER_TICK).for_each(|_| self.advance());
        }
        for block in blocks {
            for (number, voice) in self.voices.iter_mut().enumerate() {
                let notes = self.song.and_then(|song| song.score.voices.get(number).copied()).unwrap_or_default();
                let mut gain = 0;
                if let Some(note) = notes[..notes.partition_point(|note| note.start <= self.time)].last() {
                    voice.note = Some(note);
                    if !is_borrowed[number] {
                        gain = note.gain_at(self.time) * u32::from(volume) / 100;
                    }
                }
                if let Some(note) = voice.note {
                    voice.oscillator.add_to(block, note.instrument.wave, note.step, gain as i32);
                }
            }
            self.advance();
        }
    }

    fn advance(&mut self) {
        let Some(song) = self.song else { return };
        self.time += 1;
        if self.time == song.score.end {
            self.time = song.score.loop_start;
            if !song.loops {
                self.song = None;
            }
        }
    }
}

impl Sound {
    /// Starts a song from its beginning, in place of any other. Its voices are 0 to 3 in order: a tone that is
    /// played on one borrows it, and the song then comes back in step.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// sound.play_song(song!["t140 o4 l8 c e g > c", "@triangle o2 l4 c g"]);
    /// assert_eq!(sound.song_position(), Some(0));
    /// ```
    pub fn play_song(&mut self, song: Song) {
        let music =
            self.music.get_or_insert(Music { mix: Music::mix, song: None, time: 0, voices: Default::default() });
        music.song = Some(song);
        music.time = 0;
    }

    /// Silences the song.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// sound.play_song(song!["c d e"]);
    /// sound.stop_song();
    /// assert_eq!(sound.song_position(), None);
    /// ```
    pub fn stop_song(&mut self) {
        if let Some(music) = &mut self.music {
            music.song = None;
        }
    }

    /// How many ticks into itself the song is, if one is playing. It goes back when the song loops.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut sound = Sound::default();
    /// let is_on_the_beat = sound.song_position().is_some_and(|ticks| ticks % 30 == 0); // at t120
    /// ```
    pub fn song_position(&self) -> Option<u32> {
        let music = self.music.as_ref()?;
        music.song.map(|_| music.time / BLOCKS_PER_TICK as u32)
    }
}
