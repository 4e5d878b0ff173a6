use crate::fake::{self, crashes_on_tick, trap};
use pocket565_core::machine::{Machine, TrapKind};
use std::fmt::Write;

#[test]
fn a_crashed_machine_stays_crashed() {
    let mut machine = Machine::new(&crashes_on_tick(1), 0).unwrap();
    let crash = machine.tick(0).unwrap_err();
    assert_eq!((machine.tick(0), machine.ticks()), (Err(crash), 1));
}

#[test]
fn a_panic_is_the_cause_only_of_unreachable_and_its_own_machinery_is_left_out() {
    let crash_by = |kind: TrapKind| {
        let rom = fake::rom(move |cart| {
            write!(cart.block().log, "hello\npanicked at a.rs:1:2: no").unwrap();
            Err(trap(kind.clone(), &["__rustc::rust_begin_unwind", "core::panicking::panic_fmt", "a", "b", "a"]))
        });
        let mut machine = Machine::new(&rom, 0).unwrap();
        (machine.tick(0).unwrap_err().to_string(), machine.log().to_owned())
    };
    let panic = "the cart crashed on tick 1: panicked at a.rs:1:2: no\n    in a\n    in b";
    assert_eq!(crash_by(TrapKind::Unreachable), (panic.into(), "hello\n".into()));
    let (message, log) = crash_by(TrapKind::OutOfWork);
    assert!(message.contains("too much work") && log.ends_with("no"));
}
