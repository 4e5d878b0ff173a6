use crate::support::{desktop::*, *};

fn probed(desktop: &Desktop) -> Emulator<'_> {
    desktop.folder.write("probe.wasm", probe());
    let mut emulator = desktop.play("probe.wasm --scale 1");
    emulator.expect_buttons("........");
    emulator
}

#[track_caller]
fn assert_taps(desktop: &Desktop, emulator: &mut Emulator, taps: &[(&str, &str)]) {
    for (key, buttons) in taps {
        desktop.xdotool(&format!("key --delay 0 {key}"));
        emulator.expect_buttons(buttons);
        emulator.expect_buttons("........");
    }
}

#[test]
fn each_default_key_works_however_short_the_tap() {
    let desktop = Desktop::new();
    let directions = ["U.......", ".D......", "..L.....", "...R...."];
    let mut taps: Vec<_> =
        ["Up", "Down", "Left", "Right", "w", "s", "a", "d"].into_iter().zip(directions.repeat(2)).collect();
    // 62 is the right shift key, which xdotool would otherwise press together with the left.
    taps.extend([
        ("z", "....A..."),
        ("space", "....A..."),
        ("x", ".....B.."),
        ("Return", "......S."),
        ("62", ".......E"),
    ]);
    assert_taps(&desktop, &mut probed(&desktop), &taps);
}

#[test]
fn keys_go_by_position_on_a_french_keyboard() {
    let desktop = Desktop::new();
    desktop.xdotool("key Control_L");
    outcome(desktop.command("setxkbmap").arg("fr")).expect(0, &[]);
    assert_taps(&desktop, &mut probed(&desktop), &[("z", "U......."), ("q", "..L....."), ("w", "....A...")]);
}

#[test]
fn leaving_and_returning_with_keys_down_leaves_none_stuck_and_presses_none() {
    let desktop = Desktop::new();
    let mut emulator = probed(&desktop);
    assert_taps(&desktop, &mut emulator, &[("x", ".....B..")]);
    desktop.xdotool("keydown Up");
    emulator.expect_buttons("U.......");
    desktop.take_focus_away();
    eventually(|| "the pause notice".into(), || (desktop.screenshot(160, 128)[127 * 160] != [0; 3]).then_some(()));
    desktop.xdotool("keyup Up keydown z");
    emulator.window("windowfocus --sync", "");
    emulator.expect_buttons("........");
    // Long enough for the held key to repeat.
    desktop.xdotool("sleep 1 keyup z");
    assert_taps(&desktop, &mut emulator, &[("x", ".....B..")]);
}

#[test]
fn the_controls_file_remaps() {
    let desktop = Desktop::new();
    desktop.folder.write("pocket565/controls.toml", "\u{feff}[keys]\r\nA = [\"k\", \"Tab\", 1]\r\nmute = []\r\n");
    let mut emulator = probed(&desktop);
    emulator.keys("z space");
    assert_taps(
        &desktop,
        &mut emulator,
        &[("x", ".....B.."), ("k", "....A..."), ("Tab", "....A..."), ("1", "....A...")],
    );
}

#[test]
fn alt_and_enter_is_not_start() {
    let desktop = Desktop::new();
    let mut emulator = probed(&desktop);
    emulator.keys("alt+Return");
    assert_taps(&desktop, &mut emulator, &[("x", ".....B.."), ("Return", "......S.")]);
}

#[test]
fn escape_is_where_the_layout_puts_it() {
    // X's codes for the two positions. Without its zero, xdotool would take the first for a digit.
    const ESCAPE_KEY: &str = "09";
    const CAPS_LOCK_KEY: &str = "66";
    let desktop = Desktop::new();
    desktop.xdotool("key Control_L");
    outcome(desktop.command("setxkbmap").args(["-option", "caps:swapescape"])).expect(0, &[]);
    let mut emulator = probed(&desktop);
    emulator.keys(ESCAPE_KEY);
    emulator.keys(ESCAPE_KEY);
    assert_taps(&desktop, &mut emulator, &[("x", ".....B..")]);
    emulator.keys(CAPS_LOCK_KEY);
    assert_eq!(emulator.exit_status(), 0);
}
