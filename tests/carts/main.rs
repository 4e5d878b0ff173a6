//! `make carts`: `dev`, `upgrade`, and carts in each language, with the real compilers.
#![cfg(target_os = "linux")]

mod languages;
#[path = "../support/mod.rs"]
mod support;
mod tour;

use pocket565_sdk::Color;
use std::fs;
use support::{carts::*, desktop::*, *};

const CART: &str = r#"use pocket565_sdk::*;
struct Game;
impl Cart for Game {
    fn boot(_: &mut Console) -> Self { Game }
    fn tick(&mut self, console: &mut Console) {
        console.screen.clear(Color::BLUE);
        console.screen.sprite(80, 60, include_sprite!("../../my art/dot.png"));
        // more
    }
}
cart!(Game);
"#;

fn in_cart(desktop: &Desktop, args: &[&str]) -> std::process::Command {
    let mut command = with_toolchain(desktop.command(WITH_TOOLCHAIN), args);
    command.current_dir(desktop.folder.path("cart"));
    command
}

fn save_dot(folder: &Folder, color: Color) {
    folder.write("my art/dot.png", pocket565_replay::encode_png(&[[color; 160]; 128], 1).unwrap());
}

fn start_cart() -> Desktop {
    let desktop = Desktop::new();
    desktop.folder.pocket565("new cart").expect(0, &[]);
    desktop.folder.write("cart/src/lib.rs", CART);
    save_dot(&desktop.folder, Color::RED);
    desktop
}

fn dev(desktop: &Desktop) -> Emulator<'_> {
    desktop.open(&mut in_cart(desktop, &["pocket565", "dev", "--scale", "1"]))
}

#[track_caller]
fn wait_for_pixel(desktop: &Desktop, x: usize, y: usize, color: Color) {
    let pixel = || desktop.screenshot(160, 128)[y * 160 + x];
    eventually(|| format!("{color:x?} in place of {:x?}", pixel()), || (pixel() == color.to_rgb()).then_some(()));
}

#[test]
fn a_new_carts_save_states_are_small_until_build_rs_asks_for_more_memory() {
    let desktop = start_cart();
    let state_size = || {
        outcome(&mut in_cart(&desktop, &["cargo", "rom"])).expect(0, &[]);
        pocket565_libretro::Game::load(&desktop.folder.read("cart/game.wasm"), 0).unwrap().state_size()
    };
    desktop.folder.edit("cart/src/lib.rs", "// more", "console.log(format!(\"{}\", console.tick));");
    assert!((2 << 20..3 << 20).contains(&state_size()));
    desktop.folder.edit("cart/build.rs", "// println!", "println!");
    assert!(state_size() > 16 << 20);
}

#[test]
fn dev_shows_each_saved_change_and_outlives_a_mistake() {
    let desktop = start_cart();
    let folder = &desktop.folder;
    folder.write("older.png", pocket565_replay::encode_png(&[[Color::GREEN; 160]; 128], 1).unwrap());
    let mut emulator = dev(&desktop);
    wait_for_pixel(&desktop, 90, 70, Color::RED);
    save_dot(folder, Color::YELLOW);
    wait_for_pixel(&desktop, 90, 70, Color::YELLOW);
    fs::rename(folder.path("older.png"), folder.path("my art/dot.png")).unwrap();
    wait_for_pixel(&desktop, 90, 70, Color::GREEN);

    folder.edit("cart/src/lib.rs", "// more", "extra::more(console);");
    emulator.expect("error[E0433]");
    emulator.expect("--> src/lib.rs:8:9");
    wait_for_pixel(&desktop, 0, 0, Color::hex(0x901828));
    wait_for_pixel(&desktop, 90, 70, Color::GREEN);
    folder.edit("cart/src/lib.rs", "struct Game;", "mod extra; struct Game;");
    emulator.expect("file not found for module `extra`");
    // No build has read this file yet. It is saved as many editors do, under another name first.
    emulator.keys("p");
    folder.write(
        "cart/src/.extra.rs.tmp",
        r#"pub fn more(console: &pocket565_sdk::Console) { console.log("seen once") }"#,
    );
    fs::rename(folder.path("cart/src/.extra.rs.tmp"), folder.path("cart/src/extra.rs")).unwrap();
    emulator.expect("reloaded game.wasm\nseen once\n");
    wait_for_pixel(&desktop, 0, 0, Color::BLUE);

    for name in ["src/.lib.rs.swp", "src/lib.rs~", "src/4913", "game-1.png"] {
        folder.write(&format!("cart/{name}"), "x");
    }
    emulator.skip_output();
    let printed = emulator.stderr();
    desktop.xdotool("sleep 1");
    assert_eq!((emulator.stderr().matches("seen once").count(), emulator.stderr()), (1, printed));

    folder.write(
        "cart/src/extra.rs",
        "#[inline(never)] pub fn more(console: &pocket565_sdk::Console) { assert!(console.tick < 3) }",
    );
    emulator.expect("crashed on tick 3: panicked at src/extra.rs:1");
    emulator.expect("game::extra::more");
    assert_eq!(emulator.quit(), 1);
}

#[test]
fn a_save_during_a_build_is_built_next_and_quitting_leaves_no_process() {
    let desktop = start_cart();
    let folder = &desktop.folder;
    let wait = r#"std::fs::write("../building", std::process::id().to_string()).unwrap();
        while std::fs::exists("../hold").unwrap() { std::thread::sleep(std::time::Duration::from_millis(5)) }"#;
    folder.edit("cart/build.rs", "fn main() {", &format!("fn main() {{ {wait}"));
    let hold_a_build = || {
        folder.write("hold", "");
        folder.write("building", "");
        folder.edit("cart/build.rs", "fn main", " fn main");
    };
    let builder = || eventually(|| "a build".into(), || folder.text("building").parse::<u32>().ok());
    let has_ended = |id| fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |stat| stat.contains(") Z "));

    let mut emulator = dev(&desktop);
    hold_a_build();
    builder();
    folder.edit("cart/build.rs", "fn main() {", r#"fn main() { println!("cargo::warning=saved meanwhile");"#);
    fs::remove_file(folder.path("hold")).unwrap();
    emulator.expect("saved meanwhile");
    emulator.expect("Finished");

    hold_a_build();
    let id = builder();
    assert_eq!(emulator.quit(), 0);
    eventually(|| "the build's end".into(), || has_ended(id).then_some(()));

    // Before there is a window.
    hold_a_build();
    let mut process =
        Process(in_cart(&desktop, &["pocket565", "dev"]).stderr(std::process::Stdio::null()).spawn().unwrap());
    let id = builder();
    signal(&process, "INT");
    assert_eq!(process.0.wait().unwrap().code(), Some(130));
    eventually(|| "the build's end".into(), || has_ended(id).then_some(()));
}

#[test]
fn a_missing_target_gets_the_command_that_installs_it() {
    let desktop = start_cart();
    // The target is hidden from the builds for it, and from no other.
    desktop.folder.write("hide", "#!/bin/sh\ncase \"$*\" in *--crate-name\\ ___*) ;; *wasm32*) exec \"$@\" --sysroot /nowhere ;; esac\nexec \"$@\"\n");
    outcome(desktop.command("chmod").args(["+x", "hide"])).expect(0, &[]);
    for (args, status) in [(["pocket565", "dev"], 2), (["cargo", "rom"], 1)] {
        let mut command = in_cart(&desktop, &args);
        outcome(command.env("RUSTC_WRAPPER", desktop.folder.path("hide")))
            .expect(status, &["rustup target add wasm32-unknown-unknown"]);
    }
}

#[test]
fn cargo_rom_does_nothing_twice_hides_the_authors_folders_and_keeps_simd() {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    folder.start_lamplight();
    let build = |flags: Option<&str>| {
        outcome(in_cart(&desktop, &["cargo", "rom"]).envs(flags.map(|flags| ("RUSTFLAGS", flags)))).expect(0, &[])
    };
    for flags in [None, Some("-Cdebuginfo=0")] {
        build(flags);
        let rom = folder.read("cart/game.wasm");
        let holds = |text: &str| rom.windows(text.len()).any(|part| part == text.as_bytes());
        assert!(
            holds("cargo/registry/src/")
                && !holds(".cargo/")
                && !holds(&format!("{}/", std::env::var("HOME").unwrap()))
        );
        let without_simd = wasmparser::WasmFeatures::default() - wasmparser::WasmFeatures::SIMD;
        assert!(wasmparser::Validator::new_with_features(without_simd).validate_all(&rom).is_err());

        let written = || folder.path("cart/game.wasm").metadata().unwrap().modified().unwrap();
        let before = written();
        assert!(!build(flags).stderr.contains("Compiling") && written() == before);
    }
    fs::remove_file(folder.path("cart/game.wasm")).unwrap();
    build(None);
    folder.pocket565(&format!("test cart/game.wasm {}/tests/lamplight", env!("CARGO_MANIFEST_DIR"))).expect(0, &[]);
}

#[test]
fn a_cart_of_the_first_release_draws_the_same_after_an_upgrade_and_works_with_dev() {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    folder.start_released_cart();
    outcome(&mut in_cart(&desktop, &["cargo", "fmt"])).expect(0, &[]);
    folder.pocket565("upgrade cart").expect(0, &["Upgraded"]);
    outcome(&mut in_cart(&desktop, &["cargo", "rom"])).expect(0, &[]);
    folder.pocket565("test cart/game.wasm cart/tests").expect(0, &[]);

    let mut emulator = dev(&desktop);
    folder.edit("cart/src/lib.rs", "0x182850", "0x00ff00");
    wait_for_pixel(&desktop, 159, 20, Color::GREEN);
    assert_eq!(emulator.quit(), 0);

    outcome(&mut in_cart(&desktop, &["cargo", "fmt"])).expect(0, &[]);
    folder.pocket565("upgrade cart").expect(0, &["up to date"]);
}
