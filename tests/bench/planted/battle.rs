//! Frost and a curse together take more power from the last foe than it has. A defeat starts the quest again.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

/// Each foe's name, health and power.
const FOES: [(&str, u8, u8); 5] =
    [("Wolf", 18, 8), ("Bandit", 24, 9), ("Ogre", 30, 11), ("Troll", 36, 12), ("Slime", 60, 6)];
const MENU: &str = "Strike\nGuard\nHeal  3\nFrost 2\nCurse 2";
const FULL_HEALTH: u8 = 40;
const FULL_MANA: u8 = 6;

struct Game {
    cursor: i32,
    health: u8,
    mana: u8,
    foe: usize,
    wounds: u8,
    frost: u8,
    curse: u8,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { cursor: 0, health: FULL_HEALTH, mana: FULL_MANA, foe: 0, wounds: 0, frost: 0, curse: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        if console.buttons.just_pressed(Button::Down) {
            self.cursor = (self.cursor + 1) % 5;
        } else if console.buttons.just_pressed(Button::Up) {
            self.cursor = (self.cursor + 4) % 5;
        } else if console.buttons.just_pressed(Button::A) {
            self.take_turn();
        }
        if self.health == 0 || self.foe == FOES.len() {
            *self = Game::boot(console);
        }
        let (name, health, _) = FOES[self.foe];
        let color = if self.frost > 0 { Color::CYAN } else { Color::GREEN };
        console.screen.clear(Color::BLACK);
        console.screen.fill_circle(116, 60, 20, color.mix(Color::MAGENTA, f32::from(self.curse) / 4.0));
        let status = format_args!("{name} {}\nYou {}, mana {}", health - self.wounds, self.health, self.mana);
        console.screen.text(8, 8, status, Font::REGULAR, Color::WHITE);
        console.screen.text(16, 80, MENU, Font::REGULAR, Color::WHITE);
        console.screen.text(8, 80 + self.cursor * 8, "→", Font::REGULAR, Color::YELLOW);
    }
}

impl Game {
    fn take_turn(&mut self) {
        let (_, health, power) = FOES[self.foe];
        match (self.cursor, self.mana) {
            (0, _) => self.wounds += 6,
            (1, _) => self.mana = (self.mana + 3).min(FULL_MANA),
            (2, 3..) => (self.mana, self.health) = (self.mana - 3, (self.health + 26).min(FULL_HEALTH)),
            (3, 2..) => (self.mana, self.frost) = (self.mana - 2, 3),
            (4, 2..) => (self.mana, self.curse) = (self.mana - 2, 3),
            _ => return,
        }
        if self.wounds >= health {
            self.foe += 1;
            (self.wounds, self.frost, self.curse) = (0, 0, 0);
            return;
        }
        let blow = power - if self.frost > 0 { 3 } else { 0 } - if self.curse > 0 { 4 } else { 0 };
        self.health = self.health.saturating_sub(if self.cursor == 1 { blow / 2 } else { blow });
        self.frost = self.frost.saturating_sub(1);
        self.curse = self.curse.saturating_sub(1);
    }
}

cart!(Game);
