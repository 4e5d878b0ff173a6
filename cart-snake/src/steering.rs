//! Turns button presses into turns.

use crate::grid::Direction;
use pocket565_sdk::Buttons;

/// Holds two turns, so that both halves of a quick U-turn count.
pub struct Steering {
    heading: Option<Direction>,
    next: Option<Direction>,
    after_next: Option<Direction>,
}

impl Steering {
    pub fn new(heading: Option<Direction>) -> Self {
        Self { heading, next: None, after_next: None }
    }

    /// Whether a waiting snake can set off: any new press will do but the way back.
    pub fn sets_off(&self, buttons: Buttons) -> bool {
        Direction::ALL.into_iter().any(|way| buttons.just_pressed(way.button()) && Some(way.opposite()) != self.heading)
    }

    pub fn read(&mut self, mut buttons: Buttons) {
        while self.after_next.is_none() {
            let last = self.next.or(self.heading);
            let is_turn = |way: Direction| last.is_none_or(|last| last.is_vertical() != way.is_vertical());
            let pressed = Direction::ALL.into_iter().find(|&way| buttons.just_pressed(way.button()) && is_turn(way));
            let Some(turn) = pressed else { return };
            if self.next.is_none() {
                self.next = Some(turn);
            } else {
                self.after_next = Some(turn);
            }
            buttons.now &= !turn.button().bit();
        }
    }

    /// Takes one queued turn, if there is one, and returns the heading.
    pub fn advance(&mut self) -> Option<Direction> {
        self.heading = self.next.or(self.heading);
        self.next = self.after_next.take();
        self.heading
    }
}
