//! A brick is worth more the fewer are left, so the last one divides by zero. Three lost balls rebuild the wall.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const COLUMNS: i32 = 8;
const WALL_TOP: i32 = 16;
const PADDLE_TOP: i32 = 118;

struct Game {
    bricks: Vec<(i32, i32)>,
    paddle: i32,
    ball: (i32, i32),
    speed: (i32, i32),
    lives: u32,
    score: usize,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        let bricks = (0..COLUMNS * 4).map(|n| (n % COLUMNS * 20, WALL_TOP + n / COLUMNS * 8)).collect();
        Game { bricks, paddle: 80, ball: (80, PADDLE_TOP - 2), speed: (0, 0), lives: 3, score: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let steer = i32::from(console.buttons.held(Button::Right)) - i32::from(console.buttons.held(Button::Left));
        self.paddle = (self.paddle + steer * 3).clamp(12, 148);
        if self.speed == (0, 0) {
            self.ball = (self.paddle, PADDLE_TOP - 2);
            if console.buttons.just_pressed(Button::A) {
                self.speed = (1, -2);
            }
        } else {
            self.fly();
        }
        if self.lives == 0 || self.bricks.is_empty() {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::BLACK);
        for &(x, y) in &self.bricks {
            console.screen.fill_rect(x, y, 19, 7, Color::RED);
        }
        console.screen.fill_rect(self.paddle - 12, PADDLE_TOP, 25, 3, Color::CYAN);
        console.screen.fill_circle(self.ball.0, self.ball.1, 2, Color::WHITE);
        console.screen.text(2, 2, format_args!("♥{} {}", self.lives, self.score), Font::SMALL, Color::WHITE);
    }
}

impl Game {
    fn fly(&mut self) {
        if !(0..160).contains(&(self.ball.0 + self.speed.0)) {
            self.speed.0 = -self.speed.0;
        }
        let (x, y) = (self.ball.0 + self.speed.0, self.ball.1 + self.speed.1);
        self.ball = (x, y);
        let is_hit = |&(left, top): &(i32, i32)| (left..left + 20).contains(&x) && (top..top + 8).contains(&y);
        if let Some(brick) = self.bricks.iter().position(is_hit) {
            self.bricks.remove(brick);
            self.speed.1 = -self.speed.1;
            self.score += 10 + 160 / self.bricks.len();
        } else if y <= 0 {
            self.speed.1 = 2;
        } else if y == PADDLE_TOP && (x - self.paddle).abs() <= 12 {
            let offset = x - self.paddle;
            self.speed = (offset / 6 + if offset < 0 { -1 } else { 1 }, -2);
        } else if y > 128 {
            self.lives -= 1;
            self.speed = (0, 0);
        }
    }
}

cart!(Game);
