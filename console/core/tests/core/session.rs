use crate::fake::{self, Fake, LIGHT, counter, crashes_on_tick};
use pocket565_core::machine::{Instance, Rom, Work};
use pocket565_core::timeline::{Script, Session};
use pocket565_sdk::Color;
use std::{cell::Cell, rc::Rc};

fn script(text: &str) -> Script {
    Script::parse(text).unwrap()
}

fn played(rom: &Rom<Fake>, script: Script) -> Session<Fake> {
    let mut session = Session::new(rom, script).unwrap();
    finish_replay(&mut session);
    session
}

fn finish_replay(session: &mut Session<Fake>) {
    while session.is_replaying() && session.tick(0).is_ok() {}
}

/// Changes every chunk of 16 MiB once a second, and shows the number of ticks.
fn greedy() -> Rom<Fake> {
    fake::rom(|cart| {
        if cart.ticks == 1 {
            cart.grow_memory(255).unwrap();
        }
        if cart.ticks.is_multiple_of(60) {
            for address in (1 << 16..16 << 20).step_by(4096) {
                cart.write_memory(address, &cart.ticks.to_le_bytes());
            }
        }
        cart.block().frame[0][0] = Color(cart.ticks as u16);
        Ok(LIGHT)
    })
}

#[test]
fn the_history_of_a_greedy_cart_ends_at_64_mib_and_a_clip_still_has_ten_seconds() {
    let mut session = played(&greedy(), script("wait 1500"));
    while session.rewind().unwrap() {}
    assert_eq!(session.machine().ticks(), 1500 - 3 * 60);
    let mut shown = Vec::new();
    let note = |frame: &pocket565_sdk::Frame| {
        shown.push(frame[0][0]);
        Ok(())
    };
    session.clip().play(note).unwrap();
    assert!(shown.into_iter().eq((721..=1320).map(Color)));
}

#[test]
fn a_rewind_replays_a_second_at_most_and_less_of_a_heavy_cart() {
    for (work, most) in [(LIGHT, 59), (Work::FRAME.divided_by(39), 9), (Work::FRAME, 0)] {
        let runs = Rc::new(Cell::new(0));
        let counted = Rc::clone(&runs);
        let rom = fake::rom(move |_| {
            counted.update(|runs| runs + 1);
            Ok(work)
        });
        let mut session = played(&rom, script("wait 200"));
        let replayed = (0..200).map(|_| {
            runs.set(0);
            assert!(session.rewind().unwrap());
            runs.get()
        });
        assert_eq!(replayed.max(), Some(most));
    }
}

#[test]
fn a_replay_goes_on_after_a_rewind_and_then_hands_over() {
    let mut session = Session::new(&counter(LIGHT), script("hold a 5\ncheck end")).unwrap();
    for _ in 0..3 {
        session.tick(1).unwrap();
    }
    assert!(session.rewind().unwrap());
    for _ in 0..5 {
        session.tick(1).unwrap();
    }
    assert_eq!(session.recording().to_string(), "seed 0\nhold a 5\nhold up 2\n");
}

#[test]
fn a_reload_returns_to_the_same_moment_even_after_a_look_round_a_rom_that_crashes() {
    let play = script("seed 1\nwait 99\nhold b 1");
    let mut session = played(&counter(LIGHT), play.clone());
    session.reload(&crashes_on_tick(50)).unwrap();
    finish_replay(&mut session);
    assert_eq!((session.machine().ticks(), session.is_catching_up()), (50, false));
    for _ in 0..20 {
        assert!(session.rewind().unwrap());
    }
    session.tick(255).unwrap();
    assert_eq!((session.machine().ticks(), session.quick_save(), session.recording()), (31, false, play.clone()));

    session.reload(&counter(LIGHT)).unwrap();
    while session.is_catching_up() {
        session.tick(0).unwrap();
    }
    assert_eq!(session.machine().registers().frame[0][..2], [Color(100), Color(32)]);
    assert_eq!(session.recording(), play);
}
