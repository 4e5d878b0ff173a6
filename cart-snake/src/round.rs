//! One snake, from its first step to its last.

use crate::grid::{COLUMNS, Cell, Direction, ROWS};
use crate::rules::Rules;
use rand::{RngExt, rngs::Xoshiro128PlusPlus};

pub type Random = Xoshiro128PlusPlus;

/// A cell of the snake, and the ways to its neighbours. The board is the list, so a step costs the same at any length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Segment {
    pub to_head: Option<Direction>,
    pub to_tail: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved,
    Ate,
    Crashed,
    Filled,
}

pub struct Round {
    pub rules: &'static Rules,
    pub head: Cell,
    pub tail: Cell,
    /// The way the head last moved.
    pub heading: Option<Direction>,
    /// Segments that lie on the tail's cell besides the tail. It stands still for one step each.
    pub stacked: u16,
    pub apple: Option<Cell>,
    pub score: u16,
    segments: [[Option<Segment>; COLUMNS as usize]; ROWS as usize],
}

impl Round {
    /// A new snake, without an apple yet.
    pub fn new(rules: &'static Rules) -> Self {
        let tail = rules.opening.iter().fold(Cell { x: 16, y: 12 }, |cell, way| cell.next(way.opposite()));
        let segments = [[None; _]; _];
        let mut round =
            Self { rules, head: tail, tail, heading: None, stacked: rules.stacked, apple: None, score: 0, segments };
        *round.segment_mut(tail) = Some(Segment::default());
        for &way in rules.opening {
            round.move_head(way);
            round.settle_head();
        }
        round
    }

    pub fn segment(&self, cell: Cell) -> Option<Segment> {
        self.segments[usize::from(cell.y)][usize::from(cell.x)]
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.rules.walls && cell.is_on_edge()
    }

    pub fn place_apple(&mut self, random: &mut Random) {
        let free = || Cell::all().filter(|&cell| self.is_free(cell));
        let count = free().count() as u32;
        self.apple = if count == 0 { None } else { free().nth(random.random_range(0..count) as usize) };
    }

    pub fn step(&mut self, way: Direction, random: &mut Random) -> Step {
        self.move_head(way);
        let eats = self.apple == Some(self.head);
        if eats {
            self.stacked += self.rules.growth_before;
        }
        self.move_tail();
        if !self.is_free(self.head) {
            return Step::Crashed;
        }
        self.settle_head();
        if !eats {
            return Step::Moved;
        }
        self.score += 1;
        self.stacked += self.rules.growth_after;
        self.place_apple(random);
        if self.apple.is_some() { Step::Ate } else { Step::Filled }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.segment(cell).is_none() && !self.is_wall(cell)
    }

    fn segment_mut(&mut self, cell: Cell) -> &mut Option<Segment> {
        &mut self.segments[usize::from(cell.y)][usize::from(cell.x)]
    }

    fn move_head(&mut self, way: Direction) {
        self.segment_mut(self.head).get_or_insert_default().to_head = Some(way);
        self.head = self.head.next(way);
        self.heading = Some(way);
    }

    /// Apart from `move_head`, because the head may enter the cell that the tail leaves in between.
    fn settle_head(&mut self) {
        *self.segment_mut(self.head) = Some(Segment { to_head: None, to_tail: self.heading.map(Direction::opposite) });
    }

    fn move_tail(&mut self) {
        if self.stacked > 0 {
            self.stacked -= 1;
        } else if let Some(Segment { to_head: Some(way), .. }) = self.segment_mut(self.tail).take() {
            self.tail = self.tail.next(way);
            self.segment_mut(self.tail).get_or_insert_default().to_tail = None;
        }
    }
}
