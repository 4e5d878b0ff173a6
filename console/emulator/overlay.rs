//! What the emulator itself draws. It draws on a copy of the frame, so none of this reaches a cart or a capture.

use crate::controls::{Control, Controls};
use pocket565_machine::Crash;
use pocket565_sdk::{Color, Font, Screen};

const INK: Color = Color::WHITE;
const FAINT: Color = Color::hex(0x90a0c0);
const PAPER: Color = Color::hex(0x102050);
const ALARM: Color = Color::hex(0x901828);
const COLUMNS: usize = 38;

pub fn crash(screen: &mut Screen, crash: &Crash, controls: &Controls) {
    screen.clear(PAPER);
    screen.fill_rect(0, 0, Screen::WIDTH, 15, ALARM);
    screen.text(4, 4, format_args!("CRASH ON TICK {}", crash.tick), Font::REGULAR, INK);
    for (line, y) in wrap(&crash.cause).iter().zip((21..106).step_by(7)) {
        screen.text(4, y, line, Font::SMALL, INK);
    }
    let [rewind, reset] = [Control::Rewind, Control::Reset].map(|control| controls.keys_of(control));
    screen.text(4, 111, format_args!("{rewind}: rewind   {reset}: reset"), Font::SMALL, FAINT);
}

pub fn help(screen: &mut Screen, controls: &Controls) {
    screen.clear(PAPER);
    screen.text(68, 4, "KEYS", Font::REGULAR, INK);
    for ((name, keys), index) in controls.list().zip(0..) {
        let (left, right, y) = (3 + index / 11 * 77, 74 + index / 11 * 84, 17 + index % 11 * 9);
        screen.text(left, y, name, Font::SMALL, FAINT);
        screen.text(right - Font::SMALL.measure(&keys), y, keys, Font::SMALL, INK);
    }
}

/// At the bottom left.
pub fn notice(screen: &mut Screen, text: &str) {
    for (line, y) in wrap(text).iter().rev().zip((0..=120).rev().step_by(8)) {
        label(screen, 0, y, line, PAPER);
    }
}

/// At the bottom right.
pub fn warning(screen: &mut Screen, text: &str) {
    label(screen, Screen::WIDTH - 3 - Font::SMALL.measure(text), 120, text, ALARM);
}

fn label(screen: &mut Screen, x: i32, y: i32, text: &str, background: Color) {
    screen.fill_rect(x, y, Font::SMALL.measure(text) + 3, 8, background);
    screen.text(x + 2, y + 1, text, Font::SMALL, INK);
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        for piece in word.chars().collect::<Vec<_>>().chunks(COLUMNS) {
            match lines.last_mut().filter(|line| line.chars().count() + piece.len() < COLUMNS) {
                Some(line) => line.extend([' '].iter().chain(piece)),
                None => lines.push(piece.iter().collect()),
            }
        }
    }
    lines
}
