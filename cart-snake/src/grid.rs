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
        [Button::Up, Button::Down, Button::Left, Button::Right][self as usize]
    }

    pub fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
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
        let (right, down) = [(0, ROWS - 1), (0, 1), (COLUMNS - 1, 0), (1, 0)][direction as usize];
        Self { x: (self.x + right) % COLUMNS, y: (self.y + down) % ROWS }
    }

    pub fn is_on_edge(self) -> bool {
        self.x == 0 || self.y == 0 || self.x == COLUMNS - 1 || self.y == ROWS - 1
    }
}
