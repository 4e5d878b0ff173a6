//! Cells and directions.

use pocket565_sdk::Button;

pub const COLUMNS: u8 = 32;
pub const ROWS: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// In the order that breaks ties between presses.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn button(self) -> Button {
        match self {
            Self::Up => Button::Up,
            Self::Down => Button::Down,
            Self::Left => Button::Left,
            Self::Right => Button::Right,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Self { x, y }))
    }

    /// The board always wraps; walls are what keeps a snake from finding out.
    pub fn next(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self { y: (self.y + ROWS - 1) % ROWS, ..self },
            Direction::Down => Self { y: (self.y + 1) % ROWS, ..self },
            Direction::Left => Self { x: (self.x + COLUMNS - 1) % COLUMNS, ..self },
            Direction::Right => Self { x: (self.x + 1) % COLUMNS, ..self },
        }
    }

    pub fn is_on_edge(self) -> bool {
        self.x == 0 || self.y == 0 || self.x == COLUMNS - 1 || self.y == ROWS - 1
    }
}
