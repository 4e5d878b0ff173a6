//! The pages that list the controls: the keyboard's, then the pad's.

use super::{FAINT, INK, PAPER};
use crate::player::{Control, Controls};
use pocket565_sdk::{Font, Screen};

const ROWS_PER_PAGE: usize = 12;
const INPUTS_LEFT: i32 = 58;

pub struct Page {
    device: &'static str,
    rows: Vec<Row>,
}

#[derive(Clone)]
struct Row {
    control: Control,
    inputs: String,
}

pub fn help_pages(controls: &Controls) -> Vec<Page> {
    let mut pages = Vec::new();
    for (device, bindings) in [("keys", &controls.keys), ("pad", &controls.pad)] {
        let rows = Control::all().map(|control| Row { control, inputs: bindings.short_names_of(control).join(", ") });
        let rows: Vec<_> = rows.filter(|row| !row.inputs.is_empty()).collect();
        pages.extend(rows.chunks(ROWS_PER_PAGE).map(|rows| Page { device, rows: rows.to_vec() }));
    }
    pages
}

pub fn draw_help(screen: &mut Screen, controls: &Controls, index: usize) {
    let pages = help_pages(controls);
    let page = &pages[index];
    screen.clear(PAPER);
    for (row, y) in page.rows.iter().zip((4..).step_by(9)) {
        screen.text(4, y + 1, row.control.name(), Font::SMALL, FAINT);
        let fits = INPUTS_LEFT + Font::REGULAR.measure(&row.inputs) <= Screen::WIDTH;
        screen.text(INPUTS_LEFT, y, &row.inputs, if fits { Font::REGULAR } else { Font::SMALL }, INK);
    }
    screen.fill_rect(4, 115, 152, 1, FAINT);
    screen.text(4, 119, format_args!("{} {}/{}", page.device, index + 1, pages.len()), Font::SMALL, INK);
    let advice = [(Control::Help, "next"), (Control::Quit, "close")].map(|(control, action)| {
        let keys = controls.keys.short_names_of(control);
        if keys.is_empty() { String::new() } else { format!("{}: {action}  ", keys.join(", ")) }
    });
    let advice = advice.concat();
    screen.text(INPUTS_LEFT, 119, advice, Font::SMALL, FAINT);
}
