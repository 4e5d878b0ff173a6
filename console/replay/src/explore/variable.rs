//! One byte or number of state, or one mark: a moment for each of its values, and how much attention it deserves.

use super::address::Address;
use super::habits::Habits;
use super::lens::{Arrival, Cell, Lens, Reach};
use super::moment::Moment;
use super::moves::Style;
use super::view::Slope;
use super::word::Shift;
use rand::{RngExt, rngs::SmallRng};
use std::sync::Arc;

/// A variable with no more values than this can be a flag, a level or a number of keys.
const FEW_VALUES: usize = 16;
/// Past this many values, a number keeps a cell only for each new extreme, and a view blurs it.
pub const MANY_VALUES: usize = 32;
const MAX_CELLS_OF_A_NUMBER: usize = 128;
/// Of the attention that a new value gets, if another variable stands for the same event.
const SHARE_OF_A_BYSTANDER: f64 = 0.05;
const WEAR_OF_A_FIRST_VALUE: u32 = 100;
const FAVOUR_FOR_A_COUNT: f64 = 3.5;
const FAVOUR_FOR_DANGER: f64 = 7.0;
const MAX_COUNTED_CLIMBS: u32 = 5;
/// With less [`Variable::agency`] than this, a variable is taken for a clock.
const AGENCY_OF_A_CLOCK: f64 = 0.1;
/// With less than this, the player can do nothing about it.
pub const LEAST_AGENCY: f64 = 0.04;

pub struct Variable {
    pub address: Address,
    pub lens: Lens,
    pub habits: Habits,
    pub origin: Origin,
    /// 1 if it is alone of its kind, and 1/100 for a cell of a board of a hundred.
    pub share: f64,
    /// From 1 if the buttons have a say in all its changes, to 0 if they have none.
    pub agency: f64,
    /// From 1 if its newest value has just been found, to 0 if that was at the very start of a long search.
    pub freshness: f64,
    /// The sighting that found its newest value.
    pub discovered: u64,
    /// Its word has turned out to be of another shape.
    pub is_retired: bool,
    /// The last arrival at its newest value. The soonest may be a poor one, as with no health left.
    latest: Option<Arc<Moment>>,
    /// Of its newest value, unless another variable stands for the same event.
    news: Option<News>,
    picks_since_discovery: u32,
    picks_since_climb: u32,
    /// From all its discoveries.
    surveys: u32,
}

/// The sighting in which a variable first changed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    pub sighting: u64,
    /// The mark that had run least often, of those that ran. That code is the likeliest to have changed it.
    pub rarest_mark: u32,
}

#[derive(Clone, Copy)]
struct News {
    /// How long the search took to find it.
    sighting: u64,
    surveys: u32,
}

/// What a variable is chosen for.
#[derive(Clone, Copy)]
pub enum Merit {
    /// It has few values, and the newest has seldom been seen.
    Rarity,
    /// It has few values, the newest took long to find, and few surveys have begun there.
    Unsurveyed,
    /// It goes from one record to the next.
    Climbing,
    /// The same for a clock, which leads only to what takes a long time.
    Waiting,
    /// It has changed in few of all the outings.
    Seldom,
}

impl Variable {
    /// From its first change, which was seen at this moment.
    pub fn new(first: Shift, moment: &Arc<Moment>, style: Style) -> Self {
        let mut lens = Lens::default();
        // Or going back to how it began, as when a game starts over, would pass for a discovery.
        if !first.address.is_mark() {
            let before = moment.lineage().nth(1).unwrap_or(moment);
            lens.arrive(first.old as u64, before, before.cost as i64, style);
            lens.cells[0].wear = WEAR_OF_A_FIRST_VALUE;
        }
        Self {
            address: first.address,
            lens,
            habits: Habits::new(first),
            origin: Origin::default(),
            share: 0.3,
            agency: 1.0,
            freshness: 1.0,
            discovered: 0,
            is_retired: false,
            latest: None,
            news: None,
            picks_since_discovery: 0,
            picks_since_climb: 0,
            surveys: 0,
        }
    }

    pub fn arrive(&mut self, shift: Shift, moment: &Arc<Moment>, style: Style, sighting: u64) -> Arrival {
        let climbs = self.habits.climbs;
        self.habits.note(shift, &moment.step, sighting);
        if self.habits.climbs > climbs {
            self.picks_since_climb = 0;
        }
        let value = shift.new as u64;
        if !self.address.is_byte() {
            if self.has_many_values() && !self.habits.is_extreme(shift.new) && self.lens.index_of(value).is_none() {
                return Arrival::Again;
            }
            if self.lens.len() == MAX_CELLS_OF_A_NUMBER {
                self.lens.forget_the_older_half();
            }
        }
        let ticks_to_newest = self.lens.cells.last().map_or(0, |cell| cell.moment.ticks);
        let (arrival, index) = self.lens.arrive(value, moment, moment.cost as i64, style);
        if index + 1 == self.lens.len() {
            self.latest = Some(moment.clone());
            match (arrival, &mut self.news) {
                (Arrival::First, _) => {
                    self.news = None;
                    self.discovered = sighting;
                    self.freshness = 1.0;
                    self.picks_since_discovery = 0;
                }
                // With more time in hand, it is worth another look.
                (Arrival::Better, Some(news)) if moment.ticks < ticks_to_newest / 10 * 9 => news.surveys /= 2,
                _ => {}
            }
        }
        arrival
    }

    /// Makes it stand for the event that gave it its newest value.
    pub fn announce(&mut self, sighting: u64) {
        self.news = Some(News { sighting, surveys: 0 });
    }

    /// A cell to set out from.
    pub fn pick(&mut self, merit: Merit, rng: &mut SmallRng) -> Option<Cell> {
        self.picks_since_discovery = self.picks_since_discovery.saturating_add(1);
        self.picks_since_climb = self.picks_since_climb.saturating_add(1);
        if let (Merit::Unsurveyed, Some(news)) = (merit, &mut self.news) {
            news.surveys += 1;
            self.surveys += 1;
        }
        let mut cell = self.lens.set_out_from(self.lens.choose(Reach::Far, rng)?).clone();
        if let Some(latest) = &self.latest
            && rng.random_ratio(2, 5)
        {
            cell.moment = latest.clone();
        }
        Some(cell)
    }

    /// The soonest arrival at its newest value.
    pub fn summit(&self) -> &Arc<Moment> {
        &self.lens.cells[self.lens.len() - 1].moment
    }

    /// The furthest that it has gone in its usual direction.
    pub fn summit_height(&self) -> i32 {
        let (lowest, highest) = self.habits.range();
        if self.habits.direction() > 0 { highest } else { -lowest }
    }

    /// The memory that it takes, in cells.
    pub fn size(&self) -> usize {
        8 + self.lens.len()
    }

    /// It is part of the cart's state, so a view can look at it.
    pub fn is_readable(&self) -> bool {
        self.address.is_state() && !self.is_retired
    }

    pub fn can_be_poked(&self) -> bool {
        self.is_readable() && !self.address.is_global()
    }

    /// It goes one way only, and the player has a say.
    pub fn can_be_vowed(&self) -> bool {
        self.habits.balance() < 0.3 && self.agency > LEAST_AGENCY
    }

    /// It goes to and fro over more than a few values.
    pub fn roams(&self) -> bool {
        self.habits.balance() > 0.5 && self.lens.len() > 4
    }

    /// The way that it usually goes.
    pub fn slope(&self) -> Slope {
        Slope { address: self.address, sign: self.habits.direction() }
    }

    pub fn has_few_values(&self) -> bool {
        self.lens.len() <= FEW_VALUES
    }

    pub fn has_many_values(&self) -> bool {
        self.lens.len() > MANY_VALUES
    }

    pub fn is_clock(&self) -> bool {
        self.agency < AGENCY_OF_A_CLOCK
    }

    /// Of a new value. Every value of a clock is new, and next to none of them matters.
    pub fn interest(&self) -> f64 {
        let habits = &self.habits;
        // Progress goes one way. And a survey can keep its eye on state, which it cannot on a mark.
        let worth = if self.address.is_mark() { 0.4 } else { 1.0 - habits.balance() / 2.0 };
        let plain_values = self.lens.len().saturating_sub(if self.is_clock() { 0 } else { habits.climbs as usize });
        worth * self.agency.max(0.02) * (1.0 + habits.smoothness()) / 2.0 * habits.suddenness().sqrt()
            / (4 + plain_values) as f64
    }

    pub fn weight(&self, merit: Merit) -> f64 {
        let weight = match (merit, self.news) {
            _ if self.is_retired => 0.0,
            (Merit::Rarity, news) => {
                let share = if news.is_some() { 1.0 } else { SHARE_OF_A_BYSTANDER };
                share * self.interest() / self.wear() / f64::from(1 + self.picks_since_discovery / 4)
            }
            (Merit::Unsurveyed, Some(News { sighting, surveys })) if !self.is_clock() => {
                let promise = self.favour() * self.interest().powi(2) * (0.1 + self.habits.visibility());
                let staleness = self.habits.endlessness() * (1.0 + f64::from(self.surveys) / 10.0);
                promise * (sighting as f64).powf(0.7) / f64::from(1 + surveys).powf(1.5) / staleness
            }
            (Merit::Climbing, _) if !self.is_clock() => {
                self.climbing() * self.agency.powi(2) * self.habits.suddenness() * (0.1 + self.habits.visibility())
            }
            (Merit::Waiting, _) if self.is_clock() => self.climbing(),
            (Merit::Seldom, _) if self.is_readable() && !self.is_clock() => {
                let visibility = self.habits.visibility().max(0.5 / self.lens.len().pow(2) as f64);
                self.share * visibility / (1000.0 + self.habits.changes as f64)
            }
            _ => 0.0,
        };
        weight * self.share
    }

    /// Falls for one that has stopped climbing, and also for one that climbs without end.
    fn climbing(&self) -> f64 {
        let habits = &self.habits;
        let evidence = f64::from(habits.climbs.min(MAX_COUNTED_CLIMBS)).powi(3)
            * (0.1 + habits.smoothness())
            * (1.0 - habits.balance() / 2.0)
            * self.favour();
        evidence / (30.0 + f64::from(self.picks_since_climb) + f64::from(habits.climbs)) / (10.0 + self.wear())
    }

    /// Of its newest value, to the credit of the task that found it.
    pub fn novelty(&self) -> f64 {
        let is_progress = (self.has_few_values() || self.habits.is_a_count()) && !self.is_clock();
        if is_progress { self.share * self.favour() / (self.lens.len() as f64).sqrt() } else { 0.0 }
    }

    fn favour(&self) -> f64 {
        if self.habits.is_dangerous {
            FAVOUR_FOR_A_COUNT + FAVOUR_FOR_DANGER * self.freshness
        } else if self.habits.is_a_count() {
            FAVOUR_FOR_A_COUNT
        } else {
            1.0
        }
    }

    /// Of its newest value. At the edge of a board that is soon high, and at a best score it is not.
    pub fn wear(&self) -> f64 {
        self.lens.cells.last().map_or(1, |cell| cell.wear).into()
    }
}

/// Of the busiest, which is what "seldom" is measured against.
pub fn most_changes<'a>(variables: impl IntoIterator<Item = &'a Variable>) -> u64 {
    variables.into_iter().map(|variable| variable.habits.changes).max().unwrap_or(0)
}
