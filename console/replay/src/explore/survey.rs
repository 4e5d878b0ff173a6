//! A search of its own from one moment, which tells states apart by a [`View`].
//!
//! A view is a guess. A survey with a bad one discovers nothing, and soon gives way to the next.

use super::address::State;
use super::chart::Chart;
use super::lens::{Cell, Reach};
use super::mapmaker::{Bearings, Mapmaker, Outlook};
use super::moment::Moment;
use super::moves::Style;
use super::pursuit::Pursuit;
use super::view::{Standing, View};
use pocket565_engine::Machine;
use rand::rngs::SmallRng;
use std::sync::Arc;

/// Picks that may bring nothing, beyond one for each cell.
const PATIENCE: usize = 40;
/// A level with more cells than this, and some for each pick, is looking at noise.
const CELLS_OF_NOISE: usize = 3000;
const CELLS_OF_NOISE_PER_PICK: usize = 10;
/// A survey that has had this many picks for each cell, and still brings news, is worth seeing through.
const PICKS_PER_CELL_WHEN_THOROUGH: usize = 3;
const MAX_TERMS: usize = 8;

pub struct Survey {
    pub view: View,
    /// That it is a leg of.
    pub pursuit: Option<Pursuit>,
    /// The view's answer, which every tick needs.
    reads_globals: bool,
    chart: Chart,
    /// The picks that it is granted at a time.
    term: usize,
    picks: usize,
    picks_left: usize,
    fruitless_picks: usize,
    /// At least as many as the moments that its cells keep alive.
    moments: usize,
    outing: Outing,
}

/// What it knows of the one that is under way.
#[derive(Default)]
struct Outing {
    /// Of the cell that it set out from.
    depth: usize,
    bearings: Bearings,
    /// In the history of the goal.
    furthest: usize,
}

impl Survey {
    pub fn new(view: View, pursuit: Option<Pursuit>, term: usize, rng: &mut SmallRng) -> Self {
        let chart = Chart::new(view.depth(), Reach::random(rng));
        let outing = Outing::default();
        Self {
            reads_globals: view.reads_globals(),
            view,
            pursuit,
            chart,
            term,
            picks: 0,
            picks_left: term,
            fruitless_picks: 0,
            moments: 0,
            outing,
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.fruitless_picks > PATIENCE + self.chart.cells()
    }

    /// Begins an outing. `None` once it is over, or has more cells and moments than it has room for.
    pub fn pick(&mut self, room: usize, rng: &mut SmallRng) -> Option<Cell> {
        self.chart.limit_levels(CELLS_OF_NOISE + CELLS_OF_NOISE_PER_PICK * self.picks);
        let cells = self.chart.cells();
        let is_thorough = self.picks >= PICKS_PER_CELL_WHEN_THOROUGH * cells;
        if self.picks_left == 0 && is_thorough && self.picks < MAX_TERMS * self.term {
            self.picks_left = self.term;
        }
        let polishes_on = self.pursuit.as_mut().and_then(|pursuit| pursuit.polishes_on(self.picks));
        let goes_on = polishes_on.unwrap_or(self.picks_left > 0 && !self.is_exhausted());
        if !goes_on || cells + self.moments > room {
            return None;
        }
        self.picks += 1;
        self.picks_left = self.picks_left.saturating_sub(1);
        self.fruitless_picks += 1;
        let (cell, depth) = self.chart.pick(rng)?;
        self.outing = Outing { depth, ..Outing::default() };
        Some(cell)
    }
}

impl Mapmaker for Survey {
    fn look(&mut self, machine: &mut Machine, moment: impl Fn() -> Arc<Moment>, style: Style) -> Outlook {
        let Outing { depth, bearings, furthest } = &mut self.outing;
        let state = &if self.reads_globals { State::of(machine) } else { State::without_globals(machine) };
        let unchanged = bearings.take(&self.view, self.chart.depth(), state);
        let standing = match &self.pursuit {
            Some(pursuit) => pursuit.standing(state),
            None if unchanged == 0 => self.view.standing(state, furthest),
            None => Standing::Ordinary,
        };
        match (standing, &mut self.pursuit) {
            (Standing::Setback, _) => return Outlook::End,
            (Standing::Ordinary, _) => {}
            (Standing::Discovery, None) => self.picks_left = self.picks_left.max(self.term / 2),
            (Standing::Discovery, Some(pursuit)) => {
                pursuit.arrive(&moment(), state);
                return Outlook::End;
            }
        }
        if unchanged == self.chart.depth() {
            return Outlook::OldGround;
        }
        let moment = moment();
        let Some(news_depth) = self.chart.arrive(&bearings.values, unchanged, &moment, bearings.cost(&moment), style)
        else {
            return Outlook::OldGround;
        };
        self.moments += 1;
        self.fruitless_picks = self.fruitless_picks * 3 / 4;
        // Much finer levels may well have news on every tick.
        if news_depth <= *depth + 1 { Outlook::News } else { Outlook::OldGround }
    }

    fn count_moments(&mut self, moments: usize) {
        self.moments += moments;
    }
}
