//! Each scene as a ROM on the shipped machine, against embedded-graphics.

use crate::Bench;
use bench_scenes::{Kind, SCENES, Scene, scene, timing::best_microseconds};
use pocket565_engine::{Machine, Rom};
use pocket565_replay::files::read_rom;
use std::process::Command;

pub fn measure(bench: &Bench) {
    let rom = read_rom(&from_make("SCENES_ROM")).unwrap();
    let batches = bench.repeats(5);
    let in_rom = |scene: &Scene| time_in_rom(&rom, scene, batches);
    let natively = |index: usize| {
        let baseline = Command::new(from_make("BASELINE")).args([index.to_string(), batches.to_string()]).output();
        String::from_utf8(baseline.unwrap().stdout).unwrap().trim().parse::<f64>().unwrap()
    };

    println!("| scene | ROM, µs | embedded-graphics, µs | ratio | target |\n|---|--:|--:|--:|--:|");
    for (index, (name, scene, target)) in SCENES.iter().enumerate() {
        // The two take turns, so that a busy moment cannot favour either.
        let rounds = (0..bench.repeats(12)).map(|_| (in_rom(scene), natively(index)));
        let (ours, theirs) = rounds.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap();
        let target = target.map(|target| format!("{target}×{}", if theirs / ours < target { " MISSED" } else { "" }));
        println!("| {name} | {ours:.2} | {theirs:.1} | {:.1}× | {} |", theirs / ours, target.unwrap_or_default());
    }
    println!("| four voices sounding | {:.2} | | | |\n", in_rom(&scene(Kind::Voices, 0, 440)));
}

/// In microseconds a tick.
pub fn time_in_rom(rom: &Rom, scene: &Scene, batches: u32) -> f64 {
    let mut machine = Machine::new(rom, 1).unwrap();
    let mut save = [0; _];
    save[..size_of::<Scene>()].copy_from_slice(bytemuck::bytes_of(scene));
    machine.set_save(&save);
    best_microseconds(batches, || _ = machine.tick(0).unwrap())
}

pub fn from_make(variable: &str) -> std::path::PathBuf {
    std::env::var_os(variable).expect("run this through `make bench`").into()
}
