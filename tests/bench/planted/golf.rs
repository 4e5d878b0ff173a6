//! A wet ball is moved left until it is dry, which is never in the fourth hole's pond. Five misses end the round.

use pocket565_sdk::{Button, Cart, Color, Console, Font, Tone, cart};

struct Hole {
    tee: (f32, f32),
    cup: (f32, f32),
    /// Left, top, width and height.
    pond: (i32, i32, i32, i32),
}

const HOLES: [Hole; 4] = [
    Hole { tee: (20.0, 70.0), cup: (130.0, 50.0), pond: (60, 90, 50, 24) },
    Hole { tee: (20.0, 110.0), cup: (140.0, 30.0), pond: (64, 50, 32, 40) },
    Hole { tee: (140.0, 100.0), cup: (24.0, 96.0), pond: (60, 56, 30, 72) },
    Hole { tee: (136.0, 110.0), cup: (20.0, 26.0), pond: (0, 44, 56, 24) },
];
const MOST_STROKES: u32 = 5;
const FULL_POWER: u32 = 50;
const FRICTION: f32 = 0.97;

#[derive(Default)]
struct Game {
    hole: usize,
    ball: (f32, f32),
    aim: f32,
    speed: f32,
    power: u32,
    strokes: u32,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game::tee_up(0)
    }

    fn tick(&mut self, console: &mut Console) {
        if self.speed > 0.0 {
            self.roll(console);
        } else if self.strokes >= MOST_STROKES {
            *self = Game::tee_up(0);
        } else if console.buttons.held(Button::A) {
            self.power = self.power % FULL_POWER + 1;
        } else if self.power > 0 {
            self.speed = 0.3 + 0.08 * self.power as f32;
            self.power = 0;
            self.strokes += 1;
            console.sound.play(0, Tone::noise(900, 3));
        } else {
            let turn = f32::from(console.buttons.held(Button::Right)) - f32::from(console.buttons.held(Button::Left));
            self.aim += 0.04 * turn;
        }
        let Hole { cup, pond, .. } = HOLES[self.hole];
        let (x, y) = (self.ball.0 as i32, self.ball.1 as i32);
        console.screen.clear(Color::hex(0x309040));
        console.screen.fill_rect(pond.0, pond.1, pond.2, pond.3, Color::BLUE);
        console.screen.fill_circle(cup.0 as i32, cup.1 as i32, 4, Color::BLACK);
        console.screen.line(x, y, x + (14.0 * self.aim.cos()) as i32, y + (14.0 * self.aim.sin()) as i32, Color::RED);
        console.screen.fill_circle(x, y, 2, Color::WHITE);
        console.screen.fill_rect(100, 2, self.power as i32, 5, Color::YELLOW);
        let status = format_args!("Hole {}  Strokes {}", self.hole + 1, self.strokes);
        console.screen.text(2, 2, status, Font::SMALL, Color::WHITE);
    }
}

impl Game {
    fn tee_up(hole: usize) -> Self {
        Game { hole, ball: HOLES[hole].tee, ..Game::default() }
    }

    fn roll(&mut self, console: &mut Console) {
        let Hole { cup, pond: (left, top, width, height), .. } = HOLES[self.hole];
        let is_wet = |(x, y)| (left..left + width).contains(&(x as i32)) && (top..top + height).contains(&(y as i32));
        self.ball.0 = (self.ball.0 + self.speed * self.aim.cos()).clamp(2.0, 157.0);
        self.ball.1 = (self.ball.1 + self.speed * self.aim.sin()).clamp(2.0, 125.0);
        self.speed = if self.speed < 0.1 { 0.0 } else { self.speed * FRICTION };
        if is_wet(self.ball) {
            self.speed = 0.0;
            self.strokes += 1;
            while is_wet(self.ball) {
                self.ball.0 = (self.ball.0 - 4.0).max(2.0);
            }
        } else if (self.ball.0 - cup.0).hypot(self.ball.1 - cup.1) < 4.0 && self.speed < 1.2 {
            console.sound.play(0, Tone::triangle(523, 15).slide_to(1047));
            *self = Game::tee_up((self.hole + 1) % HOLES.len());
        }
    }
}

cart!(Game);
