//! Cook faster than the orders come in: with none left on the rail, the tip is an average of nothing.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const BINS: [(Button, char); 4] = [(Button::Left, 'L'), (Button::Up, 'T'), (Button::Right, 'C'), (Button::Down, 'M')];
const MENU: [&str; 6] = ["MCL", "MTL", "MMC", "LTC", "CMCT", "MCTL"];
const PATIENCE: u32 = 20 * 60;

struct Order {
    recipe: &'static str,
    patience: u32,
}

#[derive(Default)]
struct Game {
    rng: u64,
    rail: Vec<Order>,
    plate: String,
    next_order: u32,
    complaints: usize,
    tips: u32,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let mut game = Game { rng: console.seed ^ u64::from(console.tick), ..Game::default() };
        (0..4).for_each(|_| game.take_order());
        game
    }

    fn tick(&mut self, console: &mut Console) {
        if self.complaints < 3 {
            self.cook(console);
        } else if console.buttons.just_pressed(Button::Start) {
            *self = Game::boot(console);
        }
        let screen = &mut console.screen;
        screen.clear(if self.complaints < 3 { Color::BLACK } else { Color::hex(0x600000) });
        for (order, x) in self.rail.iter().zip((2..).step_by(26)) {
            screen.text(x, 4, order.recipe, Font::REGULAR, Color::YELLOW);
            screen.fill_rect(x, 14, (order.patience / 50) as i32, 3, Color::GREEN);
        }
        screen.ellipse(80, 56, 28, 12, Color::WHITE);
        screen.text(68, 52, &self.plate, Font::REGULAR, Color::ORANGE);
        let status = format_args!("<L ^T >C vM A:serve B:bin\n${}, {} complaints", self.tips, self.complaints);
        screen.text(2, 104, status, Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn take_order(&mut self) {
        self.rng = self.rng.wrapping_mul(6364136223846793005).wrapping_add(1);
        self.rail.push(Order { recipe: MENU[(self.rng >> 33) as usize % MENU.len()], patience: PATIENCE });
        self.next_order = 240;
    }

    fn cook(&mut self, console: &Console) {
        self.next_order = self.next_order.saturating_sub(1);
        if self.next_order == 0 && self.rail.len() < 6 {
            self.take_order();
        }
        self.rail.iter_mut().for_each(|order| order.patience -= 1);
        for (button, food) in BINS {
            if console.buttons.just_pressed(button) && self.plate.len() < 4 {
                self.plate.push(food);
            }
        }
        if console.buttons.just_pressed(Button::B) {
            self.plate.clear();
        } else if console.buttons.just_pressed(Button::A) && !self.plate.is_empty() {
            if let Some(ticket) = self.rail.iter().position(|order| order.recipe == self.plate) {
                self.rail.remove(ticket);
                // A happy room tips better.
                let mood = self.rail.iter().map(|order| order.patience).sum::<u32>() / self.rail.len() as u32;
                self.tips = (self.tips + 1 + mood / 200).min(9999);
            } else {
                self.complaints += 1;
            }
            self.plate.clear();
        }
        self.complaints += self.rail.extract_if(.., |order| order.patience == 0).count();
    }
}

cart!(Game);
