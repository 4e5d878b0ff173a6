use crate::support::*;
use pocket565_machine::{Machine, Rom};
use pocket565_replay::{Script, Session};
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

fn played(rom: &Rom, script: &Script) -> Session {
    let mut session = Session::new(rom, script.clone()).unwrap();
    finish_replay(&mut session);
    session
}

fn finish_replay(session: &mut Session) {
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

#[test]
fn the_history_of_a_greedy_cart_ends_at_64_mib() {
    let greedy = cart(
        "",
        "(drop (memory.grow (i32.sub (i32.const 17) (memory.size)))) (memory.fill (i32.const 65536) (global.get $ticks) (i32.const 1048576))",
    );
    let mut session = played(&rom(&greedy), &Script::parse("wait 6000").unwrap());
    let rewound = (0..).take_while(|_| session.rewind().unwrap()).count();
    assert!((60..64 * 60).contains(&rewound), "{rewound}");
}

#[test]
fn a_replay_goes_on_after_a_rewind_and_then_hands_over() {
    let mut session = Session::new(&rom(&counter()), Script::parse("hold a 5\ncheck end").unwrap()).unwrap();
    (0..3).for_each(|_| session.tick(1).unwrap());
    assert!(session.rewind().unwrap());
    (0..5).for_each(|_| session.tick(1).unwrap());
    assert_eq!(session.recording().to_string(), "seed 0\nhold a 5\nhold up 2\n");
}

#[test]
fn a_reload_returns_to_the_same_moment_even_by_way_of_a_rom_that_crashes() {
    let script = Script::parse("seed 1\nwait 99\nhold b 1").unwrap();
    let mut session = played(&rom(&cart("", "")), &script);
    session.reload(&rom(&crashes_on_tick(10))).unwrap();
    finish_replay(&mut session);
    assert_eq!((session.machine().ticks(), session.is_catching_up(), session.recording()), (10, false, script));
    session.reload(&rom(&counter())).unwrap();
    while session.is_catching_up() {
        session.tick(0).unwrap();
    }
    assert_eq!(bytemuck::cast_slice::<_, u16>(&session.machine().registers().frame[0][..2]), [100, 32]);
}

#[test]
fn a_clip_is_ten_seconds_long_even_where_rewind_reaches_less_far() {
    let greedy = "(drop (memory.grow (i32.sub (i32.const 256) (memory.size))))
        (i32.store16 (i32.const 4096) (global.get $ticks))
        (if (i32.eqz (i32.rem_u (global.get $ticks) (i32.const 30))) (then
            (memory.fill (i32.const 65536) (global.get $ticks) (i32.const 16711680))))";
    let mut session = played(&rom(&cart("", greedy)), &Script::parse("wait 1500").unwrap());
    while session.rewind().unwrap() {}
    let now = session.machine().ticks() as u16;
    let mut shown = Vec::new();
    let note = |frame: &pocket565_sdk::Frame| {
        shown.push(frame[0][0].0);
        Ok(())
    };
    session.clip().play(note).unwrap();
    assert!(now > 1200 && shown.into_iter().eq(now - 599..=now));
}

#[test]
fn rewinding_from_the_crash_of_a_new_rom_keeps_the_play_for_the_next() {
    let script = Script::parse("seed 1\nwait 99\nhold b 1").unwrap();
    let mut session = played(&rom(&counter()), &script);
    session.reload(&rom(&crashes_on_tick(50))).unwrap();
    finish_replay(&mut session);
    for _ in 0..20 {
        assert!(session.rewind().unwrap());
    }
    session.tick(255).unwrap();
    assert_eq!((session.machine().ticks(), session.quick_save(), session.recording()), (31, false, script.clone()));
    session.reload(&rom(&counter())).unwrap();
    finish_replay(&mut session);
    assert_eq!((session.machine().ticks(), session.recording()), (100, script));
}
