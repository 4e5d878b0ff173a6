//! Tones and songs.

use crate::arguments::{refuse, slice};
use crate::console::console;
use crate::sealed::{Sealed, open};
use pocket565_sdk::{Song, Tone};
use std::mem::MaybeUninit;

const VOICES: usize = 4;

pub type P565Wave = u32;
pub const P565_SQUARE: P565Wave = 0;
pub const P565_TRIANGLE: P565Wave = 1;
pub const P565_NOISE: P565Wave = 2;

/// With nothing but its ticks, it is a rest.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Tone {
    wave: P565Wave,
    /// Middle C is 262.
    hertz: u16,
    ticks: u16,
    /// From 0 to 100.
    volume: u8,
    /// How much of the volume is gone by the end. Below 0 it swells.
    fade: i8,
    /// The pitch at the end, or 0 for no slide.
    slide_to: u16,
    /// The percentage of a square's cycle that is high, or 0 for half.
    pulse_width: u8,
}

/// From an .mml file.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Song {
    sealed: [MaybeUninit<u32>; 3],
}

impl Sealed for P565Song {
    type Value = Song;
    const NAME: &str = "song";
    const MARK: u32 = u32::from_le_bytes(*b"song");
}

impl P565Tone {
    fn tone(self, call: &str) -> Tone {
        let Self { wave, hertz, ticks, volume, fade, slide_to, pulse_width } = self;
        let mut tone = match wave {
            P565_SQUARE if hertz == 0 && volume == 0 => Tone::rest(ticks),
            P565_SQUARE => Tone::square(hertz, ticks),
            P565_TRIANGLE => Tone::triangle(hertz, ticks),
            P565_NOISE => Tone::noise(hertz, ticks),
            _ => refuse(call, format_args!("{wave} is not a wave, such as P565_SQUARE")),
        };
        if slide_to > 0 {
            tone = tone.slide_to(slide_to);
        }
        if pulse_width > 0 {
            tone = tone.pulse_width(pulse_width);
        }
        tone.volume(volume).fade_to(volume.saturating_sub_signed(fade))
    }
}

fn checked(call: &str, voice: i32) -> usize {
    match usize::try_from(voice) {
        Ok(voice @ ..VOICES) => voice,
        _ => refuse(call, format_args!("there is no voice {voice}; they are 0 to 3")),
    }
}

/// Voices are 0 to 3, and each plays one thing at a time.
#[unsafe(no_mangle)]
pub extern "C" fn p565_play(voice: i32, tone: P565Tone) {
    console().sound.play(checked("p565_play", voice), tone.tone("p565_play"));
}

/// Tones in a row. The list is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_play_tune(voice: i32, tones: *const P565Tone, count: usize) {
    static mut TUNES: [Vec<Tone>; VOICES] = [const { Vec::new() }; _];
    let voice = checked("p565_play_tune", voice);
    let tunes = &raw mut TUNES;
    // SAFETY: C's promise. Only this voice reads its tune, and it is given the new one before it reads again.
    let (tones, tune) = unsafe { (slice("p565_play_tune", tones, count), &mut (*tunes)[voice]) };
    *tune = tones.iter().map(|tone| tone.tone("p565_play_tune")).collect();
    console().sound.play_tune(voice, tune);
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_stop(voice: i32) {
    console().sound.stop(checked("p565_stop", voice));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_is_playing(voice: i32) -> bool {
    console().sound.is_playing(checked("p565_is_playing", voice))
}

/// It loops. A tone borrows its voice from the song, which then comes back in step.
#[unsafe(no_mangle)]
pub extern "C" fn p565_play_song(song: P565Song) {
    console().sound.play_song(*open("p565_play_song", &song));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_play_song_once(song: P565Song) {
    console().sound.play_song(open("p565_play_song_once", &song).once());
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_stop_song() {
    console().sound.stop_song();
}

/// In ticks, or -1 with no song.
#[unsafe(no_mangle)]
pub extern "C" fn p565_song_position() -> i32 {
    console().sound.song_position().map_or(-1, |ticks| ticks as i32)
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_set_music_volume(percent: u8) {
    console().sound.set_music_volume(percent);
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_set_effects_volume(percent: u8) {
    console().sound.set_effects_volume(percent);
}
