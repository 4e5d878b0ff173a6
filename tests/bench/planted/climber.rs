//! Bounce up some sixty ledges, to where the altitude no longer fits its 16 bits. A fall starts it again.

use pocket565_sdk::{Button, Cart, Color, Console, Font, Tone, cart};

/// Heights are in sixteenths of a pixel.
const PIXEL: i32 = 16;
const GRAVITY: i16 = 4;
const BOUNCE: i16 = 76;
const LEDGE_GAP: i32 = 32;
const LEDGE_WIDTH: i32 = 28;

struct Game {
    random: u64,
    /// The left end and the height of each, in pixels, from the lowest.
    ledges: Vec<(i32, i32)>,
    x: i32,
    altitude: i16,
    rise: i16,
    camera: i32,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        Game { random: console.seed, ledges: vec![(66, 8)], x: 80, altitude: 400, rise: 0, camera: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let steer = i32::from(console.buttons.held(Button::Right)) - i32::from(console.buttons.held(Button::Left));
        self.x = (self.x + steer * 2).clamp(4, 156);
        let before = self.feet();
        self.rise -= GRAVITY;
        self.altitude += self.rise;
        let is_under = |&&(left, height): &&(i32, i32)| {
            (left - 3..left + LEDGE_WIDTH + 3).contains(&self.x) && (self.feet()..before).contains(&height)
        };
        if let Some(&(_, height)) = self.ledges.iter().find(is_under) {
            self.altitude = (height * PIXEL) as i16;
            self.rise = BOUNCE;
            console.sound.play(0, Tone::square(220, 6).slide_to(440));
        }
        self.scroll();
        if self.feet() < self.camera - 8 {
            console.sound.play(0, Tone::triangle(440, 30).slide_to(80));
            *self = Game::boot(console);
        }
        console.screen.clear(Color::BLUE);
        for &(left, height) in &self.ledges {
            console.screen.fill_rect(left, 128 - height + self.camera, LEDGE_WIDTH, 3, Color::GREEN);
        }
        console.screen.fill_circle(self.x, 124 - self.feet() + self.camera, 4, Color::YELLOW);
        console.screen.text(2, 2, format_args!("{} m", self.camera / 10), Font::SMALL, Color::WHITE);
    }
}

impl Game {
    fn feet(&self) -> i32 {
        i32::from(self.altitude) / PIXEL
    }

    fn scroll(&mut self) {
        self.camera = self.camera.max(self.feet() - 72);
        self.ledges.retain(|&(_, height)| height >= self.camera);
        while let Some(&(left, height)) = self.ledges.last()
            && height < self.camera + 128
        {
            self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let shift = (self.random >> 57) as i32 - 64;
            let shift = if (0..=160 - LEDGE_WIDTH).contains(&(left + shift)) { shift } else { -shift };
            self.ledges.push((left + shift, height + LEDGE_GAP));
        }
    }
}

cart!(Game);
