use crate::support::*;
use pocket565_core::machine::Instance;
use pocket565_engine::Machine;
use pocket565_sdk::registers::Registers;
use std::mem::offset_of;

fn machine(bytes: &[u8]) -> Machine {
    Machine::new(&rom(bytes), 0x0102_0304_0506_0708).unwrap()
}

fn first_pixels(machine: &Machine) -> [u16; 4] {
    std::array::from_fn(|x| machine.registers().frame[0][x].0)
}

#[test]
fn the_registers_are_where_the_interface_says() {
    let offsets = [offset_of!(Registers, seed), offset_of!(Registers, buttons), offset_of!(Registers, log)];
    assert_eq!(offsets, [0, 8, 12]);
    assert_eq!(
        [offset_of!(Registers, save), offset_of!(Registers, samples), offset_of!(Registers, frame)],
        [1024, 2048, 4096]
    );
}

#[test]
fn the_seed_and_an_empty_save_arrive_after_power_on() {
    let power_on = r#"(func (export "console_v1") (result i32)
        (memory.fill (i32.const 20480) (i32.const 9) (i32.const 8)) (i32.store (i32.const 21504) (i32.const 9)) i32.const 20480)"#;
    let machine = machine(&module(&[MEMORY, power_on, TICK]));
    assert_eq!((machine.registers().seed, machine.registers().save), (0x0102_0304_0506_0708, [0; 1024]));
}

#[test]
fn sound_and_log_are_cleared_each_tick_and_the_picture_is_kept() {
    let once = "(if (i32.eq (global.get $ticks) (i32.const 1)) (then
        (memory.fill (i32.const 12) (i32.const 65) (i32.const 4086))))";
    let mut machine = machine(&cart("", once));
    machine.tick(0).unwrap();
    assert_eq!((machine.log(), machine.registers().samples[799]), ("A".repeat(1008).as_str(), 0x4141));
    machine.tick(0).unwrap();
    assert_eq!((machine.log(), machine.registers().samples, first_pixels(&machine)[0]), ("", [0; 800], 0x4141));
}

#[test]
fn a_log_cannot_command_a_terminal() {
    let mut machine = machine(&cart(r#"(data (i32.const 12) "\0f\00\00\00\1b[2J\r\c2\9b\ff\e2\80\ae\c3\a9\n!")"#, ""));
    machine.tick(0).unwrap();
    assert_eq!(machine.log(), "\\u{1b}[2J\\r\\u{9b}\u{fffd}\\u{202e}é\n!");
}

#[test]
fn memory_grows_to_16_mib_and_no_further() {
    let grow = "(i32.store16 (i32.const 4096) (memory.grow (i32.const 255))) (i32.store16 (i32.const 4098) (memory.grow (i32.const 1)))";
    let mut machine = machine(&cart("", grow));
    machine.tick(0).unwrap();
    assert_eq!(first_pixels(&machine)[..2], [1, 0xffff]);
}

#[test]
fn a_snapshot_holds_hidden_globals_of_every_type_and_the_size_of_memory() {
    let globals = r#"(global $a (mut i64) (i64.const 0)) (global $b (mut f64) (f64.const 0)) (global $c (mut v128) (v128.const i64x2 0 0))
        (func $f (export "0")) (global (mut funcref) (ref.func $f))"#;
    let tick = "(global.set $a (i64.add (global.get $a) (i64.const 2))) (global.set $b (f64.add (global.get $b) (f64.const 3)))
        (global.set $c (i16x8.add (global.get $c) (i16x8.splat (i32.const 5)))) (drop (ref.func $f))
        (i64.store16 (i32.const 4096) (global.get $a)) (i32.store16 (i32.const 4098) (i32.trunc_f64_u (global.get $b)))
        (v128.store16_lane 7 (i32.const 4100) (global.get $c)) (i32.store16 (i32.const 4102) (memory.grow (i32.const 1)))";
    let mut machine = machine(&cart(globals, tick));
    machine.tick(0).unwrap();
    let early = machine.snapshot(None);
    (0..3).for_each(|_| _ = machine.tick(0).unwrap());
    let late = machine.snapshot(Some(&early));
    for (snapshot, ticks) in [(&early, 2), (&late, 5)] {
        machine.restore(snapshot).unwrap();
        machine.tick(0).unwrap();
        assert_eq!(
            (machine.ticks(), first_pixels(&machine)),
            (u32::from(ticks), [2, 3, 5, 1].map(|step| step * ticks))
        );
    }
}

#[test]
fn a_snapshot_above_an_address_leaves_what_is_below_alone() {
    let tick = "(i32.store8 (i32.const 50000) (global.get $ticks)) (i32.store8 (i32.const 60000) (global.get $ticks))";
    let mut machine = machine(&cart("", tick));
    machine.tick(0).unwrap();
    let snapshot = machine.snapshot_above(60_000, None);
    machine.tick(0).unwrap();
    machine.restore(&snapshot).unwrap();
    let memory = machine.instance().memory();
    assert_eq!((memory[50_000], memory[60_000]), (2, 1));
}
