use crate::support::{front_end::*, *};
use pocket565_engine::Machine;
use pocket565_replay::files::read_script;
use pocket565_sdk::{Color, Frame};

pub fn rgb(frame: &Frame) -> Vec<[u8; 3]> {
    frame.as_flattened().iter().map(|pixel| pixel.to_rgb()).collect()
}

pub fn is_crash_screen(frame: &Frame) -> bool {
    frame[0][0] == Color::hex(0x901828)
}

#[test]
fn with_no_content_snakes_scripts_give_their_goldens_and_the_desktops_sound() {
    let paths = std::fs::read_dir("tests/snake").unwrap().map(|entry| entry.unwrap().path());
    let mut checked = 0;
    let mut was_heard = false;
    for path in paths.filter(|path| path.is_file()) {
        let script = read_script(&path).unwrap();
        let mut core = Core::playing(None, Some(script.seed));
        let mut desktop = Machine::new(&rom(SNAKE), script.seed).unwrap();
        for ticks in 0..script.ticks() {
            if let Some(save) = script.save_at(ticks) {
                *core.save_ram() = save;
            }
            let frame = core.run(script.buttons_at(ticks));
            script.step(&mut desktop).unwrap();
            let sound = WIRES.with_borrow_mut(|wires| std::mem::take(&mut wires.sound));
            assert!(sound == desktop.registers().samples.map(|sample| [sample; 2]));
            was_heard |= sound[400] != [0; 2];
            for check in script.checks().iter().filter(|check| check.ticks == ticks + 1) {
                let golden = std::fs::read(path.with_extension("").join(format!("{}.png", check.name))).unwrap();
                assert!(rgb(&frame) == decode_png(&golden).1, "{path:?}: {}", check.name);
                checked += 1;
            }
        }
        assert_eq!(*core.save_ram(), desktop.registers().save);
    }
    assert!(checked > 10 && was_heard);
}

#[test]
fn every_input_has_a_name_and_the_left_stick_steers() {
    let core = Core::playing(Some(&counter()), None);
    let names = WIRES.with_borrow(|wires| wires.input_names.clone());
    assert!(names.len() == 10 && names.contains(&(1, 8, "A".into())) && names.contains(&(1, 0, "B".into())));
    for bit in 0..8 {
        assert_eq!(core.run(1 << bit)[0][1].0, 1 << bit);
    }
    // The last two are the same tilt, which is enough to go on pointing and not to begin.
    for (stick, buttons) in [
        ([0, -32768], 1),
        ([0, 32767], 2),
        ([-23000, 23000], 6),
        ([32767, 0], 8),
        ([14000, 0], 8),
        ([0, 0], 0),
        ([14000, 0], 0),
    ] {
        WIRES.with_borrow_mut(|wires| wires.stick = stick);
        assert_eq!(core.run(16)[0][1].0, 16 | buttons, "{stick:?}");
    }
}

#[test]
fn the_seed_is_fresh_at_each_power_on_unless_the_option_fixes_it() {
    let shows_seed = cart("", "(i64.store (i32.const 4096) (i64.load (i32.const 0)))");
    let seeds = |option| {
        let core = Core::playing(Some(&shows_seed), option);
        [(); 2].map(|()| {
            let seed: u64 = bytemuck::pod_read_unaligned(bytemuck::cast_slice(&core.run(0)[0][..4]));
            core.reset();
            seed
        })
    };
    assert_eq!(seeds(Some(565)), [565; 2]);
    assert_eq!(std::collections::BTreeSet::from_iter([seeds(None), seeds(None)].concat()).len(), 4);
}

#[test]
fn a_bad_rom_is_refused_with_its_reason_and_the_next_one_plays() {
    let core = Core::open(None);
    let imports = module(&[r#"(import "env" "%s%n" (func))"#, MEMORY, CONSOLE, TICK]);
    for (rom, reason) in [(&b"text"[..], "not a binary WebAssembly module"), (&[], "empty"), (&imports, "`env.%s%n`")] {
        assert!(!core.load(Some(rom)));
        assert!(core.last_message().contains(reason));
        assert!(core.state_size() == 0 && !core.load_state(b"P565STAT"));
    }
    assert!(core.load(Some(&counter())));
    assert_eq!(core.run(0)[0][0].0, 1);
}

#[test]
fn any_crash_shows_its_screen_and_keeps_the_save_and_a_state_or_a_reset_recovers() {
    let recurse = "(func $recurse call $recurse)";
    for fault in [
        "unreachable",
        "(loop br 0)",
        "call $recurse",
        "(drop (i32.load (i32.const -4)))",
        "(drop (i32.div_u (i32.const 1) (i32.const 0)))",
    ] {
        let tick = format!(
            "(i32.store8 (i32.const 1024) (i32.add (i32.load8_u (i32.const 1024)) (i32.const 1)))
            (if (i32.load8_u (i32.const 8)) (then {fault}))"
        );
        let mut core = Core::playing(Some(&cart(recurse, &tick)), None);
        core.save_ram()[0] = 40;
        core.run(0);
        let before = core.state();
        let screen = core.run(1);
        assert!(is_crash_screen(&screen) && core.run(0) == screen && core.save_ram()[0] == 41, "{fault}");
        let crashed = core.state();

        assert!(core.load_state(&before) && !is_crash_screen(&core.run(0)));
        assert!(core.load_state(&crashed) && core.run(0) == screen);
        core.reset();
        assert!(!is_crash_screen(&core.run(0)) && core.save_ram()[0] == 42);
    }
}
