//! A chain of surveys that drives a count on, a leg at a time, as a player does who wants the next lap or wave.
//!
//! Each leg polishes its arrival and keeps only the best, so a pursuit can play a long game without a slip.

use super::address::State;
use super::moment::Moment;
use super::view::{Prize, Slope, Standing, Thrift};
use rand::{RngExt, rngs::SmallRng};
use std::sync::Arc;

/// The picks that a leg spends on polishing, by how its gain of the prize compares with that of the usual leg.
const POLISH_AT_PAR: usize = 80;
const POLISH_WITH_NO_PAR: usize = 500;
const POLISH_BELOW_PAR: usize = 2000;
const LEGS_FOR_A_PAR: usize = 3;
/// After this many legs below par, par is taken to be out of reach.
const MAX_SHORTFALLS: usize = 2;
/// Polishing starts afresh once it has saved this many ticks, and a twentieth of the leg.
const TICKS_WORTH_SAVING: u32 = 3;
/// After this many legs in a row have got nowhere, it is over.
const MAX_FAILURES: usize = 4;
/// Any count of eight bits has overflowed by then.
const MAX_LEGS: usize = 300;

/// A count to drive on, and what to keep an eye on meanwhile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Quest {
    pub count: Slope,
    pub prize: Option<Prize>,
}

pub struct Pursuit {
    pub quest: Quest,
    /// Of a scout's time, on this leg.
    pub share: f64,
    /// Where the first leg began.
    origin: Arrival,
    /// Where the last leg ended.
    pub reached: Arrival,
    /// Of this leg.
    pub best: Option<Arrival>,
    /// Of the last few legs.
    pub failures: usize,
    /// Where this leg began, which may be some steps before the last one ended.
    floor: Arrival,
    /// In picks, on this leg.
    polish: usize,
    /// Of the prize on each leg so far, from the least.
    gains: Vec<i32>,
    /// Legs that ended below par.
    shortfalls: usize,
}

#[derive(Clone)]
pub struct Arrival {
    pub moment: Arc<Moment>,
    /// Of the count.
    pub height: i32,
    prize: i32,
}

impl Arrival {
    fn new(quest: Quest, moment: &Arc<Moment>, state: &State) -> Self {
        Self { moment: moment.clone(), height: quest.count.height(state), prize: Prize::amount(quest.prize, state) }
    }

    /// Time only breaks a tie.
    pub fn is_in_better_shape_than(&self, other: &Self) -> bool {
        self.prize > other.prize || (self.prize == other.prize && self.moment.ticks < other.moment.ticks)
    }
}

impl Pursuit {
    pub fn new(quest: Quest, from: &Arc<Moment>, state: &State) -> Self {
        let reached = Arrival::new(quest, from, state);
        Self {
            quest,
            share: 1.0,
            origin: reached.clone(),
            floor: reached.clone(),
            reached,
            best: None,
            failures: 0,
            polish: 0,
            gains: Vec::new(),
            shortfalls: 0,
        }
    }

    pub fn begin_leg(&mut self, start: &Arc<Moment>, state: &State) {
        self.floor = Arrival::new(self.quest, start, state);
        self.polish = 0;
    }

    /// A discovery is an arrival.
    pub fn standing(&self, state: &State) -> Standing {
        let height = self.quest.count.height(state);
        let breaks_vow =
            self.thrift() == Some(Thrift::Vow) && Prize::amount(self.quest.prize, state) < self.floor.prize;
        if breaks_vow || height < self.floor.height {
            Standing::Setback
        } else if height > self.reached.height {
            Standing::Discovery
        } else {
            Standing::Ordinary
        }
    }

    pub fn arrive(&mut self, moment: &Arc<Moment>, state: &State) {
        let arrival = Arrival::new(self.quest, moment, state);
        if let Some(best) = &self.best {
            if !arrival.is_in_better_shape_than(best) {
                return;
            }
            if moment.ticks + TICKS_WORTH_SAVING.max(self.ticks_to(best) / 20) < best.moment.ticks {
                self.polish = 0;
            }
        }
        self.best = Some(arrival);
    }

    /// From where the last leg ended.
    pub fn ticks_to(&self, arrival: &Arrival) -> u32 {
        arrival.moment.ticks.saturating_sub(self.reached.moment.ticks)
    }

    /// Whether the leg goes on, if it has arrived. It is asked before each pick, and told how many there have been.
    pub fn polishes_on(&mut self, picks: usize) -> Option<bool> {
        let gain = self.best.as_ref()?.prize - self.reached.prize;
        let enough = match self.thrift() {
            Some(Thrift::Hoard) if self.gains.len() < LEGS_FOR_A_PAR => POLISH_WITH_NO_PAR,
            Some(Thrift::Hoard) if self.is_below_par(gain) && self.shortfalls < MAX_SHORTFALLS => POLISH_BELOW_PAR,
            // What was easy to reach is not worth much care.
            _ => POLISH_AT_PAR.min(4 * picks.saturating_sub(self.polish)),
        };
        self.polish += 1;
        Some(self.polish <= enough)
    }

    /// Unless it is over: how many steps before [`reached`](Self::reached) to begin, since that may be doomed already.
    pub fn end_leg(&mut self, rng: &mut SmallRng) -> Option<usize> {
        if let Some(best) = self.best.take() {
            let gain = best.prize - self.reached.prize;
            self.shortfalls += usize::from(self.is_below_par(gain));
            self.gains.push(gain);
            self.gains.sort_unstable();
            self.reached = best;
            self.failures = 0;
        } else {
            self.failures += 1;
        }
        let legs = self.gains.len();
        if legs == MAX_LEGS || self.failures >= MAX_FAILURES.min(2 + legs) {
            return None;
        }
        // Going back would put some of a hoard at stake again.
        let steps = if self.thrift() == Some(Thrift::Hoard) { 0 } else { rng.random_range(1..=4) };
        Some(steps + 8 * self.failures.pow(2))
    }

    /// Goes on from the last of these that it could not have beaten at its own pace.
    pub fn catch_up_with<'a>(&mut self, rivals: impl Iterator<Item = &'a Arrival>) {
        // After a failure it needs a way of its own, and the best hoard so far may not be the one that lasts.
        if self.failures > 0 || self.thrift() == Some(Thrift::Hoard) {
            return;
        }
        let own = &self.reached;
        let ticks = own.moment.ticks.saturating_sub(self.origin.moment.ticks);
        let pace = f64::from(ticks) / f64::from((own.height - self.origin.height).max(1));
        let is_ahead = |rival: &&Arrival| {
            let due = f64::from(own.moment.ticks) + pace * f64::from(rival.height - own.height);
            rival.height >= own.height && rival.prize >= own.prize && f64::from(rival.moment.ticks) <= due
        };
        if let Some(rival) = rivals.filter(is_ahead).last() {
            self.reached = rival.clone();
        }
    }

    fn is_below_par(&self, gain: i32) -> bool {
        self.gains.get(self.gains.len() / 2).is_some_and(|&par| gain < par)
    }

    fn thrift(&self) -> Option<Thrift> {
        self.quest.prize.map(|prize| prize.thrift)
    }
}
