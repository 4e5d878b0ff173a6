use pocket565_core::player::AudioQueue;

/// Plays a 120 Hz sine for this many ticks into a device whose clock runs at `speed`, with ticks missing in `gap`.
/// Returns what was heard.
fn listen(ticks: u32, rate: u32, speed: f64, gap: std::ops::Range<u32>) -> Vec<f32> {
    let tick = std::array::from_fn(|i| ((i as f32 / 400.0 * std::f32::consts::TAU).cos() * 16384.0) as i16);
    let (mut queue, mut heard) = (AudioQueue::default(), Vec::new());
    for now in 0..ticks {
        if !gap.contains(&now) {
            queue.push(&tick);
        }
        while (heard.len() as f64) < f64::from(now) / 60.0 * f64::from(rate) * speed {
            heard.extend(queue.pull(512, rate));
        }
    }
    heard
}

fn largest_jump(heard: &[f32]) -> f32 {
    heard.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

#[test]
fn the_pitch_is_right_at_any_rate() {
    for rate in [22_050, 44_100, 48_000, 96_000] {
        let heard = listen(180, rate, 1.0, 0..0);
        let second = &heard[rate as usize..][..rate as usize + 1];
        assert_eq!(second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count(), 120);
        assert!(largest_jump(&heard) < 0.03);
    }
}

#[test]
fn neither_a_gap_nor_a_drifting_clock_clicks() {
    for speed in [0.98, 1.0, 1.02] {
        assert!(largest_jump(&listen(2000, 48_000, speed, 100..130)) < 0.03);
    }
}

#[test]
fn a_slow_device_builds_up_no_delay() {
    let heard = listen(3600 + 12, 48_000, 0.98, 3600..3612);
    assert!(heard[heard.len() - 100..].iter().all(|&level| level == 0.0) && heard[heard.len() - 12_000] != 0.0);
}
