use crate::rig::*;
use pocket565_core::player::Event::{self, Pressed, PressedWithAlt, Released};
use pocket565_core::player::{Control, Controls, Source, Stick};
use pocket565_sdk::Button;

const A: Control = Control::Button(Button::A);

fn next_buttons(rig: &mut Rig) -> u8 {
    rig.wait(1);
    rig.buttons()
}

#[test]
fn a_press_between_two_ticks_is_held_for_one() {
    let mut rig = Rig::counting(settings());
    rig.tap("KeyZ");
    assert_eq!([(); 3].map(|()| next_buttons(&mut rig)), [16, 0, 0]);
}

#[test]
fn a_release_between_two_ticks_is_seen_too() {
    let mut rig = Rig::counting(settings());
    rig.hold("KeyZ", 1);
    rig.send([Pressed(key("KeyZ"))]);
    assert_eq!([(); 3].map(|()| next_buttons(&mut rig)), [0, 16, 16]);
}

#[test]
fn presses_during_a_stall_keep_their_order_and_their_chords() {
    let mut rig = Rig::counting(settings());
    for name in ["ArrowDown", "ArrowDown", "KeyZ"] {
        rig.tap(name);
    }
    rig.send([Pressed(key("ArrowUp")), Pressed(key("KeyX")), Released(key("KeyX"))]);
    assert_eq!([(); 6].map(|()| next_buttons(&mut rig)), [2, 0, 2, 16, 33, 1]);
}

#[test]
fn a_flood_of_presses_is_soon_over() {
    let mut rig = Rig::counting(settings());
    (0..1000).for_each(|_| rig.tap("KeyZ"));
    rig.wait(16);
    assert_eq!([(); 2].map(|()| next_buttons(&mut rig)), [0, 0]);
}

#[test]
fn taps_before_a_step_make_one_chord() {
    let mut rig = Rig::counting(settings());
    for name in ["KeyP", "KeyZ", "KeyX", "KeyN"] {
        rig.hold(name, 1);
    }
    assert_eq!(rig.buttons(), 48);
}

#[test]
fn a_button_is_held_until_the_last_hand_lets_go() {
    let mut rig = Rig::counting(settings());
    for source in [key("KeyZ"), south(0), south(1)] {
        rig.send([Pressed(source)]);
        assert_eq!(next_buttons(&mut rig), 16);
    }
    for (source, buttons) in [(south(0), 16), (key("KeyZ"), 16), (south(1), 0)] {
        rig.send([Released(source)]);
        assert_eq!(next_buttons(&mut rig), buttons);
    }
}

#[test]
fn losing_focus_lets_go_of_the_keys_but_not_of_a_pad() {
    let mut rig = Rig::counting(settings());
    rig.send([Pressed(key("KeyX")), Pressed(south(0))]);
    assert_eq!(next_buttons(&mut rig), 48);
    rig.send([Event::FocusLost, Event::FocusGained]);
    assert_eq!(next_buttons(&mut rig), 16);
}

#[test]
fn a_tap_during_a_pause_reaches_a_step_but_not_resumed_play() {
    let mut rig = Rig::counting(settings());
    for (keys, expected) in [(["KeyP", "KeyZ", "KeyN"], 16), (["KeyN", "KeyX", "KeyP"], 0)] {
        for key in keys {
            rig.hold(key, 1);
        }
        assert_eq!(rig.buttons(), expected);
    }
}

#[test]
fn alt_and_enter_is_full_screen_unless_alt_is_a_button() {
    let press = |settings| {
        let mut rig = Rig::counting(settings);
        rig.send([PressedWithAlt(key("Enter")), PressedWithAlt(key("Tab"))]);
        (rig.wait(1), rig.buttons(), rig.effects())
    };
    assert_eq!(press(settings()), (1, 0, vec!["fullscreen".into()]));
    let mut arcade = settings();
    arcade.controls.keys.bind(Control::Button(Button::B), &["AltLeft"]);
    assert_eq!(press(arcade), (4, Button::Start.bit(), vec![]));
}

#[test]
fn a_remap_changes_only_what_it_names() {
    let mut keys = Controls::default().keys;
    assert!(Control::all().all(|control| !keys.short_names_of(control).is_empty()));
    keys.bind(A, &["KeyW", "Digit1"]);
    let controls = ["KeyW", "Digit1", "KeyZ", "KeyM"].map(|key| keys.control_of(key));
    assert_eq!(controls, [Some(A), Some(A), None, Some(Control::Mute)]);
    assert_eq!(keys.short_names_of(Control::Button(Button::Up)), ["Up"]);
}

#[test]
fn a_buttons_number_counts_before_its_guessed_name() {
    let control_of = |name, number| Controls::default().control_of(&Source::PadButton { pad: 0, name, number });
    assert_eq!(control_of(Some("East"), Some(1)), Some(A));
    assert_eq!(control_of(Some("LeftTrigger"), Some(7)), Some(Control::Rewind));
    assert_eq!(control_of(None, Some(7)), None);
}

#[test]
fn a_stick_ignores_drift_and_wobble_and_needs_a_real_diagonal() {
    let pointed = |tilt: f32, degrees: f32, before: bool| {
        let (y, x) = degrees.to_radians().sin_cos();
        Button::ALL[..4]
            .iter()
            .filter(|&&way| Stick { x: tilt * x, y: tilt * y }.points(way, before))
            .map(|way| way.name())
            .collect::<Vec<_>>()
    };
    assert!(pointed(0.3, 10.0, false).is_empty() && pointed(0.3, 10.0, true).is_empty());
    assert_eq!(
        [pointed(0.48, 0.0, false).len(), pointed(0.52, 0.0, false).len(), pointed(0.48, 0.0, true).len()],
        [0, 1, 1]
    );
    for (axis, name) in [(0.0, "right"), (90.0, "up"), (180.0, "left"), (270.0, "down")] {
        assert_eq!([pointed(1.0, axis - 25.0, false), pointed(1.0, axis + 25.0, true)], [[name]; 2]);
    }
    assert_eq!(pointed(1.0, 45.0, false), ["up", "right"]);
}
