//! Draws the title screen.

use crate::art::*;
use crate::board::{corner, draw_ground, segment_sprite};
use crate::grid::{COLUMNS, Cell, Direction};
use crate::round::Segment;
use crate::rules::{Choice, RULES, SPEEDS};
use crate::widgets::{centered, draw_best, draw_panel};
use pocket565_sdk::{Color, Font, Screen};

/// The upper of the two rows that the mascot winds along.
const LANE: u8 = 8;

pub fn draw(screen: &mut Screen, choice: Choice, best: u16) {
    screen.clear(NIGHT);
    Cell::all().for_each(|cell| draw_ground(screen, cell, cell.y == 23));
    screen.text(2, 2, "POCKET565", Font::SMALL, STONE);
    draw_best(screen, best);
    draw_logo(screen, 19, 12);

    draw_panel(screen, 22, 63, 116, 45, STONE);
    for (index, (rules, hint)) in RULES.iter().zip(["DEADLY EDGES", "NO EDGES"]).enumerate() {
        let y = 68 + 11 * index as i32;
        let chosen = index == choice.rules;
        screen.text(38, y, rules.name, Font::REGULAR, if chosen { Color::WHITE } else { STONE });
        if chosen {
            screen.sprite(30, y, POINTER);
            screen.text(131 - Font::SMALL.measure(hint), y + 1, hint, Font::SMALL, GREEN);
        }
    }
    screen.fill_rect(28, 91, 104, 1, GROUND[1]);
    centered(screen, 96, SPEEDS[choice.speed].name, Font::REGULAR, Color::WHITE);
    if choice.speed > 0 {
        screen.sprite(50, 96, POINTER.flip_x());
    }
    if choice.speed + 1 < SPEEDS.len() {
        screen.sprite(106, 96, POINTER);
    }
    centered(screen, 113, "PRESS A OR START", Font::SMALL, GOLD);
}

/// One coat of paint on the logo, around each of its dots.
struct Layer {
    margin: i32,
    drop: i32,
    height: i32,
    /// `None` for the face, which darkens downwards.
    color: Option<Color>,
}

const SHADOW: Layer = Layer { margin: 1, drop: 1, height: 5, color: Some(NIGHT) };
const OUTLINE: Layer = Layer { margin: 1, drop: -1, height: 5, color: Some(Color::hex(0x104820)) };
const LIT_EDGE: Layer = Layer { margin: 0, drop: 0, height: 2, color: Some(Color::hex(0xf0ffc8)) };
const FACE: Layer = Layer { margin: 0, drop: 1, height: 2, color: None };
const FACE_COLORS: [Color; 4] = [LIME, Color::hex(0x88e848), GREEN, Color::hex(0x38b038)];

fn draw_logo(screen: &mut Screen, left: i32, top: i32) {
    for &Layer { margin, drop, height, color } in &[SHADOW, OUTLINE, LIT_EDGE, FACE] {
        for (row, y) in LOGO.iter().zip((top..).step_by(2)) {
            let color = color.unwrap_or(FACE_COLORS[(y - top) as usize / 7]);
            let mut x = left;
            for run in row.as_bytes().chunk_by(u8::eq) {
                let width = 2 * run.len() as i32;
                if run[0] == b'#' {
                    screen.fill_rect(x - margin, y + drop, width + 2 * margin, height, color);
                }
                x += width;
            }
        }
    }
}

/// A snake that chases an apple across the screen for ever.
pub fn draw_mascot(screen: &mut Screen, steps: u32) {
    use Direction::{Down, Right, Up};
    const WIGGLE: [Direction; 10] = [Right, Right, Right, Right, Down, Right, Right, Right, Right, Up];
    const LAP: usize = WIGGLE.len() * COLUMNS as usize / 8;
    const LENGTH: usize = 17;

    for x in 0..COLUMNS {
        for y in LANE..LANE + 2 {
            draw_ground(screen, Cell { x, y }, false);
        }
    }
    let way = |index: usize| WIGGLE[index % WIGGLE.len()];
    let first = (steps as usize + 6) % LAP;
    let mut cell = (0..first).fold(Cell { x: 0, y: LANE }, |cell, index| cell.next(way(index)));
    for place in 0..LENGTH + 3 {
        let (x, y) = corner(cell);
        let index = first + place;
        if place < LENGTH {
            let to_tail = (place > 0).then(|| way(index - 1).opposite());
            let to_head = (place + 1 < LENGTH).then(|| way(index));
            screen.sprite(x, y, segment_sprite(GREEN_SKIN, Segment { to_head, to_tail }));
        } else if place == LENGTH + 2 {
            screen.sprite(x, y, APPLE);
        }
        cell = cell.next(way(index));
    }
}
