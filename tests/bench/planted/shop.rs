//! Work for the dearest sword, wield it, sell it, and go to fight with what is no longer there.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const PRICES: [u32; 4] = [5, 20, 60, 150];
const SWORD: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Room {
    Town,
    Buying,
    Selling,
    Wielding,
}

struct Game {
    room: Room,
    cursor: usize,
    gold: u32,
    bag: Vec<usize>,
    wielded: Option<usize>,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { room: Room::Town, cursor: 0, gold: 0, bag: Vec::new(), wielded: None }
    }

    fn tick(&mut self, console: &mut Console) {
        if console.buttons.just_pressed(Button::Down) {
            self.cursor = (self.cursor + 1).min(4);
        } else if console.buttons.just_pressed(Button::Up) {
            self.cursor = self.cursor.saturating_sub(1);
        } else if console.buttons.just_pressed(Button::B) {
            self.enter(Room::Town);
        } else if console.buttons.just_pressed(Button::A) {
            self.choose();
        }
        console.screen.clear(Color::BLACK);
        let status = format_args!("{:?} {}\n{} gold", self.room, self.cursor, self.gold);
        console.screen.text(8, 8, status, Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn enter(&mut self, room: Room) {
        self.room = room;
        self.cursor = 0;
    }

    fn choose(&mut self) {
        match (self.room, self.cursor) {
            (Room::Town, 0) => self.enter(Room::Buying),
            (Room::Town, 1) => self.enter(Room::Selling),
            (Room::Town, 2) => self.enter(Room::Wielding),
            (Room::Town, 3) => self.gold = (self.gold + 2).min(999),
            (Room::Town, _) => self.fight(),
            (Room::Buying, item @ ..4) if self.gold >= PRICES[item] && self.bag.len() < 5 => {
                self.gold -= PRICES[item];
                self.bag.push(item);
            }
            (Room::Selling, slot) if slot < self.bag.len() => self.gold += PRICES[self.bag.remove(slot)] / 2,
            (Room::Wielding, slot) if slot < self.bag.len() => self.wielded = Some(self.bag[slot]),
            _ => {}
        }
    }

    fn fight(&mut self) {
        self.gold /= 2;
        if self.wielded == Some(SWORD) {
            let slot = self.bag.iter().position(|&item| item == SWORD).expect("the sword is in the bag");
            self.bag.swap(0, slot);
        }
    }
}

cart!(Game);
