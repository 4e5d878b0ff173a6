use crate::support::desktop::*;
use std::time::{Duration, Instant};
use std::{fs::File, io::Read, thread};

/// A sound card that keeps real time, and is unplugged after this many seconds. Returns its left channel.
fn sound_card(desktop: &Desktop, seconds: u32) -> thread::JoinHandle<Vec<i16>> {
    let pipe = desktop.folder.path("card");
    let _ = desktop.command("mkfifo").arg(&pipe).output();
    let device = format!("pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}");
    desktop.folder.write("alsa.conf", device);
    thread::spawn(move || {
        let (mut pipe, mut heard, mut start) = (File::open(pipe).unwrap(), Vec::new(), None);
        // This device's default is two channels of `f32` at 48 kHz.
        let mut hundredth = [[0f32; 2]; 480];
        for count in 0..100 * seconds {
            while pipe.read_exact(bytemuck::cast_slice_mut(&mut hundredth)).is_err() {
                thread::sleep(Duration::from_millis(1));
            }
            heard.extend(hundredth.map(|[left, _]| (left * 32768.0) as i16));
            let due = *start.get_or_insert_with(Instant::now) + Duration::from_millis(10) * count;
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        heard
    })
}

#[test]
fn what_reaches_the_sound_card_is_what_run_writes_and_play_outlives_the_card() {
    let desktop = Desktop::new();
    desktop.folder.write("a.play", "wait 40\npress down\nwait 10\npress a\nwait 30");
    desktop.folder.pocket565("run builtin a.play --wav a.wav").expect(0, &[]);
    let wav: Vec<i16> =
        hound::WavReader::open(desktop.folder.path("a.wav")).unwrap().samples().flatten().collect();
    let sounding = |samples: &[i16]| {
        let [first, last] =
            [samples.iter().position(|&sample| sample != 0), samples.iter().rposition(|&sample| sample != 0)];
        first.zip(last).map_or(Vec::new(), |(first, last)| samples[first..=last].to_vec())
    };
    assert!(sounding(&wav).len() > 24_000);

    let listen = |args: &str| {
        let card = sound_card(&desktop, 3);
        let mut emulator = desktop.play_without_vulkan(args);
        eventually(|| "three seconds of sound".into(), || card.is_finished().then_some(()));
        emulator.expect("playing without sound");
        assert_eq!((emulator.quit(), emulator.stderr().lines().count()), (0, 1), "{}", emulator.stderr());
        sounding(&card.join().unwrap())
    };
    // A busy machine can starve the card, and the emulator then rightly leaves a gap.
    assert!((0..4).any(|_| listen("--replay a.play --scale 1") == sounding(&wav)));
    assert_eq!(listen("--replay a.play --scale 1 --mute"), []);
}

#[test]
fn with_no_sound_card_the_game_plays_and_one_line_says_so() {
    let desktop = Desktop::new();
    let mut emulator = desktop.play("");
    emulator.expect("playing without sound");
    assert_eq!((emulator.quit(), emulator.stderr().lines().count()), (0, 1), "{}", emulator.stderr());
}
