//! Tie the rope to the chest, pick up a pearl, and then work the winch at the boat: the list has moved under the rope.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const BOAT: (i32, i32) = (24, 16);
const PEARL: u32 = 10;
const CHEST: u32 = 100;
const AIR: i32 = 720;

struct Game {
    x: i32,
    y: i32,
    air: i32,
    /// The place and value of everything still in the sea.
    loot: Vec<((i32, i32), u32)>,
    roped: Option<usize>,
    gold: u32,
    shark: i32,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        let loot = vec![((14, 116), PEARL), ((60, 104), PEARL), ((96, 120), PEARL), ((142, 118), CHEST)];
        Game { x: BOAT.0, y: BOAT.1, air: AIR, loot, roped: None, gold: 0, shark: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let axis = |less, more| i32::from(console.buttons.held(more)) - i32::from(console.buttons.held(less));
        self.x = (self.x + axis(Button::Left, Button::Right)).clamp(3, 156);
        self.y = (self.y + axis(Button::Up, Button::Down)).clamp(BOAT.1, 122);
        self.air = if self.y == BOAT.1 { AIR } else { self.air - 1 };
        self.shark = (self.shark + 1) % 320;
        let shark = ((self.shark - 160).abs(), 68);
        if console.buttons.just_pressed(Button::A) {
            self.grab();
        }
        if self.air == 0 || self.is_near(shark, 10) || self.loot.is_empty() {
            *self = Game::boot(console);
        }
        let screen = &mut console.screen;
        screen.clear(Color::hex(0x103870));
        screen.fill_rect(0, 0, 160, BOAT.1, Color::CYAN);
        screen.fill_rect(BOAT.0 - 10, BOAT.1 - 4, 20, 6, Color::RED);
        for (i, &((x, y), value)) in self.loot.iter().enumerate() {
            if value == CHEST {
                screen.fill_rect(x - 5, y - 3, 10, 7, Color::ORANGE);
            } else {
                screen.fill_circle(x, y, 2, Color::WHITE);
            }
            if self.roped == Some(i) {
                screen.line(BOAT.0, BOAT.1, x, y, Color::YELLOW);
            }
        }
        screen.fill_ellipse(shark.0, shark.1, 10, 4, Color::GRAY);
        screen.fill_circle(self.x, self.y, 3, Color::GREEN);
        screen.text(56, 2, format_args!("air {} gold {}", self.air / 60, self.gold), Font::REGULAR, Color::BLACK);
    }
}

impl Game {
    fn is_near(&self, (x, y): (i32, i32), reach: i32) -> bool {
        (self.x - x).abs() < reach && (self.y - y).abs() < reach
    }

    fn grab(&mut self) {
        if self.is_near(BOAT, 10) {
            if let Some(i) = self.roped.take() {
                self.gold += self.loot.remove(i).1;
            }
        } else if let Some(i) = self.loot.iter().position(|&(place, _)| self.is_near(place, 6)) {
            // The chest is too heavy to swim with.
            if self.loot[i].1 == CHEST {
                self.roped = Some(i);
            } else {
                self.gold += self.loot.remove(i).1;
            }
        }
    }
}

cart!(Game);
