use crate::controls::{Control, Controls};
use crate::{args::Args, input::Source, player::Player, present::paint, save_file::SaveFile};
use clap::Parser;
use std::time::Duration;
use winit::keyboard::KeyCode::{self, *};

const TICK: Duration = Duration::from_nanos(16_666_667);

fn player(args: &[&str]) -> Player {
    let args = Args::parse_from(["pocket565"].iter().chain(args)).play;
    Player::new(&args, &args.rom.load().unwrap(), Controls::load(None).unwrap(), SaveFile::NONE).unwrap()
}

/// Lets ticks' worth of time pass, and returns the machine's tick count.
fn wait(player: &mut Player, ticks: u32) -> u32 {
    (0..ticks).for_each(|_| _ = player.advance(TICK));
    player.session.machine().ticks()
}

fn hold(player: &mut Player, key: KeyCode, ticks: u32) -> u32 {
    player.set_held(Source::Key(key), true);
    let ticks = wait(player, ticks);
    player.set_held(Source::Key(key), false);
    ticks
}

#[test]
fn pause_step_fast_forward_rewind_bookmark_and_reset_move_time_as_they_should() {
    let player = &mut player(&[]);
    assert_eq!(wait(player, 10), 10);
    for (key, ticks, expected) in [
        (F9, 1, 11),
        (KeyP, 5, 11),
        (KeyN, 5, 12),
        (Backspace, 3, 9),
        (F5, 1, 9),
        (KeyP, 2, 11),
        (F1, 5, 11),
        (Escape, 1, 12),
        (F1, 1, 12),
        (F1, 1, 12),
        (F1, 1, 13),
        (KeyP, 1, 13),
        (F8, 2, 2),
        (Backspace, 5, 0),
        (F9, 0, 9),
    ] {
        assert_eq!(hold(player, key, ticks), expected, "{key:?}");
    }
    // Fewer than 49 only if the machine is too busy to keep up.
    assert!((30..=49).contains(&hold(player, Space, 10)));
}

#[test]
fn a_tap_during_a_pause_reaches_a_step_but_not_resumed_play() {
    let player = &mut player(&[]);
    for (keys, buttons) in [([KeyP, KeyZ, KeyN], 16), ([KeyN, KeyX, KeyP], 0)] {
        keys.into_iter().for_each(|key| _ = hold(player, key, 1));
        assert_eq!(player.session.machine().registers().buttons, buttons);
    }
}

#[test]
fn in_the_background_play_stands_still_and_sleeps() {
    let player = &mut player(&[]);
    player.set_focus(false);
    assert_eq!(wait(player, 3), 3, "some systems say that a new window has no focus");
    player.set_focus(true);
    player.set_focus(false);
    assert!(player.advance(TICK) > 10 * TICK);
    assert_eq!(player.set_held(Source::PadButton(0, gilrs::Button::South), true), None);
    player.set_focus(true);
    player.advance(5 * TICK);
    assert_eq!(wait(player, 0), 4);
}

#[test]
fn a_preview_plays_on_in_the_background() {
    let player = &mut player(&["--replay", "tests/snake/title.play"]);
    player.set_focus(true);
    player.set_focus(false);
    assert_eq!(wait(player, 3), 3);
}

#[test]
fn escape_closes_the_help_before_it_quits() {
    let player = &mut player(&[]);
    hold(player, F1, 1);
    assert_eq!([(); 2].map(|()| player.set_held(Source::Key(Escape), true)), [None, Some(Control::Quit)]);
}

#[test]
fn a_notice_is_drawn_over_the_picture_and_goes_away() {
    let player = &mut player(&[]);
    let has_notice =
        |player: &Player| player.picture().unwrap()[127][0] != player.session.machine().registers().frame[127][0];
    hold(player, KeyM, 1);
    assert!(has_notice(player));
    wait(player, 120);
    assert!(!has_notice(player));
}

#[test]
fn a_window_too_small_for_the_screen_still_shows_all_of_its_corners() {
    let mut frame = pocket565_sdk::BLANK_FRAME;
    pocket565_sdk::Screen::new(&mut frame).shade(|x, y| pocket565_sdk::Color((x / 80 + y / 64 * 2) as u16));
    let mut target = [9; 4];
    paint(&frame, &mut target, 2, |[_, _, blue]| blue / 8);
    assert_eq!(target, [0, 1, 2, 3]);
}
