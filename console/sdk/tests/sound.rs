use pocket565_sdk::{registers::Registers, *};

/// The samples of a cart that starts sounds when it boots.
macro_rules! listen {
    ($ticks:expr, $start:expr) => {{
        struct Player;
        impl Cart for Player {
            fn boot(console: &mut Console) -> Self {
                let start: fn(&mut Sound) = $start;
                start(console.sound);
                Player
            }
            fn tick(&mut self, _: &mut Console) {}
        }
        let mut runner = Runner::<Player>::default();
        let tick = |_| {
            let mut registers = Registers::ZERO;
            runner.tick(&mut registers);
            registers.samples
        };
        (0..$ticks).flat_map(tick).collect::<Vec<i16>>()
    }};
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
