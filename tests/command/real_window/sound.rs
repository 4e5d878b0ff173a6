use crate::support::desktop::*;

#[test]
fn what_reaches_the_sound_card_is_what_run_writes_and_play_outlives_the_card() {
    let desktop = Desktop::new();
    desktop.folder.write("a.play", "wait 40\npress down\nwait 10\npress a\nwait 30");
    desktop.folder.pocket565("run builtin a.play --wav a.wav").expect(0, &[]);
    let wav: Vec<i16> = hound::WavReader::open(desktop.folder.path("a.wav")).unwrap().samples().flatten().collect();
    let sounding = |samples: &[i16]| {
        let [first, last] =
            [samples.iter().position(|&sample| sample != 0), samples.iter().rposition(|&sample| sample != 0)];
        first.zip(last).map_or(Vec::new(), |(first, last)| samples[first..=last].to_vec())
    };
    assert!(sounding(&wav).len() > 24_000);

    let listen = |args: &str| {
        let card = desktop.sound_card(3);
        let mut emulator = desktop.play_without_vulkan(args);
        eventually(|| "three seconds of sound".into(), || card.is_finished().then_some(()));
        emulator.expect("playing without sound");
        assert_eq!((emulator.quit(), emulator.stderr().lines().count()), (0, 1), "{}", emulator.stderr());
        sounding(&card.join().unwrap())
    };
    // A busy machine can starve the card, and the emulator then rightly leaves a gap.
    assert!((0..4).any(|_| listen("--replay a.play --scale 1") == sounding(&wav)));
    assert_eq!(listen("--replay a.play --scale 1 --mute"), [0i16; 0]);
}

#[test]
fn with_no_sound_card_the_game_plays_and_one_line_says_so() {
    let desktop = Desktop::new();
    let mut emulator = desktop.play("");
    emulator.expect("playing without sound");
    assert_eq!((emulator.quit(), emulator.stderr().lines().count()), (0, 1), "{}", emulator.stderr());
}
