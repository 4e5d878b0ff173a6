//! Draws text in any face, size and layout. One reading finds the lines that show, and a second draws them.

use super::layout::{Align, Layout};
use super::lines::{Line, each_line};
use super::stamp::{Columns, MARGIN, stamp};
use super::{Font, each_letter};
use crate::draw::{lanes::Lanes, screen::Area};
use crate::{Color, HEIGHT, Screen, WIDTH};
use core::fmt::Display;

pub fn draw(screen: &mut Screen, x: i64, y: i64, text: &dyn Display, font: &Font, layout: &Layout, color: Color) {
    if let Some(shadow) = layout.shadow {
        let offset = i64::from(layout.scale);
        draw(screen, x + offset, y + offset, text, font, &Layout { shadow: None, ..*layout }, shadow);
    }
    if font.width <= 0 || font.height <= 0 || layout.scale == 0 {
        return;
    }
    let line_height = i64::from(font.height);
    let lines_above = (screen.clip.top as i64 - y).max(0) / line_height;
    let mut top = y + lines_above * line_height;
    let bottom = screen.clip.bottom as i64;
    let mut shown = [Line { start: 0, length: 0 }; HEIGHT + 1];
    let mut count = 0;
    let mut number = 0;
    each_line(font, layout, text, &mut |line| {
        if number >= lines_above && top + count as i64 * line_height < bottom {
            shown[count] = line;
            count += 1;
        }
        number += 1;
    });

    let mut setter = Setter { screen, font, scale: layout.scale.into(), color, left: 0, glyphs: [0; _], count: 0 };
    let mut lines = &shown[..count];
    let mut place = 0;
    each_letter(text, |letter| {
        while let [line, rest @ ..] = lines
            && place >= line.start + line.length
        {
            setter.draw_line(top);
            top += line_height;
            lines = rest;
        }
        if let [line, ..] = lines
            && (line.start..layout.revealed).contains(&place)
        {
            let advance = i64::from(font.width);
            let left = match layout.align {
                Align::Left => x,
                Align::Center => x - i64::from(line.length) * advance / 2,
                Align::Right => x - i64::from(line.length) * advance,
            };
            setter.add(left + i64::from(place - line.start) * advance, letter);
        }
        place += 1;
    });
    setter.draw_line(top);
}

/// Gathers the glyphs of one line that fall on the frame.
struct Setter<'a, 'b> {
    screen: &'a mut Screen<'b>,
    font: &'a Font,
    scale: i64,
    color: Color,
    /// Of the first of them.
    left: i64,
    glyphs: [u16; WIDTH + 1],
    count: usize,
}

impl Setter<'_, '_> {
    fn add(&mut self, left: i64, letter: char) {
        if left + i64::from(self.font.width) > 0 && left < WIDTH as i64 {
            if self.count == 0 {
                self.left = left;
            }
            self.glyphs[self.count] = self.font.face.glyph(letter) as u16;
            self.count += 1;
        }
    }

    fn draw_line(&mut self, top: i64) {
        let width = self.count as i64 * i64::from(self.font.width);
        if let Some(line) = self.screen.clip.intersect(self.left, top, width, self.font.height.into()) {
            for band in 0..self.font.face.bands() {
                let band_top = top + band as i64 * 8 * self.scale;
                if let Some(area) = line.intersect(self.left, band_top, width, 8 * self.scale) {
                    self.draw_band(band, band_top, area);
                }
            }
        }
        self.count = 0;
    }

    fn draw_band(&mut self, band: usize, top: i64, area: Area) {
        let mut bits = [0u8; HEIGHT];
        let mut row = (area.top as i64 - top) / self.scale;
        let mut repeats = (area.top as i64 - top) % self.scale;
        for bit in &mut bits[..area.bottom - area.top] {
            *bit = 1 << row;
            repeats += 1;
            if repeats == self.scale {
                repeats = 0;
                row += 1;
            }
        }
        let columns = self.columns(band);
        let mut rest = &bits[..];
        stamp(self.screen.frame, area, &columns, self.color, move || {
            Lanes::splat(rest.split_off_first().map_or(0, |&bit| u16::from(bit) * 0x0101))
        });
    }

    fn columns(&self, band: usize) -> Columns {
        let mut columns: Columns = [0; _];
        let advance = i64::from(self.font.width);
        // Each fill may overshoot, and the next one covers that.
        let mut fill = |left: i64, width: i64, byte: u8| {
            let mut x = left.max(0);
            while x < (left + width).min(WIDTH as i64) {
                columns[MARGIN + x as usize..][..8].copy_from_slice(&[byte; 8]);
                x += 8;
            }
        };
        for (&glyph, number) in self.glyphs[..self.count].iter().zip(0..) {
            let mut left = self.left + number * advance;
            for &byte in self.font.face.band(glyph.into(), band) {
                fill(left, self.scale, byte);
                left += self.scale;
            }
            fill(left, 8, 0);
        }
        columns
    }
}
