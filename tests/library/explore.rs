//! The search is given ticks and not seconds, so a busy machine only makes these slower.

use crate::support::*;
use pocket565_core::machine::{Instance, Work};
use pocket565_core::timeline::Script;
use pocket565_engine::{Machine, load_marked};
use pocket565_replay::explore::{Explorer, Finding};
use pocket565_sdk::registers::{NO_DRY_RUNS, PANIC_MARK};

const BUTTONS: &str = "(i32.load8_u (i32.const 8))";
const IS_DRY: &str = "(i32.load8_u (i32.const 3648))";
const LAMPLIGHT: &[u8] = include_bytes!("../../roms/lamplight.wasm");
/// Many times what any of these needs.
const PLENTY: u64 = 50_000_000;

/// Goes on for a while after it has this many crashes, in which it would find any more.
fn explore(bytes: &[u8], scripts: &[&str], crashes: usize) -> Vec<Finding> {
    let explorer =
        Explorer::new(bytes, scripts.iter().map(|text| Script::parse(text).unwrap()).collect(), 565).unwrap();
    let found = explorer.search(|progress| progress.crashes.len() < crashes && progress.ticks < PLENTY).unwrap();
    explorer.search(|progress| progress.ticks < found.ticks + 20_000).unwrap();
    let findings = explorer.shrink(|_| true).unwrap();
    for Finding { crash, script } in &findings {
        let mut machine = Machine::new(&rom(bytes), script.seed).unwrap();
        script.play_until(script.ticks(), &mut machine, |_| {});
        assert_eq!(machine.crash(), Some(crash));
    }
    findings
}

fn scripts(findings: &[Finding]) -> Vec<String> {
    let mut scripts: Vec<_> = findings.iter().map(|finding| finding.script.to_string()).collect();
    scripts.sort();
    scripts
}

fn when_held(buttons: u8, then: &str) -> String {
    format!("(if (i32.eq {BUTTONS} (i32.const {buttons})) (then {then}))")
}

#[test]
fn a_marked_rom_plays_as_the_plain_one_does_and_marks_only_what_ran() {
    let script = Script::parse(include_str!("../lamplight/win.play")).unwrap();
    let mut plain = Machine::new(&rom(LAMPLIGHT), 0).unwrap();
    let mut marked = Machine::new(&load_marked(LAMPLIGHT).unwrap(), 0).unwrap();
    let mut marks_set = Vec::new();
    while plain.ticks() < script.ticks() {
        assert_eq!(script.step(&mut plain), script.step(&mut marked));
        marks_set.push(marked.instance().marks().iter().filter(|&&mark| mark == 1).count());
    }
    assert!(plain.instance().memory() == marked.instance().memory());
    let last = marks_set[marks_set.len() - 1];
    assert!(0 < marks_set[0] && marks_set[0] < last && last < marked.instance().marks().len());
}

#[test]
fn a_code_of_ten_presses_is_found_and_shrunk_to_those() {
    let tick = format!(
        "(if {BUTTONS} (then
            (if (i32.eq {BUTTONS} (i32.load8_u offset=50000 (global.get $matched)))
                (then (global.set $matched (i32.add (global.get $matched) (i32.const 1))))
                (else (global.set $matched (i32.const 0))))))
        (if (i32.eq (global.get $matched) (i32.const 10)) (then unreachable))"
    );
    let items =
        r#"(global $matched (mut i32) (i32.const 0)) (data (i32.const 50000) "\01\02\04\08\10\20\01\08\02\10")"#;
    let presses = ["up", "down", "left", "right", "a", "b", "up", "right", "down", "a"];
    let expected = format!("seed 0\n{}", presses.map(|button| format!("hold {button} 1\n")).concat());
    assert_eq!(scripts(&explore(&cart(items, &tick), &[], 1)), [expected]);
}

#[test]
fn crashes_of_one_kind_at_different_places_are_reported_once_each() {
    let divide = "(global.set $ticks (i32.div_u (global.get $ticks) (i32.load (i32.const 50000))))";
    let spin = "(loop (i32.store (i32.const 50004) (global.get $ticks)) (call $helper) (br 0))";
    let items = "(func $helper) (func $recurse call $helper call $recurse)";
    let tick =
        [(1, divide), (2, divide), (4, spin), (8, spin), (16, "call $recurse")].map(|(bit, then)| when_held(bit, then));
    let expected = ["a", "down", "left", "right", "up"].map(|button| format!("seed 0\nhold {button} 1\n"));
    assert_eq!(scripts(&explore(&cart(items, &tick.concat()), &[], 5)), expected);
}

#[test]
fn a_panic_is_known_by_its_line_whatever_its_message() {
    let panic = |line: char| {
        format!(
            "(i32.store8 (i32.const 33) (i32.const {}))
            (i32.store8 (i32.const 36) (i32.add (i32.const 65) (i32.and (global.get $ticks) (i32.const 15))))
            (call $panic)",
            line as u32
        )
    };
    let items = r#"(data (i32.const 16) "panicked at a.rs:?: ?") (func $panic (i32.store (i32.const 12) (i32.const 21)) unreachable)"#;
    let tick = [when_held(1, &panic('7')), when_held(2, &panic('7')), when_held(4, &panic('8'))].concat();
    let mut causes: Vec<_> = explore(&cart(items, &tick), &[], 2).into_iter().map(|found| found.crash.cause).collect();
    causes.sort();
    assert_eq!(causes, ["panicked at a.rs:7: B", "panicked at a.rs:8: B"]);
}

#[test]
fn the_seed_varies_and_the_save_is_carried_from_one_power_on_to_the_next() {
    let count_boots = "(if (i32.eq (global.get $ticks) (i32.const 1)) (then
        (i32.store8 (i32.const 1024) (i32.add (i32.load8_u (i32.const 1024)) (i32.const 1)))))
        (if (i32.eq (i32.load8_u (i32.const 1024)) (i32.const 6)) (then unreachable))";
    assert_eq!(scripts(&explore(&cart("", count_boots), &[], 1)), ["seed 0\nsave 05\nwait 1\n"]);

    let bad_seed = "(if (i32.eq (i32.load8_u (i32.const 0)) (i32.const 77)) (then unreachable))";
    let [finding] = &explore(&cart("", bad_seed), &[], 1)[..] else { panic!() };
    assert_eq!((finding.script.seed % 256, finding.script.ticks()), (77, 1));
}

#[test]
fn a_count_is_followed_up_though_each_step_needs_a_pause_and_stirs_a_random_number() {
    // A picks the crop if it has been left alone for three seconds, and spoils the whole harvest if not.
    let pick = "(i64.store (i32.const 50008) (i64.add (i64.const 1442695040888963407)
            (i64.mul (i64.load (i32.const 50008)) (i64.const 6364136223846793005))))
        (i32.store (i32.const 50000) (select (i32.add (i32.load (i32.const 50000)) (i32.const 1)) (i32.const 0)
            (i32.ge_u (global.get $ticks) (i32.const 180))))
        (global.set $ticks (i32.const 0))
        (if (i32.eq (i32.load (i32.const 50000)) (i32.const 12)) (then unreachable))";
    let [finding] = &explore(&cart("", &when_held(16, pick)), &[], 1)[..] else { panic!() };
    assert_eq!(finding.script.ticks(), 12 * 180);
}

#[test]
fn nothing_counts_that_needs_a_state_which_no_player_can_reach() {
    // Two counts of the presses, which the search's own experiments put out of step.
    let count = |address| {
        format!("(i32.store8 (i32.const {address}) (i32.add (i32.load8_u (i32.const {address})) (i32.const 1)))")
    };
    let disagree = "(i32.ne (i32.load8_u (i32.const 50000)) (i32.load8_u (i32.const 50100)))";
    let tick = format!(
        "{} (if {disagree} (then (memory.fill (i32.const 4096) (i32.const 1) (i32.const 40000))
            (if (i32.and (global.get $ticks) (i32.const 1)) (then unreachable))))",
        when_held(16, &(count(50000) + &count(50100)))
    );
    let explorer = Explorer::new(&cart("", &tick), Vec::new(), 565).unwrap();
    let progress = explorer.search(|progress| progress.ticks < 1_000_000).unwrap();
    assert!(progress.crashes.is_empty() && progress.heaviest.work.units < 200, "{:?}", progress.heaviest);
}

#[test]
fn it_sets_out_from_moments_along_a_script() {
    // No search would guess this seed. Past tick 500 the script's own A would crash, but for the save that it sets.
    let in_level_five = "(i32.and (i64.eq (i64.load (i32.const 0)) (i64.const 123456789012345))
        (i32.and (i32.gt_u (global.get $ticks) (i32.const 500)) (i32.eq (i32.load (i32.const 1024)) (i32.const 0x04030201))))";
    let bytes = cart("", &format!("(if {in_level_five} (then {}))", when_held(32, "unreachable")));
    let script = "seed 123456789012345\nhold a 300\nsave 01020304\nhold up 900\ncheck end";
    let [finding] = &explore(&bytes, &[script], 1)[..] else { panic!() };
    let text = finding.script.to_string();
    assert!(finding.script.ticks() == 501 && text.contains("save 01020304") && text.lines().count() <= 5, "{text}");
}

#[test]
fn a_heavy_tick_that_ends_is_no_crash_and_is_named() {
    let spin = "(func $spin (local $left i32) (local.set $left (i32.const 40000000))
        (loop (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 1))))))";
    let tick = format!("(if (i32.eq (global.get $ticks) (i32.const 9)) (then {}))", when_held(16, "call $spin"));
    let explorer = Explorer::new(&cart(spin, &tick), Vec::new(), 565).unwrap();
    let progress = explorer.search(|progress| progress.heaviest.work < Work::FRAME && progress.ticks < PLENTY).unwrap();
    assert_eq!((progress.heaviest.tick, progress.heaviest.work.percent_of_frame().round()), (9, 144.0));
    assert!(explorer.shrink(|_| true).unwrap().is_empty());
}

#[test]
fn a_dry_run_plays_as_a_full_one_does_for_a_fraction_of_the_work() {
    let script = Script::parse(include_str!("../lamplight/win.play")).unwrap();
    let [mut full, mut dry] = [(); 2].map(|()| Machine::new(&rom(LAMPLIGHT), script.seed).unwrap());
    let (mut full_work, mut dry_work) = (0, 0);
    for tick in 1..=script.ticks() {
        let is_seen = tick % 50 == 0;
        dry.set_dry_run(!is_seen);
        full_work += script.step(&mut full).unwrap().units;
        dry_work += script.step(&mut dry).unwrap().units;
        assert!(!is_seen || dry.registers().frame == full.registers().frame, "tick {tick}");
    }
    assert!(dry.registers().save == full.registers().save && dry.registers().save != [0; _]);
    assert!(dry_work < full_work / 4, "{dry_work} of {full_work}");
}

#[test]
fn a_cart_that_refuses_dry_runs_is_explored_in_full() {
    let message = format!("{PANIC_MARK}a.rs:1: {NO_DRY_RUNS}");
    let items = format!(r#"(data (i32.const 16) "{message}")"#);
    let tick = format!(
        "(if (i32.gt_u (global.get $ticks) (i32.const 300)) (then
            (if {IS_DRY} (then (i32.store (i32.const 12) (i32.const {})) unreachable))))
        (if (i32.eq (global.get $ticks) (i32.const 900)) (then {}))",
        message.len(),
        when_held(16, "unreachable")
    );
    let [finding] = &explore(&cart(&items, &tick), &[], 1)[..] else { panic!() };
    assert_eq!(finding.script.ticks(), 900);
}

#[test]
fn a_crash_that_a_dry_run_skips_is_found_and_shrunk() {
    let count = "(global.set $held (i32.add (global.get $held) (i32.const 1)))";
    let draw = "(if (i32.eq (global.get $held) (i32.const 7)) (then unreachable))";
    let tick = format!("{} (if (i32.eqz {IS_DRY}) (then {draw}))", when_held(16, count));
    let findings = explore(&cart("(global $held (mut i32) (i32.const 0))", &tick), &[], 1);
    assert_eq!(scripts(&findings), ["seed 0\nhold a 7\n"]);
}

#[test]
fn a_long_game_is_played_without_a_slip() {
    // Each round wants a direction of its own, after a rest. Any other press is a slip, which costs no time.
    let add =
        |address| format!("(i32.store (i32.const {address}) (i32.add (i32.load (i32.const {address})) (i32.const 1)))");
    let (rounds, slips) = ("(i32.load (i32.const 50000))", "(i32.load (i32.const 50004))");
    let wanted =
        format!("(i32.shl (i32.const 1) (i32.shr_u (i32.mul {rounds} (i32.const 0x9e3779b1)) (i32.const 30)))");
    let tick = format!(
        "(i32.store (i32.const 4096) {rounds})
        (if (i32.eq {rounds} (i32.const 30)) (then (br_if 1 {slips}) unreachable))
        (if (i32.and (i32.eq {BUTTONS} {wanted}) (i32.gt_u (global.get $ticks) (i32.const 30)))
            (then {} (global.set $ticks (i32.const 0)))
            (else (if {BUTTONS} (then {}))))",
        add(50000),
        add(50004)
    );
    let [finding] = &explore(&cart("", &tick), &[], 1)[..] else { panic!() };
    assert!(finding.script.ticks() > 30 * 31);
}

#[test]
fn lamps_are_lit_in_turn_all_over_a_large_room() {
    // Eight lamps, each at a place of its own, where A lights it if those before it are lit.
    let byte = |address| format!("(i32.load8_u (i32.const {address}))");
    let walk = |buttons, address, step| {
        let to = format!("(i32.add {} (i32.const {step}))", byte(address));
        when_held(
            buttons,
            &format!("(if (i32.lt_u {to} (i32.const 32)) (then (i32.store8 (i32.const {address}) {to})))"),
        )
    };
    let walking = [walk(4, 50000, -1), walk(8, 50000, 1), walk(1, 50001, -1), walk(2, 50001, 1)].concat();
    let place = "(i32.load16_u (i32.const 50000))";
    let light = format!(
        "(if (i32.eq {place} (i32.and (i32.const 0x1f1f) (i32.mul (i32.add (call $lit) (i32.const 1)) (i32.const 0x6d0b))))
            (then (i32.store8 offset=50100 (call $lit) (i32.const 1))))"
    );
    let items = "(func $lit (result i32) (local $lit i32)
        (loop (if (i32.load8_u offset=50100 (local.get $lit)) (then
            (local.set $lit (i32.add (local.get $lit) (i32.const 1))) (br 1))))
        (local.get $lit))";
    let tick = format!(
        "{walking} {} (i32.store16 (i32.const 4096) {place}) (if {} (then unreachable))",
        when_held(16, &light),
        byte(50107)
    );
    let [finding] = &explore(&cart(items, &tick), &[], 1)[..] else { panic!() };
    assert_eq!(finding.script.to_string().matches("hold a 1").count(), 8);
}

#[test]
fn a_count_that_would_crash_only_past_its_limit_is_no_crash() {
    // It is in the save, where a value from an experiment could outlive a power-on too.
    let count = "(i32.load8_u (i32.const 1024))";
    let add = format!("(i32.store8 (i32.const 1024) (i32.add {count} (i32.lt_u {count} (i32.const 9))))");
    let tick = format!("{} (loop (br_if 0 (i32.gt_u {count} (i32.const 9))))", when_held(16, &add));
    let explorer = Explorer::new(&cart("", &tick), Vec::new(), 565).unwrap();
    let progress = explorer.search(|progress| progress.ticks < 500_000).unwrap();
    assert!(progress.crashes.is_empty(), "{:?}", progress.crashes);
}
