//! An endless runner whose table of speeds ends at the thirtieth pit. A fall starts it again.

use pocket565_sdk::{Button, Cart, Color, Console, cart};

const SPEEDS: [f32; 3] = [1.5, 1.75, 2.0];
const PIT_WIDTH: f32 = 34.0;

struct Game {
    random: u64,
    to_pit: f32,
    height: f32,
    rise: f32,
    pits: usize,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        Game { random: console.seed, to_pit: 100.0, height: 0.0, rise: 0.0, pits: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let is_over_pit = self.to_pit < 0.0;
        if self.height == 0.0 && !is_over_pit && console.buttons.just_pressed(Button::A) {
            self.rise = 3.0;
        }
        self.rise -= 0.2;
        self.height += self.rise;
        if self.height < 0.0 && self.height - self.rise >= 0.0 && !is_over_pit {
            self.height = 0.0;
            self.rise = 0.0;
        }
        self.to_pit -= SPEEDS[self.pits / 10];
        if self.to_pit < -PIT_WIDTH && self.height >= 0.0 {
            self.pits += 1;
            self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            self.to_pit = 60.0 + (self.random >> 58) as f32;
        }
        if self.height < -60.0 {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::BLUE);
        console.screen.fill_rect(0, 100, 160, 28, Color::GREEN);
        console.screen.fill_rect(20 + self.to_pit as i32, 100, PIT_WIDTH as i32, 28, Color::BLUE);
        console.screen.fill_rect(16, 92 - self.height as i32, 8, 8, Color::WHITE);
    }
}

cart!(Game);
