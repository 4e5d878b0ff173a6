//! Burn a card after each of seven wins, and the deal never ends: too few are left to fill a hand.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const CARDS: [i32; 10] = [1, 1, 2, 2, 3, 4, 5, 6, 7, 8];
const HAND: usize = 4;
const HEALTH: i32 = 20;
const BITE: i32 = 2;

#[derive(Default)]
struct Game {
    random: u64,
    deck: Vec<i32>,
    hand: Vec<i32>,
    discards: Vec<i32>,
    cursor: usize,
    health: i32,
    monster: i32,
    wins: i32,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let mut game = Game { random: console.seed, deck: CARDS.to_vec(), health: HEALTH, ..Game::default() };
        game.next_monster();
        game.deal();
        game
    }

    fn tick(&mut self, console: &mut Console) {
        if console.buttons.just_pressed(Button::Right) {
            self.cursor = (self.cursor + 1) % HAND;
        } else if console.buttons.just_pressed(Button::Left) {
            self.cursor = (self.cursor + HAND - 1) % HAND;
        } else if console.buttons.just_pressed(Button::B) && self.monster <= 0 {
            self.next_monster();
        } else if console.buttons.just_pressed(Button::A) {
            let card = self.hand.remove(self.cursor);
            if self.monster <= 0 {
                self.next_monster();
            } else {
                self.discards.push(card);
                self.monster -= card;
                self.health -= if self.monster > 0 { BITE } else { 0 };
                self.wins += i32::from(self.monster <= 0);
            }
            self.deal();
        }
        if self.health <= 0 {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::hex(0x104020));
        let status = format_args!("♥{} Wins {} Deck {}", self.health, self.wins, self.deck.len());
        console.screen.text(4, 4, status, Font::REGULAR, Color::WHITE);
        if self.monster > 0 {
            console.screen.fill_circle(80, 44, 18, Color::RED);
            console.screen.text(80, 40, self.monster, Font::REGULAR.centered(), Color::WHITE);
        } else {
            console.screen.text(80, 36, "A: burn a card\nB: keep them all", Font::REGULAR.centered(), Color::YELLOW);
        }
        for (slot, card) in self.hand.iter().enumerate() {
            let (x, y) = (18 + 32 * slot as i32, if slot == self.cursor { 76 } else { 84 });
            console.screen.fill_rect(x, y, 28, 40, Color::WHITE);
            console.screen.text(x + 11, y + 16, card, Font::REGULAR, Color::BLACK);
        }
    }
}

impl Game {
    fn next_monster(&mut self) {
        self.monster = 8 + self.wins * 3 / 2;
    }

    fn deal(&mut self) {
        while self.hand.len() < HAND {
            self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            if self.deck.is_empty() {
                self.deck.append(&mut self.discards);
            } else {
                self.hand.push(self.deck.swap_remove((self.random >> 33) as usize % self.deck.len()));
            }
        }
    }
}

cart!(Game);
