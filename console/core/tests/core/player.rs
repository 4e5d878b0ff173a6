//! What comes out of a player, besides ticks.

use crate::fake::{self, LIGHT, crashes_on_tick};
use crate::rig::*;
use pocket565_core::player::{Event, Rewinding, Seeds, Settings};
use std::fmt::Write;

fn recording() -> Settings {
    Settings { is_recording: true, ..settings() }
}

#[test]
fn a_tick_sends_its_log_a_changed_save_and_its_sound_unless_that_is_off_or_fast() {
    let rom = fake::rom(|cart| {
        let ticks = cart.ticks;
        cart.block().samples[0] = ticks as i16;
        cart.block().save[0] = ticks.min(1) as u8;
        if ticks == 2 {
            write!(cart.block().log, "two").unwrap();
        }
        Ok(LIGHT)
    });
    let mut rig = Rig::new(&rom, Settings { is_muted: false, ..settings() });
    rig.wait(2);
    rig.hold("Tab", 1);
    rig.hold("Backspace", 1);
    rig.hold("KeyM", 1);
    rig.hold("KeyM", 1);
    assert_eq!(rig.effects(), ["save 1", "sound 1", "log two", "sound 2", "sound 7"]);
}

#[test]
fn a_recording_is_sent_twice_a_second_at_a_crash_and_at_a_reset() {
    let mut rig = Rig::new(&crashes_on_tick(70), recording());
    rig.wait(75);
    rig.tap("F8");
    assert_eq!(rig.effects(), ["recording 30", "recording 60", "crash 70", "recording 70", "ended 70"]);
}

#[test]
fn a_crash_is_sent_each_time_that_it_happens_and_only_then() {
    let mut rig = Rig::new(&crashes_on_tick(3), settings());
    rig.wait(9);
    rig.hold("Backspace", 1);
    rig.wait(9);
    rig.tap("KeyN");
    rig.player.reload(&crashes_on_tick(2)).unwrap();
    rig.wait(9);
    assert_eq!(rig.effects(), ["crash 3", "crash 3", "crash 2"]);
}

#[test]
fn f4_sends_the_play_since_power_on_with_its_checks_and_needs_no_recording() {
    let mut rig = Rig::counting(settings());
    rig.wait(5);
    rig.tap("F8");
    rig.hold("KeyZ", 2);
    rig.tap("F2");
    rig.wait(3);
    rig.tap("F4");
    assert_eq!(rig.effects(), ["seed 1\nhold a 2\ncheck tick-2\nwait 3\ncheck end\n"]);
}

#[test]
fn a_capture_has_no_overlay() {
    let mut rig = Rig::counting(settings());
    rig.hold("KeyM", 0);
    rig.tap("F12");
    rig.tap("F3");
    assert!(rig.is_drawn_over(0, 127));
    assert_eq!(rig.effects(), ["screenshot Color(0)", "clip"]);
}

#[test]
fn each_reset_gets_a_new_seed_unless_it_is_fixed() {
    let seeds_after_resets = |seeds| {
        let mut rig = Rig::counting(Settings { seeds, ..settings() });
        [(); 2].map(|()| {
            rig.tap("F8");
            rig.player.session().machine().registers().seed
        })
    };
    assert_eq!(seeds_after_resets(Seeds::Fixed(9)), [9, 9]);
    let [first, second] = seeds_after_resets(Seeds::Fresh(9));
    assert!(first != 9 && second != first);
}

#[test]
fn escape_closes_the_help_before_it_quits() {
    let mut rig = Rig::counting(settings());
    rig.tap("F1");
    rig.tap("Escape");
    assert!(rig.effects().is_empty());
    rig.tap("Escape");
    assert_eq!(rig.effects(), ["quit"]);
}

#[test]
fn a_notice_stays_for_a_second_and_a_half() {
    let mut rig = Rig::counting(settings());
    rig.tap("KeyX");
    rig.hold("KeyM", 89);
    assert!(rig.is_drawn_over(0, 127));
    rig.wait(1);
    assert!(!rig.is_drawn_over(0, 127));
}

#[test]
fn the_hint_stays_until_one_of_its_keys_is_used_and_returns_for_a_key_that_does_nothing() {
    let mut rig = Rig::counting(settings());
    for (key, ticks, has_hint) in [
        ("KeyA", 1, true),
        ("KeyB", 3600, true),
        ("KeyX", 1, false),
        ("AltLeft", 1, false),
        ("KeyB", 239, true),
        ("KeyA", 1, false),
    ] {
        rig.hold(key, ticks);
        assert_eq!(rig.is_drawn_over(159, 127), has_hint, "{key}");
    }
}

#[test]
fn without_tools_only_a_crash_can_be_rewound() {
    let mut rig = Rig::new(&crashes_on_tick(10), Settings { rewinding: Rewinding::FromCrash, ..settings() });
    assert_eq!(rig.hold("Backspace", 5), 5);
    assert_eq!(rig.wait(9), 10);
    assert_eq!(rig.hold("Backspace", 4), 6);
}

#[test]
fn a_save_from_elsewhere_reaches_the_cart_and_the_script_and_is_not_sent_back() {
    let mut rig = Rig::counting(settings());
    rig.wait(2);
    let mut save = Box::new([0; _]);
    save[0] = 7;
    rig.send([Event::SavedElsewhere(save)]);
    rig.wait(1);
    rig.tap("F4");
    assert_eq!(rig.player.session().machine().registers().save[0], 7);
    assert_eq!(rig.effects(), ["seed 1\nwait 2\nsave 07\nwait 1\ncheck end\n"]);
}

#[test]
fn a_button_or_a_key_that_does_nothing_closes_the_help_unseen_by_the_cart() {
    for key in ["KeyQ", "KeyZ", "Enter"] {
        let mut rig = Rig::counting(settings());
        assert_eq!((rig.hold("F1", 1), rig.hold(key, 1), rig.buttons()), (0, 1, 0));
    }
}
