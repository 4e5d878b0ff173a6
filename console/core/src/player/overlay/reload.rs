//! What shows while a cart is being worked on.

use super::{ALARM, FAINT, INK, PAPER, wrap};
use crate::player::{Control, Controls};
use pocket565_sdk::{Font, Screen};

const MAX_LINES: usize = 3;

/// At the top, where no notice covers it.
pub fn draw_problem(screen: &mut Screen, text: &str) {
    for (line, y) in wrap(text).iter().take(MAX_LINES).zip((0..).step_by(7)) {
        screen.fill_rect(0, y, Screen::WIDTH, 8, ALARM);
        screen.text(4, y + 1, line, Font::SMALL, INK);
    }
}

pub fn draw_progress(screen: &mut Screen, percent: u32, controls: &Controls) {
    screen.fill_rect(22, 48, 116, 32, PAPER);
    screen.text(30, 52, format_args!("Catching up: {percent}%"), Font::REGULAR, INK);
    screen.fill_rect(30, 64, 100, 3, FAINT);
    screen.fill_rect(30, 63, percent as i32, 5, INK);
    let keys = controls.keys.short_names_of(Control::Reset).join(", ");
    screen.text(30, 71, format_args!("{keys}: start afresh"), Font::SMALL, FAINT);
}
