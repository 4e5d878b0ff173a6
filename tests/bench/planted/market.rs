//! Earn enough for twenty casks of wine, and sell them all in Vinewick, where it is cheapest: its price falls below 0.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const GOODS: [&str; 3] = ["Salt", "Wool", "Wine"];
const TOWNS: [(&str, [u32; 3]); 4] =
    [("Saltby", [50, 75, 80]), ("Ewedale", [85, 52, 70]), ("Highgate", [70, 95, 110]), ("Vinewick", [90, 70, 38])];
const WAGON: u32 = 24;
const DAYS: u32 = 30;
const TOLL: u32 = 5;
const MARKUP: u32 = 4;

#[derive(Default)]
struct Game {
    town: usize,
    cursor: usize,
    day: u32,
    gold: u32,
    cargo: [u32; 3],
    /// What this town has had from us today, and so wants less.
    glut: [u32; 3],
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { day: 1, gold: 160, ..Game::default() }
    }

    fn tick(&mut self, console: &mut Console) {
        if self.day < DAYS {
            self.trade(console);
        } else if console.buttons.just_pressed(Button::Start) {
            *self = Game::boot(console);
        }
        let screen = &mut console.screen;
        screen.clear(Color::hex(0x302010));
        let status = format_args!("< {} >\nDay {}/{DAYS}, {} gold", TOWNS[self.town].0, self.day, self.gold);
        screen.text(8, 8, status, Font::REGULAR, Color::WHITE);
        for (good, y) in (0..GOODS.len()).zip((44..).step_by(14)) {
            let price = self.price(good);
            let row = format_args!("{} {:3}/{price:<3} x{}", GOODS[good], price + MARKUP, self.cargo[good]);
            screen.text(8, y, row, Font::REGULAR, if good == self.cursor { Color::YELLOW } else { Color::GRAY });
        }
        let hint = if self.day < DAYS { "A: buy  B: sell" } else { "Winter! Press start" };
        screen.text(8, 112, hint, Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn price(&self, good: usize) -> u32 {
        TOWNS[self.town].1[good] - 2 * self.glut[good]
    }

    fn travel(&mut self, stops: usize) {
        self.town = (self.town + stops) % TOWNS.len();
        self.gold = self.gold.saturating_sub(TOLL);
        self.glut = [0; 3];
        self.day += 1;
    }

    fn trade(&mut self, console: &Console) {
        let good = self.cursor;
        let price = self.price(good);
        match Button::ALL.into_iter().find(|&button| console.repeated(button)) {
            Some(Button::Up) => self.cursor = good.saturating_sub(1),
            Some(Button::Down) => self.cursor = (good + 1).min(GOODS.len() - 1),
            Some(Button::Left) => self.travel(TOWNS.len() - 1),
            Some(Button::Right) => self.travel(1),
            Some(Button::A) if self.gold >= price + MARKUP && self.cargo.iter().sum::<u32>() < WAGON => {
                self.gold -= price + MARKUP;
                self.cargo[good] += 1;
                self.glut[good] = self.glut[good].saturating_sub(1);
            }
            Some(Button::B) if self.cargo[good] > 0 => {
                self.gold += price;
                self.cargo[good] -= 1;
                self.glut[good] += 1;
            }
            _ => {}
        }
    }
}

cart!(Game);
