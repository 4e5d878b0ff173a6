use crate::support::{desktop::*, *};

#[test]
fn a_capture_that_fails_says_so_and_leaves_no_file() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", gradient().0);
    let mut emulator = desktop.play_without_vulkan("cart.wasm --scale 1");
    emulator.fill_disk();
    emulator.keys("F12");
    emulator.expect("cannot write cart-1.png");
    emulator.keys("F3");
    emulator.expect("cannot write cart-1.gif");
    assert_eq!(emulator.quit(), 0);
    assert!(!desktop.folder.names().iter().any(|name| name.starts_with("cart-") || name.contains("draft")));
}

#[test]
fn quitting_during_a_slow_gif_says_what_it_waits_for_and_ctrl_c_gives_it_up() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", busy(100_000_000));
    let mut emulator = desktop.play_without_vulkan("cart.wasm --scale 1 --record a.play");
    desktop.xdotool("sleep 4");
    emulator.keys("F3 Escape");
    emulator.expect("the recording is a.play");
    emulator.expect("finishing cart-1.gif; Ctrl-C gives it up");
    signal(&emulator.process, "INT");
    assert_eq!(emulator.exit_status(), 2);
    emulator.expect("cart-1.gif was not written");
    assert!(!desktop.folder.names().iter().any(|name| name.starts_with("cart-") || name.contains("draft")));
}

#[test]
fn pictures_are_written_at_the_windows_scale() {
    let desktop = Desktop::new();
    let (rom, picture) = gradient();
    desktop.folder.write("cart.wasm", rom);
    let mut emulator = desktop.play_without_vulkan("cart.wasm --scale 3");
    emulator.keys("x F12");
    emulator.expect("wrote cart-1.png");
    assert!(decode_png(&desktop.folder.read("cart-1.png")) == (480, enlarged(&picture, 160, 3)));

    emulator.window("windowsize --sync", "400 300");
    eventually(|| "a smaller picture".into(), || desktop.shows(&picture, 400, 300).then_some(()));
    emulator.keys("F3");
    emulator.expect("wrote cart-1.gif");
    let gif = gif::DecodeOptions::new().read_info(std::io::Cursor::new(desktop.folder.read("cart-1.gif"))).unwrap();
    assert_eq!((gif.width(), gif.height()), (320, 256));
}
