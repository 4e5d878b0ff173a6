use crate::support::{desktop::*, *};

/// Gives each pixel a colour of its own.
fn gradient() -> (Vec<u8>, Vec<[u8; 3]>) {
    let paint = "(global.set $ticks (i32.const 0)) (loop
        (i32.store16 offset=4096 (i32.shl (global.get $ticks) (i32.const 1)) (i32.mul (global.get $ticks) (i32.const 11)))
        (global.set $ticks (i32.add (global.get $ticks) (i32.const 1))) (br_if 0 (i32.lt_u (global.get $ticks) (i32.const 20480))))";
    (cart("", paint), (0..20_480u16).map(|index| pocket565_sdk::Color(index.wrapping_mul(11)).to_rgb()).collect())
}

#[test]
fn every_pixel_stays_exact_at_any_size_through_pixels_and_through_softbuffer() {
    let (desktop, (rom, picture)) = (Desktop::new(), gradient());
    desktop.folder.write("cart.wasm", rom);
    for has_vulkan in [true, false] {
        let args = "cart.wasm --scale 3";
        let mut emulator = if has_vulkan { desktop.play(args) } else { desktop.play_without_vulkan(args) };
        assert!(emulator.window("getwindowgeometry", "").ends_with("480x384"));
        let libraries = std::fs::read_to_string(format!("/proc/{}/maps", emulator.process.0.id())).unwrap();
        assert_eq!(libraries.contains("libvulkan_"), has_vulkan);
        for (width, height) in [(480, 384), (701, 555), (700, 554), (161, 700), (1, 1), (100, 300), (1023, 767)] {
            emulator.window("windowsize", &format!("{width} {height}"));
            eventually(
                || format!("{width}×{height}"),
                || desktop.shows(&picture, width.max(160), height.max(128)).then_some(()),
            );
        }
        emulator.window("windowunmap --sync", "");
        emulator.window("windowmap --sync", "");
        emulator.window("windowfocus --sync", "");
        eventually(|| "the picture to come back".into(), || desktop.shows(&picture, 1023, 767).then_some(()));
        assert_eq!(emulator.quit(), 0);
    }
}

#[test]
fn dragging_the_corner_about_never_hangs() {
    let desktop = Desktop::new();
    let mut emulator = desktop.play("--scale 2");
    for width in (200..900).step_by(5) {
        emulator.window("windowsize", &format!("{width} {}", 200 + width % 300));
    }
    assert_eq!(emulator.quit(), 0);
}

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

    for library in ["libxkbcommon-x11.so.0", "libXcursor.so.1"] {
        let broken = Folder::new();
        [library, &library[..library.len() - 2]].iter().for_each(|name| broken.write(name, ""));
        let outcome = outcome(desktop.command(POCKET565).env("LD_LIBRARY_PATH", broken.path("")));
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
    shows([255, 0, 0]);
    desktop.folder.write("cart.wasm", crashes_on_tick(1));
    emulator.expect("crashed on tick 1");
    desktop.folder.write("cart.wasm", version(0x001f));
    shows([0, 0, 255]);

    assert!(emulator.window("getwindowname", "").contains("not saving"));
    signal(&emulator.process, "INT");
    assert_eq!((emulator.exit_status(), desktop.folder.path("cart.wasm.sav").exists()), (0, false));
}
