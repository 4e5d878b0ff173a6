//! Each primitive against a model that asks, for one pixel at a time, whether the shape covers it.
//! The module above this one supplies `render`, so that the native code and a ROM's SIMD code meet the same model.

use super::call::{Call, INK, Kind, PAPER, View};
use super::render;
use pocket565_sdk::*;
use proptest::{prelude::*, test_runner::RngSeed};

/// `numbered.png` is 180×140. Every third pixel is a hole, and each other has its index as its colour.
fn sheet_pixel(x: i128, y: i128) -> Option<Color> {
    ((x + 2 * y) % 3 != 0).then_some(Color((y * 180 + x) as u16))
}

/// Mostly near the screen, but anywhere at all, and often at the very ends.
fn number() -> impl Strategy<Value = i32> {
    prop_oneof![6 => -20..180, 3 => -2..12, 2 => -3000..3000, 1 => any::<i32>(), 1 => (0..3, any::<bool>()).prop_map(|(n, low)| if low { i32::MIN + n } else { i32::MAX - n })]
}

fn view() -> impl Strategy<Value = View> {
    let camera = prop_oneof![3 => Just([0; 2]), 2 => [-30..30, -30..30], 1 => [number(), number()]];
    let clip = prop_oneof![3 => Just([0, 0, 160, 128]), 2 => [-9..60, -9..60, 30..170, 30..140], 1 => numbers()];
    (camera, clip).prop_map(|(camera, clip)| View { camera, clip })
}

fn numbers() -> impl Strategy<Value = [i32; 4]> {
    [number(), number(), number(), number()]
}

fn inside([x, y, width, height]: [i32; 4], px: i128, py: i128) -> bool {
    (0..width.into()).contains(&(px - i128::from(x))) && (0..height.into()).contains(&(py - i128::from(y)))
}

fn compare(call: Call, model: impl Fn(i128, i128) -> Option<Color>) {
    let view = call.view;
    let frame = render(&call);
    for (row, y) in frame.iter().zip(0..) {
        for (&pixel, x) in row.iter().zip(0..) {
            let drawn =
                inside(view.clip, x, y).then(|| model(x + i128::from(view.camera[0]), y + i128::from(view.camera[1])));
            assert_eq!(pixel, drawn.flatten().unwrap_or(PAPER), "at ({x}, {y})");
        }
    }
}

fn compare_shape(view: View, kind: Kind, numbers: &[i32], covers: impl Fn(i128, i128) -> bool) {
    compare(Call::new(view, kind, numbers), |x, y| covers(x, y).then_some(INK));
}

fn on_outline(covers: impl Fn(i128, i128) -> bool) -> impl Fn(i128, i128) -> bool {
    move |x, y| covers(x, y) && !(covers(x - 1, y) && covers(x + 1, y) && covers(x, y - 1) && covers(x, y + 1))
}

fn on_line(ends: [i32; 4], x: i128, y: i128) -> bool {
    let [x0, y0, x1, y1] = ends.map(i128::from);
    if (y1 - y0).abs() > (x1 - x0).abs() {
        on_line([ends[1], ends[0], ends[3], ends[2]], y, x)
    } else if x0 > x1 {
        on_line([ends[2], ends[3], ends[0], ends[1]], x, y)
    } else {
        let steps = (x1 - x0).max(1);
        (x0..=x1).contains(&x)
            && y == y0 + (y1 - y0).signum() * ((2 * (x - x0) * (y1 - y0).abs() + steps) / (2 * steps))
    }
}

fn check_circles(view: View, x: i32, y: i32, radius: i32) {
    let r = i128::from(radius);
    let covers = |px: i128, py: i128| r >= 0 && (px - i128::from(x)).pow(2) + (py - i128::from(y)).pow(2) <= r * r + r;
    compare_shape(view, Kind::FillCircle, &[x, y, radius], covers);
    compare_shape(view, Kind::Circle, &[x, y, radius], on_outline(covers));
}

fn check_rects(view: View, [x, y, width, height]: [i32; 4]) {
    let covers = |px, py| inside([x, y, width, height], px, py);
    compare_shape(view, Kind::FillRect, &[x, y, width, height], covers);
    compare_shape(view, Kind::Rect, &[x, y, width, height], on_outline(covers));
}

fn check_line(view: View, [x0, y0, x1, y1]: [i32; 4]) {
    compare_shape(view, Kind::Line, &[x0, y0, x1, y1], |x, y| on_line([x0, y0, x1, y1], x, y));
}

#[test]
fn shapes_that_broke_other_consoles() {
    let view = View { camera: [0; 2], clip: [0, 0, 160, 128] };
    check_rects(view, [-10, 5, 10, 10]);
    check_line(view, [0, 0, i32::MAX, i32::MAX]);
    check_line(view, [i32::MIN, i32::MIN, i32::MAX, i32::MAX]);
    check_line(view, [0, 127, 159, 0]);
    check_line(view, [0, 0, 159, 127]);
    check_circles(view, 80, 2060, 2000);
    check_circles(view, 80, i32::MAX, i32::MAX);
    check_circles(view, i32::MIN + 80, 64, i32::MAX);
    check_circles(view, 80, 64, i32::MAX);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if cfg!(debug_assertions) { 150 } else { 3000 },
        rng_seed: RngSeed::Fixed(565),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn pixels(view in view(), x in number(), y in number()) {
        compare_shape(view, Kind::Pixel, &[x, y], |px, py| (px, py) == (x.into(), y.into()));
        compare_shape(view, Kind::Clear, &[], |_, _| true);

        let mut frame = BLANK_FRAME;
        let mut screen = Screen::new(&mut frame);
        screen.shade(|x, y| Color((y * 160 + x) as u16));
        screen.set_camera(view.camera[0], view.camera[1]);
        let (px, py) = (i128::from(x) - i128::from(view.camera[0]), i128::from(y) - i128::from(view.camera[1]));
        assert_eq!(screen.pixel(x, y), inside([0, 0, 160, 128], px, py).then(|| Color((py * 160 + px) as u16)));
    }

    #[test]
    fn rectangles(view in view(), rect in prop_oneof![numbers(), [-9..169, -9..137, 0..11, 0..11]]) {
        check_rects(view, rect);
    }

    #[test]
    fn lines(view in view(), ends in prop_oneof![numbers(), [0..160, 0..128, 0..160, 0..128]]) {
        check_line(view, ends);
    }

    #[test]
    fn long_lines_through_the_screen(view in view(), x in 0..160, y in 0..128, dx: i32, dy: i32) {
        check_line(view, [dx.saturating_add(x), dy.saturating_add(y), x.saturating_sub(dx), y.saturating_sub(dy)]);
    }

    #[test]
    fn circles(view in view(), x in number(), y in number(), radius in number()) {
        check_circles(view, x, y, radius);
    }

    #[test]
    fn sprites(view in view(), x in number(), y in number(), region in numbers(), flips: [bool; 4]) {
        let numbers = [&[x, y][..], &region, &flips.map(i32::from)].concat();
        let [left, top, width, height] = region.map(i128::from);
        let source = |at: i128, start: i128, length: i128, sheet: i128, before: bool, after: bool| {
            let (start, end) = (start.max(0), (start + length).min(sheet));
            let at = (0..end - start).contains(&at).then_some(if after { end - 1 - at } else { start + at })?;
            Some(if before { sheet - 1 - at } else { at })
        };
        compare(Call::new(view, Kind::Sprite, &numbers), |px, py| {
            let column = source(px - i128::from(x), left, width, 180, flips[0], flips[2])?;
            sheet_pixel(column, source(py - i128::from(y), top, height, 140, flips[1], flips[3])?)
        });
    }

    #[test]
    fn text(view in view(), x in number(), y in number(), small: bool, text in "[ -~é\t🐍]{0,45}(\n[!-~]{0,9}){0,3}") {
        let font = if small { Font::SMALL } else { Font::REGULAR };
        let glyph = |letter: char| {
            let mut frame = BLANK_FRAME;
            Screen::new(&mut frame).text(0, 0, letter, font, INK);
            frame[..8].to_vec()
        };
        let lines: Vec<Vec<_>> = text.split('\n').map(|line| line.chars().map(glyph).collect()).collect();
        let (width, height) = (font.width as usize, font.height as usize);
        let covers = |px: i128, py: i128| {
            let (px, py) = (usize::try_from(px - i128::from(x)).ok()?, usize::try_from(py - i128::from(y)).ok()?);
            Some(lines.get(py / height)?.get(px / width)?[py % height][px % width] == INK)
        };
        let call = Call::new(view, Kind::Text, &[x, y, small.into()]).with_text(&text);
        compare(call, |px, py| covers(px, py)?.then_some(INK));
        assert_eq!(font.measure(&text) as usize, lines.iter().map(Vec::len).max().unwrap() * width);
    }

    #[test]
    fn draw_target(view in view(), [x, y, width, height] in numbers()) {
        compare_shape(view, Kind::TargetFill, &[x, y, width, height], |px, py| inside([x, y, width, height], px, py));
        compare_shape(view, Kind::TargetPixel, &[x, y], |px, py| inside([x, y, 1, 1], px, py));
        compare_shape(view, Kind::TargetClear, &[], |_, _| true);
    }
}
