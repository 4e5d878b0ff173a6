use pocket565_assets::song::{Score, score};
use proptest::{prelude::*, test_runner::RngSeed};

/// Each note's start and length in milliseconds, and its pitch in hertz.
fn notes(voice: &str) -> Vec<(u32, u32, u32)> {
    let hertz = |step: u32| (f64::from(step) * 48_000.0 / 2f64.powi(32)).round() as u32;
    let Score { voices, .. } = score(&[voice]).unwrap();
    voices[0].iter().map(|note| (note.start * 2 / 3, note.length * 2 / 3, hertz(note.step))).collect()
}

#[test]
fn pitches() {
    let pitches: Vec<_> = notes("c d e f g a b > c+ d- < c- o0 c o8 b#").iter().map(|note| note.2).collect();
    assert_eq!(pitches, [262, 294, 330, 349, 392, 440, 494, 554, 554, 247, 16, 8372]);
}

#[test]
fn lengths_dots_ties_and_gaps() {
    assert_eq!(notes("t60 a8 r8 q8 a4.. l2. a"), [(0, 437, 440), (1000, 1750, 440), (2750, 3000, 440)]);
    assert_eq!(notes("t60 q4 a4&a4&>a4 r4^4 a4^4"), [(0, 2000, 440), (2000, 500, 880), (5000, 1000, 880)]);
}

#[test]
fn both_ways_to_tie_agree() {
    assert_eq!(notes("c1&c16"), notes("c1^16"));
}

#[test]
fn other_ways_to_write_a_song_give_the_same_song() {
    let plain = score(&["o4 l8 c+ d e- c+ d e- e- >c"]).unwrap();
    for voice in
        ["O4L8C#DE-C#DE-E->C", "l8 ; verse\r\n c♯ d e♭ |\r\n\tc♯\u{a0}d e♭ e♭ > c\r\n", "l8 [c+ d [e-]1] e- >c"]
    {
        assert_eq!(score(&[voice]).unwrap(), plain, "{voice}");
    }
}

#[test]
fn a_tempo_in_any_voice_is_every_voices_and_rounding_never_adds_up() {
    let Score { voices, end, .. } = score(&["[c12]600 t97 [c12]600", "t137 [c2]200"]).unwrap();
    assert!((0..200).all(|half| voices[0][6 * half].start == voices[1][half].start));
    assert_eq!(end, ((200.0 / 137.0 + 200.0 / 97.0) * 60.0 * 1500.0f64).round() as u32);
}

#[test]
fn a_mistake_has_its_place() {
    let mistake = score(&["c", "l8 c d\r\n  e h g"]).unwrap_err();
    assert_eq!(mistake.to_string(), "voice 1, line 2, column 5: 'h' is not a note or a command here\n  e h g\n    ^");
    for (voices, expected) in [
        (&["c o9"][..], "column 4: expected an octave from 0 to 8"),
        (&["v101"], "column 2: expected a volume from 0 to 100"),
        (&["c99999999999"], "column 2: expected a length from 1 to 192"),
        (&["c11"], "column 2: a whole note cannot be split in 11"),
        (&["l c"], "column 1: `l` needs a length"),
        (&["o8 [>c]"], "column 5: this goes past the octaves"),
        (&["c [d"], "column 3: this `[` has no `]`"),
        (&["c d]"], "column 4: this `]` has no `[`"),
        (&["c&r"], "column 2: a note must follow"),
        (&["@sine c"], "column 1: expected @square"),
        (&["@envelope 1,2 c"], "column 15: expected a percentage to sustain"),
        (&["c $"], "column 3: nothing comes after"),
        (&["$ c", "c $ c"], "voice 1, line 1, column 3: the song already loops"),
        (&["t90 c", "t91 c"], "voice 1, line 1, column 1: another voice sets another tempo"),
        (&["", " "], "the song has no notes"),
        (&["c"; 5], "voice 4, line 1, column 1: there are only four voices"),
        (&["[[[[]999]999]999]999"], "over a megabyte"),
        (&["[[c64]999]99"], "at most 30,000 notes"),
        (&["t10 [r1]999"], "over an hour"),
    ] {
        let message = score(voices).unwrap_err().to_string();
        assert!(message.contains(expected), "{voices:?}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(565), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_a_song_in_order_or_a_mistake(voices in prop::collection::vec(r"([a-gr][+-]?[1248]?\.?|[\]\[<>$&^é;\n]|[olqtv][1-8]0?){0,12}", 1..3)) {
        match score(&voices) {
            Ok(song) => assert!(song.loop_start < song.end && song.voices.iter().all(|notes| notes.is_sorted_by_key(|note| note.start))),
            Err(mistake) => assert!(mistake.voice < voices.len() && mistake.to_string().ends_with('^')),
        }
    }
}
