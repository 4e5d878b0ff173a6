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
    taps.extend([("z", "....A..."), ("x", ".....B.."), ("Return", "......S."), ("62", ".......E")]);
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
fn the_controls_file_remaps_and_a_mistake_in_it_gets_its_line() {
    let desktop = Desktop::new();
    desktop.folder.write("pocket565/controls.toml", "[keys]\n\na = \"Banana\"\n");
    desktop.folder.pocket565("").expect(2, &["controls.toml:3: ", "Banana"]);
    desktop.folder.write("pocket565/controls.toml", "\u{feff}[keys]\r\na = [\"k\", \"Space\"]\r\n");
    let mut emulator = probed(&desktop);
    emulator.keys("z");
    assert_taps(&desktop, &mut emulator, &[("x", ".....B.."), ("k", "....A..."), ("space", "....A...")]);
}
