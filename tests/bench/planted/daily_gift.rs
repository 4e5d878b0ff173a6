//! A gift can be claimed once for each power-on. On the seventh day the search for a new one never ends.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const GIFTS: u64 = 6;

struct Game {
    x: i32,
    has_claimed: bool,
    random: u64,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        Game { x: 8, has_claimed: false, random: console.seed }
    }

    fn tick(&mut self, console: &mut Console) {
        let way = i32::from(console.buttons.held(Button::Right)) - i32::from(console.buttons.held(Button::Left));
        self.x = (self.x + way).clamp(0, 152);
        if (120..128).contains(&self.x) && console.buttons.just_pressed(Button::B) && !self.has_claimed {
            self.has_claimed = true;
            loop {
                self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                let gift = 1 << ((self.random >> 40) % GIFTS);
                if console.save[0] & gift == 0 {
                    console.save[0] |= gift;
                    break;
                }
            }
        }
        console.screen.clear(Color::BLACK);
        console.screen.text(8, 8, console.save[0].count_ones(), Font::REGULAR, Color::WHITE);
        console.screen.fill_rect(124, 100, 8, 8, Color::RED);
        console.screen.fill_rect(self.x, 100, 8, 8, Color::WHITE);
    }
}

cart!(Game);
