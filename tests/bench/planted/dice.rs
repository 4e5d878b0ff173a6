//! Collect enough matching dice to score over 255 in the six boxes, which is more than the total can hold.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const TARGET: u8 = 150;

#[derive(Default)]
struct Game {
    dice: [u8; 5],
    kept: [bool; 5],
    boxes: [Option<u8>; 6],
    die: usize,
    row: usize,
    rolls_left: u8,
    total: u8,
    random: u64,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let mut game = Game { random: console.seed ^ u64::from(console.tick), ..Game::default() };
        game.start_turn();
        game
    }

    fn tick(&mut self, console: &mut Console) {
        let is_over = self.boxes.iter().all(Option::is_some);
        match Button::ALL.into_iter().find(|&button| console.buttons.just_pressed(button)) {
            Some(Button::Start) if is_over => *self = Game::boot(console),
            Some(Button::Left) => self.die = (self.die + 4) % 5,
            Some(Button::Right) => self.die = (self.die + 1) % 5,
            Some(Button::Up) => self.row = (self.row + 5) % 6,
            Some(Button::Down) => self.row = (self.row + 1) % 6,
            Some(Button::A) => self.kept[self.die] ^= true,
            Some(Button::B) if self.rolls_left > 0 && !is_over => self.roll(),
            Some(Button::Start) if self.boxes[self.row].is_none() => {
                self.boxes[self.row] = Some(self.points(self.row));
                self.total += self.points(self.row);
                self.start_turn();
            }
            _ => {}
        }
        let screen = &mut console.screen;
        screen.clear(Color::hex(0x104020));
        for (i, x) in (0..5).zip((20..).step_by(26)) {
            screen.fill_rect(x, 6, 18, 18, if self.kept[i] { Color::YELLOW } else { Color::WHITE });
            screen.text(x + 6, 11, self.dice[i], Font::REGULAR, Color::BLACK);
        }
        screen.rect(18 + 26 * self.die as i32, 4, 22, 22, Color::RED);
        for (row, points) in self.boxes.iter().enumerate() {
            let line = format_args!("{}s {}", row + 1, points.unwrap_or(self.points(row)));
            let color = if points.is_some() { Color::GRAY } else { Color::WHITE };
            screen.text(20, 36 + 12 * row as i32, line, Font::REGULAR, color);
        }
        screen.text(10, 36 + 12 * self.row as i32, ">", Font::REGULAR, Color::RED);
        let status = format_args!("{} of {TARGET}\n{} rolls", self.total, self.rolls_left);
        screen.text(84, 36, status, Font::REGULAR, Color::WHITE);
        let verdict = if self.total >= TARGET { "You win!" } else { "You lose" };
        screen.text(8, 114, if is_over { verdict } else { "A keep B roll START score" }, Font::REGULAR, Color::CYAN);
    }
}

impl Game {
    fn start_turn(&mut self) {
        self.kept = [false; 5];
        self.rolls_left = 4;
        self.roll();
    }

    fn roll(&mut self) {
        self.rolls_left -= 1;
        for (die, _) in self.dice.iter_mut().zip(self.kept).filter(|(_, is_kept)| !is_kept) {
            self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            *die = ((self.random >> 33) % 6) as u8 + 1;
        }
    }

    /// The count is squared, so that a big set is worth chasing.
    fn points(&self, row: usize) -> u8 {
        let face = row as u8 + 1;
        let count = self.dice.iter().filter(|&&die| die == face).count() as u8;
        face * count * count
    }
}

cart!(Game);
