//! What the instrumenting pass adds to a ROM, and that it changes nothing else.

#[path = "../support/differential.rs"]
mod differential;

use crate::support::*;
use pocket565_core::machine::{Crash, Work};
use pocket565_engine::Machine;
use rand::{Rng, SeedableRng, rngs::Xoshiro128PlusPlus};

fn machine(bytes: &[u8]) -> Machine {
    Machine::new(&rom(bytes), 0).unwrap()
}

fn work_of(items: &str, tick: &str) -> u64 {
    machine(&cart(items, tick)).tick(0).unwrap().units
}

fn crash_of(items: &str, tick: &str) -> Crash {
    machine(&cart(items, tick)).tick(0).unwrap_err()
}

fn first_word(machine: &Machine) -> u32 {
    bytemuck::cast_slice(&machine.registers().frame)[0]
}

/// Runs the body this many times.
fn repeat(count: u32, body: &str) -> String {
    format!(
        "(func $repeat (local $left i32) (local.set $left (i32.const {count}))
            (loop {body} (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 1))))))"
    )
}

#[test]
fn random_roms_give_the_same_results_traps_and_memory() {
    let mut tally = differential::Tally::default();
    let mut random = Xoshiro128PlusPlus::seed_from_u64(565);
    for _ in 0..400 {
        let mut randomness = vec![0; 8000];
        random.fill_bytes(&mut randomness);
        differential::compare(&randomness, &mut tally);
    }
    assert!(tally.returned > 500 && tally.trapped > 500, "{tally:?}");
}

#[test]
fn frames_that_the_pass_makes_larger_still_fit_the_stack() {
    // Found by fuzzing: its recursion fits 512 KiB before the pass, and not after.
    let mut tally = differential::Tally::default();
    differential::compare(include_bytes!("deep-frames.bin"), &mut tally);
    assert!(tally.trapped > 0);
}

#[test]
fn work_is_counted_exactly_through_loops_calls_and_slices() {
    let once = work_of(&repeat(1, ""), "call $repeat");
    assert_eq!(once, 25);
    assert_eq!(work_of(&repeat(5_000_001, ""), "call $repeat"), once + 5_000_000 * 6);
    for exit in ["", "return", "(br 0)", "(br_if 0 (i32.const 1))", "(block (br_table 0 1 (i32.const 1)))"] {
        let callee = format!("(func $f {} {exit})", "(drop (global.get $ticks))".repeat(10));
        let [once, twice] = [1, 2].map(|count| work_of(&(repeat(count, "call $f") + &callee), "call $repeat"));
        assert!((33..=43).contains(&(twice - once)), "{exit}: {}", twice - once);
    }
}

#[test]
fn bulk_memory_counts_by_length_and_a_long_branch_that_is_skipped_does_not_count() {
    let fill = |bytes| work_of("", &format!("(memory.fill (i32.const 4096) (i32.const 1) (i32.const {bytes}))"));
    assert_eq!([fill(100) - fill(0), fill(40_000) - fill(0)], [100, 40_000]);
    let long = "(drop (global.get $ticks))".repeat(50);
    let rare = "(i32.load8_u (i32.const 8))";
    for code in [
        format!("(if {rare} (then {long}))"),
        format!("(if (i32.eqz {rare}) (then) (else {long}))"),
        format!("(block (br_if 0 (i32.eqz {rare})) {long})"),
        format!("(block (block (br_if 1 (i32.eqz {rare}))) {long})"),
        format!("(block (block (br_table 1 0 {rare})) {long})"),
        format!("(if (i32.eqz {rare}) (then return)) {long}"),
    ] {
        let mut machine = machine(&cart("", &code));
        let [skipped, taken] = [0, 1].map(|buttons| machine.tick(buttons).unwrap().units);
        assert!(skipped < 20 && taken == skipped + 100, "{skipped} and {taken} for {code}");
    }
}

#[test]
fn a_function_of_very_many_loops_counts_as_a_small_one_does() {
    let work = |loops| work_of("", &"(loop (drop (global.get $ticks)))".repeat(loops));
    assert_eq!([work(400), work(2000)], [work(0) + 400 * 6, work(0) + 2000 * 6]);
}

#[test]
fn sixteen_thousand_nested_calls_fit_the_stack() {
    let deep = "(func $deep (param i32) (if (local.get 0) (then (call $deep (i32.sub (local.get 0) (i32.const 1)))
        (i32.store (local.get 0) (local.get 0)))))";
    assert!(machine(&cart(deep, "(call $deep (i32.const 16000))")).tick(0).is_ok());
}

#[test]
fn the_limit_on_work_falls_at_ten_billion_on_each_tick_afresh() {
    let growing = |count| cart(&repeat(count, "(drop (memory.grow (i32.const 0)))"), "call $repeat");
    let mut within = machine(&growing(4_980_000));
    let work = Ok(Work { units: 4_980_000 * 2004 + 19 });
    assert_eq!([within.tick(0), within.tick(0)], [work.clone(), work]);
    assert!(machine(&growing(5_000_000)).tick(0).unwrap_err().cause.contains("too much work"));
}

#[test]
fn a_start_function_and_then_initialize_run_once_before_console_v1() {
    let note = |digit| {
        format!("(global.set $order (i32.add (i32.mul (global.get $order) (i32.const 10)) (i32.const {digit})))")
    };
    let mut machine = machine(&module(&[
        MEMORY,
        "(global $order (mut i32) (i32.const 0))",
        &format!(r#"(func (export "_initialize") {}) (func $start {}) (start $start)"#, note(2), note(1)),
        &format!(r#"(func (export "console_v1") (result i32) {} i32.const 0)"#, note(3)),
        r#"(func (export "tick") (i32.store (i32.const 4096) (global.get $order)) (drop (memory.grow (i32.const 1))))"#,
    ]));
    let start = machine.snapshot(None);
    machine.tick(0).unwrap();
    // Going back to a smaller memory takes a new instance, which must not start up again.
    machine.restore(&start).unwrap();
    machine.tick(0).unwrap();
    assert_eq!(first_word(&machine), 123);
}

#[test]
fn start_up_code_is_under_the_limits_and_an_odd_initialize_is_left_alone() {
    let endless = machine(&cart("(func $start (loop br 0)) (start $start)", ""));
    let crash = endless.crash().unwrap();
    assert!(crash.tick == 0 && crash.cause.contains("too much work") && crash.functions == ["start"], "{crash}");
    assert_eq!(machine(&cart(r#"(func (export "_initialize") (param i32) unreachable)"#, "")).crash(), None);
}

#[test]
fn every_nan_that_arithmetic_makes_is_canonical_and_every_other_is_kept() {
    // A signalling NaN with its sign set, as an `f32` and as the high half of an `f64`.
    let odd = format!(r#"(data (i32.const 64) "{}")"#, r"\01\00\f4\ff".repeat(4));
    let stored = |val_type: &str, code: &str| {
        let tick = format!("i32.const 4096 {} {val_type}.store", code.replace('@', "i32.const 64"));
        let mut machine = machine(&cart(&odd, &tick));
        machine.tick(0).unwrap();
        *bytemuck::cast_slice::<_, u32>(&machine.registers().frame).first_chunk::<4>().unwrap()
    };
    let (single, double) = (0x7fc0_0000, 0x7ff8_0000);
    for (shape, val_type, expected) in [
        ("f32", "f32", [single, 0, 0, 0]),
        ("f64", "f64", [0, double, 0, 0]),
        ("f32x4", "v128", [single; 4]),
        ("f64x2", "v128", [0, double, 0, double]),
    ] {
        for name in ["sqrt", "ceil", "floor", "trunc", "nearest"] {
            assert_eq!(stored(val_type, &format!("@ {val_type}.load {shape}.{name}")), expected, "{shape}.{name}");
        }
        for name in ["add", "sub", "mul", "div", "min", "max"] {
            let code = format!("@ {val_type}.load {shape}.sqrt @ {val_type}.load {shape}.{name}");
            assert_eq!(stored(val_type, &code), expected, "{shape}.{name}");
        }
    }
    assert_eq!(stored("f32", "@ f64.load f32.demote_f64")[0], single);
    assert_eq!(stored("f64", "@ f32.load f64.promote_f32"), [0, double, 0, 0]);
    assert_eq!(stored("v128", "@ v128.load f32x4.demote_f64x2_zero"), [single, single, 0, 0]);
    assert_eq!(stored("v128", "@ v128.load f64x2.promote_low_f32x4"), [0, double, 0, double]);
    // These see the bits of a NaN, so it must be canonical before them.
    assert_eq!(stored("f32", "f32.const 1 @ f32.load f32.sqrt f32.copysign")[0], 1f32.to_bits());
    assert_eq!(stored("v128", "@ v128.load f32x4.sqrt f64x2.ceil"), [single; 4]);
    assert_eq!(stored("f32", "@ f32.load f32.neg")[0], 0x7ff4_0001);
}

#[test]
fn a_snapshot_keeps_the_very_bits_of_a_global() {
    let tick =
        "(i32.store (i32.const 4096) (i32.reinterpret_f32 (global.get $g))) (global.set $g (f32.const -nan:0x1))";
    let mut machine = machine(&cart("(global $g (mut f32) (f32.const 0))", tick));
    machine.tick(0).unwrap();
    let snapshot = machine.snapshot(None);
    let mut other = Machine::new(machine.rom(), 0).unwrap();
    other.restore(&snapshot).unwrap();
    other.tick(0).unwrap();
    assert_eq!(first_word(&other), 0xff80_0001);
}

#[test]
fn a_crash_names_its_functions_once_each_as_people_wrote_them() {
    let nested = |innermost: &str| {
        let items =
            format!(r#"(func $_ZN4game6update17h0123456789abcdefE call $a) (func $a (@name "a\1b\n") {innermost})"#);
        crash_of(&items, "call $_ZN4game6update17h0123456789abcdefE")
    };
    for (code, cause) in [("unreachable", "unreachable"), ("(loop br 0)", "too much work")] {
        let crash = nested(code);
        assert!(crash.cause.contains(cause) && crash.functions == ["a\\u{1b} ", "game::update"], "{crash}");
    }
    let overflow = crash_of("(func $f call $f)", "call $f").to_string();
    assert_eq!(
        overflow,
        "the cart crashed on tick 1: stack overflow (endless recursion, or too small a stack?)\n    in f"
    );
}

#[test]
fn running_off_a_compilers_stack_is_an_overflow_and_a_stray_pointer_is_not() {
    let cause = |tick: &str| {
        let push = "(func $push (global.set $top (i32.sub (global.get $top) (i32.const 512)))
            (i32.store (global.get $top) (i32.const 0)) call $push)";
        let stack = "(global $top (mut i32) (i32.const 4096))";
        let rom = module(&[stack, MEMORY, CONSOLE, push, &format!(r#"(func (export "tick") {tick})"#)]);
        machine(&rom).tick(0).unwrap_err().cause
    };
    assert!(cause("call $push").starts_with("stack overflow"));
    assert!(cause("(i32.store (i32.const -8) (i32.const 0))").starts_with("out of bounds"));
}

#[test]
fn a_title_is_text_and_damaged_names_are_no_fault() {
    let title = |text: &str| rom(&cart(&format!(r#"(@custom "pocket565.title" "{text}")"#), "")).title();
    assert_eq!([title(r"Zo\c3\a9 \1b[2J\00"), title(" ")], [Some("Zoé \\u{1b}[2J".into()), None]);
    assert_eq!((rom(SNAKE).title(), rom(&counter()).title()), (Some("Snake".into()), None));
    assert!(crash_of(r#"(@custom "name" "\01\7f\05")"#, "unreachable").functions.is_empty());
}
