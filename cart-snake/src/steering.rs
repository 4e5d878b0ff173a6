//! Turns button presses into turns.

use crate::grid::Direction;
use pocket565_sdk::Buttons;

/// Holds two turns, so that both halves of a quick U-turn count.
pub struct Steering {
    heading: Option<Direction>,
    queue: [Option<Direction>; 2],
}

impl Steering {
    pub fn new(heading: Option<Direction>) -> Self {
        Self { heading, queue: [None; 2] }
    }

    /// Whether a waiting snake can set off: any new press will do but the way back.
    pub fn sets_off(&self, buttons: Buttons) -> bool {
        Direction::ALL.into_iter().any(|way| buttons.just_pressed(way.button()) && Some(way.opposite()) != self.heading)
    }

    pub fn read(&mut self, mut buttons: Buttons) {
        while self.queue[1].is_none() {
            let last = self.queue[0].or(self.heading);
            let is_turn = |way: Direction| last.is_none_or(|last| last.is_vertical() != way.is_vertical());
            let pressed = Direction::ALL.into_iter().find(|&way| buttons.just_pressed(way.button()) && is_turn(way));
            let Some(turn) = pressed else { return };
            self.queue[usize::from(self.queue[0].is_some())] = Some(turn);
            buttons.now &= !turn.button().bit();
        }
    }

    /// Takes one queued turn, if there is one, and returns the heading.
    pub fn advance(&mut self) -> Option<Direction> {
        self.heading = self.queue[0].or(self.heading);
        self.queue = [self.queue[1], None];
        self.heading
    }
}
