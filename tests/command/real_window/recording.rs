use crate::support::{desktop::*, *};

#[test]
fn snake_played_by_real_keys_is_on_screen_pixel_for_pixel_and_its_recording_becomes_a_test() {
    let desktop = Desktop::new();
    let (folder, mut emulator) = (&desktop.folder, desktop.play("--record game.play"));
    eventually(|| "the title".into(), || (desktop.screenshot(1, 1) != [[0; 3]]).then_some(()));
    emulator.keys("Down z F2 Up Left F5 Down F9 BackSpace Return");
    let replayed = || {
        folder.pocket565("run builtin game.play --png last.png").expect(0, &[]);
        decode_png(&folder.read("last.png")).1
    };
    let is_paused_alike = || folder.text("game.play").contains("hold start") && desktop.shows(&replayed(), 640, 512);
    eventually(|| folder.text("game.play"), || is_paused_alike().then_some(()));

    emulator.keys("F12 F12 F3");
    assert_eq!(emulator.quit(), 0);
    let script = folder.text("game.play");
    assert!(["hold down", "hold a", "check tick-", "hold up"].iter().all(|line| script.contains(line)), "{script}");
    // The first capture's notice was showing when the second was taken.
    assert!(decode_png(&folder.read("pocket565-2.png")).1 == enlarged(&replayed(), 160, 4));
    assert!(folder.read("pocket565-1.gif").starts_with(b"GIF89a"));
    folder.pocket565("test builtin game.play --update").expect(0, &["end.png"]);
    folder.pocket565("test builtin game.play").expect(0, &[]);
}

#[test]
fn a_reset_begins_a_numbered_recording_and_a_kill_leaves_it_usable() {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    folder.write("cart.wasm", counter());
    folder.write("cart.wasm.sav", [[0xab].as_slice(), &[0; 1023]].concat());
    folder.write("a-2.play", "mine");
    let emulator = desktop.play("cart.wasm --record a.play --seed 9");
    emulator.keys("z z F8 x");
    eventually(|| folder.text("a-3.play"), || folder.text("a-3.play").contains("hold b").then_some(()));
    drop(emulator);
    assert!(folder.text("a.play").contains("hold a") && folder.text("a.play").ends_with("check end\n"));
    assert!(folder.text("a-3.play").starts_with("seed 9\nsave ab\n") && folder.text("a-2.play") == "mine");
    folder.pocket565("run cart.wasm a-3.play").expect(0, &[]);
}

#[test]
fn the_recording_of_a_crash_reproduces_it() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", crashes_on_tick(7));
    let _emulator = desktop.play("cart.wasm --record a.play");
    eventually(|| "the recording".into(), || desktop.folder.text("a.play").ends_with("wait 7\n").then_some(()));
    desktop.folder.pocket565("run cart.wasm a.play").expect(1, &["tick 7"]);
}

#[test]
fn a_replay_is_shown_and_then_hands_over_the_controls() {
    let desktop = Desktop::new();
    desktop.folder.write("probe.wasm", probe());
    desktop.folder.write("a.play", "save 01\nhold up+b 20");
    let mut emulator = desktop.play("probe.wasm --replay a.play");
    emulator.expect_buttons("U....B..");
    emulator.expect_buttons("........");
    emulator.keys("z");
    emulator.expect_buttons("....A...");
    assert_eq!((emulator.quit(), desktop.folder.path("probe.wasm.sav").exists()), (0, false));
}

#[test]
fn looking_at_a_build_that_crashes_costs_none_of_the_play() {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    let recorded = || pocket565_core::timeline::Script::parse(&folder.text("a.play")).unwrap().ticks();
    folder.write("cart.wasm", counter());
    let mut emulator = desktop.play("cart.wasm --watch --record a.play");
    eventually(|| "some play".into(), || (recorded() > 20).then_some(()));
    let played = recorded();
    folder.write("cart.wasm", crashes_on_tick(5));
    emulator.expect("crashed on tick 5");
    emulator.keys("BackSpace");
    emulator.expect("crashed on tick 5");
    assert_eq!(emulator.quit(), 1);
    assert!(recorded() >= played, "{}", folder.text("a.play"));
}

#[test]
fn on_a_full_disk_the_recording_stays_whole_and_quitting_says_what_was_lost() {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    folder.write("cart.wasm", counter());
    folder.write("cart.wasm.sav", [1; 1024]);
    folder.pocket565_on_full_disk("cart.wasm --record a.play").expect(2, &["cannot record to a.play"]);
    let mut emulator = desktop.play_without_vulkan("cart.wasm --scale 1 --record a.play");
    emulator.fill_disk();
    emulator.expect("cannot write a.play");
    assert_eq!(emulator.quit(), 2);
    emulator.expect("the end of the recording is lost");
    assert!(!emulator.stderr().contains("the recording is a.play") && folder.text("a.play").contains("0101\n"));
    folder.pocket565("run cart.wasm a.play").expect(0, &[]);
}

#[test]
fn f4_on_a_crash_screen_saves_a_script_that_reproduces_it() {
    let desktop = Desktop::new();
    let tick = "(if (i32.eq (i32.load8_u (i32.const 8)) (i32.const 32)) (then unreachable))";
    desktop.folder.write("cart.wasm", cart(r#"(@custom "pocket565.title" "Zo\c3\a9")"#, tick));
    let mut emulator = desktop.play("cart.wasm --scale 1");
    assert_eq!(emulator.window("getwindowname", ""), "Zoé");
    emulator.keys("z x");
    emulator.expect("crashed on tick");
    emulator.keys("F4");
    emulator.expect("wrote cart-1.play");
    let replayed = desktop.folder.pocket565("run cart.wasm cart-1.play").expect(1, &["crashed on tick"]);
    assert!(emulator.stderr().contains(&replayed.stderr) && desktop.folder.text("cart-1.play").contains("hold a"));
}

#[test]
fn under_watch_no_tick_passes_while_the_author_is_in_another_window() {
    let desktop = Desktop::new();
    let recorded = || pocket565_core::timeline::Script::parse(&desktop.folder.text("a.play")).unwrap().ticks();
    desktop.folder.write("cart.wasm", counter());
    let _emulator = desktop.play("cart.wasm --watch --record a.play");
    eventually(|| "some play".into(), || (recorded() > 20).then_some(()));
    desktop.take_focus_away();
    let is_still = || {
        let before = recorded();
        desktop.xdotool("sleep 2");
        (recorded() == before).then_some(())
    };
    eventually(|| "a pause".into(), is_still);
}
