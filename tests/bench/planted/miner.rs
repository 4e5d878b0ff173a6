//! Sell ore to buy the drill, go under the granite, and strike two gas pockets that set each other off for ever.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

/// The buyer and the drill shop stand over earth, ore, gas and granite.
const MINE: [[u8; 16]; 12] = [
    *b"  $          D  ",
    *b"................",
    *b"....o......g..o.",
    *b".o.....o........",
    *b"...g......o.....",
    *b"o.....o.g....o..",
    *b"...o.......o...o",
    *b"################",
    *b"..o...#....o..#.",
    *b".g..o...##....o.",
    *b"o....#.o...gg...",
    *b"..o........oo..o",
];
const FULL_AIR: u32 = 24;
const BAG_SIZE: u32 = 3;
const ORE_PRICE: u32 = 10;
const DRILL_PRICE: u32 = 80;

#[derive(Default)]
struct Game {
    mine: [[u8; 16]; 12],
    miner: (usize, usize),
    air: u32,
    ore: u32,
    gold: u32,
    has_drill: bool,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { mine: MINE, miner: (7, 0), air: FULL_AIR, ..Game::default() }
    }

    fn tick(&mut self, console: &mut Console) {
        let axis = |less, more| isize::from(console.repeated(more)) - isize::from(console.repeated(less));
        let (dx, dy) = (axis(Button::Left, Button::Right), axis(Button::Up, Button::Down));
        if dx.abs() + dy.abs() == 1 {
            self.dig(self.miner.0.saturating_add_signed(dx).min(15), self.miner.1.saturating_add_signed(dy).min(11));
        } else if console.buttons.just_pressed(Button::A) {
            match self.mine[self.miner.1][self.miner.0] {
                b'$' => self.gold += ORE_PRICE * std::mem::take(&mut self.ore),
                b'D' if self.gold >= DRILL_PRICE => (self.gold, self.has_drill) = (self.gold - DRILL_PRICE, true),
                _ => {}
            }
        }
        if self.air == 0 {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::BLACK);
        for (&cell, n) in self.mine.as_flattened().iter().zip(0..).filter(|(cell, _)| **cell != b' ') {
            console.screen.fill_rect(n % 16 * 10, n / 16 * 10 + 8, 10, 10, Color::hex(0x704020));
            console.screen.text(n % 16 * 10 + 2, n / 16 * 10 + 9, char::from(cell), Font::REGULAR, Color::YELLOW);
        }
        console.screen.fill_circle(10 * self.miner.0 as i32 + 5, 10 * self.miner.1 as i32 + 13, 4, Color::CYAN);
        let status = format_args!("Air {}  Ore {}/{BAG_SIZE}  Gold {}/{DRILL_PRICE}", self.air, self.ore, self.gold);
        console.screen.text(2, 1, status, Font::SMALL, Color::WHITE);
    }
}

impl Game {
    fn dig(&mut self, x: usize, y: usize) {
        match self.mine[y][x] {
            b'#' if !self.has_drill => return,
            b'o' if self.ore < BAG_SIZE => (self.ore, self.mine[y][x]) = (self.ore + 1, b' '),
            b'.' | b'#' => self.mine[y][x] = b' ',
            b'g' => self.explode(x, y),
            _ => {}
        }
        self.miner = (x, y);
        self.air = if y == 0 { FULL_AIR } else { self.air.saturating_sub(1) };
    }

    fn explode(&mut self, x: usize, y: usize) {
        for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if self.mine[y][x] == b'g' {
                self.explode(x, y);
            }
        }
        self.mine[y][x] = b' ';
        self.air /= 2;
    }
}

cart!(Game);
