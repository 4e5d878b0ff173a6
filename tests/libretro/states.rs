use crate::forged_states;
use crate::support::{front_end::*, *};
use proptest::prelude::*;

/// Mixes its buttons into hidden globals and the save, grows on every tenth tick, and shows all of that.
fn restless() -> Vec<u8> {
    let last_word = "(i32.sub (i32.shl (memory.size) (i32.const 16)) (i32.const 4))";
    let tick = format!(
        "(global.set $lanes (i32x4.add (i32x4.shl (global.get $lanes) (i32.const 1)) (i32x4.splat (i32.load8_u (i32.const 8)))))
        (global.set $real (f64.add (global.get $real) (f64.const 0.1)))
        (if (i32.eqz (i32.rem_u (global.get $ticks) (i32.const 10))) (then (drop (memory.grow (i32.const 60)))))
        (i32.store {last_word} (i32.add (i32.load {last_word}) (global.get $ticks)))
        (i32.store (i32.const 1024) (i32.add (i32.load (i32.const 1024)) (i32.const 3)))
        (v128.store (i32.const 4096) (global.get $lanes)) (f64.store (i32.const 4112) (global.get $real))
        (i32.store (i32.const 4120) (i32.load {last_word})) (i32.store (i32.const 4124) (memory.size))
        (i32.store (i32.const 4128) (i32.load (i32.const 1024)))"
    );
    cart("(global $lanes (mut v128) (v128.const i32x4 1 2 3 4)) (global $real (mut f64) (f64.const 0))", &tick)
}

#[test]
fn a_state_holds_hidden_globals_grown_memory_the_save_and_the_stick_and_never_grows() {
    let play = |core: &Core, tick: usize| {
        WIRES.with_borrow_mut(|wires| wires.stick = [if tick == 0 { 32767 } else { 14000 }, 0]);
        core.run(tick as u8 & 0xf0)
    };
    let core = Core::playing(Some(&restless()), None);
    let size = core.state_size();
    let moments = [0, 9, 25, 47];
    let mut states = Vec::new();
    let mut frames = Vec::new();
    for tick in 0..60 {
        if moments.contains(&tick) {
            states.push(core.state());
        }
        frames.push(play(&core, tick));
        assert_eq!(core.state_size(), size);
    }
    let end = core.state();
    drop(core);

    // As on another computer in netplay, with another seed.
    let core = Core::playing(Some(&restless()), None);
    for index in [3, 0, 2, 1] {
        assert!(core.load_state(&states[index]));
        assert!((moments[index]..60).all(|tick| play(&core, tick) == frames[tick]));
        assert!(core.state() == end);
    }
}

#[test]
fn the_projects_carts_have_small_states() {
    assert!(Core::playing(None, None).state_size() < 140_000);
    assert!(Core::playing(Some(include_bytes!("../../roms/lamplight.wasm")), None).state_size() < 1_100_000);
}

#[test]
fn a_damaged_or_foreign_state_is_refused_and_the_game_goes_on() {
    let foreign = Core::playing(Some(&crashes_on_tick(9)), None).state();
    let core = Core::playing(Some(&counter()), None);
    let good = core.state();
    assert!(!core.save_state_into(&mut good.clone()[1..]));
    let changed = |at: usize| {
        let mut state = good.clone();
        state[at] ^= 2;
        state
    };
    let refusals = [
        (foreign, "another ROM"),
        (changed(0), "not a Pocket565 state"),
        (changed(8), "version 3"),
        (changed(54), "damaged"),
        (changed(2000), "damaged"),
        (changed(good.len() - 1), "damaged"),
        (good[..good.len() - 1].to_vec(), "cut short"),
        (good[..20].to_vec(), "cut short"),
        (Vec::new(), "not a Pocket565 state"),
    ];
    for ((state, reason), ticks) in refusals.into_iter().zip(1..) {
        assert!(!core.load_state(&state));
        assert!(core.last_message().contains(reason), "{reason}");
        assert_eq!(core.run(0)[0][0].0, ticks);
    }
}

#[test]
fn a_forged_header_with_a_true_checksum_does_no_harm() {
    let game = std::cell::RefCell::new(pocket565_libretro::Game::load(SNAKE, 1).unwrap());
    let edits =
        prop::collection::vec(([48..70usize, 48..2200, 0..140_000].map(Strategy::boxed), 0..3usize, any::<u8>()), 1..9);
    proptest!(seeded(200), |(edits in edits)| {
        forged_states::load(&mut game.borrow_mut(), edits.into_iter().map(|(places, which, byte)| (places[which], byte)));
    });
}
