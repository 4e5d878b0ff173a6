use crate::support::{desktop::*, *};

#[test]
fn a_crash_gets_a_screen_and_a_message_and_can_be_rewound() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", cart("", "(loop (br_if 0 (i32.load8_u (i32.const 8))))"));
    let mut emulator = desktop.play("cart.wasm --scale 1");
    let is_crash_screen = || desktop.screenshot(160, 128)[0] != [0; 3];
    for _ in 0..2 {
        emulator.keys("BackSpace");
        eventually(|| "the game".into(), || (!is_crash_screen()).then_some(()));
        emulator.keys("z");
        emulator.expect("cart.wasm: the cart crashed on tick");
        eventually(|| "the crash screen".into(), || is_crash_screen().then_some(()));
    }
    assert_eq!(emulator.quit(), 1);
}

#[test]
fn a_bad_rom_gets_its_one_line_on_a_desktop_too() {
    let desktop = Desktop::new();
    desktop.folder.write("bad.wasm", module(&[MEMORY, CONSOLE]));
    let outcome = outcome(desktop.command(POCKET565).arg("bad.wasm")).expect(2, &[]);
    assert_eq!(outcome.stderr, "pocket565: cannot load the ROM bad.wasm: it does not export `tick`\n");
}

#[test]
fn with_no_display_or_a_missing_library_the_message_says_what_to_do() {
    let desktop = Desktop::new();
    desktop.folder.pocket565("--record a.play").expect(2, &["DISPLAY", "`pocket565 run`"]);
    assert!(!desktop.folder.path("a.play").exists());

    desktop.compile("missing_library.c", "-shared -fPIC -o missing.so");
    for library in ["libxkbcommon-x11", "libXcursor"] {
        let mut command = desktop.command("timeout");
        command.args(["60", POCKET565]).env("LD_PRELOAD", desktop.folder.path("missing.so")).env("MISSING", library);
        let outcome = outcome(&mut command);
        assert!(!outcome.expect(2, &["apt install"]).stderr.contains("panicked"));
    }
}

#[test]
fn a_window_destroyed_from_outside_loses_nothing() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", counter());
    let mut emulator = desktop.play("cart.wasm --record a.play");
    eventually(|| "some ticks".into(), || desktop.folder.text("a.play").contains("wait").then_some(()));
    emulator.window("windowclose", "");
    assert!(
        [0, 2].contains(&emulator.exit_status()) && !emulator.stderr().contains("panicked"),
        "{}",
        emulator.stderr()
    );
    assert!(desktop.folder.text("a.play").ends_with("check end\n"));
}

#[test]
fn watch_replays_the_input_on_each_good_rom_and_survives_the_rest() {
    let desktop = Desktop::new();
    // Turns its first pixel to this colour once A has been pressed, and saves.
    let version = |color: u16| {
        cart(
            "",
            &format!(
                "(if (i32.load8_u (i32.const 8)) (then (i32.store (i32.const 4096) (i32.const {color})) (i32.store (i32.const 1024) (i32.const 1))))"
            ),
        )
    };
    let shows =
        |color: [u8; 3]| eventually(|| format!("{color:?}"), || (desktop.screenshot(1, 1) == [color]).then_some(()));
    desktop.folder.write("cart.wasm", version(0xf800));
    let mut emulator = desktop.play("cart.wasm --watch");
    emulator.keys("z");
    shows([255, 0, 0]);
    desktop.take_focus_away();

    desktop.folder.write("cart.wasm", &version(0x07e0)[..40]);
    emulator.expect("truncated");
    std::fs::remove_file(desktop.folder.path("cart.wasm")).unwrap();
    shows(pocket565_sdk::Color::hex(0x901828).to_rgb());
    desktop.folder.write("cart.wasm", crashes_on_tick(1));
    emulator.expect("crashed on tick 1");
    desktop.folder.write("cart.wasm", version(0x001f));
    shows([0, 0, 255]);

    assert!(emulator.window("getwindowname", "").contains("not saving"));
    signal(&emulator.process, "INT");
    assert_eq!((emulator.exit_status(), desktop.folder.path("cart.wasm.sav").exists()), (0, false));
}

#[test]
fn a_log_that_nobody_reads_does_not_freeze_the_window() {
    let desktop = Desktop::new();
    let chatty =
        "(memory.fill (i32.const 16) (i32.const 1) (i32.const 1008)) (i32.store (i32.const 12) (i32.const 1008))";
    desktop.folder.write("cart.wasm", cart("", chatty));
    let (_unread, pipe) = std::io::pipe().unwrap();
    let mut emulator =
        desktop.open_with_stderr(desktop.command(POCKET565).args(["cart.wasm", "--record", "a.play"]), pipe);
    // Each tick prints 5 kB, and a pipe holds 64.
    let ticks = || pocket565_core::timeline::Script::parse(&desktop.folder.text("a.play")).unwrap().ticks();
    eventually(|| "a hundred ticks".into(), || (ticks() > 100).then_some(()));
    assert_eq!(emulator.quit(), 0);
}

#[test]
fn a_cart_that_cannot_keep_up_says_so() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", busy(100_000_000));
    let mut emulator = desktop.play("cart.wasm --scale 1");
    emulator.expect("cart.wasm: the cart cannot keep up");
    assert_eq!(emulator.quit(), 0);
}
