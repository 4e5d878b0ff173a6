//! The meter at the top left, and the word that a cart is slow at the top right.

use super::{ALARM, INK, LINE_HEIGHT, PAPER, draw_label, label_width};
use crate::player::Load;
use pocket565_sdk::{Color, Font, Screen};

const WIDTH: i32 = 102;
const MEAN: Color = Color::hex(0x60e060);
const PEAK: Color = Color::hex(0xffc040);

pub fn draw_meter(screen: &mut Screen, load: Load) {
    let mean = load.mean().percent_of_frame();
    let peak = load.peak.percent_of_frame();
    screen.fill_rect(0, 0, WIDTH, LINE_HEIGHT + 3, if mean > 100.0 { ALARM } else { PAPER });
    screen.text(2, 1, format_args!("frame {}  peak {}", percent(mean), percent(peak)), Font::SMALL, INK);
    // A bar with a pixel for each hundredth of a frame.
    for (share, color) in [(100.0, Color::BLACK), (peak, PEAK), (mean, MEAN)] {
        screen.fill_rect(1, LINE_HEIGHT, share.min(100.0).ceil() as i32, 2, color);
    }
}

fn percent(share: f64) -> String {
    // In whole numbers, since printing a float would add a tenth to the size of a web page.
    let tenths = (share * 10.0).round() as u32;
    if tenths < 100 { format!("{}.{}%", tenths / 10, tenths % 10) } else { format!("{}%", (tenths + 5) / 10) }
}

pub fn draw_slow(screen: &mut Screen, ticks_per_second: u32) {
    let text = format!("SLOW: {ticks_per_second}/60");
    draw_label(screen, Screen::WIDTH - label_width(&text), 0, &text, ALARM);
}
