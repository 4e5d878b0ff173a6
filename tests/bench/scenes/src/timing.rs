//! The one stopwatch of both sides.

extern crate std;
use std::time::{Duration, Instant};

/// Microseconds a call: the best of several batches of two milliseconds or so.
pub fn best_microseconds(batches: u32, mut work: impl FnMut()) -> f64 {
    let mut batch = |calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| work());
        start.elapsed()
    };
    let calls =
        (0..20).map(|power| 1 << power).find(|&calls| batch(calls) > Duration::from_millis(2)).unwrap_or(1 << 20);
    (0..batches).map(|_| batch(calls).as_secs_f64() * 1e6 / f64::from(calls)).fold(f64::MAX, f64::min)
}
