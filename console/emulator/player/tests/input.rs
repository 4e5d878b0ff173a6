use crate::player::input::Input;
use crate::player::{Control, Source, Stick};
use pocket565_sdk::Button;

const A: Control = Control::Button(Button::A);

fn key() -> Source {
    Source::Key("KeyZ".into())
}

fn three_ticks(input: &mut Input) -> [u8; 3] {
    [(); 3].map(|()| input.next_tick().buttons)
}

#[test]
fn a_press_between_two_ticks_is_held_for_one() {
    let mut input = Input::default();
    input.press(key(), A);
    input.release(&key());
    assert_eq!(three_ticks(&mut input), [16, 0, 0]);
}

#[test]
fn a_release_between_two_ticks_is_seen_too() {
    let mut input = Input::default();
    input.press(key(), A);
    input.next_tick();
    input.release(&key());
    input.press(key(), A);
    assert_eq!(three_ticks(&mut input), [0, 16, 16]);
}

#[test]
fn a_button_is_held_until_the_last_hand_lets_go() {
    let mut input = Input::default();
    let pad = |pad| Source::PadButton { pad, name: Some("South"), number: None };
    for source in [key(), pad(0), pad(1)] {
        input.press(source, A);
        assert_eq!(input.next_tick().buttons, 16);
    }
    for (source, buttons) in [(pad(0), 16), (key(), 16), (pad(1), 0)] {
        input.release(&source);
        assert_eq!(input.next_tick().buttons, buttons);
    }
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
