//! Each thing that the player draws, against a golden in `overlays/`. `UPDATE=1 cargo test` rewrites them.

use crate::fake::{self, Fake, trap};
use crate::rig::*;
use pocket565_core::machine::{Rom, TrapKind, Work};
use pocket565_core::player::{Control, Event, Warning};
use pocket565_sdk::{Button, Color, Screen};
use std::fmt::Write;

/// Stripes to show what an overlay covers. Every tenth tick has twice the work.
fn backdrop(percent_of_frame: u64) -> Rom<Fake> {
    fake::rom(move |cart| {
        let stripes = |x: usize, y: usize| Color::hex(if (x + y) % 16 < 8 { 0x487048 } else { 0x385838 });
        Screen::new(&mut cart.block().frame).shade(stripes);
        let times = if cart.ticks % 10 == 5 { 2 } else { 1 };
        Ok(Work { units: Work::FRAME.units / 100 * percent_of_frame * times })
    })
}

/// With the hint gone.
fn playing(rom: &Rom<Fake>) -> Rig {
    let mut rig = Rig::new(rom, settings());
    rig.hold("KeyX", 1);
    rig
}

// The test, and not the core, reads and writes these files.
#[allow(clippy::disallowed_methods)]
#[track_caller]
fn assert_golden(rig: &Rig, name: &str) {
    let path = format!("{}/tests/core/overlays/{name}.png", env!("CARGO_MANIFEST_DIR"));
    let pixels: Vec<u8> =
        rig.player.picture().unwrap().as_flattened().iter().flat_map(|color| color.to_rgb()).collect();
    if std::env::var_os("UPDATE").is_some() {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 160, 128);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        std::fs::write(&path, bytes).unwrap();
    }
    let mut golden = vec![0; pixels.len()];
    let file = std::io::Cursor::new(std::fs::read(&path).unwrap());
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut golden).unwrap();
    assert!(golden == pixels, "the picture differs from {path}");
}

#[test]
fn the_hint_with_what_stacks_on_it_and_with_long_names() {
    let mut rig = Rig::new(&backdrop(1), settings());
    rig.wait(1);
    assert_golden(&rig, "hint");
    rig.send([Event::Warning(Some(Warning::NotSaving)), Event::Notice("game-1.png".into())]);
    assert_golden(&rig, "hint-notice-warning");

    let mut settings = settings();
    settings.controls.keys.bind(Control::Button(Button::A), &["ControlLeft", "NumpadEnter"]);
    settings.controls.keys.bind(Control::Button(Button::B), &["ShiftLeft"]);
    let mut rig = Rig::new(&backdrop(1), settings);
    rig.wait(1);
    assert_golden(&rig, "hint-remapped");
}

#[test]
fn notices_and_warnings() {
    let mut rig = playing(&backdrop(1));
    rig.send([Event::Warning(Some(Warning::NotRecording))]);
    rig.hold("KeyP", 100);
    assert_golden(&rig, "paused-not-recording");
    let error = "cannot load the ROM a/very/long/path/that/does/not/fit/on/one/line/game.wasm: the file is empty";
    rig.send([Event::Warning(None), Event::Notice(error.into())]);
    assert_golden(&rig, "long-notice");
}

#[test]
fn a_build_that_failed_and_catching_up() {
    let mut rig = playing(&backdrop(1));
    rig.send([Event::Problem(Some("src/lib.rs:212: cannot find value `speeed` in this scope".into()))]);
    rig.wait(600);
    assert_golden(&rig, "problem");
    rig.player.reload(&backdrop(1)).unwrap();
    rig.wake(7, std::time::Duration::from_millis(1));
    rig.wake(1, std::time::Duration::from_millis(200));
    assert_golden(&rig, "catching-up");
}

#[test]
fn the_help() {
    let mut rig = playing(&backdrop(1));
    for name in ["help-keys-1", "help-keys-2", "help-pad"] {
        rig.tap("F1");
        assert_golden(&rig, name);
    }
}

#[test]
fn the_meter_and_the_slow_mark() {
    let mut rig = playing(&backdrop(30));
    rig.hold("F6", 40);
    assert_golden(&rig, "meter");
    let mut rig = playing(&backdrop(250));
    rig.tap("F6");
    rig.wake(60, 3 * TICK);
    assert_golden(&rig, "meter-slow");
}

#[test]
fn the_crash_screen() {
    let panics = fake::rom(|cart| {
        write!(cart.block().log, "panicked at src/lib.rs:40:9: index out of bounds: the len is 3 but the index is 7")
            .unwrap();
        Err(trap(TrapKind::Unreachable, &["game::Enemy::update", "<game::Game as pocket565_sdk::cart::Cart>::tick"]))
    });
    assert_golden(&playing(&panics), "crash");

    let rambles = fake::rom(|cart| {
        write!(cart.block().log, "panicked at {}", "length ".repeat(99)).unwrap();
        Err(trap(TrapKind::Unreachable, &[]))
    });
    let mut rig = Rig::new(&rambles, settings());
    rig.wait(1);
    rig.send([Event::Notice("game-1.play".into())]);
    assert_golden(&rig, "crash-crowded");
}
