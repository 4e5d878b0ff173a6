//! All that the search knows, and its choice of where to set out from next.

use super::address::Address;
use super::guess::{guess_at_time, guess_hoard, guess_view};
use super::moment::{Census, Moment};
use super::moves::Style;
use super::quests::{Plan, Quests, Scope};
use super::stage::{Stage, Stages};
use super::variable::{Merit, Variable};
use super::variables::{Finds, Variables};
use super::view::View;
use super::word::Change;
use pocket565_core::timeline::Script;
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};
use std::sync::Arc;

/// These keep the archive, the surveys and the atlases to some 350 MiB.
const MAX_CELLS: usize = 1_000_000;
const MAX_MOMENTS: usize = 1_000_000 + ROOM_FOR_CHARTS;
const ROOM_FOR_CHARTS: usize = ROOM_FOR_SURVEYS + ROOM_FOR_ATLASES;
/// In cells and moments, on all threads together.
pub const ROOM_FOR_SURVEYS: usize = 600_000;
pub const ROOM_FOR_ATLASES: usize = 400_000;

/// Where an outing begins, and why.
pub struct Departure {
    pub moment: Arc<Moment>,
    /// What worked there before.
    pub style: Option<Style>,
    /// That it was chosen for.
    pub variable: Option<Address>,
}

/// What an outing saw at the end of one of its steps.
pub struct Sighting {
    pub moment: Arc<Moment>,
    pub changes: Vec<Change>,
    /// In bytes.
    pub memory: usize,
}

pub struct Archive {
    pub census: Census,
    pub variables: Variables,
    pub quests: Quests,
    pub stages: Stages,
    /// Values that a variable was seen with for the first time.
    pub discoveries: u64,
    pub first_power_on: Arc<Moment>,
    /// Moments along the author's scripts.
    landmarks: Vec<Arc<Moment>>,
}

impl Archive {
    pub fn new(memory_at_power_on: usize) -> Self {
        let census = Census::default();
        Self {
            first_power_on: Moment::start_of(Arc::new(Script::default()), &census),
            census,
            variables: Variables::new(memory_at_power_on),
            quests: Quests::default(),
            stages: Stages::default(),
            discoveries: 0,
            landmarks: Vec::new(),
        }
    }

    pub fn add_landmark(&mut self, moment: &Arc<Moment>) {
        self.landmarks.push(moment.clone());
    }

    /// `None` if no variable deserves a turn.
    pub fn depart(&mut self, rng: &mut SmallRng) -> Option<Departure> {
        match rng.random_range(0..60) {
            0..30 => self.depart_for_variable(Merit::Climbing, rng),
            30..33 => self.depart_for_variable(Merit::Waiting, rng),
            33..56 => self.depart_for_novelty(Merit::Rarity, rng),
            _ => Some(Departure::wandering(&self.first_power_on)),
        }
    }

    fn depart_for_novelty(&mut self, merit: Merit, rng: &mut SmallRng) -> Option<Departure> {
        match self.landmarks.choose(rng) {
            Some(landmark) if rng.random() => Some(Departure::wandering(landmark)),
            _ => self.depart_for_variable(merit, rng),
        }
    }

    fn depart_for_variable(&mut self, merit: Merit, rng: &mut SmallRng) -> Option<Departure> {
        let (address, cell) = self.variables.pick(merit, rng)?;
        Some(Departure { moment: cell.moment, style: Some(cell.style), variable: Some(address) })
    }

    /// A discovery whose surroundings may be worth a survey.
    pub fn depart_for_survey(&mut self, rng: &mut SmallRng) -> Departure {
        let summit = match rng.random_range(0..10) {
            0..2 => self.depart_for_variable(Merit::Climbing, rng),
            2..6 => self.depart_for_variable(Merit::Seldom, rng),
            _ => None,
        };
        summit
            .or_else(|| self.depart_for_novelty(Merit::Unsurveyed, rng))
            .unwrap_or(Departure::wandering(&self.first_power_on))
    }

    /// A view for a survey from the discovery of a variable's value.
    pub fn plan_survey(&mut self, variable: Option<Address>, stage: &Stage, rng: &mut SmallRng) -> View {
        self.stages.note_survey(stage);
        let goal = match variable {
            // Any new value of a place is a step on from the last, but going back is no setback.
            Some(address) if self.variables.get(address).is_some_and(Variable::roams) => stage.token,
            Some(address) if address.is_state() && rng.random_ratio(2, 3) => variable,
            _ => stage.token.or(variable),
        };
        let prize = if rng.random() { guess_hoard(goal, self.variables.all(), rng) } else { None };
        let mut view = guess_view(goal, prize, self.variables.all(), rng);
        if rng.random_ratio(1, 20) {
            guess_at_time(&mut view, rng);
        }
        view
    }

    pub fn plan_pursuit(&mut self, scope: Scope, rng: &mut SmallRng) -> Option<Plan> {
        self.quests.plan(scope, &self.variables, &self.first_power_on, rng)
    }

    pub fn record(&mut self, style: Style, sightings: &[Sighting]) -> Finds {
        let mut finds = Finds::default();
        for Sighting { moment, changes, memory } in sightings {
            self.variables.note_memory(*memory);
            self.variables.arrive(changes, moment, style, &mut finds);
        }
        self.discoveries += finds.values;
        self.keep_within_limits();
        finds
    }

    fn keep_within_limits(&mut self) {
        if self.variables.cells() <= MAX_CELLS && self.census.count() <= MAX_MOMENTS {
            return;
        }
        while self.variables.cells() > 0
            && (self.variables.cells() > MAX_CELLS / 2 || self.census.count() > (MAX_MOMENTS + ROOM_FOR_CHARTS) / 2)
        {
            self.variables.shrink_to(self.variables.cells() / 2);
        }
    }
}

impl Departure {
    fn wandering(moment: &Arc<Moment>) -> Self {
        Self { moment: moment.clone(), style: None, variable: None }
    }
}
