//! A frog crosses a road and a river. Ride the last log half off the right edge, and hop to a bay that is not there.

use pocket565_sdk::{Button, Cart, Color, Console, cart};

/// The pixels that each row moves in four ticks, from the bays at the top to the verge at the bottom.
const SPEEDS: [i32; 12] = [0, 3, -2, 4, -3, 2, 0, -5, 3, -4, 2, 0];
const BANK: usize = 6;
const VERGE: usize = 11;

struct Game {
    clock: i32,
    x: i32,
    row: usize,
    rest: u32,
    bays: [bool; 5],
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { clock: 0, x: 80, row: VERGE, rest: 0, bays: [false; 5] }
    }

    fn tick(&mut self, console: &mut Console) {
        self.clock = (self.clock + 1) % 256;
        if self.row < BANK && self.clock % 4 == 0 {
            self.x += SPEEDS[self.row];
        }
        self.rest = self.rest.saturating_sub(1);
        let arrows = [Button::Up, Button::Down, Button::Left, Button::Right];
        if let Some(arrow) = arrows.into_iter().find(|&arrow| self.rest == 0 && console.buttons.just_pressed(arrow)) {
            self.rest = 8;
            match arrow {
                Button::Up => self.row -= 1,
                Button::Down => self.row = (self.row + 1).min(VERGE),
                Button::Left => self.x = (self.x - 10).max(4),
                _ => self.x = (self.x + 10).min(156),
            }
        }
        let is_alive = match self.row {
            0 => !std::mem::replace(&mut self.bays[(self.x / 32) as usize], true),
            1..BANK => self.is_covered(self.row, self.x) && (-4..164).contains(&self.x),
            _ => !self.is_covered(self.row, self.x),
        };
        if !is_alive || self.bays == [true; 5] {
            self.bays = [false; 5];
        }
        if !is_alive || self.row == 0 {
            (self.x, self.row) = (80, VERGE);
        }
        self.draw(console);
    }
}

impl Game {
    /// Whether a log or a car is at this place.
    fn is_covered(&self, row: usize, x: i32) -> bool {
        let along = (x - self.clock / 4 * SPEEDS[row] + row as i32 * 23).rem_euclid(64);
        SPEEDS[row] != 0 && along < if row < BANK { 26 } else { 20 }
    }

    fn draw(&self, console: &mut Console) {
        console.screen.clear(Color::GRAY);
        console.screen.fill_rect(0, 10, 160, 50, Color::BLUE);
        for row in 1..VERGE {
            let color = if row < BANK { Color::ORANGE } else { Color::RED };
            for x in (0..160).filter(|&x| self.is_covered(row, x)) {
                console.screen.fill_rect(x, row as i32 * 10 + 1, 1, 8, color);
            }
        }
        for (bay, is_full) in (0..).zip(self.bays) {
            console.screen.fill_rect(bay * 32 + 1, 0, 30, 10, if is_full { Color::GREEN } else { Color::BLACK });
        }
        console.screen.fill_circle(self.x, self.row as i32 * 10 + 5, 4, Color::GREEN);
    }
}

cart!(Game);
