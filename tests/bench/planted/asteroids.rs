//! Save the homing missile (B) that the second wave brings, and shoot the last rock while the missile chases it.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};
use std::f32::consts::TAU;

#[derive(Clone, Copy)]
struct Body(f32, f32, f32);

impl Body {
    fn fly(&mut self, speed: f32) {
        self.0 = (self.0 + speed * self.2.cos()).rem_euclid(160.0);
        self.1 = (self.1 + speed * self.2.sin()).rem_euclid(128.0);
    }

    fn near(self, other: Body) -> bool {
        (self.0 - other.0).hypot(self.1 - other.1) < 8.0
    }
}

struct Game {
    ship: Body,
    rocks: Vec<Body>,
    shot: Option<(Body, u8)>,
    missile: Option<Body>,
    armed: bool,
    wave: u8,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { ship: Body(80.0, 64.0, 0.0), rocks: Vec::new(), shot: None, missile: None, armed: false, wave: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let held = |button| f32::from(console.buttons.held(button));
        if self.rocks.is_empty() {
            self.wave = (self.wave + 1).min(9);
            self.armed = self.wave > 1;
            self.ship = Body(80.0, 64.0, self.ship.2);
            let rock = |n: u8| Body(f32::from(n) * 37.0, 0.0, (console.seed % 7) as f32 + f32::from(n) * 2.4);
            self.rocks = (0..4 + self.wave).map(rock).collect();
        }
        self.ship.2 = (self.ship.2 + 0.08 * (held(Button::Right) - held(Button::Left))) % TAU;
        self.ship.fly(held(Button::Up));
        self.rocks.iter_mut().for_each(|rock| rock.fly(0.4));
        if console.buttons.just_pressed(Button::A) && self.shot.is_none() {
            self.shot = Some((self.ship, 24));
        } else if console.buttons.just_pressed(Button::B) && self.armed {
            (self.missile, self.armed) = (Some(self.ship), false);
        }
        if let Some((mut shot, fuel)) = self.shot {
            shot.fly(3.0);
            self.shot = (!self.smash(shot) && fuel > 0).then(|| (shot, fuel - 1));
        }
        if let Some(mut missile) = self.missile {
            let target = self.rocks.first().unwrap();
            missile.2 = (target.1 - missile.1).atan2(target.0 - missile.0);
            missile.fly(1.0);
            self.missile = (!self.smash(missile)).then_some(missile);
        }
        if self.rocks.iter().any(|rock| rock.near(self.ship)) {
            *self = Game::boot(console);
        }
        let mut nose = self.ship;
        nose.fly(5.0);
        console.screen.clear(Color::BLACK);
        let mut draw = |body: Body, radius, color| console.screen.circle(body.0 as i32, body.1 as i32, radius, color);
        self.rocks.iter().for_each(|&rock| draw(rock, 7, Color::GRAY));
        self.shot.iter().for_each(|&(shot, _)| draw(shot, 1, Color::YELLOW));
        self.missile.iter().for_each(|&missile| draw(missile, 2, Color::RED));
        draw(self.ship, 3, if self.armed { Color::RED } else { Color::CYAN });
        draw(nose, 1, Color::WHITE);
        console.screen.text(2, 2, format_args!("Wave {}", self.wave), Font::SMALL, Color::WHITE);
    }
}

impl Game {
    fn smash(&mut self, by: Body) -> bool {
        self.rocks.extract_if(.., |rock| rock.near(by)).next().is_some()
    }
}

cart!(Game);
