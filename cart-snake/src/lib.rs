//! Snake. The rules are in `game` and the modules below it; `view` and `sounds` only watch.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

mod art;
mod board;
mod game;
mod grid;
mod round;
mod rules;
mod scores;
mod sounds;
mod steering;
#[cfg(test)]
mod tests;
mod title;
mod view;
mod widgets;

use pocket565_sdk::{Cart, Console, cart};

pub struct Snake {
    game: game::Game,
    view: view::View,
}

impl Cart for Snake {
    fn boot(console: &mut Console) -> Self {
        Self { game: game::Game::new(console.seed), view: view::View::default() }
    }

    fn tick(&mut self, console: &mut Console) {
        if let Some(event) = self.game.tick(console.buttons, console.save) {
            sounds::play(console.sound, event);
        }
        self.view.draw(&mut console.screen, &self.game, self.game.best(console.save));
    }
}

cart!(Snake, title = "Snake");
