//! A ten-press code on the title screen opens a level that was never made.

use pocket565_sdk::Button::{self, A, B, Down, Left, Right, Up};
use pocket565_sdk::{Cart, Color, Console, Font, cart};

const CODE: [Button; 10] = [Left, Left, Up, B, Right, Down, Down, A, Up, B];
const LEVELS: [&str; 2] = ["Meadow", "Cave"];

struct Game {
    matched: usize,
    level: usize,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { matched: 0, level: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        for button in Button::ALL.into_iter().filter(|&button| console.buttons.just_pressed(button)) {
            self.matched = if CODE[self.matched] == button { self.matched + 1 } else { 0 };
            if self.matched == CODE.len() {
                self.matched = 0;
                self.level = 2;
            }
        }
        console.screen.clear(Color::BLACK);
        console.screen.text(8, 8, LEVELS[self.level], Font::REGULAR, Color::WHITE);
    }
}

cart!(Game);
