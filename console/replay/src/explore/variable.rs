//! One byte or word of state, or one mark: its values, and what its ways say about its part in the game.

use super::lens::{Arrival, Cell, Lens, Reach};
use super::moment::{Moment, Step};
use super::moves::Style;
use super::watch::{Change, MARKS, WORDS};
use rand::{RngExt, rngs::SmallRng};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A word keeps a cell only for each value that set a record, and only for the latest of those.
const MAX_RECORDS: usize = 128;
/// A variable that has changed this often, and never because of the buttons, is taken for a clock.
const CHANGES_OF_A_CLOCK: u32 = 80;
/// Of the attention that a new value gets, if another variable stands for the same event.
const SHARE_OF_A_BYSTANDER: f64 = 0.05;
const SMALL_CHANGE: u32 = 12;
const MAX_COUNTED_CLIMBS: u32 = 5;
/// A variable with no more values than this can be a flag, a level or a number of keys.
const FEW_VALUES: usize = 16;

pub struct Variable {
    pub address: u32,
    pub lens: Lens,
    pub changes: u32,
    small_changes: u32,
    /// With no button held.
    idle_changes: u32,
    /// How often two plays of the same length, from the same moment, left it different.
    pub steered: u32,
    extremes: RangeInclusive<i32>,
    /// The last arrival at its newest value. The soonest may be a poor one, as with no health left.
    latest: Option<Arc<Moment>>,
    /// Of its newest value, unless another variable stands for the same event.
    news: Option<News>,
    picks_since_discovery: u32,
    /// Steps from one record straight to the next. A score has many, and a cell of a board next to none.
    climbs: u32,
    picks_since_climb: u32,
}

#[derive(Clone, Copy)]
struct News {
    /// How long the search took to find it.
    after_arrivals: u64,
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
}

impl Variable {
    pub fn new(Change { address, new, .. }: Change) -> Self {
        let lens = Lens::default();
        Self {
            address,
            lens,
            changes: 0,
            small_changes: 0,
            idle_changes: 0,
            steered: 0,
            extremes: new..=new,
            news: None,
            picks_since_discovery: 0,
            latest: None,
            climbs: 0,
            picks_since_climb: 0,
        }
    }

    pub fn arrive(&mut self, Change { old, new, .. }: Change, moment: &Arc<Moment>, style: Style) -> Arrival {
        self.changes = self.changes.saturating_add(1);
        // A byte may be the low one of a larger number.
        let step = if self.address < WORDS { (new - old) as i8 as i32 } else { new.saturating_sub(old) };
        if step.unsigned_abs() <= SMALL_CHANGE {
            self.small_changes = self.small_changes.saturating_add(1);
        }
        if let Step::Hold { buttons: 0 } = moment.step {
            self.idle_changes = self.idle_changes.saturating_add(1);
        }
        let (lowest, highest) = self.extremes.clone().into_inner();
        self.extremes = new.min(lowest)..=new.max(highest);
        if (new > highest && old == highest) || (new < lowest && old == lowest) {
            self.climbs += 1;
            self.picks_since_climb = 0;
        }
        if self.address >= WORDS {
            if lowest < new && new < highest && !self.lens.knows(new as u64) {
                return Arrival::Again;
            }
            if self.lens.len() == MAX_RECORDS {
                self.lens.forget_the_older_half();
            }
        }
        let arrival = self.lens.arrive(new as u64, moment, style);
        if self.lens.is_newest(new as u64) {
            self.latest = Some(moment.clone());
        }
        if arrival == Arrival::First {
            self.news = None;
            self.picks_since_discovery = 0;
        }
        arrival
    }

    /// Makes it stand for the event that gave it its newest value.
    pub fn announce(&mut self, after_arrivals: u64) {
        self.news = Some(News { after_arrivals, surveys: 0 });
    }

    /// A cell to set out from.
    pub fn pick(&mut self, merit: Merit, rng: &mut SmallRng) -> Option<Cell> {
        self.picks_since_discovery = self.picks_since_discovery.saturating_add(1);
        self.picks_since_climb = self.picks_since_climb.saturating_add(1);
        if let (Merit::Unsurveyed, Some(news)) = (merit, &mut self.news) {
            news.surveys += 1;
        }
        let mut cell = self.lens.pick(Reach::Far)?.clone();
        if let Some(latest) = &self.latest
            && rng.random_ratio(2, 5)
        {
            cell.moment = latest.clone();
        }
        Some(cell)
    }

    /// The memory that it takes, in cells.
    pub fn size(&self) -> usize {
        8 + self.lens.len()
    }

    pub fn has_few_values(&self) -> bool {
        self.lens.len() <= FEW_VALUES
    }

    /// The buttons steer it, and it moves by small steps, unlike a random number or the low bits of an `f32`.
    pub fn likeness_to_a_place(&self) -> f64 {
        f64::from(self.steered) * self.smoothness()
    }

    fn smoothness(&self) -> f64 {
        (f64::from(self.small_changes) / f64::from(self.changes)).powi(2)
    }

    /// High if it stands still until a button is held, unlike a sound or an enemy.
    pub fn stillness(&self) -> f64 {
        1.0 / (0.02 + f64::from(self.idle_changes) / f64::from(self.changes))
    }

    /// Falls for one that has stopped climbing, and also for one that climbs without end.
    fn climbing(&self) -> f64 {
        let evidence = f64::from(self.climbs.min(MAX_COUNTED_CLIMBS)).powi(3) * (0.1 + self.smoothness());
        evidence / (30.0 + f64::from(self.picks_since_climb) + f64::from(self.climbs)) / (10.0 + self.wear())
    }

    /// Of its newest value. At the edge of a board that is soon high, and at a best score it is not.
    fn wear(&self) -> f64 {
        self.lens.newest().map_or(1, |cell| cell.wear).into()
    }

    pub fn may_be_a_clock(&self) -> bool {
        self.steered == 0 && self.climbs > 2
    }

    fn is_clock(&self) -> bool {
        self.may_be_a_clock() && self.changes > CHANGES_OF_A_CLOCK
    }

    /// Of a new value. Every value of a clock is new, and next to none of them matters.
    pub fn interest(&self) -> f64 {
        let worth = match self.address {
            _ if self.may_be_a_clock() => 0.02,
            // A survey can keep its eye on a byte, so that stands for an event better than a branch or a word does.
            MARKS.. => 0.7,
            _ => 1.0,
        };
        worth / (4 + self.lens.len()) as f64
    }

    pub fn weight(&self, merit: Merit) -> f64 {
        match merit {
            Merit::Rarity => {
                let share = if self.news.is_some() { 1.0 } else { SHARE_OF_A_BYSTANDER };
                share * self.interest() / self.wear() / f64::from(1 + self.picks_since_discovery / 4)
            }
            Merit::Unsurveyed if self.may_be_a_clock() || (self.steered == 0 && !self.has_few_values()) => 0.0,
            Merit::Unsurveyed => self.news.map_or(0.0, |news| {
                self.interest().powi(2) * (news.after_arrivals as f64).sqrt() / f64::from(1 + news.surveys).powi(2)
            }),
            Merit::Climbing if !self.is_clock() => self.climbing() * if self.may_be_a_clock() { 0.1 } else { 1.0 },
            Merit::Waiting if self.is_clock() => self.climbing(),
            Merit::Climbing | Merit::Waiting => 0.0,
        }
    }
}
