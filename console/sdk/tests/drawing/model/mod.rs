//! Each drawing call against a model that asks, for one pixel at a time, what the call makes of it.
//! The module above this one supplies `render`, so that the native code and a ROM's SIMD code meet the same model.

mod maps;
mod shapes;
mod sprites;
mod text;

use super::call::{self, Call, Effects, INK, Kind, View, paper};
use super::render;
use pocket565_sdk::*;
use proptest::{prelude::*, test_runner::RngSeed};

fn config() -> ProptestConfig {
    let cases = if cfg!(debug_assertions) { 100 } else { 2000 };
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(565), failure_persistence: None, ..Default::default() }
}

/// Mostly near the screen, but anywhere at all, and often at the very ends.
fn number() -> impl Strategy<Value = i32> {
    let extreme = (0..3, any::<bool>()).prop_map(|(n, low)| if low { i32::MIN + n } else { i32::MAX - n });
    prop_oneof![6 => -20..180, 3 => -2..12, 2 => -3000..3000, 1 => any::<i32>(), 1 => extreme]
}

fn numbers() -> impl Strategy<Value = [i32; 4]> {
    [number(), number(), number(), number()]
}

/// Mostly in the range, but any float at all.
fn float(usual: std::ops::Range<f32>) -> impl Strategy<Value = f32> {
    let special = prop::sample::select(&[f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, 0.0, -1.0, 1e-30][..]);
    prop_oneof![30 => usual, 1 => special, 1 => any::<u32>().prop_map(f32::from_bits)]
}

fn view() -> impl Strategy<Value = View> {
    let camera = prop_oneof![3 => Just([0; 2]), 2 => [-30..30, -30..30], 1 => [number(), number()]];
    let clip = prop_oneof![3 => Just([0, 0, 160, 128]), 2 => [-9..60, -9..60, 30..170, 30..140], 1 => numbers()];
    (camera, clip).prop_map(|(camera, clip)| View { camera, clip })
}

const WHOLE: View = View { camera: [0; 2], clip: [0, 0, 160, 128] };

fn inside([x, y, width, height]: [i32; 4], px: i128, py: i128) -> bool {
    (0..width.into()).contains(&(px - i128::from(x))) && (0..height.into()).contains(&(py - i128::from(y)))
}

/// `allows` is given a point of the world, what was there, and what is there now.
fn check(call: Call, allows: impl Fn(i128, i128, Color, Color) -> bool) {
    let View { camera, clip } = call.view;
    for (y, row) in render(&call).iter().enumerate() {
        for (x, &pixel) in row.iter().enumerate() {
            let [world_x, world_y] = [x as i128 + i128::from(camera[0]), y as i128 + i128::from(camera[1])];
            let is_right = match inside(clip, x as i128, y as i128) {
                true => allows(world_x, world_y, paper(x, y), pixel),
                false => pixel == paper(x, y),
            };
            assert!(is_right, "({x}, {y}) was {:x?} and is {pixel:x?}", paper(x, y));
        }
    }
}

fn compare(call: Call, model: impl Fn(i128, i128) -> Option<Color>) {
    check(call, |x, y, old, new| new == model(x, y).unwrap_or(old));
}

fn channels(Color(bits): Color) -> [f64; 3] {
    [bits >> 11, bits >> 5 & 63, bits & 31].map(f64::from)
}

fn from_channels(levels: [f64; 3]) -> Color {
    let [red, green, blue] = levels.map(|level| level.round() as u16);
    Color(red << 11 | green << 5 | blue)
}

/// An amount has 256 steps.
fn mixed(from: Color, to: Color, amount: f32) -> Color {
    let share = if amount.is_nan() { 0.0 } else { f64::from((amount.clamp(0.0, 1.0) * 256.0).round()) / 256.0 };
    from_channels([0, 1, 2].map(|channel| channels(from)[channel] * (1.0 - share) + channels(to)[channel] * share))
}
