//! Raise a tower to a mortar, and have another tower kill its target while the shell is in the air.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const PLOTS: usize = 6;
/// What it costs to build a tower, and then to raise it by each level.
const PRICES: [u32; 4] = [10, 15, 25, 40];
const MORTAR: usize = 4;
const RANGE: i32 = 30;
const RELOAD_TICKS: u32 = 30;
const SHELL_TICKS: u32 = 20;
const CREEP_TICKS: u32 = 80;
const BOUNTY: u32 = 4;

struct Creep {
    id: u32,
    x: i32,
    health: i32,
}

#[derive(Default)]
struct Game {
    clock: u32,
    cursor: usize,
    gold: u32,
    lives: usize,
    levels: [usize; PLOTS],
    creeps: Vec<Creep>,
    /// The tick when each lands, and the creep that it is aimed at.
    shells: Vec<(u32, u32)>,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { gold: 20, lives: 5, ..Game::default() }
    }

    fn tick(&mut self, console: &mut Console) {
        let level = self.levels[self.cursor];
        if console.buttons.just_pressed(Button::Right) {
            self.cursor = (self.cursor + 1).min(PLOTS - 1);
        } else if console.buttons.just_pressed(Button::Left) {
            self.cursor = self.cursor.saturating_sub(1);
        } else if console.buttons.just_pressed(Button::A) && level < MORTAR && self.gold >= PRICES[level] {
            self.gold -= PRICES[level];
            self.levels[self.cursor] += 1;
        } else if console.buttons.just_pressed(Button::B) {
            self.gold += PRICES[..level].iter().sum::<u32>() / 2;
            self.levels[self.cursor] = 0;
        }
        self.clock += 1;
        if self.clock.is_multiple_of(CREEP_TICKS) {
            let id = self.clock / CREEP_TICKS;
            self.creeps.push(Creep { id, x: 0, health: 3 + id as i32 / 3 });
        }
        console.screen.clear(Color::hex(0x205020));
        console.screen.fill_rect(0, 50, 160, 14, Color::hex(0x806040));
        for (plot, level) in self.levels.into_iter().enumerate() {
            let x = 18 + 25 * plot as i32;
            console.screen.rect(x - 8, 72, 17, 17, if plot == self.cursor { Color::YELLOW } else { Color::GRAY });
            console.screen.text(x - 2, 77, [" ", "1", "2", "3", "M"][level], Font::REGULAR, Color::WHITE);
            let is_loaded = level > 0 && (self.clock + 5 * plot as u32).is_multiple_of(RELOAD_TICKS);
            if is_loaded && let Some(creep) = self.creeps.iter_mut().find(|creep| (creep.x - x).abs() <= RANGE) {
                console.screen.line(x, 72, creep.x, 57, Color::WHITE);
                match level {
                    MORTAR => self.shells.push((self.clock + SHELL_TICKS, creep.id)),
                    _ => creep.health -= level as i32,
                }
            }
        }
        for (_, target) in self.shells.extract_if(.., |(landing, _)| *landing == self.clock) {
            let creep = self.creeps.iter_mut().find(|creep| creep.id == target).unwrap();
            creep.health -= 8;
            console.screen.fill_circle(creep.x, 57, 10, Color::ORANGE);
        }
        for creep in &mut self.creeps {
            creep.x += (self.clock % 2) as i32;
            console.screen.fill_circle(creep.x, 57, 4, Color::RED);
            console.screen.fill_rect(creep.x - 4, 46, creep.health, 2, Color::GREEN);
        }
        self.gold += BOUNTY * self.creeps.extract_if(.., |creep| creep.health <= 0).count() as u32;
        self.lives = self.lives.saturating_sub(self.creeps.extract_if(.., |creep| creep.x > 190).count());
        console.screen.text(4, 4, format_args!("♥{} {} gold", self.lives, self.gold), Font::REGULAR, Color::WHITE);
        if self.lives == 0 {
            *self = Game::boot(console);
        }
    }
}

cart!(Game);
