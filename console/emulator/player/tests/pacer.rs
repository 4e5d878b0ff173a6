use crate::player::pacer::Pacer;
use std::time::Duration;

fn running() -> Pacer {
    Pacer::Running { carried: Duration::ZERO }
}

#[test]
fn there_are_sixty_ticks_a_second_whatever_the_monitor() {
    for nanoseconds in [6_944_445, 33_333_334, 16_000_000, 1_000_000] {
        let mut pacer = running();
        let wake_ups = 100_000_000_000u64.div_ceil(nanoseconds);
        assert_eq!((0..wake_ups).map(|_| pacer.ticks_due(Duration::from_nanos(nanoseconds))).sum::<u32>(), 6000);
    }
}

#[test]
fn a_sleep_is_not_made_up_for() {
    let mut pacer = running();
    assert_eq!([5000, 1].map(|milliseconds| pacer.ticks_due(Duration::from_millis(milliseconds))), [1, 0]);
}

#[test]
fn waiting_as_told_gives_one_tick() {
    let mut pacer = running();
    assert_eq!(pacer.ticks_due(Duration::from_millis(7)), 0);
    assert!(pacer.until_next_tick() < Duration::from_millis(10));
    assert!((0..1000).all(|_| pacer.ticks_due(pacer.until_next_tick()) == 1));
}
