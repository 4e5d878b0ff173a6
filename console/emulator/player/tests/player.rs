use crate::player::*;
use pocket565_machine::Rom;
use pocket565_replay::{Script, Session};
use pocket565_sdk::Button;
use std::time::Duration;

const TICK: Duration = Duration::from_nanos(16_666_667);

fn settings() -> Settings {
    let controls = Controls::default();
    Settings { controls, seeds: Seeds::Fixed(1), pauses_in_background: true, is_recording: false, is_muted: false }
}

fn player(settings: Settings) -> Player {
    let rom = Rom::new(include_bytes!("../../../../roms/snake.wasm")).unwrap();
    Player::new(Session::new(&rom, Script::new(1)).unwrap(), settings)
}

fn key(name: &str) -> Source {
    Source::Key(name.into())
}

/// Lets ticks' worth of time pass, and returns the machine's tick count.
fn wait(player: &mut Player, ticks: u32) -> u32 {
    for _ in 0..ticks {
        player.advance(TICK);
    }
    player.session().machine().ticks()
}

fn hold(player: &mut Player, name: &str, ticks: u32) -> u32 {
    player.handle(Event::Pressed(key(name)));
    let ticks = wait(player, ticks);
    player.handle(Event::Released(key(name)));
    ticks
}

fn buttons(player: &Player) -> u8 {
    player.session().machine().registers().buttons
}

fn is_drawn_over(player: &Player, x: usize, y: usize) -> bool {
    player.picture().unwrap()[y][x] != player.session().machine().registers().frame[y][x]
}

#[test]
fn pause_step_fast_forward_rewind_bookmark_and_reset_move_time_as_they_should() {
    let player = &mut player(settings());
    assert_eq!(wait(player, 10), 10);
    for (key, ticks, expected) in [
        ("F9", 1, 11),
        ("KeyP", 5, 11),
        ("KeyN", 5, 12),
        ("Backspace", 3, 9),
        ("F5", 1, 9),
        ("KeyP", 2, 11),
        ("F1", 5, 11),
        ("Escape", 1, 12),
        ("F1", 1, 12),
        ("F1", 1, 12),
        ("F1", 1, 12),
        ("F1", 1, 13),
        ("KeyP", 1, 13),
        ("F8", 2, 2),
        ("Backspace", 5, 0),
        ("F9", 0, 9),
    ] {
        assert_eq!(hold(player, key, ticks), expected, "{key:?}");
    }
    // Fewer than 49 only if the machine is too busy to keep up.
    assert!((30..=49).contains(&hold(player, "Tab", 10)));
}

#[test]
fn a_tap_during_a_pause_reaches_a_step_but_not_resumed_play() {
    let player = &mut player(settings());
    for (keys, expected) in [(["KeyP", "KeyZ", "KeyN"], 16), (["KeyN", "KeyX", "KeyP"], 0)] {
        for key in keys {
            hold(player, key, 1);
        }
        assert_eq!(buttons(player), expected);
    }
}

#[test]
fn in_the_background_play_stands_still_and_sleeps() {
    let player = &mut player(settings());
    player.handle(Event::FocusLost);
    assert_eq!(wait(player, 3), 3, "some systems say that a new window has no focus");
    player.handle(Event::FocusGained);
    player.handle(Event::FocusLost);
    assert_eq!(player.advance(TICK), Duration::from_millis(250));
    player.handle(Event::Pressed(Source::PadButton { pad: 0, name: Some("South"), number: None }));
    player.handle(Event::FocusGained);
    player.advance(5 * TICK);
    assert_eq!((wait(player, 0), buttons(player)), (4, 0));
}

#[test]
fn a_preview_plays_on_in_the_background() {
    let player = &mut player(Settings { pauses_in_background: false, ..settings() });
    player.handle(Event::FocusGained);
    player.handle(Event::FocusLost);
    assert_eq!(wait(player, 3), 3);
}

#[test]
fn escape_closes_the_help_before_it_quits() {
    let player = &mut player(settings());
    hold(player, "F1", 0);
    hold(player, "Escape", 0);
    assert!(player.effects().is_empty());
    hold(player, "Escape", 0);
    assert!(matches!(player.effects()[..], [Effect::Quit]));
}

#[test]
fn a_notice_is_drawn_over_the_picture_and_goes_away() {
    let player = &mut player(settings());
    hold(player, "KeyX", 1);
    hold(player, "KeyM", 89);
    assert!(is_drawn_over(player, 0, 127));
    wait(player, 1);
    assert!(!is_drawn_over(player, 0, 127));
}

#[test]
fn the_hint_stays_until_one_of_its_keys_is_used_and_returns_for_a_key_that_does_nothing() {
    let player = &mut player(settings());
    let has_hint = |player: &Player| is_drawn_over(player, 159, 127);
    hold(player, "KeyA", 1);
    hold(player, "KeyB", 3600);
    assert!(has_hint(player));
    hold(player, "KeyX", 1);
    assert!(!has_hint(player));
    hold(player, "AltLeft", 1);
    assert!(!has_hint(player));
    hold(player, "KeyB", 239);
    assert!(has_hint(player));
    wait(player, 1);
    assert!(!has_hint(player));
}

#[test]
fn alt_and_enter_is_full_screen_unless_alt_is_a_button() {
    let press = |settings| {
        let mut player = player(Settings { is_muted: true, ..settings });
        player.handle(Event::PressedWithAlt(key("Enter")));
        player.handle(Event::PressedWithAlt(key("Tab")));
        (wait(&mut player, 1) > 1, buttons(&player), matches!(player.effects()[..], [Effect::Fullscreen]))
    };
    assert_eq!(press(settings()), (false, 0, true));
    let mut arcade = settings();
    arcade.controls.keys.bind(Control::Button(Button::B), &["AltLeft"]);
    assert_eq!(press(arcade), (true, Button::Start.bit(), false));
}

#[test]
fn a_remap_changes_only_what_it_names() {
    let mut keys = Controls::default().keys;
    assert!(Control::all().all(|control| !keys.inputs_of(control).is_empty()));
    keys.bind(Control::Button(Button::A), &["KeyW", "Digit1"]);
    let a = Some(Control::Button(Button::A));
    assert_eq!(["KeyW", "Digit1", "KeyZ", "KeyM"].map(|key| keys.control_of(key)), [a, a, None, Some(Control::Mute)]);
    assert_eq!(keys.inputs_of(Control::Button(Button::Up)), ["Up"]);
}
