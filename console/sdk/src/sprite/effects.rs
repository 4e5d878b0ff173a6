//! What can be done to a sprite beyond cutting and flipping it.

use super::recolor::{Recolor, Tint};
use super::{SpriteView, grid::Grid};
use crate::draw::color::{FULL, Weight, weight};
use crate::{Color, Screen};

#[derive(Clone, Copy, Debug)]
pub struct Effects<'a> {
    /// Always [`draw`]. Only a cart that uses an effect ever names that function, so only its ROM holds the code.
    pub draw: fn(&mut Screen, i64, i64, &Grid, &Effects),
    scale_x: f32,
    scale_y: f32,
    radians: f32,
    anchor_x: f32,
    anchor_y: f32,
    pub swaps: &'a [(Color, Color)],
    pub tint: Tint,
    pub opacity: Weight,
}

impl Effects<'_> {
    pub const NONE: Self = Self {
        draw,
        scale_x: 1.0,
        scale_y: 1.0,
        radians: 0.0,
        anchor_x: 0.0,
        anchor_y: 0.0,
        swaps: &[],
        tint: Tint::None,
        opacity: FULL,
    };

    pub const fn width_of(&self, grid: &Grid) -> i32 {
        scaled_length(grid.width, self.scale_x)
    }

    pub const fn height_of(&self, grid: &Grid) -> i32 {
        scaled_length(grid.height, self.scale_y)
    }
}

const fn scaled_length(length: i32, scale: f32) -> i32 {
    if scale > 0.0 { (length as f64 * scale as f64 + 0.5) as i32 } else { 0 }
}

/// Where a sprite lies on the frame, before it is turned.
#[derive(Clone, Copy)]
pub struct Place {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

pub fn draw(screen: &mut Screen, x: i64, y: i64, grid: &Grid, effects: &Effects) {
    let width = effects.width_of(grid).into();
    let height = effects.height_of(grid).into();
    if width == 0 || height == 0 || effects.opacity == 0 {
        return;
    }
    let share = |length: i64, share: f32| i64::from((length as f64 * f64::from(share)) as i32);
    let place = Place { x: x - share(width, effects.anchor_x), y: y - share(height, effects.anchor_y), width, height };
    let recolor = Recolor::new(grid, effects, screen.surface);
    if effects.radians == 0.0 || !effects.radians.is_finite() {
        screen.draw_scaled(place, grid, &recolor);
    } else {
        screen.draw_turned(place, effects.radians, grid, &recolor);
    }
}

impl<'a> SpriteView<'a> {
    /// Larger or smaller, to the nearest whole pixel. A scale of zero or less, or NaN, draws nothing.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(sprite!(['#' => Color::RED], ["####"]).scaled(1.5).width(), 6);
    /// ```
    #[must_use]
    pub const fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    /// [Scaled](Self::scaled) by one amount across, and by another down.
    ///
    /// ```
    /// # use pocket565_sdk::*; const HERO: Sprite = sprite!(['#' => Color::RED], ["####"]);
    /// const LANDING: Sprite = HERO.stretched(1.25, 0.75);
    /// ```
    #[must_use]
    pub const fn stretched(mut self, across: f32, down: f32) -> Self {
        let effects = self.effects_mut();
        effects.scale_x *= across;
        effects.scale_y *= down;
        self
    }

    /// Turned clockwise about its centre, in radians. An angle that is NaN or infinite counts as none.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.sprite(0, 0, sprite!(['#' => Color::RED], ["#.", ".."]).rotated(core::f32::consts::FRAC_PI_2));
    /// assert_eq!(screen.pixel(1, 0), Some(Color::RED));
    /// ```
    #[must_use]
    pub const fn rotated(mut self, radians: f32) -> Self {
        self.effects_mut().radians += radians;
        self
    }

    /// Drawn with its centre at the given point, in place of its top left corner, so that it can grow on the spot.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.sprite(80, 64, sprite!(['#' => Color::RED], ["#"]).scaled(5.0).centered());
    /// assert_eq!([screen.pixel(78, 62), screen.pixel(82, 66)], [Some(Color::RED); 2]);
    /// ```
    #[must_use]
    pub const fn centered(self) -> Self {
        self.anchored(0.5, 0.5)
    }

    /// Drawn with some other point at the given one, as shares of its width and its height. It still turns about
    /// its centre.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.sprite(80, 64, sprite!(['#' => Color::RED], ["#"]).scaled(4.0).anchored(0.5, 1.0)); // by its feet
    /// assert_eq!([screen.pixel(78, 60), screen.pixel(81, 63)], [Some(Color::RED); 2]);
    /// ```
    #[must_use]
    pub const fn anchored(mut self, across: f32, down: f32) -> Self {
        let effects = self.effects_mut();
        effects.anchor_x = across;
        effects.anchor_y = down;
        self
    }

    /// As if lit by this colour: white changes nothing, and black makes it black. It replaces any earlier tint.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.sprite(0, 0, sprite!(['#' => Color::YELLOW], ["#"]).tinted(Color::CYAN));
    /// assert_eq!(screen.pixel(0, 0), Some(Color::GREEN));
    /// ```
    #[must_use]
    pub const fn tinted(mut self, color: Color) -> Self {
        self.effects_mut().tint = Tint::Multiply(color);
        self
    }

    /// All in one colour, as for a flash or a shadow. It replaces any earlier tint.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.sprite(0, 0, sprite!(['#' => Color::RED], ["#."]).flat(Color::WHITE));
    /// assert_eq!([screen.pixel(0, 0), screen.pixel(1, 0)], [Some(Color::WHITE), Some(Color::BLACK)]);
    /// ```
    #[must_use]
    pub const fn flat(mut self, color: Color) -> Self {
        self.effects_mut().tint = Tint::Flat(color);
        self
    }

    /// With the first colour of each pair drawn as the second, before any tint. It replaces any earlier list.
    ///
    /// ```
    /// # use pocket565_sdk::*; const HERO: Sprite = sprite!(['#' => Color::RED], ["#"]);
    /// const BROTHER: Sprite = HERO.swapped(&[(Color::RED, Color::GREEN)]);
    /// ```
    #[must_use]
    pub const fn swapped(mut self, pairs: &'a [(Color, Color)]) -> Self {
        self.effects_mut().swaps = pairs;
        self
    }

    /// Unseen at 0 and solid at 1: what lies behind is [mixed](Color::mix) with it by this amount.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.sprite(0, 0, sprite!(['#' => Color::WHITE], ["#"]).opacity(0.5));
    /// assert_eq!(screen.pixel(0, 0), Some(Color::GRAY));
    /// ```
    #[must_use]
    pub const fn opacity(mut self, amount: f32) -> Self {
        let effects = self.effects_mut();
        effects.opacity = (effects.opacity as u32 * weight(amount) as u32 / FULL as u32) as Weight;
        self
    }

    #[inline]
    pub(crate) const fn effects_mut(&mut self) -> &mut Effects<'a> {
        if self.effects.is_none() {
            self.effects = Some(Effects::NONE);
        }
        self.effects.as_mut().unwrap()
    }
}
