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

pub const HELP_PAGES: usize = 2;
const HELP_ROWS: usize = 11;

pub fn help(screen: &mut Screen, controls: &Controls, page: usize) {
    screen.clear(PAPER);
    for ((name, keys), y) in controls.list().skip(page * HELP_ROWS).take(HELP_ROWS).zip((4..).step_by(10)) {
        screen.text(4, y + 1, name, Font::SMALL, FAINT);
        let font = if Font::REGULAR.measure(&keys) <= 102 { Font::REGULAR } else { Font::SMALL };
        screen.text(58, y, keys, font, INK);
    }
    let [help, quit] = [Control::Help, Control::Quit].map(|control| controls.keys_of(control));
    screen.fill_rect(4, 115, 152, 1, FAINT);
    let footer = format_args!("{}/{HELP_PAGES}   {help}: next   {quit}: close", page + 1);
    screen.text(4, 119, footer, Font::SMALL, FAINT);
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
