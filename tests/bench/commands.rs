//! Snake through `run`, `test` and rewind, a large ROM, and endless loops.

use crate::support::*;
use crate::{Bench, row, seconds};
use pocket565_core::timeline::Session;
use pocket565_engine::Machine;

pub const TEN_MINUTES: u32 = 36_000;

pub fn measure(bench: &Bench) {
    let folder = Folder::new();
    let time = |args: &str| bench.best(|| _ = folder.pocket565(args).expect(0, &[]));
    let scripts = [("ten", TEN_MINUTES), ("hundred", 10 * TEN_MINUTES)];
    for (name, ticks) in scripts {
        folder.write(&format!("{name}.play"), format!("{}check end\n", snake_marathon(ticks)));
    }
    let rate = f64::from(10 * TEN_MINUTES) / time("run builtin hundred.play");
    row("`run`, 100 minutes of Snake", format!("{rate:.0} ticks/s"), "400,000 or more", rate >= 400e3);
    growth();

    for index in 0..1000 {
        folder.write(&format!("many/{index}.play"), format!("{}check end\n", snake_marathon(600 + index)));
    }
    folder.pocket565("test builtin ten.play many --update").expect(0, &[]);
    let ten = time("test builtin ten.play");
    row("`test`, one script of 10 minutes", format!("{ten:.3} s"), "under 0.2 s", ten < 0.2);
    row("`test`, one script of 10 seconds", format!("{:.3} s", time("test builtin many/0.play")), "", true);
    row("`test`, 1000 scripts of 10 to 27 seconds", format!("{:.3} s", time("test builtin many")), "", true);

    // For the two lengths to compare, every minute must be alike: a short snake that goes round and round.
    for (name, ticks) in scripts {
        let lap = "hold right 30\nhold down 30\nhold left 30\nhold up 30\n";
        let round = format!("press a\n{}", lap.repeat(5));
        folder.write(&format!("{name}-laps.play"), round.repeat(ticks as usize / 600));
    }
    let nowhere = if cfg!(unix) { "/dev/null" } else { "out" };
    for format in ["gif", "wav"] {
        let [(short, small), (long, large)] = scripts.map(|(name, _)| {
            let args = format!("run builtin {name}-laps.play --{format} {nowhere}");
            (time(&args), peak_mebibytes(folder.command(POCKET565).args(args.split(' '))))
        });
        let result = format!("{short:.2} s, {small} MiB; {long:.2} s, {large} MiB");
        let is_met = long <= 10.0 * short && large <= small + 2;
        row(&format!("`run --{format}`, 10 and 100 minutes"), result, "10 times the time, the same memory", is_met);
    }

    rewind();
    folder.write("large.wasm", large_rom());
    folder.write("one.play", "wait 1");
    let first = bench.best(|| {
        std::fs::remove_dir_all(folder.path(".cache")).unwrap_or_default();
        folder.pocket565("run large.wasm one.play").expect(0, &[]);
    });
    row("loading a 4 MiB ROM with 1 MiB of code", format!("{first:.2} s"), "a few seconds", first < 3.0);
    let again = time("run large.wasm one.play");
    row("loading it again", format!("{again:.3} s"), "under 0.1 s", again < 0.1);
    endless_loops(&folder);
}

fn endless_loops(folder: &Folder) {
    let doubling: String = (0..60).map(|level| format!("(func $f{level} call $f{0} call $f{0})", level + 1)).collect();
    let endless = |body: &str| cart("", &format!("(loop {body} br 0)"));
    for (name, rom) in [
        ("an empty endless loop", endless("")),
        (
            "one that counts in memory",
            endless("(i32.store (i32.const 0) (i32.add (i32.load (i32.const 0)) (i32.const 1)))"),
        ),
        ("one that multiplies", busy(0)),
        ("one of `memory.fill`", endless("(memory.fill (i32.const 0) (i32.const 1) (i32.const 65536))")),
        ("one of `memory.grow`", endless("(drop (memory.grow (i32.const 1)))")),
        ("2⁶⁰ calls", cart(&(doubling + "(func $f60)"), "call $f0")),
    ] {
        folder.write("endless.wasm", rom);
        let time = seconds(|| _ = folder.pocket565("run endless.wasm one.play").expect(1, &["without returning"]));
        row(&format!("stopping {name}"), format!("{time:.1} s"), "under 5 s; about 2 s if ordinary", time < 5.0);
    }
}

/// A step with a short snake and with a long one.
fn growth() {
    let (script, mut machine) = (snake_marathon(1_000_000), Machine::new(&rom(SNAKE), 565).unwrap());
    let mut play = |ticks| {
        seconds(|| (0..ticks).for_each(|_| _ = script.step(&mut machine).unwrap())) * 1e6 * 7.2 / f64::from(ticks)
    };
    let [early, _, late] = [100_000, 700_000, 100_000].map(&mut play);
    let length = 3 + u16::from_le_bytes([machine.registers().save[8], machine.registers().save[9]]);
    row(&format!("a step, at the start and near length {length}"), format!("{early:.1} µs, {late:.1} µs"), "", true);
}

fn rewind() {
    let mut session = Session::new(&rom(SNAKE), snake_marathon(6 * TEN_MINUTES)).unwrap();
    while session.is_replaying() {
        session.tick(0).unwrap();
    }
    let (mut worst, mut moved) = (0f64, true);
    while moved {
        worst = worst.max(seconds(|| moved = session.rewind().unwrap()));
    }
    let minutes = (6 * TEN_MINUTES - session.machine().ticks()) / 3600;
    row("the slowest rewind step after an hour", format!("{:.2} ms", worst * 1e3), "under 16.7 ms", worst < 1.0 / 60.0);
    row("how far rewind reaches in Snake", format!("{minutes} minutes"), "5 or more", minutes >= 5);
}

/// Loops, branches, loads and stores, in functions of an ordinary size.
fn large_rom() -> Vec<u8> {
    let statement = "(loop (if (i32.load (local.get 0)) (then (i32.store offset=8 (local.get 1) (i32.mul (local.get 0) (local.get 1)))))
        (br_if 0 (local.tee 0 (i32.shr_u (local.get 0) (i32.const 1)))))";
    let functions = format!("(func (param i32 i32) {})", statement.repeat(20)).repeat(1730);
    let data = format!("(data (i32.const 65536) \"{}\")", "x".repeat((3 << 20) - 9000));
    let rom = module(&[r#"(memory (export "memory") 256)"#, CONSOLE, TICK, &functions, &data]);
    assert!(rom.len() > 4_170_000, "{}", rom.len());
    rom
}
