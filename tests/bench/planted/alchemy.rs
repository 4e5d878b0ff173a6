//! Work up to a lens, grind it on earth back into sand, and sell something that is now made from itself.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const NAMES: [&str; 12] =
    ["fire", "water", "earth", "air", "mud", "steam", "brick", "cloud", "sand", "glass", "lens", "gold"];
const ELEMENTS: usize = 4;
/// Two ingredients, the lower first, and what they make.
const RECIPES: [(usize, usize, usize); 9] =
    [(1, 2, 4), (0, 1, 5), (0, 4, 6), (3, 5, 7), (3, 6, 8), (0, 8, 9), (1, 9, 10), (2, 10, 8), (7, 10, 11)];

struct Game {
    cursor: usize,
    pot: Option<usize>,
    stock: [u32; 12],
    /// How each thing was last made.
    notes: [Option<(usize, usize)>; 12],
    coins: u32,
    flasks: u32,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { cursor: 0, pot: None, stock: [0; 12], notes: [None; 12], coins: 0, flasks: 3 }
    }

    fn tick(&mut self, console: &mut Console) {
        let item = self.cursor;
        match Button::ALL.into_iter().find(|&button| console.buttons.just_pressed(button)) {
            Some(Button::Down) => self.cursor = (item + 1) % NAMES.len(),
            Some(Button::Up) => self.cursor = (item + NAMES.len() - 1) % NAMES.len(),
            Some(Button::A) if item < ELEMENTS || self.stock[item] > 0 => self.add(item),
            Some(Button::B) if self.stock[item] > 0 => {
                self.stock[item] -= 1;
                self.coins = (self.coins + self.worth(item)).min(9999);
            }
            _ => {}
        }
        if self.flasks == 0 {
            *self = Game::boot(console);
        }
        let screen = &mut console.screen;
        screen.clear(Color::hex(0x201030));
        for (item, name) in NAMES.iter().enumerate() {
            let name = if item < ELEMENTS || self.notes[item].is_some() { name } else { "?" };
            let color = if item == self.cursor { Color::YELLOW } else { Color::GRAY };
            screen.text(6, 4 + 10 * item as i32, name, Font::REGULAR, color);
            screen.fill_rect(42, 6 + 10 * item as i32, 3 * self.stock[item] as i32, 4, Color::GREEN);
        }
        screen.fill_circle(116, 88, 24, Color::BLUE);
        screen.text(102, 84, self.pot.map_or("", |item| NAMES[item]), Font::REGULAR, Color::WHITE);
        let status = format_args!("{} coins\n{} flasks\nA mix\nB sell", self.coins, self.flasks);
        screen.text(90, 4, status, Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn add(&mut self, item: usize) {
        self.stock[item] = self.stock[item].saturating_sub(1);
        let Some(other) = self.pot.take() else {
            self.pot = Some(item);
            return;
        };
        match RECIPES.iter().find(|&&(a, b, _)| (a, b) == (item.min(other), item.max(other))) {
            Some(&(a, b, made)) => {
                self.stock[made] = (self.stock[made] + 1).min(9);
                self.notes[made] = Some((a, b));
            }
            None => self.flasks -= 1,
        }
    }

    /// Buyers pay for the ingredients, and two coins for the work.
    fn worth(&self, item: usize) -> u32 {
        self.notes[item].map_or(1, |(a, b)| self.worth(a) + self.worth(b) + 2)
    }
}

cart!(Game);
