use pocket565_sdk::{registers::Registers, *};
use std::f64::consts::TAU;

/// The samples of a cart that does this on each tick.
macro_rules! listen_to {
    ($ticks:expr, $tick:expr) => {{
        struct Player;
        impl Cart for Player {
            fn boot(_: &mut Console) -> Self {
                Player
            }
            fn tick(&mut self, console: &mut Console) {
                let tick: fn(&mut Console) = $tick;
                tick(console);
            }
        }
        let mut runner = Runner::<Player>::default();
        let mut registers = Registers::ZERO;
        let tick = |_| {
            runner.tick(&mut registers);
            registers.samples
        };
        (0..$ticks).flat_map(tick).collect::<Vec<i16>>()
    }};
}

/// The samples of a cart that starts sounds on its first tick.
macro_rules! listen {
    ($ticks:expr, $start:expr) => {
        listen_to!($ticks, |console| {
            let start: fn(&mut Sound) = $start;
            if console.tick == 1 {
                start(console.sound);
            }
        })
    };
}

/// The amplitude at one pitch, through a Hann window.
fn level_at(hertz: u32, samples: &[i16]) -> f64 {
    let mut sums = [0.0; 2];
    for (index, &sample) in samples.iter().enumerate() {
        let windowed = f64::from(sample) * (1.0 - (TAU * index as f64 / samples.len() as f64).cos());
        let (sine, cosine) = (TAU * f64::from(hertz) * index as f64 / 48_000.0).sin_cos();
        sums = [sums[0] + windowed * sine, sums[1] + windowed * cosine];
    }
    sums[0].hypot(sums[1]) * 2.0 / samples.len() as f64
}

/// From one millisecond to another.
fn during(samples: &[i16], start: usize, end: usize) -> &[i16] {
    &samples[48 * start..48 * end]
}

fn cycles(samples: &[i16]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count()
}

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()
}

#[test]
fn a_tone_has_its_pitch_and_length() {
    for samples in [
        listen!(62, |sound| sound.play(0, Tone::square(440, 60))),
        listen!(62, |sound| sound.play(3, Tone::triangle(440, 60))),
    ] {
        assert!(cycles(&samples).abs_diff(440) <= 1);
        assert!(peak(&samples[47_800..48_000]) > 3900);
        assert_eq!(peak(&samples[48_032..]), 0);
    }
}

#[test]
fn a_fade_and_a_slide_are_even() {
    let samples = listen!(60, |sound| sound.play(0, Tone::square(200, 60).volume(100).fade_to(0).slide_to(1000)));
    assert!(cycles(&samples[..24_000]).abs_diff(200) <= 1 && cycles(&samples[24_000..47_900]).abs_diff(398) <= 1);
    assert!(
        peak(&samples[..800]) > 8000 && peak(&samples[24_000..]).abs_diff(4050) < 20 && peak(&samples[47_900..]) < 30
    );
}

#[test]
fn a_tune_plays_in_order_with_rests_and_no_clicks() {
    const TUNE: &[Tone] = &[Tone::triangle(120, 30), Tone::square(9, 0), Tone::rest(10), Tone::triangle(240, 30)];
    let samples = listen!(72, |sound| sound.play_tune(1, TUNE));
    assert!(cycles(&samples[..24_000]).abs_diff(60) <= 1 && cycles(&samples[32_000..]).abs_diff(120) <= 1);
    assert_eq!(peak(&samples[24_032..32_000]), 0);
    assert!(samples.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 250));
}

#[test]
fn noise_is_irregular_and_centred() {
    let samples = listen!(60, |sound| sound.play(0, Tone::noise(1000, 60)));
    assert!(samples.iter().collect::<std::collections::HashSet<_>>().len() > 2000);
    assert!((samples.iter().map(|&sample| i32::from(sample)).sum::<i32>() / 48_000).abs() < 100);
}

#[test]
fn four_voices_at_any_volume_and_pitch_add_up_without_clipping() {
    let one = listen!(3, |sound| sound.play(0, Tone::square(u16::MAX, 2).volume(255).slide_to(0)));
    let four = listen!(3, |sound| (0..4)
        .for_each(|voice| sound.play(voice, Tone::square(u16::MAX, 2).volume(255).slide_to(0))));
    assert!(peak(&four) > 32_000 && one.iter().zip(&four).all(|(&one, &four)| i32::from(one) * 4 == i32::from(four)));
}

#[test]
fn a_high_square_has_no_false_tones() {
    let tone = listen!(30, |sound| sound.play(0, Tone::square(2093, 30)));
    let thin = listen!(30, |sound| sound.play_song(song!["w20 q8 o7 c1"]));
    for samples in [tone, thin] {
        // Where each overtone that is too high for the sample rate would come back, if that can be heard.
        let false_tones =
            (12..120).map(|overtone| 2093 * overtone % 48_000).map(|hertz: u32| hertz.min(48_000 - hertz));
        let note = level_at(2093, &samples);
        for hertz in false_tones.filter(|&hertz| hertz < 14_000) {
            assert!(level_at(hertz, &samples) < note / 1000.0, "{hertz} Hz: {} of {note}", level_at(hertz, &samples));
        }
    }
}

#[test]
fn a_pulse_is_high_for_its_width_and_centred() {
    let tone = listen!(60, |sound| sound.play(0, Tone::square(110, 60).pulse_width(25)));
    let note = listen!(60, |sound| sound.play_song(song!["w25 o2 a1"]));
    for samples in [tone, note] {
        assert!(samples.iter().filter(|&&sample| sample > 0).count().abs_diff(12_000) < 200);
        assert!((samples.iter().map(|&sample| i32::from(sample)).sum::<i32>() / 48_000).abs() < 10);
    }
}

#[test]
fn a_song_plays_its_intro_once_and_then_loops() {
    let samples = listen!(240, |sound| sound.play_song(song!["q8 o3 a $ > a r4 >a"]));
    let pitches =
        (0..8).map(|beat| (cycles(during(&samples, 500 * beat + 10, 500 * beat + 490)) as f64 / 0.48 / 110.0).round());
    assert_eq!(pitches.collect::<Vec<_>>(), [2.0, 4.0, 0.0, 8.0, 4.0, 0.0, 8.0, 4.0]);
}

#[test]
fn a_song_can_play_once_or_be_stopped() {
    let once = listen_to!(40, |console| match console.tick {
        1 => console.sound.play_song(song!["q8 c"].once()),
        tick => assert_eq!(console.sound.song_position(), (tick <= 30).then_some(tick - 1)),
    });
    let stopped = listen_to!(40, |console| match console.tick {
        1 => console.sound.play_song(song!["q8 c"]),
        31 => console.sound.stop_song(),
        _ => {}
    });
    assert!(once == stopped && peak(during(&once, 490, 500)) > 4000 && peak(&once[24_032..]) == 0);
}

#[test]
fn an_envelope_rises_falls_holds_and_dies_away() {
    let samples = listen!(120, |sound| sound.play_song(song!["v100 q4 @envelope 200,200,50,400 o6 c1"]));
    let levels = [100, 200, 300, 700, 1200, 1500]
        .map(|time| (f64::from(peak(during(&samples, time - 1, time + 1))) / 81.0).round());
    assert!(
        levels.iter().zip([50.0, 100.0, 75.0, 50.0, 25.0, 0.0]).all(|(level, wanted)| (level - wanted).abs() <= 1.0),
        "{levels:?}"
    );
}

const DUET: Song = song!["t137 l12 [cde]4 l8 [g>c<]4", "@triangle o2 l4. c e g4 l8 [e]8"];

#[test]
fn an_effect_borrows_a_voice_and_the_song_comes_back_in_step() {
    let alone = listen!(1200, |sound| sound.play_song(DUET));
    let bass = listen!(120, |sound| sound.play_song(song!["t137 r", "@triangle o2 l4. c e g4 l8 [e]8"]));
    let interrupted = listen_to!(1200, |console| match console.tick {
        1 => console.sound.play_song(DUET),
        31 => console.sound.play(0, Tone::rest(47)),
        _ => {}
    });
    let borrowed = 30 * 800 + 32..77 * 800;
    assert!(
        interrupted[borrowed.clone()] == bass[borrowed.clone()] && alone[borrowed.clone()] != bass[borrowed.clone()]
    );
    assert!(interrupted[borrowed.end + 32..] == alone[borrowed.end + 32..]);
}

#[test]
fn music_and_effects_have_their_own_volumes() {
    let samples = listen_to!(90, |console| match console.tick {
        1 => {
            console.sound.play_song(song!["q8 o4 a1"]);
            console.sound.play(1, Tone::square(1000, 90));
        }
        31 => console.sound.set_music_volume(50),
        61 => console.sound.set_effects_volume(10),
        _ => {}
    });
    let percents =
        |start| [440, 1000].map(|hertz| (level_at(hertz, during(&samples, start, start + 480)) / 51.57).round());
    assert_eq!([percents(10), percents(510), percents(1010)], [[100.0, 100.0], [50.0, 100.0], [50.0, 10.0]]);
}

#[test]
fn a_carts_own_samples_are_added_to_the_voices_without_wrapping() {
    let tone = listen!(2, |sound| sound.play(0, Tone::square(440, 2)));
    let both = listen_to!(2, |console| {
        assert_eq!(*console.samples, [0; 800]);
        console.samples.fill(30_000);
        console.sound.play(0, Tone::square(440, 2));
    });
    assert!(tone.iter().zip(&both).all(|(tone, both)| *both == tone.saturating_add(30_000)));
}
