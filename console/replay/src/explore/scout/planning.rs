//! Where a scout's next survey begins, and with what view.

use super::Scout;
use crate::explore::address::State;
use crate::explore::guess::guess_view;
use crate::explore::lock;
use crate::explore::moment::Moment;
use crate::explore::moves::Style;
use crate::explore::pursuit::Pursuit;
use crate::explore::quests::{Plan, Scope};
use crate::explore::stage::Stage;
use crate::explore::survey::Survey;
use crate::explore::view::View;
use anyhow::Result;
use rand::RngExt;
use std::sync::Arc;

/// Of up to this many discoveries, the one whose stage is least worn gets the survey.
const MAX_CANDIDATES: usize = 8;

impl Scout<'_> {
    pub(super) fn begin_survey(&mut self, term: usize) -> Result<Option<Survey>> {
        let mut candidates = Vec::new();
        for _ in 0..self.rng.random_range(1..=MAX_CANDIDATES) {
            let departure = lock(&self.explorer.archive).depart_for_survey(&mut self.rng);
            if self.reach(&departure.moment)? {
                let state = State::of(&mut self.pilot.machine);
                let stage = Stage::of(&state, lock(&self.explorer.archive).variables.all(), &mut self.rng);
                candidates.push((stage, departure));
            }
        }
        let mut archive = lock(&self.explorer.archive);
        let least_worn = candidates.into_iter().min_by_key(|(stage, _)| archive.stages.wear(stage));
        let Some((stage, departure)) = least_worn else { return Ok(None) };
        let view = archive.plan_survey(departure.variable, &stage, &mut self.rng);
        drop(archive);
        let steps = if self.rng.random() { 0 } else { 1 << self.rng.random_range(0..10) };
        self.set_out(&departure.moment, steps, view, None, term)
    }

    /// `None` if no count is worth it.
    pub(super) fn begin_pursuit(&mut self, scope: Scope, term: usize) -> Result<Option<Survey>> {
        let plan = lock(&self.explorer.archive).plan_pursuit(scope, &mut self.rng);
        let Some(Plan { quest, from, view }) = plan else { return Ok(None) };
        let from = from.with_state();
        if !self.reach(&from)? {
            return Ok(None);
        }
        let pursuit = Pursuit::new(quest, &from, &State::of(&mut self.pilot.machine));
        let steps = 1 << self.rng.random_range(0..6);
        self.set_out(&from, steps, view, Some(pursuit), term)
    }

    pub(super) fn begin_next_leg(&mut self, ended: Survey, term: usize) -> Result<Option<Survey>> {
        let is_exhausted = ended.is_exhausted();
        let Survey { mut view, pursuit: Some(mut pursuit), .. } = ended else { return Ok(None) };
        let Some(steps) = pursuit.end_leg(&mut self.rng) else { return Ok(None) };
        let mut archive = lock(&self.explorer.archive);
        archive.quests.compare_notes(&mut pursuit, &view);
        if pursuit.failures > 0 && self.rng.random() {
            view = guess_view(Some(pursuit.quest.count.address), view.prize, archive.variables.all(), &mut self.rng);
        }
        drop(archive);
        // With nowhere left to go, the thing to do may be to wait.
        if pursuit.failures > 0 && is_exhausted {
            view.tell_time(view.depth());
        }
        let term = term * (1 + pursuit.failures);
        self.set_out(&pursuit.reached.moment.clone(), steps, view, Some(pursuit), term)
    }

    /// It charts the last few steps to a discovery too, since that may have been reached in poor shape.
    fn set_out(
        &mut self,
        discovery: &Arc<Moment>,
        steps: usize,
        mut view: View,
        mut pursuit: Option<Pursuit>,
        term: usize,
    ) -> Result<Option<Survey>> {
        let mut way: Vec<_> = discovery.holds().take(steps).collect();
        // Before its first tick, a cart has no state to look at.
        if way.iter().map(|hold| hold.ticks).sum::<u32>() == discovery.ticks {
            way.pop();
        }
        way.reverse();
        let start = discovery.lineage().nth(way.len()).expect("each hold has a moment before it");
        if !self.reach(start)? {
            return Ok(None);
        }
        let state = State::of(&mut self.pilot.machine);
        view.centre(&state);
        match &mut pursuit {
            Some(pursuit) => {
                pursuit.begin_leg(start, &state);
                let archive = lock(&self.explorer.archive);
                pursuit.share = archive.quests.share_of(pursuit, &archive.variables);
            }
            None if self.rng.random_ratio(4, 5) => view.anchor(&state),
            None => {}
        }
        let mut survey = Survey::new(view, pursuit, term, &mut self.rng);
        let style = Style::random(&mut self.rng);
        self.chart(&mut survey, start, &way, style, u32::MAX)?;
        Ok(Some(survey))
    }
}
