use crate::support::*;
use pocket565_core::timeline::{Script, Session};
use pocket565_engine::{Machine, Rom, Wasmtime};
use proptest::{collection::vec, prelude::*};

/// Stirs the buttons, save memory, the size of its memory and its last word into a hidden global, and shows that.
/// A saves it, B grows memory, and all buttons at once crash.
fn stirrer() -> Rom {
    let last_word = "(i32.sub (i32.shl (memory.size) (i32.const 16)) (i32.const 4))";
    rom(&cart(
        "(global $mix (mut i32) (i32.const 1))",
        &format!(
            "(global.set $mix (i32.add (i32.add (i32.mul (global.get $mix) (i32.const 31)) (i32.load8_u (i32.const 8)))
                (i32.add (i32.add (i32.load (i32.const 1024)) (memory.size)) (i32.load {last_word}))))
            (i32.store (i32.const 4096) (global.get $mix)) (i32.store {last_word} (global.get $ticks))
            (if (i32.and (i32.load8_u (i32.const 8)) (i32.const 16)) (then (i32.store (i32.const 1024) (global.get $mix))))
            (if (i32.eq (i32.load8_u (i32.const 8)) (i32.const 32)) (then (drop (memory.grow (i32.const 1)))))
            (if (i32.eq (i32.load8_u (i32.const 8)) (i32.const 255)) (then unreachable))"
        ),
    ))
}

fn replayed(rom: &Rom, script: &Script) -> Machine {
    let script = Script::parse(&script.to_string()).unwrap();
    let mut machine = Machine::new(rom, script.seed).unwrap();
    (0..script.ticks()).for_each(|_| _ = script.step(&mut machine));
    machine
}

fn played(rom: &Rom, script: &Script) -> Session<Wasmtime> {
    let mut session = Session::new(rom, script.clone()).unwrap();
    finish_replay(&mut session);
    session
}

fn finish_replay(session: &mut Session<Wasmtime>) {
    while session.is_replaying() && session.tick(0).is_ok() {}
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn after_any_mix_the_recording_replays_to_the_screen_and_saves_never_roll_back(moves in vec((0..14, 1..90), 1..30)) {
        let rom = stirrer();
        let mut session = Session::new(&rom, Script::new(3)).unwrap();
        for (kind, count) in moves {
            let save = *session.save();
            match kind {
                0..3 => (0..count).for_each(|_| _ = session.rewind().unwrap()),
                3 => _ = session.quick_save(),
                4 | 5 => _ = session.quick_load().unwrap(),
                6 if count < 20 => session.reset(count as u64).unwrap(),
                6 => session.reload(&rom).unwrap(),
                7 => _ = session.tick(32),
                8 if count < 30 => _ = session.tick(255),
                _ => (0..count).for_each(|_| _ = session.tick(count as u8 % 32)),
            }
            prop_assert!(kind >= 7 || *session.save() == save);
            finish_replay(&mut session);
            let replay = replayed(&rom, &session.recording());
            prop_assert!(replay.registers().frame == session.machine().registers().frame);
            prop_assert_eq!((replay.ticks(), replay.crash()), (session.machine().ticks(), session.machine().crash()));
            prop_assert!(kind >= 7 || *session.save() == save);
        }
    }
}

#[test]
fn rewinding_to_before_a_record_keeps_it_and_writes_a_save_line() {
    let mut session = played(&rom(SNAKE), &snake_marathon(20_000));
    let save = *session.save();
    assert!(save[8] > 0);
    (0..19_990).for_each(|_| assert!(session.rewind().unwrap()));
    session.tick(0).unwrap();
    assert_eq!(session.machine().registers().save, save);
    assert!(session.recording().to_string().contains(&format!("\nsave 0000000000000000{:02x}\nwait 1\n", save[8])));
}
