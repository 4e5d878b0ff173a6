//! All that the search knows, and its choice of where to set out from next.

use super::lens::Cell;
use super::moment::{Census, Moment};
use super::moves::Style;
use super::survey::Survey;
use super::variable::Merit;
use super::variables::Variables;
use super::view::View;
use super::watch::Change;
use pocket565_core::timeline::Script;
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};
use std::sync::Arc;

/// The picks of each survey that runs at once. The small ones soon move on, to look around the next discovery.
const SURVEY_SIZES: [usize; 3] = [400, 2000, 10_000];
/// These two keep the archive to some 250 MiB.
const MAX_CELLS: usize = 1_000_000;
const MAX_MOMENTS: usize = 1_500_000;

/// Where an outing begins, and why.
pub struct Departure {
    pub moment: Arc<Moment>,
    /// What worked there before.
    pub style: Option<Style>,
    pub purpose: Purpose,
}

pub enum Purpose {
    Wander,
    Variable { address: u32 },
    Survey(Arc<Survey>),
}

/// What an outing saw at the end of one of its steps.
pub struct Sighting {
    pub moment: Arc<Moment>,
    pub changes: Vec<Change>,
}

pub struct Archive {
    pub census: Census,
    pub variables: Variables,
    /// Values that a variable was seen with for the first time.
    pub discoveries: u64,
    first_power_on: Arc<Moment>,
    /// Moments along the author's scripts.
    landmarks: Vec<Arc<Moment>>,
    surveys: [Option<Arc<Survey>>; SURVEY_SIZES.len()],
}

impl Archive {
    pub fn new() -> Self {
        let census = Census::default();
        Self {
            first_power_on: Moment::start_of(Arc::new(Script::default()), &census),
            census,
            variables: Variables::default(),
            discoveries: 0,
            landmarks: Vec::new(),
            surveys: Default::default(),
        }
    }

    pub fn add_landmark(&mut self, moment: &Arc<Moment>) {
        self.landmarks.push(moment.clone());
    }

    pub fn depart(&mut self, rng: &mut SmallRng) -> Departure {
        let departure = match rng.random_range(0..100) {
            0..30 => self.depart_for_variable(Merit::Climbing, rng),
            30..32 => self.depart_for_variable(Merit::Waiting, rng),
            32..57 => self.depart_for_novelty(Merit::Rarity, rng),
            57 => Some(Departure::wandering(&self.first_power_on)),
            _ => None,
        };
        departure.unwrap_or_else(|| self.depart_on_survey(rng))
    }

    fn depart_for_novelty(&mut self, merit: Merit, rng: &mut SmallRng) -> Option<Departure> {
        match self.landmarks.choose(rng) {
            Some(landmark) if rng.random() => Some(Departure::wandering(landmark)),
            _ => self.depart_for_variable(merit, rng),
        }
    }

    fn depart_for_variable(&mut self, merit: Merit, rng: &mut SmallRng) -> Option<Departure> {
        let (address, cell) = self.variables.pick(merit, rng)?;
        Some(Departure::from_cell(&cell, Purpose::Variable { address }))
    }

    fn depart_on_survey(&mut self, rng: &mut SmallRng) -> Departure {
        let slot = rng.random_range(0..SURVEY_SIZES.len());
        loop {
            if let Some(survey) = &self.surveys[slot]
                && let Some(cell) = survey.pick()
            {
                return Departure::from_cell(&cell, Purpose::Survey(survey.clone()));
            }
            self.surveys[slot] = Some(Arc::new(self.new_survey(SURVEY_SIZES[slot], rng)));
        }
    }

    /// Mostly from a discovery, and at times from earlier on the way there, since a shorter way may exist.
    fn new_survey(&mut self, picks: usize, rng: &mut SmallRng) -> Survey {
        let summit = if rng.random_ratio(1, 4) { self.depart_for_variable(Merit::Climbing, rng) } else { None };
        let Departure { moment, purpose, .. } = summit
            .or_else(|| self.depart_for_novelty(Merit::Unsurveyed, rng))
            .unwrap_or(Departure::wandering(&self.first_power_on));
        // A large survey has the time to get past a discovery by another way.
        let is_large = picks == SURVEY_SIZES[2];
        let ticks = match rng.random_range(0..if is_large { 3 } else { 8 }) {
            0 => rng.random_range(0..=moment.ticks),
            1 => 1,
            _ => moment.ticks,
        };
        let start = moment.lineage().find(|earlier| earlier.ticks <= ticks).unwrap_or(&moment);
        let occasion = if let Purpose::Variable { address } = purpose { Some(address) } else { None };
        let mut view = View::guess(occasion, self.variables.all(), rng);
        if start.ticks < moment.ticks || is_large {
            view.anchor = None;
        }
        Survey::new(start, view, picks, rng)
    }

    pub fn record(&mut self, style: Style, sightings: &[Sighting]) {
        for Sighting { moment, changes } in sightings {
            self.discoveries += self.variables.arrive(changes, moment, style) as u64;
        }
        self.keep_within_limits();
    }

    fn keep_within_limits(&mut self) {
        if self.variables.cells() <= MAX_CELLS && self.census.count() <= MAX_MOMENTS {
            return;
        }
        self.surveys = Default::default();
        while self.variables.cells() > 0
            && (self.variables.cells() > MAX_CELLS / 2 || self.census.count() > MAX_MOMENTS / 2)
        {
            self.variables.shrink_to(self.variables.cells() / 2);
        }
    }
}

impl Departure {
    fn wandering(moment: &Arc<Moment>) -> Self {
        Self { moment: moment.clone(), style: None, purpose: Purpose::Wander }
    }

    fn from_cell(cell: &Cell, purpose: Purpose) -> Self {
        Self { moment: cell.moment.clone(), style: Some(cell.style), purpose }
    }
}
