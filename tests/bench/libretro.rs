//! The libretro core, through its C interface.

use crate::support::{front_end::*, *};
use crate::{Bench, row};
use pocket565_core::timeline::Script;
use pocket565_engine::Machine;

const LAMPLIGHT: &[u8] = include_bytes!("../../roms/lamplight.wasm");

pub fn measure(bench: &Bench) {
    for (name, bytes, target) in [("Snake", SNAKE, Some(50.0)), ("Lamplight", LAMPLIGHT, None)] {
        let core = Core::playing(Some(bytes), Some(1));
        (0..100).for_each(|tick| _ = core.run(if tick == 50 { 16 } else { 0 }));
        let mut state = core.state();
        let time = 1e3
            * bench
                .best(|| (0..1000).for_each(|_| assert!(core.save_state_into(&mut state) && core.load_state(&state))));
        let goal = target.map_or(String::new(), |target| format!("under {target} µs"));
        let what = format!("libretro: saving and loading {name}'s state, of {} KiB", state.len() >> 10);
        row(&what, format!("{time:.0} µs"), &goal, target.is_none_or(|target| time < target));
    }

    let script = Script::parse(include_str!("../lamplight/win.play")).unwrap();
    let core = Core::playing(Some(LAMPLIGHT), Some(script.seed));
    let in_core = bench.best(|| {
        core.reset();
        WIRES.with_borrow_mut(|wires| wires.sound.clear());
        (0..script.ticks()).for_each(|ticks| _ = core.run(script.buttons_at(ticks)));
    });
    let rom = rom(LAMPLIGHT);
    let on_desktop =
        bench.best(|| script.play_until(script.ticks(), &mut Machine::new(&rom, script.seed).unwrap(), |_| {}));
    let [in_core, on_desktop] = [in_core, on_desktop].map(|seconds| 1e6 * seconds / f64::from(script.ticks()));
    row("libretro: a frame of Lamplight", format!("{in_core:.0} µs; desktop {on_desktop:.0} µs"), "", true);
}
