//! What the title screen and the game both draw.

use crate::art::{CROWN, GOLD, NIGHT};
use core::fmt::Display;
use pocket565_sdk::{Color, Font, Screen};

pub fn draw_best(screen: &mut Screen, best: u16) {
    let left = Screen::WIDTH - 1 - Font::SMALL.measure(best);
    screen.sprite(left - 9, 2, CROWN);
    screen.text(left, 2, best, Font::SMALL, GOLD);
}

pub fn draw_panel(screen: &mut Screen, x: i32, y: i32, width: i32, height: i32, border: Color) {
    for (inset, color) in [(-1, NIGHT), (0, border), (1, NIGHT)] {
        let x = x + inset;
        let y = y + inset;
        let width = width - 2 * inset;
        let height = height - 2 * inset;
        screen.fill_rect(x + 1, y, width - 2, height, color);
        screen.fill_rect(x, y + 1, width, height - 2, color);
    }
}

pub fn centered(screen: &mut Screen, y: i32, text: impl Display, font: Font, color: Color) {
    screen.text((Screen::WIDTH + 1 - font.measure(&text)) / 2, y, text, font, color);
}
