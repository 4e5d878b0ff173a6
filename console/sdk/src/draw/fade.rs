//! Fading.

use super::channels::Channels;
use super::color::{FULL, weight};
use super::lanes::{Lanes, unrolled};
use super::screen::{Area, Surface};
use crate::{Color, Picture, Screen};

impl Screen<'_> {
    /// [Mixes](Color::mix) a colour into the screen, or into as much of it as the clip allows.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.clear(Color::WHITE);
    /// screen.fade(Color::BLACK, 0.5);
    /// assert_eq!(screen.pixel(0, 0), Some(Color::GRAY));
    /// ```
    pub fn fade(&mut self, color: Color, amount: f32) {
        self.fade_area(self.clip, color, amount);
    }

    /// Mixes a colour into what [`fill_rect`](Self::fill_rect) fills, as for a panel that the game shows through.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.fade_rect(8, 96, 144, 24, Color::WHITE, 0.5);
    /// assert_eq!([screen.pixel(7, 96), screen.pixel(8, 96)], [Some(Color::BLACK), Some(Color::GRAY)]);
    /// ```
    pub fn fade_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color, amount: f32) {
        let (x, y) = self.on_frame(x, y);
        if let Some(area) = self.clip.intersect(x, y, width.into(), height.into()) {
            self.fade_area(area, color, amount);
        }
    }

    fn fade_area(&mut self, area: Area, color: Color, amount: f32) {
        let weight = weight(amount);
        if weight == 0 {
            return;
        }
        let kept = Channels::all(FULL - weight);
        let added = Channels::of(color.lanes()) * Channels::all(weight) + Channels::half();
        let faded = |old: Lanes| (Channels::of(old) * kept + added).pixels();
        let rows = &mut self.frame[area.top..area.bottom];
        area.each_strip(|strip| {
            if strip.end - strip.first == 8 && self.surface == Surface::Display {
                unrolled(rows, |row| strip.paint(row, faded));
                return;
            }
            let has_holes = self.surface.has_holes();
            for row in &mut *rows {
                strip.paint(row, |old| {
                    let is_hole = old.equals(Picture::HOLE.lanes()) & has_holes;
                    strip.inside.but_not(is_hole).select(faded(old), old)
                });
            }
        });
    }
}
