use crate::support::{desktop::*, pads::*, *};

/// Holds A on a pad that has just been plugged in. Presses from before the emulator has settled on it are lost.
fn hold_until_heard(pads: &mut Pads, emulator: &mut Emulator, pad: u8) {
    let is_held = || emulator.stderr().lines().rfind(|line| line.starts_with("held")) == Some("held ....A...");
    eventually(
        || format!("pad {pad}: {}", emulator.stderr()),
        || {
            pads.send(pad, SOUTH, 0);
            pads.send(pad, SOUTH, 1);
            std::thread::sleep(std::time::Duration::from_millis(300));
            is_held().then_some(())
        },
    );
    emulator.skip_output();
}

/// Plugs a pad in, waits until it is heard, and takes it away again.
fn come_and_go(pads: &mut Pads, emulator: &mut Emulator, pad: u8) {
    pads.plug(pad, XBOX);
    hold_until_heard(pads, emulator, pad);
    pads.unplug(pad);
    emulator.expect_buttons("........");
}

#[track_caller]
fn assert_presses(pads: &mut Pads, emulator: &mut Emulator, rest: i32, presses: &[(Part, i32, &str)]) {
    for &(part, value, buttons) in presses {
        pads.send(1, part, value);
        emulator.expect_buttons(buttons);
        pads.send(1, part, rest);
        emulator.expect_buttons("........");
    }
}

#[test]
fn buttons_d_pad_and_stick_work_on_a_pad_that_is_there_from_the_start() {
    let desktop = Desktop::new();
    let mut pads = Pads::new(&desktop);
    pads.plug(1, XBOX);
    let mut emulator = pads.play(&desktop, &probe());
    emulator.expect_buttons("........");
    let presses = [
        (SOUTH, 1, "....A..."),
        (EAST, 1, ".....B.."),
        (START, 1, "......S."),
        (SELECT, 1, ".......E"),
        (HAT_Y, -1, "U......."),
        (HAT_Y, 1, ".D......"),
        (HAT_X, -1, "..L....."),
        (HAT_X, 1, "...R...."),
        (Y, -32767, "U......."),
        (Y, 32767, ".D......"),
        (X, -32767, "..L....."),
        (X, 32767, "...R...."),
    ];
    assert_presses(&mut pads, &mut emulator, 0, &presses);

    // A stick that rests off centre, then points 25° above right.
    pads.send(1, X, 6000);
    pads.send(1, Y, -13848);
    pads.send(1, X, 29697);
    emulator.expect_buttons("...R....");
    pads.send(1, SOUTH, 1);
    emulator.expect_buttons("...RA...");
}

#[test]
fn pads_come_late_and_together_share_buttons_and_let_go_when_unplugged() {
    let desktop = Desktop::new();
    let mut pads = Pads::new(&desktop);
    let mut emulator = pads.play(&desktop, &probe());
    emulator.expect_buttons("........");
    // Stopped, the emulator gets all three in one poll.
    come_and_go(&mut pads, &mut emulator, 9);
    signal(&emulator.process, "STOP");
    (1..=3).for_each(|pad| pads.plug(pad, XBOX));
    signal(&emulator.process, "CONT");

    hold_until_heard(&mut pads, &mut emulator, 3);
    pads.send(2, SOUTH, 1);
    pads.send(2, HAT_Y, -1);
    emulator.expect_buttons("U...A...");
    pads.send(3, SOUTH, 0);
    pads.send(3, EAST, 1);
    emulator.expect_buttons("U...AB..");
    pads.unplug(2);
    emulator.expect_buttons(".....B..");
}

#[test]
fn a_pad_that_comes_before_gilrs_is_listening_is_found() {
    let desktop = Desktop::new();
    desktop.compile("slow_udev.c", "-shared -fPIC -o slow.so");
    let mut pads = Pads::new(&desktop);
    let mut command = pads.command(&desktop, &probe());
    let mut emulator = desktop.open(command.env(PRELOAD.0, format!("./slow.so {}", PRELOAD.1)));
    eventually(|| emulator.stderr(), || emulator.stderr().contains("udev is slow").then_some(()));
    std::thread::sleep(std::time::Duration::from_secs(2));
    emulator.skip_output();

    // gilrs misses the second of these, so a new one takes its place.
    signal(&emulator.process, "STOP");
    (1..=2).for_each(|pad| pads.plug(pad, XBOX));
    signal(&emulator.process, "CONT");
    emulator.expect("udev is slow");
    pads.plug(3, XBOX);
    hold_until_heard(&mut pads, &mut emulator, 3);
}

#[test]
fn a_shoulder_button_rewinds_from_a_crash() {
    let desktop = Desktop::new();
    let mut pads = Pads::new(&desktop);
    pads.plug(1, XBOX);
    let mut emulator = pads.play(&desktop, &crashes_on_tick(5));
    emulator.expect("crashed on tick 5");
    [1, 0].into_iter().for_each(|value| pads.send(1, LEFT_SHOULDER, value));
    emulator.expect("crashed on tick 5");
}

#[test]
fn cheap_pads_have_all_four_directions_and_all_four_buttons() {
    // After the model: which of its buttons, from 1, are A, B, select and start.
    for (model, places) in [
        ("0079 0011 0110 120", [2, 3, 9, 10]),
        ("0079 0011 0100 120", [3, 2, 9, 10]),
        ("081f e401 0110 120", [3, 2, 9, 10]),
        ("0583 2060 0110 120", [2, 1, 7, 8]),
        // No database lists these two.
        ("1209 7565 0100 120", [1, 2, 9, 10]),
        ("1209 7565 0100 130", [1, 2, 9, 10]),
    ] {
        let desktop = Desktop::new();
        let mut pads = Pads::new(&desktop);
        pads.plug(1, model);
        let mut emulator = pads.play(&desktop, &probe());
        emulator.expect_buttons("........");
        let directions = [(Y, 0, "U......."), (Y, 255, ".D......"), (X, 0, "..L....."), (X, 255, "...R....")];
        assert_presses(&mut pads, &mut emulator, 127, &directions);
        let first = u16::from_str_radix(&model[15..], 16).unwrap();
        for (place, held) in places.into_iter().zip(["....A...", ".....B..", ".......E", "......S."]) {
            assert_presses(&mut pads, &mut emulator, 0, &[(button(first + place - 1), 1, held)]);
        }
        pads.send(1, X, 0);
        emulator.expect_buttons("..L.....");
        pads.send(1, Y, 0);
        emulator.expect_buttons("U.L.....");
    }
}

#[test]
fn the_controls_file_names_the_buttons_of_an_unlisted_pad_by_number() {
    let desktop = Desktop::new();
    desktop.folder.write("pocket565/controls.toml", "[pad]\na = [3, 'NORTH']\nb = '1'\nstart = 'Start'\n");
    let mut pads = Pads::new(&desktop);
    pads.plug(1, "1209 7565 0100 120");
    let mut emulator = pads.play(&desktop, &probe());
    emulator.expect_buttons("........");
    assert_presses(
        &mut pads,
        &mut emulator,
        0,
        &[(button(0x122), 1, "....A..."), (button(0x120), 1, ".....B.."), (button(0x129), 1, "......S.")],
    );
}

#[test]
fn plugging_and_unplugging_leaks_no_threads() {
    let desktop = Desktop::new();
    let mut pads = Pads::new(&desktop);
    let mut emulator = pads.play(&desktop, &probe());
    emulator.expect_buttons("........");
    for pad in 1..=6 {
        come_and_go(&mut pads, &mut emulator, pad);
    }
    // One listens, and the latest recounts may each have left one that ends at the next plug.
    let threads = emulator.thread_names();
    assert!((1..=6).contains(&threads.iter().filter(|name| name.starts_with("gilrs")).count()), "{threads:?}");
}
