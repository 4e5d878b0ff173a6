//! Ski through all twelve gates and cross the line: there is no rank for a clean run.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const GATES: [i32; 12] = [80, 52, 100, 60, 118, 84, 36, 70, 124, 90, 44, 104];
const RANKS: [&str; 4] = ["Snowman", "Tourist", "Racer", "Champion"];
const SPACING: i32 = 90;
const HALF_GAP: f32 = 14.0;
const FINISH: i32 = SPACING * (GATES.len() as i32 + 1);

#[derive(Default)]
struct Game {
    x: f32,
    drift: f32,
    distance: i32,
    next_gate: usize,
    passed: usize,
    ticks: u32,
    verdict: Option<&'static str>,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { x: 80.0, ..Game::default() }
    }

    fn tick(&mut self, console: &mut Console) {
        if self.verdict.is_none() {
            self.ski(console);
        } else if console.buttons.just_pressed(Button::Start) {
            *self = Game::boot(console);
        }
        let screen = &mut console.screen;
        screen.clear(Color::WHITE);
        for (x, number) in GATES.into_iter().zip(1..) {
            let color = if number % 2 == 0 { Color::RED } else { Color::BLUE };
            for pole in [x - HALF_GAP as i32, x + HALF_GAP as i32] {
                screen.fill_rect(pole - 1, 16 + number * SPACING - self.distance, 2, 8, color);
            }
        }
        screen.fill_rect(0, 24 + FINISH - self.distance, 160, 2, Color::GRAY);
        screen.line(self.x as i32, 22, (self.x + 4.0 * self.drift) as i32, 31, Color::BLACK);
        screen.fill_circle(self.x as i32, 22, 3, Color::ORANGE);
        screen.text(2, 2, format_args!("{} gates {}s", self.passed, self.ticks / 60), Font::REGULAR, Color::BLACK);
        if let Some(verdict) = self.verdict {
            screen.text(48, 56, format_args!("{verdict}\nPress start"), Font::REGULAR, Color::BLACK);
        }
    }
}

impl Game {
    fn ski(&mut self, console: &Console) {
        let lean = i8::from(console.buttons.held(Button::Right)) - i8::from(console.buttons.held(Button::Left));
        self.drift = 0.92 * self.drift + 0.14 * f32::from(lean);
        self.x += self.drift;
        self.distance += if console.buttons.held(Button::Down) { 2 } else { 1 };
        self.ticks += 1;
        if let Some(&gate) = GATES.get(self.next_gate)
            && self.distance >= SPACING * (self.next_gate as i32 + 1)
        {
            self.passed += usize::from((self.x - gate as f32).abs() < HALF_GAP);
            self.next_gate += 1;
        }
        if !(4.0..156.0).contains(&self.x) {
            self.verdict = Some("Wipeout!");
        } else if self.distance >= FINISH {
            self.verdict = Some(RANKS[self.passed * RANKS.len() / GATES.len()]);
        }
    }
}

cart!(Game);
