use super::*;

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

fn check_ellipses(view: View, ellipse: [i32; 4]) {
    let [x, y, radius_x, radius_y] = ellipse.map(i128::from);
    let covers = |px: i128, py: i128| {
        let [dx, dy, width, height] = [px - x, py - y, 2 * radius_x + 1, 2 * radius_y + 1].map(i128::unsigned_abs);
        let is_near = (px - x).abs() <= radius_x && (py - y).abs() <= radius_y;
        is_near && (2 * dx * height).pow(2) <= (width * height).pow(2) - (2 * dy * width).pow(2)
    };
    compare_shape(view, Kind::FillEllipse, &ellipse, covers);
    compare_shape(view, Kind::Ellipse, &ellipse, on_outline(covers));
}

/// A filled triangle is its three lines, and the pixels whose centres are within it.
fn check_triangles(view: View, corners: [i32; 6]) {
    let [x0, y0, x1, y1, x2, y2] = corners;
    let edges = [[x0, y0, x1, y1], [x1, y1, x2, y2], [x2, y2, x0, y0]];
    let on_edge = |x, y| edges.iter().any(|&ends| on_line(ends, x, y));
    let is_within = |x: i128, y: i128| {
        let sides = edges
            .map(|ends| ends.map(i128::from))
            .map(|[x0, y0, x1, y1]| ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)).signum());
        sides == [1; 3] || sides == [-1; 3]
    };
    compare_shape(view, Kind::Triangle, &corners, on_edge);
    compare_shape(view, Kind::FillTriangle, &corners, |x, y| is_within(x, y) || on_edge(x, y));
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
    let view = WHOLE;
    check_rects(view, [-10, 5, 10, 10]);
    check_line(view, [0, 0, i32::MAX, i32::MAX]);
    check_line(view, [i32::MIN, i32::MIN, i32::MAX, i32::MAX]);
    check_line(view, [0, 127, 159, 0]);
    check_line(view, [0, 0, 159, 127]);
    check_circles(view, 80, 2060, 2000);
    check_circles(view, 80, i32::MAX, i32::MAX);
    check_circles(view, i32::MIN + 80, 64, i32::MAX);
    check_circles(view, 80, 64, i32::MAX);
    check_ellipses(view, [80, i32::MAX, 90, i32::MAX - 60]);
    check_ellipses(view, [i32::MIN + 80, 64, i32::MAX, i32::MAX]);
    check_triangles(view, [i32::MIN, i32::MIN, i32::MAX, i32::MAX, i32::MIN, i32::MAX]);
    check_triangles(view, [5, 5, 5, 5, 5, 5]);
}

proptest! {
    #![proptest_config(config())]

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
    fn ellipses(view in view(), ellipse in prop_oneof![numbers(), [0..160, 0..128, 0..40, 0..40]]) {
        check_ellipses(view, ellipse);
    }

    #[test]
    fn triangles(view in view(), [x0, y0, x1, y1] in numbers(), x2 in number(), y2 in number()) {
        check_triangles(view, [x0, y0, x1, y1, x2, y2]);
    }

    #[test]
    fn small_and_thin_triangles(corners in [0..9, 0..9, 0..9, 0..9, 0..9, 0..9], stretch in [1..17, 1..15]) {
        check_triangles(WHOLE, std::array::from_fn(|index| corners[index] * stretch[index % 2] + corners[5 - index] % 2));
        check_triangles(WHOLE, corners);
    }

    #[test]
    fn vast_triangles_with_an_edge_through_the_screen(view in view(), [x, y] in [0..160, 0..128], [dx, dy, x2, y2]: [i32; 4]) {
        check_triangles(view, [dx.saturating_add(x), dy.saturating_add(y), x.saturating_sub(dx), y.saturating_sub(dy), x2, y2]);
    }

    #[test]
    fn draw_target(view in view(), [x, y, width, height] in numbers()) {
        compare_shape(view, Kind::TargetFill, &[x, y, width, height], |px, py| inside([x, y, width, height], px, py));
        compare_shape(view, Kind::TargetPixel, &[x, y], |px, py| inside([x, y, 1, 1], px, py));
        compare_shape(view, Kind::TargetClear, &[], |_, _| true);
    }
}
