//! Each scene as a ROM on the shipped machine, against its peers.

use crate::Bench;
use bench_scenes::{AGAINST_EMBEDDED_GRAPHICS, AGAINST_THE_BEST, Entry, Kind, Scene, scene, timing::best_microseconds};
use pocket565_engine::{Machine, Rom};
use pocket565_replay::files::read_rom;
use pocket565_sdk::Color;
use std::process::{Command, Stdio};

pub fn measure(bench: &Bench) {
    let rom = read_rom(&from_make("SCENES_ROM")).unwrap();
    table(bench, &rom, AGAINST_THE_BEST, &["SDL2", "pixman", "Pyxel", "embedded-graphics"]);
    table(bench, &rom, AGAINST_EMBEDDED_GRAPHICS, &["embedded-graphics"]);
    let time = |kind| time_in_rom(&rom, &scene(kind, 0, 440), bench.repeats(20));
    println!(
        "A tick of four tones takes {:.1} µs, and of a song for four voices {:.1} µs.\n",
        time(Kind::Voices),
        time(Kind::Song)
    );
}

/// The same scenes through the C interface.
#[cfg(unix)]
pub fn measure_c(bench: &Bench) {
    let folder = crate::support::Folder::new();
    folder.start_c_cart("scenes.c", include_str!("scenes/scenes.c"));
    folder.write("cart/assets/balls.png", include_bytes!("scenes/src/balls.png"));
    folder.build("make").expect(0, &[]);
    let roms = [read_rom(&folder.path("cart/game.wasm")).unwrap(), read_rom(&from_make("SCENES_ROM")).unwrap()];
    println!("| scene | C | Rust | ratio | target |\n|---|--:|--:|--:|--:|");
    for Entry { name, scene, target } in AGAINST_THE_BEST {
        if !matches!(scene.kind(), Kind::Rects | Kind::Balls) {
            continue;
        }
        let frames = roms.each_ref().map(|rom| {
            let mut machine = machine_for(rom, scene);
            machine.tick(0).unwrap();
            machine.registers().frame
        });
        assert!(frames[0] == frames[1], "{name} differs");
        let mut times = [f64::INFINITY; 2];
        for _ in 0..bench.repeats(9) {
            for (time, rom) in times.iter_mut().zip(&roms) {
                *time = time.min(time_in_rom(rom, scene, bench.repeats(5)));
            }
        }
        let [c, rust] = times;
        let verdict = match c / rust {
            _ if *target < 2.0 => "",
            ..=1.2 => "1.2× or less",
            _ => "1.2× or less MISSED",
        };
        println!("| {name} | {c:.1} | {rust:.1} | {:.2}× | {verdict} |", c / rust);
    }
    println!();
}

fn table(bench: &Bench, rom: &Rom, entries: &[Entry], peers: &[&str]) {
    let only = std::env::var("ONLY").unwrap_or_default();
    let batches = bench.repeats(5);
    println!("| scene | ROM | {} | ratio | target |\n|---|{}", peers.join(" | "), "--:|".repeat(peers.len() + 3));
    for Entry { name, scene, target } in entries.iter().filter(|entry| entry.name.contains(&only)) {
        let mut machine = machine_for(rom, scene);
        machine.tick(0).unwrap();
        let covered = machine.registers().frame.as_flattened().iter().filter(|&&pixel| pixel != Color::BLACK).count();

        // All take turns, so that a busy moment cannot favour any.
        let mut ours = f64::INFINITY;
        let mut theirs = vec![f64::INFINITY; peers.len()];
        for round in 0..bench.repeats(9) {
            ours = ours.min(time_in_rom(rom, scene, batches));
            let best = theirs.iter().copied().fold(f64::INFINITY, f64::min);
            for (peer, time) in peers.iter().zip(&mut theirs) {
                // One that is far behind will not catch up.
                if round < 2 || *time < 2.0 * best {
                    *time = time.min(time_in_peer(peer, scene, batches, covered).unwrap_or(f64::INFINITY));
                }
            }
        }
        let ratio = theirs.iter().copied().fold(f64::INFINITY, f64::min) / ours;
        let theirs: Vec<_> =
            theirs.iter().map(|time| if time.is_finite() { format!("{time:.1}") } else { "".into() }).collect();
        let verdict = if ratio < *target { " MISSED" } else { "" };
        println!("| {name} | {ours:.1} | {} | {ratio:.1}× | {target}×{verdict} |", theirs.join(" | "));
    }
    println!();
}

fn machine_for(rom: &Rom, scene: &Scene) -> Machine {
    let mut machine = Machine::new(rom, 1).unwrap();
    let mut save = [0; _];
    save[..size_of::<Scene>()].copy_from_slice(bytemuck::bytes_of(scene));
    machine.set_save(&save);
    machine
}

/// In microseconds a tick.
pub fn time_in_rom(rom: &Rom, scene: &Scene, batches: u32) -> f64 {
    let mut machine = machine_for(rom, scene);
    best_microseconds(batches, || _ = machine.tick(0).unwrap())
}

/// `None` if the peer has no call for the scene. To count, it must cover about as many pixels as the ROM does.
fn time_in_peer(peer: &str, scene: &Scene, batches: u32, covered: usize) -> Option<f64> {
    let scene: String = bytemuck::bytes_of(scene).iter().map(|byte| format!("{byte:02x}")).collect();
    let mut baseline = Command::new(from_make("BASELINE"));
    let output = baseline.args([peer, &scene, &batches.to_string()]).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success());
    let output = String::from_utf8(output.stdout).unwrap();
    let (time, their_pixels) = output.trim().split_once(' ')?;
    let share = their_pixels.parse::<f64>().unwrap() / covered as f64;
    assert!((0.3..2.0).contains(&share), "{peer} covers {share:.2} times as many pixels");
    Some(time.parse().unwrap())
}

pub fn from_make(variable: &str) -> std::path::PathBuf {
    std::env::var_os(variable).expect("run this through `make bench`").into()
}
