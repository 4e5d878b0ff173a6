//! What the player itself draws. It draws on a copy of the frame, so none of this reaches a cart or a capture.

mod crash;
mod help;
mod messages;

pub use crash::draw_crash;
pub use help::{draw_help, help_pages};
pub use messages::Messages;

use pocket565_sdk::Color;
use std::borrow::Cow;

const INK: Color = Color::WHITE;
const FAINT: Color = Color::hex(0x90a0c0);
const PAPER: Color = Color::hex(0x102050);
const ALARM: Color = Color::hex(0x901828);

/// Lines of the small font that fit between the margins.
fn wrap(text: &str) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, 38)
}
