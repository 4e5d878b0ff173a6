use crate::support::*;
use pocket565_sdk::Color;

#[test]
fn run_writes_the_last_frame_the_animation_and_the_sound_and_ignores_checks_and_saves() {
    let folder = Folder::new();
    let tick = "(i32.store16 (i32.const 4096) (global.get $ticks)) (i32.store16 (i32.const 3646) (global.get $ticks))
        (i32.store16 (i32.const 4098) (i32.load16_u (i32.const 1024))) (i32.store (i32.const 1028) (i32.const 1))";
    folder.write("cart.wasm", cart("", tick));
    folder.write("cart.wasm.sav", [7; 1024]);
    folder.write("a.play", "wait 30\ncheck missing");
    let outcome = folder.pocket565("run cart.wasm a.play --png a.png --gif a.gif --wav a.wav").expect(0, &[]);
    assert_eq!((outcome.stderr, folder.read("cart.wasm.sav")), (String::new(), vec![7; 1024]));

    assert_eq!(decode_png(&folder.read("a.png")).1[..2], [Color(30).to_rgb(), [0; 3]]);
    assert_eq!(gif::DecodeOptions::new().read_info(&folder.read("a.gif")[..]).unwrap().into_iter().count(), 25);
    let mut wav = hound::WavReader::open(folder.path("a.wav")).unwrap();
    assert_eq!((wav.spec().sample_rate, wav.spec().channels, wav.len()), (48_000, 1, 30 * 800));
    assert!(wav.samples::<i16>().map(Result::unwrap).skip(799).step_by(800).eq(1..=30));
}

#[test]
fn a_crash_still_leaves_whole_files() {
    let folder = Folder::new();
    folder.write("cart.wasm", crashes_on_tick(4));
    folder.write("a.play", "wait 30");
    folder.pocket565("run cart.wasm a.play --png a.png --wav a.wav").expect(1, &["tick 4"]);
    assert_eq!(
        (decode_png(&folder.read("a.png")).0, hound::WavReader::open(folder.path("a.wav")).unwrap().len()),
        (160, 3200)
    );
}

#[test]
fn bad_arguments_are_refused_before_anything_is_lost() {
    let folder = Folder::new();
    folder.write("good.play", "wait 3000000");
    folder.write("bad.play", "wait 1\npress c");
    folder.write("old.png", "old");
    folder.pocket565("run builtin bad.play --png old.png").expect(2, &["bad.play:2: expected"]);
    folder.pocket565("run builtin none.play").expect(2, &["none.play"]);
    folder.pocket565("run builtin good.play --gif no/such.gif").expect(2, &["cannot write no/such.gif"]);
    folder.pocket565("run builtin good.play --png ./good.play").expect(2, &["is an input"]);
    folder.pocket565("run builtin good.play --wav a.wav").expect(2, &["12 hours"]);
    folder.pocket565("run builtin good.play --png old.png --gif no/such.gif").expect(2, &["no/such.gif"]);
    folder.pocket565("run builtin good.play --png bad.play").expect(2, &["bad.play", "a script's name"]);
    folder.pocket565("run builtin good.play --gif old.png").expect(2, &["old.png", "is not a GIF file"]);
    folder.pocket565("run builtin good.play --png x --gif ./x --wav x").expect(2, &["two outputs"]);
    folder.pocket565("--record old.png").expect(2, &["cannot record to old.png"]);
    folder.pocket565("--replay bad.play").expect(2, &["bad.play:2: expected"]);
    folder.pocket565("--replay good.play --seed 1").expect(2, &["cannot be used with"]);
    folder.pocket565("--replay good.play --save x").expect(2, &["cannot be used with"]);
    folder.pocket565("--scale 0").expect(2, &["--scale"]);
    folder.pocket565("--watch").expect(2, &["needs a ROM file"]);
    assert_eq!((folder.text("old.png"), folder.text("good.play")), ("old".into(), "wait 3000000".into()));
    assert!(!folder.names().iter().any(|name| name.contains("draft") || name == "x" || name == "a.wav"));
}

#[test]
#[cfg(target_os = "linux")]
fn scripts_at_and_past_the_limit_fit_in_400_mib() {
    let folder = Folder::new();
    let capped = |script: &str| {
        let line = format!("ulimit -d 409600 && exec \"$0\" run cart.wasm {script}");
        outcome(folder.command("sh").args(["-c", &line, POCKET565]).env("RAYON_NUM_THREADS", "2"))
    };
    folder.write("cart.wasm", crashes_on_tick(2));
    folder.write("full.play", "press a\n".repeat(8 << 20));
    capped("full.play").expect(1, &["crashed on tick 2"]);
    capped("/dev/zero").expect(2, &["limit of 64 MiB"]);
}

#[test]
fn an_output_may_have_any_name_again_and_again_but_not_a_read_only_one() {
    let folder = Folder::new();
    folder.write("a.play", "wait 1");
    for _ in 0..2 {
        folder.pocket565("run builtin a.play --png picture").expect(0, &[]);
    }
    folder.make_read_only("picture");
    folder.pocket565("run builtin a.play --png picture").expect(2, &["picture", "read-only"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_or_ctrl_c_leaves_every_output_as_it_was() {
    let folder = Folder::new();
    let outputs = ["a.gif", "a.png", "a.wav"];
    for name in outputs {
        folder.write(name, "old");
    }
    folder.write("a.play", "wait 2000000");
    folder.write("cart.wasm", cart("", "(memory.fill (i32.const 4096) (global.get $ticks) (i32.const 40960))"));
    let before = folder.names();
    let args = "run cart.wasm a.play --png a.png --gif a.gif";
    folder.pocket565_on_full_disk(&format!("{args} --wav a.wav")).expect(2, &["cannot write a.wav"]);

    // The tests themselves may have been started with signals ignored, as a background job is.
    let mut child = folder.command("env").args(["--default-signal", POCKET565]).args(args.split(' ')).spawn().unwrap();
    while !folder.names().iter().any(|name| name.contains("draft") && !folder.read(name).is_empty()) {
        assert!(child.try_wait().unwrap().is_none());
    }
    outcome(folder.command("sh").args(["-c", &format!("kill -INT {}", child.id())]));
    assert_eq!((child.wait().unwrap().code(), folder.names()), (Some(130), before));
    assert_eq!(outputs.map(|name| folder.text(name)), ["old"; 3]);
}

#[test]
#[cfg(unix)]
fn an_output_goes_through_a_link_and_into_a_device() {
    let folder = Folder::new();
    folder.write("a.play", "wait 1");
    std::os::unix::fs::symlink("real.png", folder.path("link.png")).unwrap();
    folder.pocket565("run builtin a.play --png link.png --gif real.png").expect(2, &["two outputs"]);
    folder.pocket565("run builtin a.play --png link.png --wav /dev/null").expect(0, &[]);
    assert!(folder.path("link.png").is_symlink() && folder.read("real.png").starts_with(b"\x89PNG"));
}

#[test]
fn stats_give_the_mean_and_the_heaviest_tick() {
    let folder = Folder::new();
    let fill = "(memory.fill (i32.const 4096) (i32.const 0) (i32.mul (i32.load8_u (i32.const 8)) (i32.const 1000)))";
    folder.write("cart.wasm", cart("", fill));
    folder.write("a.play", "wait 2\nhold b 1\nhold a 1");
    let stdout = folder.pocket565("run cart.wasm a.play --stats").expect(0, &["slowest: tick"]).stdout;
    let rows: Vec<Vec<_>> = stdout.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[1][..6], ["mean", "of", "4", "ticks", "12,055", "0.01%"]);
    assert_eq!(rows[2][..5], ["heaviest:", "tick", "3", "32,055", "0.02%"]);
    assert!(rows[2][5].ends_with('s'), "{stdout}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_command_keeps_compiled_roms_in_the_users_cache() {
    let folder = Folder::new();
    folder.write("a.play", "wait 1");
    folder.pocket565("run builtin a.play").expect(0, &[]);
    assert_eq!(folder.path(".cache/pocket565/compiled").read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_picture_reaches_the_very_file_that_is_standard_output() {
    use std::io::{Read, Seek};
    let folder = Folder::new();
    folder.write("a.play", "wait 1");
    let mut file = tempfile::tempfile_in(folder.path("")).unwrap();
    let args = ["run", "builtin", "a.play", "--png", "/dev/stdout"];
    assert!(folder.command(POCKET565).args(args).stdout(file.try_clone().unwrap()).status().unwrap().success());
    let mut bytes = Vec::new();
    file.rewind().unwrap();
    file.read_to_end(&mut bytes).unwrap();
    assert!(bytes.starts_with(b"\x89PNG") && folder.names() == ["a.play"]);
}

#[test]
#[cfg(unix)]
fn under_nohup_a_hang_up_stops_nothing() {
    let folder = Folder::new();
    folder.write("a.play", "wait 9");
    folder.write("cart.wasm", busy(100_000_000));
    let line = "trap '' HUP; \"$0\" run cart.wasm a.play --png a.png & while [ ! -e a.png ] && kill -HUP $!; do sleep 0.05; done; wait $!";
    outcome(folder.command("sh").args(["-c", line, POCKET565])).expect(0, &[]);
}

#[test]
fn scale_enlarges_the_png_and_every_frame_of_the_gif() {
    let folder = Folder::new();
    folder.write("a.play", "wait 40\npress a\nwait 40");
    folder.pocket565("run builtin a.play --png small.png --gif small.gif").expect(0, &[]);
    folder.pocket565("run builtin a.play --png large.png --gif large.gif --scale 3").expect(0, &[]);
    let [(_, small), (width, large)] = ["small.png", "large.png"].map(|name| decode_png(&folder.read(name)));
    assert!(width == 480 && large == enlarged(&small, 160, 3));

    let frames = |name| {
        let decoder = gif::DecodeOptions::new().read_info(std::io::Cursor::new(folder.read(name))).unwrap();
        decoder.into_iter().map(Result::unwrap).collect::<Vec<_>>()
    };
    let [small, large] = ["small.gif", "large.gif"].map(frames);
    assert!(small.len() > 2 && small.len() == large.len());
    for (small, large) in small.iter().zip(large) {
        assert_eq!((3 * small.left, 3 * small.top, small.delay), (large.left, large.top, large.delay));
        assert!(small.palette == large.palette && *large.buffer == enlarged(&small.buffer, small.width.into(), 3));
    }
    folder.pocket565("run builtin a.play --png none.png --scale 0").expect(2, &["--scale"]);
}
