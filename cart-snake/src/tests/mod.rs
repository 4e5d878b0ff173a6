mod modes;
mod properties;
mod steering;
mod steps;

use crate::game::{Event, Game, Mode};
use crate::grid::Cell;
use pocket565_sdk::registers::Save;
use pocket565_sdk::{Button, Button::*, Buttons};
use std::vec::Vec;

const WALLS: &[Button] = &[];
const WRAP: &[Button] = &[Down];

struct Table {
    game: Game,
    buttons: Buttons,
    save: Save,
}

impl Table {
    fn new(seed: u64) -> Self {
        Self { game: Game::new(seed), buttons: Buttons::default(), save: [0; _] }
    }

    /// Ready, after these choices on the title screen, with the apple out of the way.
    fn ready(choices: &[Button]) -> Self {
        let mut table = Self::new(1);
        choices.iter().chain(&[A]).for_each(|&button| table.tap(button));
        table.put_apple(1, 22);
        table
    }

    fn tick(&mut self, held: &[Button]) -> Option<Event> {
        self.buttons = Buttons { before: self.buttons.now, now: held.iter().map(|button| button.bit()).sum() };
        self.game.tick(self.buttons, &mut self.save)
    }

    fn tap(&mut self, button: Button) {
        self.tick(&[button]);
        self.tick(&[]);
    }

    /// Presses for one tick, waits for the head to move, and returns the ticks that it took.
    fn step(&mut self, pressed: &[Button]) -> u32 {
        let before = self.head();
        self.buttons.now = 0;
        let moved = (1..20).find(|&tick| {
            self.tick(if tick == 1 { pressed } else { &[] });
            self.head() != before
        });
        moved.expect("the snake stands still")
    }

    fn steps(&mut self, ways: &[Button]) {
        ways.iter().for_each(|&way| _ = self.step(&[way]));
    }

    fn put_apple(&mut self, x: u8, y: u8) {
        self.game.round.apple = Some(Cell { x, y });
    }

    fn head(&self) -> (u8, u8) {
        (self.game.round.head.x, self.game.round.head.y)
    }

    /// Every segment from the head to the tail, stacked ones too.
    fn snake(&self) -> Vec<(u8, u8)> {
        let round = &self.game.round;
        let cells = std::iter::successors(Some(round.head), |&cell| Some(cell.next(round.segment(cell)?.to_tail?)));
        cells.chain((0..round.stacked).map(|_| round.tail)).map(|cell| (cell.x, cell.y)).collect()
    }
}
