//! The real RetroArch, under Xvfb.

use crate::play::rgb;
use crate::support::{desktop::Desktop, front_end::core_path, *};
use pocket565_engine::Machine;

const SETTINGS: &str = r#"
video_driver = "sdl2"
input_driver = "sdl2"
audio_driver = "null"
video_gpu_screenshot = "false"
pause_nonactive = "false"
config_save_on_exit = "false"
savefile_directory = "."
suspend_screensaver_enable = "false"
core_options_path = "options.cfg"
global_core_options = "true"
"#;

/// The last of this many frames, and what RetroArch logged.
fn retroarch(desktop: &Desktop, settings: &str, content: &[&str], frames: u32) -> (Vec<[u8; 3]>, Outcome) {
    let folder = &desktop.folder;
    folder.write("retroarch.cfg", format!("{SETTINGS}{settings}"));
    let _ = std::fs::remove_file(folder.path("shot.png"));
    let mut command = desktop.command("timeout");
    command
        .args(["120", "retroarch", "--verbose", "--config", "retroarch.cfg", "--libretro"])
        .arg(core_path())
        .args(content);
    let outcome =
        outcome(command.args([&format!("--max-frames={frames}"), "--max-frames-ss", "--max-frames-ss-path=shot.png"]));
    let shot = folder.read("shot.png");
    (if shot.is_empty() { Vec::new() } else { decode_png(&shot).1 }, outcome)
}

#[test]
fn retroarch_shows_exact_pixels_of_a_rom_and_of_snake_with_no_content() {
    let desktop = Desktop::new();
    let (bytes, picture) = gradient();
    desktop.folder.write("gradient.wasm", bytes);
    let (shot, outcome) = retroarch(&desktop, "", &["gradient.wasm"], 5);
    outcome.expect(0, &["SET_PIXEL_FORMAT: RGB565", "48000.00 Hz"]);
    assert!(shot == picture);

    desktop.folder.write("options.cfg", "pocket565_seed = \"565\"");
    let mut snake = Machine::new(&rom(SNAKE), 565).unwrap();
    (0..40).for_each(|_| _ = snake.tick(0));
    assert!(retroarch(&desktop, "", &[], 40).0 == rgb(&snake.registers().frame));
}

#[test]
fn in_retroarch_the_save_survives_a_restart_with_run_ahead_and_rewind_on() {
    let desktop = Desktop::new();
    let count_boots = r#"(if (i32.eq (global.get $ticks) (i32.const 3)) (then
        (i32.store8 (i32.const 2047) (i32.add (i32.load8_u (i32.const 2047)) (i32.const 1))) (i32.store (i32.const 12) (i32.const 4))))
        (i32.store16 (i32.const 4096) (i32.load8_u (i32.const 2047)))"#;
    desktop.folder.write("boots.wasm", cart(r#"(data (i32.const 16) "%s%n")"#, count_boots));
    let mut save = [7; 1024];
    desktop.folder.write("boots.srm", save);
    for settings in [
        "",
        "run_ahead_enabled = \"true\"\nrun_ahead_frames = \"2\"\nrun_ahead_secondary_instance = \"false\"",
        "rewind_enable = \"true\"",
    ] {
        save[1023] += 1;
        let (shot, outcome) = retroarch(&desktop, settings, &["boots.wasm"], 20);
        outcome.expect(0, &["[Pocket565] %s%n"]);
        assert_eq!(shot[0], pocket565_sdk::Color(save[1023].into()).to_rgb());
        assert!(desktop.folder.read("boots.srm") == save);
    }
}

#[test]
fn retroarch_logs_why_a_rom_is_refused() {
    let desktop = Desktop::new();
    desktop.folder.write("bad.wasm", module(&[MEMORY, TICK]));
    retroarch(&desktop, "", &["bad.wasm"], 5).1.expect(1, &["cannot load the ROM: it does not export `console_v1`"]);
}
