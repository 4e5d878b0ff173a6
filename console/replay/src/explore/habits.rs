//! How a variable changes, which is all there is to tell a score from a place, a clock or a random number.

use super::address::Address;
use super::moment::Step;
use super::word::{LARGEST_STEP_OF_A_BYTE, Shift};

/// Changes of a number are small if this many fit between its extremes.
const SMALL_CHANGES_IN_A_SPAN: u32 = 8;
/// Up to here, a new highest value may well be just another of an enum's.
const LARGEST_TAG: i32 = 4;

#[derive(Default)]
pub struct Habits {
    pub changes: u64,
    small_changes: u64,
    /// Neither counts a return to the first value, which is a game starting over.
    rises: u64,
    falls: u64,
    /// With no button held.
    idle_changes: u64,
    /// That came straight after another.
    running_changes: u64,
    last_sighting: u64,
    /// The sum of the base 2 logarithms of the changes.
    bits: u64,
    pub first_value: i32,
    lowest: i32,
    highest: i32,
    /// Steps on to a new extreme. A score has many, and a cell of a board next to none.
    pub climbs: u32,
    /// How often two plays of the same length, from the same moment, left it different.
    pub steered: u32,
    /// How often it has been given another value, to see whether that shows in the picture.
    pub pokes: u32,
    pub has_shown: bool,
    /// How often it has been put further than it has come, to see whether the cart crashes.
    pub suppositions: u32,
    /// It has crashed the cart in such an experiment.
    pub is_dangerous: bool,
}

impl Habits {
    pub fn new(first: Shift) -> Self {
        Self { first_value: first.old, lowest: first.new, highest: first.new, ..Self::default() }
    }

    /// Takes in a change, which this step led to. Sightings are numbered in order.
    pub fn note(&mut self, Shift { address, old, new }: Shift, step: &Step, sighting: u64) {
        let (change, small_change) = match address {
            // It may be the low byte of a larger number.
            Address::Byte(_) => (i32::from((new - old) as i8), LARGEST_STEP_OF_A_BYTE.into()),
            Address::Integer(_) | Address::Float(_) => (new - old, self.span() / SMALL_CHANGES_IN_A_SPAN),
        };
        let is_small = change.unsigned_abs() <= small_change;
        self.changes += 1;
        self.small_changes += u64::from(is_small);
        if new != self.first_value || self.span() <= 1 {
            self.rises += u64::from(change > 0);
            self.falls += u64::from(change < 0);
        }
        self.idle_changes += u64::from(matches!(step, Step::Hold { buttons: 0 }));
        self.running_changes += u64::from(sighting == self.last_sighting + 1 && !address.is_mark());
        self.last_sighting = sighting;
        self.bits += u64::from(change.unsigned_abs().max(1).ilog2());

        // Money is spent to be made, so it need not rise straight from its last record.
        let climbs_up = new > self.highest && (old == self.highest || (is_small && new > LARGEST_TAG));
        let climbs_down = new < self.lowest && old == self.lowest;
        self.climbs = self.climbs.saturating_add(u32::from(climbs_up || climbs_down));
        self.lowest = self.lowest.min(new);
        self.highest = self.highest.max(new);
    }

    pub fn is_extreme(&self, value: i32) -> bool {
        value == self.lowest || value == self.highest
    }

    /// It goes one way, a little at a time, and only now and then, as a count of keys or of enemies does.
    pub fn is_a_count(&self) -> bool {
        self.climbs > 0
            && self.balance() < 0.25
            && (self.smoothness() > 0.7 || self.climbs > 2)
            && self.suddenness() > 1.0
    }

    /// From 1 upwards. What climbs without end, such as an angle, always has news.
    pub fn endlessness(&self) -> f64 {
        1.0 + f64::from(self.climbs) / 50.0
    }

    /// 1 if it has gone further above its first value than below, and otherwise -1.
    pub fn direction(&self) -> i32 {
        if self.highest - self.first_value >= self.first_value - self.lowest { 1 } else { -1 }
    }

    pub fn extreme_far_from(&self, value: i32) -> i32 {
        if value.abs_diff(self.lowest) > value.abs_diff(self.highest) { self.lowest } else { self.highest }
    }

    /// From 1 if it may bear on the picture, to 0 if it surely does not, as with a sound or what is stale.
    pub fn visibility(&self) -> f64 {
        if self.has_shown { 1.0 } else { 1.0 / f64::from(1 + self.pokes).powi(2) }
    }

    pub fn range(&self) -> (i32, i32) {
        (self.lowest, self.highest)
    }

    pub fn span(&self) -> u32 {
        self.highest.abs_diff(self.lowest)
    }

    pub fn bits_of_a_usual_change(&self) -> u32 {
        (self.bits / self.changes) as u32
    }

    /// Near 1 if it moves by small steps, and near 0 for a random number.
    pub fn smoothness(&self) -> f64 {
        self.share(self.small_changes).powi(2)
    }

    /// 1 if it goes both ways alike, as a place does, and 0 if it goes one way, as fuel does.
    pub fn balance(&self) -> f64 {
        2.0 * self.rises.min(self.falls) as f64 / (self.rises + self.falls) as f64
    }

    /// Above 1 if it changes now and then, as a score does, and near 0 if it changes all the time.
    pub fn suddenness(&self) -> f64 {
        (1.15 - self.share(self.running_changes)).powi(2)
    }

    /// High if it stands still until a button is held, unlike a sound or an enemy.
    pub fn stillness(&self) -> f64 {
        1.0 / (0.02 + self.share(self.idle_changes))
    }

    fn share(&self, count: u64) -> f64 {
        count as f64 / self.changes as f64
    }
}
