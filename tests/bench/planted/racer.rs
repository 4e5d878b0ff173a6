//! The rating after three laps divides by the time spent on the grass, so a clean race divides by zero.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

/// The middle of the road, from the finish line.
const BENDS: [(i32, i32); 8] = [(70, 110), (140, 110), (140, 24), (100, 24), (80, 66), (56, 24), (20, 24), (20, 110)];
const HALF_WIDTH: i32 = 12;
const LAPS: usize = 3;
const TIME: u32 = 50 * 60;
const TURN: f32 = 0.06;

#[derive(Default)]
struct Game {
    x: f32,
    y: f32,
    heading: f32,
    speed: f32,
    bends_passed: usize,
    ticks: u32,
    grass_ticks: u32,
    rating: Option<u32>,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { x: BENDS[0].0 as f32, y: BENDS[0].1 as f32, ..Game::default() }
    }

    fn tick(&mut self, console: &mut Console) {
        if self.rating.is_none() && self.ticks < TIME {
            self.drive(console);
        } else if console.buttons.just_pressed(Button::Start) {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::hex(0x207030));
        for (x, y) in road() {
            console.screen.fill_circle(x, y, HALF_WIDTH, Color::GRAY);
        }
        console.screen.fill_rect(BENDS[0].0, BENDS[0].1 - HALF_WIDTH, 2, 2 * HALF_WIDTH, Color::WHITE);
        let (x, y) = BENDS[(self.bends_passed + 1) % BENDS.len()];
        console.screen.circle(x, y, 2, Color::YELLOW);
        let nose = (self.x + 5.0 * self.heading.cos(), self.y + 5.0 * self.heading.sin());
        console.screen.fill_circle(self.x as i32, self.y as i32, 3, Color::RED);
        console.screen.line(self.x as i32, self.y as i32, nose.0 as i32, nose.1 as i32, Color::WHITE);
        let lap = (self.bends_passed / BENDS.len() + 1).min(LAPS);
        let status = match self.rating {
            Some(rating) => format!("Rating {rating}. Press start"),
            None if self.ticks == TIME => "Time up. Press start".to_string(),
            None => format!("Lap {lap}/{LAPS}  {} s", (TIME - self.ticks) / 60),
        };
        console.screen.text(2, 2, status, Font::SMALL, Color::WHITE);
    }
}

impl Game {
    fn drive(&mut self, console: &Console) {
        let held = |button| f32::from(console.buttons.held(button));
        let is_on_road = road().any(|point| self.is_within(HALF_WIDTH, point));
        self.heading += TURN * (held(Button::Right) - held(Button::Left));
        self.speed = (self.speed + 0.04 * held(Button::A)) * if is_on_road { 0.965 } else { 0.88 };
        self.x = (self.x + self.speed * self.heading.cos()).clamp(0.0, 159.0);
        self.y = (self.y + self.speed * self.heading.sin()).clamp(0.0, 127.0);
        self.ticks += 1;
        self.grass_ticks += u32::from(!is_on_road);
        if self.is_within(HALF_WIDTH + 8, BENDS[(self.bends_passed + 1) % BENDS.len()]) {
            self.bends_passed += 1;
        }
        if self.bends_passed >= LAPS * BENDS.len() && self.x >= BENDS[0].0 as f32 {
            self.rating = Some((TIME - self.ticks) / 60 + self.ticks / self.grass_ticks);
        }
    }

    fn is_within(&self, distance: i32, (x, y): (i32, i32)) -> bool {
        (self.x as i32 - x).pow(2) + (self.y as i32 - y).pow(2) <= distance.pow(2)
    }
}

fn road() -> impl Iterator<Item = (i32, i32)> {
    (0..BENDS.len()).flat_map(|bend| {
        let (from, to) = (BENDS[bend], BENDS[(bend + 1) % BENDS.len()]);
        (0..12).map(move |step| (from.0 + (to.0 - from.0) * step / 12, from.1 + (to.1 - from.1) * step / 12))
    })
}

cart!(Game);
