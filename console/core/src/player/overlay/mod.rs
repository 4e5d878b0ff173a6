//! What the player itself draws. It draws on a copy of the frame, so none of this reaches a cart or a capture.

mod crash;
mod help;
mod messages;
mod meter;
mod reload;

pub use crash::{draw_crash, draw_crash_with_keys};
pub use help::{draw_help, help_pages};
pub use messages::Messages;
pub use meter::{draw_meter, draw_slow};
pub use reload::{draw_problem, draw_progress};

use pocket565_sdk::{Color, Font, Screen};
use std::borrow::Cow;

const INK: Color = Color::WHITE;
const FAINT: Color = Color::hex(0x90a0c0);
const PAPER: Color = Color::hex(0x102050);
const ALARM: Color = Color::hex(0x901828);
const LINE_HEIGHT: i32 = 8;

/// Lines of the small font that fit between the margins.
fn wrap(text: &str) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, 38)
}

fn label_width(text: &str) -> i32 {
    Font::SMALL.measure(text) + 3
}

fn draw_label(screen: &mut Screen, x: i32, y: i32, text: &str, background: Color) {
    screen.fill_rect(x, y, label_width(text), LINE_HEIGHT, background);
    screen.text(x + 2, y + 1, text, Font::SMALL, INK);
}
