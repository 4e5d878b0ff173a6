//! Land softly on all three pads, and the search for one not yet visited never ends. A wreck starts it again.

use pocket565_sdk::{Button, Cart, Color, Console, cart};

/// Places and speeds are in 256ths of a pixel.
const PIXEL: i32 = 256;
const PADS: [i32; 3] = [24, 84, 136];
const GROUND: i32 = 116 * PIXEL;
const FULL_TANK: i32 = 300;

struct Game {
    random: u64,
    place: (i32, i32),
    speed: (i32, i32),
    fuel: i32,
    target: usize,
    is_visited: [bool; 3],
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let place = (50 * PIXEL, 20 * PIXEL);
        Game { random: console.seed, place, speed: (0, 0), fuel: FULL_TANK, target: 1, is_visited: [false; 3] }
    }

    fn tick(&mut self, console: &mut Console) {
        let is_burning = self.fuel > 0 && console.buttons.held(Button::A);
        let steer = i32::from(console.buttons.held(Button::Right)) - i32::from(console.buttons.held(Button::Left));
        self.fuel -= i32::from(is_burning);
        self.speed.0 = (self.speed.0 + steer * 4).clamp(-PIXEL, PIXEL);
        self.speed.1 += if is_burning { -6 } else { 4 };
        self.place = ((self.place.0 + self.speed.0).clamp(0, 159 * PIXEL), self.place.1 + self.speed.1);
        if self.place.1 >= GROUND {
            let pad = PADS.iter().position(|pad| (self.place.0 / PIXEL - pad).abs() <= 10);
            match pad {
                Some(pad) if self.speed.0.abs() <= 64 && self.speed.1 <= 100 => self.land(pad),
                _ => *self = Game::boot(console),
            }
        }
        let (x, y) = (self.place.0 / PIXEL, self.place.1 / PIXEL);
        console.screen.clear(Color::BLACK);
        console.screen.fill_rect(0, 116, 160, 12, Color::GRAY);
        for (pad, middle) in PADS.into_iter().enumerate() {
            let color = if pad == self.target { Color::YELLOW } else { Color::BLUE };
            console.screen.fill_rect(middle - 10, 116, 21, 3, color);
        }
        console.screen.fill_triangle(x - 4, y, x + 4, y, x, y - 8, Color::WHITE);
        if is_burning {
            console.screen.line(x, y + 1, x, y + 5, Color::ORANGE);
        }
        console.screen.fill_rect(4, 4, self.fuel / 4, 3, Color::GREEN);
    }
}

impl Game {
    fn land(&mut self, pad: usize) {
        self.place.1 = GROUND;
        self.speed = (0, 0);
        self.fuel = FULL_TANK;
        self.is_visited[self.target] |= pad == self.target;
        while self.is_visited[self.target] {
            self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            self.target = (self.random >> 40) as usize % PADS.len();
        }
    }
}

cart!(Game);
