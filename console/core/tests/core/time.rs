//! How passing time becomes ticks.

use crate::fake::{LIGHT, counter};
use crate::rig::*;
use pocket565_core::machine::Work;
use pocket565_core::player::Event;
use std::time::Duration;

const fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn frames(count: u64) -> Work {
    Work { units: count * Work::FRAME.units }
}

#[test]
fn there_are_sixty_ticks_a_second_whatever_the_monitor() {
    for nanoseconds in [6_944_445, 33_333_334, 16_000_000, 1_000_000] {
        let mut rig = Rig::counting(settings());
        rig.wait(1);
        let wake_ups = 100_000_000_000u64.div_ceil(nanoseconds) as u32;
        assert_eq!(rig.wake(wake_ups, Duration::from_nanos(nanoseconds)), 1 + 6000);
    }
}

#[test]
fn a_sleep_is_not_made_up_for() {
    let mut rig = Rig::counting(settings());
    assert_eq!([0, 100, 5000, 1].map(|gap| rig.wake(1, milliseconds(gap))), [1, 7, 8, 8]);
}

#[test]
fn waiting_as_told_gives_one_tick() {
    let mut rig = Rig::counting(settings());
    rig.wait(1);
    let mut wait = rig.player.advance(milliseconds(7));
    assert_eq!(wait, Duration::from_nanos(1_333_334));
    for ticks in 2..1000 {
        wait = rig.player.advance(wait);
        assert_eq!(rig.ticks(), ticks);
    }
}

#[test]
fn pause_step_fast_forward_rewind_bookmark_and_reset_move_time_as_they_should() {
    let mut rig = Rig::counting(settings());
    assert_eq!(rig.wait(10), 10);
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
        ("Tab", 10, 49),
    ] {
        assert_eq!(rig.hold(key, ticks), expected, "{key:?}");
    }
}

#[test]
fn a_heavy_cart_gives_the_front_end_a_turn_after_each_frame_of_work() {
    let mut rig = Rig::new(&counter(Work { units: Work::FRAME.units * 2 / 5 }), settings());
    rig.wait(1);
    assert_eq!(rig.wake(1, milliseconds(100)), 1 + 3);
    assert_eq!(rig.hold("Tab", 1), 4 + 3);

    let mut rig = Rig::counting(settings());
    rig.send([Event::Pressed(key("Tab"))]);
    assert_eq!(rig.wake(3, milliseconds(500)), 3, "slow in time, though not in work");
}

#[test]
fn a_quick_catch_up_shows_nothing_and_sizes_its_batches_by_their_time_and_their_work() {
    let mut rig = Rig::counting(settings());
    rig.wait(100);
    rig.player.reload(&counter(LIGHT)).unwrap();
    assert_eq!([1, 1, 1, 1, 50, 50, 1].map(|took| rig.wake(1, milliseconds(took))), [1, 3, 7, 15, 19, 21, 25]);
    assert!(rig.player.picture().is_none() && rig.player.advance(Duration::ZERO).is_zero());
    assert_eq!(rig.wake(3, Duration::ZERO), 100);
    assert!(rig.player.picture().is_some());

    rig.player.reload(&counter(frames(1))).unwrap();
    assert_eq!(rig.wake(5, Duration::ZERO), 5);
}

#[test]
fn a_slow_catch_up_shows_its_progress_now_and_then_and_hears_reset_and_quit() {
    let mut rig = Rig::counting(settings());
    rig.wait(100);
    rig.player.reload(&counter(frames(1))).unwrap();
    let is_shown = |_| {
        rig.wake(1, milliseconds(80));
        rig.player.picture().is_some()
    };
    assert_eq!([(); 8].map(is_shown), [false, false, false, true, false, false, false, true]);
    rig.effects();
    rig.send([Event::Pressed(key("Escape"))]);
    assert_eq!(rig.effects(), ["quit"]);
    rig.send([Event::Pressed(key("F8"))]);
    assert!(rig.ticks() == 0 && !rig.player.session().is_replaying());
}

#[test]
fn a_cart_that_cannot_keep_up_says_so_once_and_shows_it_for_as_long_as_it_lasts() {
    let mut rig = Rig::new(&counter(frames(3)), settings());
    let is_marked_slow = |rig: &Rig| rig.is_drawn_over(159, 0);
    rig.wake(39, milliseconds(50));
    assert_eq!((is_marked_slow(&rig), rig.effects()), (false, vec![]));
    rig.wake(100, milliseconds(50));
    assert_eq!((is_marked_slow(&rig), rig.effects()), (true, vec!["slow 20".into()]));
    rig.wait(120);
    assert!(!is_marked_slow(&rig));
}

#[test]
fn one_stall_a_pause_or_a_slow_display_is_not_blamed_on_the_cart() {
    let mut heavy = Rig::new(&counter(Work::FRAME.divided_by(2)), settings());
    heavy.wait(130);
    heavy.wake(1, milliseconds(30_000));
    heavy.wait(130);
    heavy.hold("KeyP", 300);
    heavy.hold("KeyP", 300);
    heavy.hold("Backspace", 200);
    let mut light = Rig::counting(settings());
    light.wake(50, milliseconds(200));
    assert_eq!([heavy.effects(), light.effects()], [[""; 0]; 2]);
}

#[test]
fn in_the_background_play_stands_still_and_sleeps() {
    let mut rig = Rig::counting(settings());
    rig.send([Event::FocusLost]);
    assert_eq!(rig.wait(3), 3, "some systems say that a new window has no focus");
    rig.send([Event::FocusGained, Event::FocusLost]);
    assert_eq!(rig.player.advance(TICK), milliseconds(250));
    rig.send([Event::Pressed(south(0)), Event::FocusGained]);
    assert_eq!((rig.wake(1, 5 * TICK), rig.buttons()), (4, 0));
}

#[test]
fn a_preview_plays_on_in_the_background() {
    let mut settings = settings();
    settings.pauses_in_background = false;
    let mut rig = Rig::counting(settings);
    rig.send([Event::FocusGained, Event::FocusLost]);
    assert_eq!(rig.wait(3), 3);
}

#[test]
fn a_sixty_hertz_screen_with_jitter_gets_one_tick_a_frame() {
    let mut rig = Rig::counting(settings());
    for (frame, gap) in (1..100).zip([17, 16, 17].into_iter().cycle()) {
        assert_eq!(rig.wake(1, milliseconds(gap)), frame);
    }
}
