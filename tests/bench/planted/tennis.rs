//! Slice the ball with B until it stops dead, four returns in a row, and the computer cannot tell when it arrives.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

// Places are in quarters of a pixel.
const PLAYER_X: i32 = 32;
const RIVAL_X: i32 = 608;
const FLOOR: i32 = 508;
const REACH: i32 = 44;
const SERVE_SPEED: i32 = 12;

struct Game {
    x: i32,
    y: i32,
    speed: i32,
    dy: i32,
    is_incoming: bool,
    bat: i32,
    rival: i32,
    aim: i32,
    points: [u32; 2],
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game::serve([0, 0])
    }

    fn tick(&mut self, console: &mut Console) {
        let push = i32::from(console.buttons.held(Button::Down)) - i32::from(console.buttons.held(Button::Up));
        self.bat = (self.bat + 7 * push).clamp(REACH, FLOOR - REACH);
        self.rival += (self.aim - self.rival).clamp(-4, 4);
        self.x += if self.is_incoming { -self.speed } else { self.speed };
        self.y = (self.y + self.dy).clamp(0, FLOOR);
        if self.y == 0 || self.y == FLOOR {
            self.dy = -self.dy;
        }
        if self.is_incoming && self.x <= PLAYER_X {
            self.swing(console.buttons.held(Button::B));
        } else if !self.is_incoming && self.x >= RIVAL_X {
            if (self.y - self.rival).abs() > REACH {
                self.score(0);
            } else {
                self.is_incoming = true;
                self.dy = if self.y < self.bat { 5 } else { -5 };
            }
        }
        let screen = &mut console.screen;
        screen.clear(Color::hex(0x206030));
        screen.line(80, 0, 80, 127, Color::GRAY);
        screen.text(65, 4, format_args!("{}   {}", self.points[0], self.points[1]), Font::REGULAR, Color::WHITE);
        screen.fill_rect(PLAYER_X / 4 - 3, (self.bat - REACH) / 4, 3, REACH / 2, Color::WHITE);
        screen.fill_rect(RIVAL_X / 4, (self.rival - REACH) / 4, 3, REACH / 2, Color::RED);
        screen.fill_circle(self.x / 4, self.y / 4, 2, Color::YELLOW);
    }
}

impl Game {
    fn serve(points: [u32; 2]) -> Self {
        let (y, dy) = (FLOOR / 2, if (points[0] + points[1]).is_multiple_of(2) { 3 } else { -4 });
        Game { x: RIVAL_X, y, speed: SERVE_SPEED, dy, is_incoming: true, bat: y, rival: y, aim: y, points }
    }

    fn score(&mut self, side: usize) {
        self.points[side] += 1;
        *self = Game::serve(if self.points[side] == 7 { [0, 0] } else { self.points });
    }

    fn swing(&mut self, is_slice: bool) {
        if (self.y - self.bat).abs() > REACH {
            return self.score(1);
        }
        self.is_incoming = false;
        self.speed = if is_slice { self.speed - 3 } else { (self.speed + 3).min(21) };
        self.dy = (self.y - self.bat) / 6;
        // A bounce mirrors the flight, so fold the straight line back into the court.
        let landing = (self.y + self.dy * ((RIVAL_X - self.x) / self.speed)).rem_euclid(2 * FLOOR);
        self.aim = landing.min(2 * FLOOR - landing);
    }
}

cart!(Game);
