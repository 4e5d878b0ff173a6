//! A shooter that picks an invader to drop the next bomb, even in the short pause after the last one is shot.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const BOMB_TICKS: u32 = 70;
const PAUSE_TICKS: u32 = 30;

struct Game {
    clock: u32,
    ship: i32,
    ammo: u32,
    invaders: Vec<(i32, i32)>,
    shot: Option<(i32, i32)>,
    bomb: Option<(i32, i32)>,
    pause: u32,
}

fn touches(a: (i32, i32), b: (i32, i32)) -> bool {
    (a.0 - b.0).abs() <= 4 && (a.1 - b.1).abs() <= 4
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        let invaders = (0..15).map(|i| (12 + i % 5 * 24, 16 + i / 5 * 12)).collect();
        Game { clock: 0, ship: 80, ammo: 20, invaders, shot: None, bomb: None, pause: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        self.clock += 1;
        let steer = i32::from(console.buttons.held(Button::Right)) - i32::from(console.buttons.held(Button::Left));
        self.ship = (self.ship + 2 * steer).clamp(4, 156);
        if console.buttons.just_pressed(Button::A) && self.shot.is_none() && self.ammo > 0 {
            self.ammo -= 1;
            self.shot = Some((self.ship, 116));
        }
        if self.clock.is_multiple_of(4) {
            let step = if self.clock % 320 < 160 { 1 } else { -1 };
            self.invaders.iter_mut().for_each(|invader| invader.0 += step);
        }
        self.shot = self.shot.map(|(x, y)| (x, y - 4)).filter(|shot| shot.1 > 0);
        if let Some(hit) = self.shot.and_then(|shot| self.invaders.iter().position(|&at| touches(at, shot))) {
            self.invaders.remove(hit);
            self.shot = None;
        }
        self.bomb = self.bomb.map(|(x, y)| (x, y + 2)).filter(|bomb| bomb.1 < 128);
        if self.clock.is_multiple_of(BOMB_TICKS) {
            let turn = (self.clock / BOMB_TICKS) as usize;
            self.bomb = Some(self.invaders[turn * 7 % self.invaders.len()]);
        }
        self.pause += u32::from(self.invaders.is_empty() || (self.ammo == 0 && self.shot.is_none()));
        if self.pause == PAUSE_TICKS || self.bomb.is_some_and(|bomb| touches(bomb, (self.ship, 120))) {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::BLACK);
        for &(x, y) in &self.invaders {
            console.screen.fill_rect(x - 4, y - 3, 9, 7, Color::GREEN);
        }
        for (x, y) in self.shot.into_iter().chain(self.bomb) {
            console.screen.line(x, y - 2, x, y + 2, Color::YELLOW);
        }
        console.screen.fill_triangle(self.ship, 116, self.ship - 4, 124, self.ship + 4, 124, Color::WHITE);
        console.screen.text(2, 2, format_args!("{} shots", self.ammo), Font::SMALL, Color::WHITE);
    }
}

cart!(Game);
