//! Draws the board, a cell at a time.

use crate::art::{APPLE, BRICKS, GROUND, Shape};
use crate::grid::{Cell, Direction};
use crate::round::{Round, Segment};
use pocket565_sdk::{Screen, Sprite};

pub const CELL: i32 = 5;
/// The status bar is above this row.
pub const TOP: i32 = 8;

pub fn corner(cell: Cell) -> (i32, i32) {
    (i32::from(cell.x) * CELL, TOP + i32::from(cell.y) * CELL)
}

pub fn draw_ground(screen: &mut Screen, cell: Cell, wall: bool) {
    let (x, y) = corner(cell);
    if wall {
        screen.sprite(x, y, BRICKS.region(x % (2 * CELL), (y - TOP) % (2 * CELL), CELL, CELL));
    } else {
        screen.fill_rect(x, y, CELL, CELL, GROUND[usize::from((cell.x + cell.y) % 2)]);
    }
}

pub fn draw_cell(screen: &mut Screen, round: &Round, cell: Cell, skin: Sprite) {
    let (x, y) = corner(cell);
    draw_ground(screen, cell, round.is_wall(cell));
    if let Some(segment) = round.segment(cell) {
        screen.sprite(x, y, segment_sprite(skin, segment));
    }
    // After a crash the head shares its cell with what it hit.
    if cell == round.head {
        let head = Segment { to_head: None, to_tail: round.heading.map(Direction::opposite) };
        screen.sprite(x, y, segment_sprite(skin, head));
    }
    if round.apple == Some(cell) {
        screen.sprite(x, y, APPLE);
    }
}

pub fn segment_sprite(skin: Sprite, segment: Segment) -> Sprite {
    let either = |way: Direction, upright, across| if way.is_vertical() { upright } else { across };
    let (shape, ways) = match (segment.to_head, segment.to_tail) {
        (None, None) => (Shape::Coiled, [None; 2]),
        (None, Some(back)) => (either(back, Shape::HeadDown, Shape::HeadRight), [Some(back.opposite()), None]),
        (Some(on), None) => (either(on, Shape::TailDown, Shape::TailRight), [Some(on), None]),
        (Some(on), Some(back)) if on == back.opposite() => (either(on, Shape::Upright, Shape::Across), [None; 2]),
        (on, back) => (Shape::BendRightDown, [on, back]),
    };
    let sprite = skin.region(shape as i32 * (CELL + 1), 0, CELL, CELL);
    let sprite = if ways.contains(&Some(Direction::Left)) { sprite.flip_x() } else { sprite };
    if ways.contains(&Some(Direction::Up)) { sprite.flip_y() } else { sprite }
}
