//! Circles and ellipses. One holds the pixels whose centres are within its radii and a half.

use super::{lanes::Lanes, rect::fill_span, screen::Area};
use crate::{Color, Screen};
use bytemuck::cast;

impl Screen<'_> {
    /// Fills a circle, given its centre. It is `2 * radius + 1` pixels wide; a negative radius draws nothing.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.fill_circle(80, 64, 10, Color::YELLOW);
    /// assert_eq!([screen.pixel(90, 64), screen.pixel(91, 64)], [Some(Color::YELLOW), Some(Color::BLACK)]);
    /// ```
    pub fn fill_circle(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        self.oval(x, y, Circle { radius: radius.into() }, Style::Filled, color);
    }

    /// Draws the outermost pixels of what [`fill_circle`](Self::fill_circle) fills.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.circle(80, 64, 10, Color::YELLOW);
    /// assert_eq!([screen.pixel(90, 64), screen.pixel(89, 64)], [Some(Color::YELLOW), Some(Color::BLACK)]);
    /// ```
    pub fn circle(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        self.oval(x, y, Circle { radius: radius.into() }, Style::Outlined, color);
    }

    /// Fills an ellipse, given its centre. With equal radii it is [a circle](Self::fill_circle).
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.fill_ellipse(80, 64, 20, 5, Color::GRAY);
    /// assert_eq!([screen.pixel(100, 64), screen.pixel(80, 70)], [Some(Color::GRAY), Some(Color::BLACK)]);
    /// ```
    pub fn fill_ellipse(&mut self, x: i32, y: i32, radius_x: i32, radius_y: i32, color: Color) {
        self.any_ellipse(x, y, radius_x.into(), radius_y.into(), Style::Filled, color);
    }

    /// Draws the outermost pixels of what [`fill_ellipse`](Self::fill_ellipse) fills.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.ellipse(80, 64, 20, 5, Color::GRAY);
    /// assert_eq!([screen.pixel(80, 69), screen.pixel(80, 68)], [Some(Color::GRAY), Some(Color::BLACK)]);
    /// ```
    pub fn ellipse(&mut self, x: i32, y: i32, radius_x: i32, radius_y: i32, color: Color) {
        self.any_ellipse(x, y, radius_x.into(), radius_y.into(), Style::Outlined, color);
    }

    #[inline(always)]
    fn any_ellipse(&mut self, x: i32, y: i32, radius_x: i64, radius_y: i64, style: Style, color: Color) {
        if radius_x.max(radius_y) < 1 << 14 {
            self.oval(x, y, Ellipse { radius_x, radius_y }, style, color);
        } else {
            self.oval(x, y, VastEllipse { radius_x, radius_y }, style, color);
        }
    }

    #[inline(always)]
    fn oval(&mut self, x: i32, y: i32, oval: impl Oval, style: Style, color: Color) {
        let (x, y) = self.on_frame(x, y);
        let (radius_x, radius_y) = oval.radii();
        let Some(area) = self.clip.intersect(x - radius_x, y - radius_y, 2 * radius_x + 1, 2 * radius_y + 1) else {
            return;
        };
        if radius_x <= STENCIL_RADIUS && radius_y <= STENCIL_RADIUS {
            return self.stencil(area, x, y, oval, style, color);
        }
        let columns = Distances::from_centre(x, area.left, area.right);
        let rows = Distances::from_centre(y, area.top, area.bottom);
        // Only reaches that end on the screen need telling apart, which bounds the search for any radius.
        let rule = oval.rule();
        let narrow = |mut reach: i64, dy: i64| {
            while reach >= columns.nearest && !oval.holds(rule, reach, dy) {
                reach -= 1;
                // Or this loop of a turn or two is vectorised, and takes twice as long.
                core::hint::black_box(());
            }
            reach
        };
        // How far it reaches to each side, on two rows that mirror each other.
        let mut reach = narrow(columns.farthest + 1, rows.nearest);
        for dy in rows.nearest..rows.farthest + 1 {
            let next_reach = narrow(reach, dy + 1);
            let inner = next_reach + 1;
            if style == Style::Filled {
                self.span(x - reach, x + reach, [y - dy, y + dy], color);
            } else if inner >= reach {
                self.plot(x - reach, y - dy, color);
                self.plot(x + reach, y - dy, color);
                self.plot(x - reach, y + dy, color);
                self.plot(x + reach, y + dy, color);
            } else {
                self.span(x - reach, x - inner, [y - dy, y + dy], color);
                self.span(x + inner, x + reach, [y - dy, y + dy], color);
            }
            reach = next_reach;
        }
    }

    /// For a small oval it is quicker to ask every pixel, eight at a time, than to find the ends of each row.
    #[inline(always)]
    fn stencil(&mut self, area: Area, x: i64, y: i64, oval: impl Oval, style: Style, color: Color) {
        let Rule { across, down, limit } = oval.rule();
        let room_on = |dy: i64| Lanes::splat((limit + 1 - down * dy * dy) as u16);
        let rows = &mut self.frame[area.top..area.bottom];
        area.each_strip(|strip| {
            let dx = Lanes::splat((strip.column as i64 - x) as u16) + cast([0u16, 1, 2, 3, 4, 5, 6, 7]);
            let needed_at =
                |dx: Lanes| strip.inside.select(dx * dx * Lanes::splat(across as u16), Lanes::splat(0x7fff));
            let needed = needed_at(dx);
            let outwards = dx.exceeds_signed(Lanes::splat(0)).select(Lanes::splat(1), Lanes::splat(!0));
            let needed_further_out = needed_at(dx + outwards);
            for (row, dy) in rows.iter_mut().zip(area.top as i64 - y..) {
                strip.paint(row, |old| {
                    let filled = room_on(dy).exceeds_signed(needed).select(color.lanes(), old);
                    if style == Style::Filled {
                        return filled;
                    }
                    let is_inner =
                        room_on(dy).exceeds_signed(needed_further_out) & room_on(dy.abs() + 1).exceeds_signed(needed);
                    is_inner.select(old, filled)
                });
            }
        });
    }

    #[inline(always)]
    fn span(&mut self, first: i64, last: i64, [above, below]: [i64; 2], color: Color) {
        let left = first.max(self.clip.left as i64);
        let right = (last + 1).min(self.clip.right as i64);
        if left >= right {
            return;
        }
        let visible = self.clip.top as i64..self.clip.bottom as i64;
        if visible.contains(&above) {
            fill_span(&mut self.frame[above as usize], left as usize, right as usize, color);
        }
        if visible.contains(&below) {
            fill_span(&mut self.frame[below as usize], left as usize, right as usize, color);
        }
    }
}

/// Up to this radius, the numbers of a [`Rule`] fit 16 bits.
const STENCIL_RADIUS: i64 = 7;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Filled,
    Outlined,
}

trait Oval: Copy {
    fn radii(self) -> (i64, i64);

    fn rule(self) -> Rule;

    /// Whether it holds the pixel this far from its centre, which is at most one beyond its radii.
    fn holds(self, rule: Rule, dx: i64, dy: i64) -> bool {
        rule.across * dx * dx <= rule.limit - rule.down * dy * dy
    }
}

/// An oval holds the pixels with `across * dx² + down * dy² <= limit`.
#[derive(Clone, Copy)]
struct Rule {
    across: i64,
    down: i64,
    limit: i64,
}

#[derive(Clone, Copy)]
struct Circle {
    radius: i64,
}

impl Oval for Circle {
    fn radii(self) -> (i64, i64) {
        (self.radius, self.radius)
    }

    fn rule(self) -> Rule {
        Rule { across: 1, down: 1, limit: self.radius * self.radius + self.radius }
    }
}

#[derive(Clone, Copy)]
struct Ellipse {
    radius_x: i64,
    radius_y: i64,
}

impl Oval for Ellipse {
    fn radii(self) -> (i64, i64) {
        (self.radius_x, self.radius_y)
    }

    fn rule(self) -> Rule {
        let across = (2 * self.radius_y + 1).pow(2);
        let down = (2 * self.radius_x + 1).pow(2);
        Rule { across, down, limit: across * down / 4 }
    }
}

/// One whose rule does not fit 64 bits.
#[derive(Clone, Copy)]
struct VastEllipse {
    radius_x: i64,
    radius_y: i64,
}

impl Oval for VastEllipse {
    fn radii(self) -> (i64, i64) {
        (self.radius_x, self.radius_y)
    }

    fn rule(self) -> Rule {
        Rule { across: 0, down: 0, limit: 0 }
    }

    #[inline(never)]
    fn holds(self, _: Rule, dx: i64, dy: i64) -> bool {
        let width = 2 * self.radius_x as u128 + 1;
        let height = 2 * self.radius_y as u128 + 1;
        (dx as u128 * height).pow(2) + (dy as u128 * width).pow(2) <= (width * height).pow(2) / 4
    }
}

/// How far a range of rows or columns lies from an oval's centre.
struct Distances {
    nearest: i64,
    farthest: i64,
}

impl Distances {
    #[inline(always)]
    fn from_centre(centre: i64, start: usize, end: usize) -> Self {
        let before = start as i64 - centre;
        let after = centre - (end as i64 - 1);
        Self { nearest: before.max(after).max(0), farthest: -before.min(after) }
    }
}
