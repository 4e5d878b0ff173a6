//! Bowl a nearly perfect game: the score is a byte, and the tenth strike in a row takes it past 255.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const PINS: [(i32, i32); 10] = [(0, 3), (-1, 2), (1, 2), (-2, 1), (0, 1), (2, 1), (-3, 0), (-1, 0), (1, 0), (3, 0)];

#[derive(Default)]
struct Game {
    swing: i32,
    rolled: i32,
    down: [bool; 10],
    frame: u8,
    second_ball: bool,
    /// How many extra times the next two balls count.
    bonus: [u8; 2],
    score: u8,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game::default()
    }

    fn tick(&mut self, console: &mut Console) {
        if console.buttons.just_pressed(Button::A) && self.rolled == 0 {
            if self.frame == 10 {
                *self = Game::default();
            } else {
                self.rolled = 1;
            }
        } else if self.rolled == 0 {
            self.swing = (self.swing + 1) % 120;
        } else if self.rolled < 50 {
            self.rolled += 1;
        } else {
            self.knock();
        }
        let screen = &mut console.screen;
        screen.clear(Color::BLACK);
        screen.fill_rect(54, 0, 53, 128, Color::hex(0xa87840));
        for ((x, y), _) in PINS.into_iter().zip(self.down).filter(|(_, down)| !down) {
            screen.fill_circle(80 + 6 * x, 6 + 7 * y, 2, Color::WHITE);
        }
        screen.fill_circle(80 + self.aim(), 120 - 2 * self.rolled, 4, Color::BLUE);
        let hint = if self.frame == 10 { "A: again" } else { "A: bowl" };
        screen.text(2, 4, format_args!("{}/10\n{}\n{hint}", self.frame, self.score), Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn aim(&self) -> i32 {
        (self.swing - 60).abs() - 30
    }

    fn knock(&mut self) {
        let aim = self.aim();
        // The nearer the head pin, the wider the pins scatter.
        let reach = 24 - aim.abs();
        let mut pins = 0;
        for ((x, _), down) in PINS.into_iter().zip(&mut self.down) {
            if !*down && (6 * x - aim).abs() <= reach {
                *down = true;
                pins += 1;
            }
        }
        self.score += pins * (1 + self.bonus[0]);
        self.bonus = [self.bonus[1], 0];
        let cleared = self.down == [true; 10];
        if cleared {
            self.bonus = [self.bonus[0] + 1, u8::from(!self.second_ball)];
        }
        self.second_ball = !cleared && !self.second_ball;
        if !self.second_ball {
            self.frame += 1;
            self.down = [false; 10];
        }
        (self.rolled, self.swing) = (0, 0);
    }
}

cart!(Game);
