//! Turn the pipes into a ring that the tap feeds, and the water recurses round it until the stack overflows.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

/// Up, right, down and left, which are also a pipe's openings from its lowest bit.
const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const LEFT: usize = 3;
const PIPES: [[u8; 5]; 4] = [[5, 5, 13, 5, 3], [6, 9, 10, 12, 10], [5, 3, 12, 5, 6], [9, 12, 5, 10, 5]];

struct Game {
    pipes: [[u8; 5]; 4],
    is_wet: [[bool; 5]; 4],
    cursor: (usize, usize),
    turns: u32,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { pipes: PIPES, is_wet: [[false; 5]; 4], cursor: (0, 0), turns: 30 }
    }

    fn tick(&mut self, console: &mut Console) {
        let pressed = |button| usize::from(console.buttons.just_pressed(button));
        let x = (self.cursor.0 + pressed(Button::Right)).saturating_sub(pressed(Button::Left)).min(4);
        let y = (self.cursor.1 + pressed(Button::Down)).saturating_sub(pressed(Button::Up)).min(3);
        self.cursor = (x, y);
        self.is_wet = [[false; 5]; 4];
        let is_won = self.flow(0, 0, LEFT) > 0;
        if console.buttons.just_pressed(Button::A) {
            if is_won || self.turns == 0 {
                *self = Game::boot(console);
            } else {
                self.pipes[y][x] = ((self.pipes[y][x] << 1) | (self.pipes[y][x] >> 3)) & 15;
                self.turns -= 1;
            }
        }
        console.screen.clear(if is_won { Color::BLUE } else { Color::BLACK });
        for (column, row) in (0..5).flat_map(|column| (0..4).map(move |row| (column, row))) {
            let (x, y) = (32 + column as i32 * 24, 36 + row as i32 * 24);
            let color = if self.is_wet[row][column] { Color::CYAN } else { Color::GRAY };
            for (side, (dx, dy)) in SIDES.into_iter().enumerate() {
                if self.pipes[row][column] & (1 << side) != 0 {
                    console.screen.line(x, y, x + dx * 12, y + dy * 12, color);
                }
            }
        }
        console.screen.fill_circle(16, 36, 4, Color::CYAN);
        console.screen.circle(144, 108, 4, Color::GREEN);
        console.screen.rect(20 + x as i32 * 24, 24 + y as i32 * 24, 25, 25, Color::YELLOW);
        console.screen.text(8, 8, format_args!("{} turns", self.turns), Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    /// Lets water into a pipe from one side, and counts the streams that reach the drain.
    fn flow(&mut self, x: i32, y: i32, from: usize) -> u32 {
        if !(0..5).contains(&x) || !(0..4).contains(&y) {
            return u32::from((x, y) == (5, 3));
        }
        let pipe = self.pipes[y as usize][x as usize];
        if pipe & (1 << from) == 0 {
            return 0;
        }
        self.is_wet[y as usize][x as usize] = true;
        let exits = (0..4).filter(|&side| side != from && pipe & (1 << side) != 0);
        exits.map(|side| self.flow(x + SIDES[side].0, y + SIDES[side].1, (side + 2) % 4)).sum()
    }
}

cart!(Game);
