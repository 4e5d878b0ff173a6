//! Fill the lift with six people for one floor, go there, and ask for the express (B) without letting them out.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const FLOORS: usize = 8;
const ROOM: usize = 6;
const SHIFT: u32 = 60 * 60;

#[derive(Default)]
struct Game {
    rng: u64,
    /// Where the person on each landing wants to go.
    waiting: [Option<usize>; FLOORS],
    riders: Vec<usize>,
    floor: usize,
    goal: usize,
    fares: u32,
    clock: u32,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        Game { rng: console.seed, ..Game::default() }
    }

    fn tick(&mut self, console: &mut Console) {
        if self.clock < SHIFT {
            self.work(console);
        } else if console.buttons.just_pressed(Button::Start) {
            *self = Game { rng: self.rng, ..Game::default() };
        }
        let screen = &mut console.screen;
        screen.clear(Color::BLACK);
        for (floor, y) in (0..FLOORS).rev().zip((0..).step_by(16)) {
            screen.line(20, y + 15, 60, y + 15, Color::GRAY);
            screen.fill_rect(2, y, 16, 16, if floor == self.floor { Color::ORANGE } else { Color::BLUE });
            screen.text(7, y + 4, floor, Font::REGULAR, Color::WHITE);
            if let Some(wish) = self.waiting[floor] {
                screen.text(26, y + 6, wish, Font::REGULAR, Color::YELLOW);
            }
        }
        let left = (SHIFT - self.clock).div_ceil(60);
        let status = format_args!("{:?}\n{} fares\n{left} s left", self.riders, self.fares);
        screen.text(70, 8, status, Font::SMALL, if left == 0 { Color::RED } else { Color::WHITE });
    }
}

impl Game {
    fn random(&mut self, below: usize) -> usize {
        self.rng = self.rng.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.rng >> 33) as usize % below
    }

    fn work(&mut self, console: &Console) {
        self.clock += 1;
        if self.clock.is_multiple_of(45) {
            // Whoever was there takes the stairs.
            let from = self.random(FLOORS);
            self.waiting[from] = Some((from + 1 + self.random(FLOORS - 1)) % FLOORS);
        }
        if self.floor != self.goal {
            if self.clock.is_multiple_of(12) {
                self.floor = if self.goal > self.floor { self.floor + 1 } else { self.floor - 1 };
            }
        } else if console.buttons.held(Button::Up) {
            self.goal = (self.floor + 1).min(FLOORS - 1);
        } else if console.buttons.held(Button::Down) {
            self.goal = self.floor.saturating_sub(1);
        } else if console.buttons.just_pressed(Button::A) {
            self.fares += self.riders.extract_if(.., |wish| *wish == self.floor).count() as u32;
            if self.riders.len() < ROOM {
                self.riders.extend(self.waiting[self.floor].take());
            }
        } else if console.buttons.just_pressed(Button::B) && self.riders.len() == ROOM {
            // A full lift may skip the landings that no rider wants.
            while self.goal == self.floor || !self.riders.contains(&self.goal) {
                self.goal = (self.goal + 1) % FLOORS;
            }
        }
    }
}

cart!(Game);
