//! Outings that serve one of a scout's own surveys.

use super::Scout;
use crate::explore::archive::ROOM_FOR_SURVEYS;
use crate::explore::lens::Cell;
use crate::explore::moment::Moment;
use crate::explore::moves::{Hold, Style};
use crate::explore::survey::{Outlook, Survey};
use crate::explore::{cores, lock};
use anyhow::Result;
use rand::RngExt;
use std::sync::Arc;

/// A scout takes turns at three surveys, whose terms are these fractions of all its picks so far. So the first guesses,
/// which are the worst, soon make way, and a long search gets thorough.
const TERM_DIVISORS: [usize; 3] = [200, 40, 8];
const SHORTEST_TERM: usize = 30;

#[derive(Default)]
pub struct Surveys {
    in_hand: [Option<Survey>; TERM_DIVISORS.len()],
    picks: usize,
}

impl Scout<'_> {
    pub(super) fn survey(&mut self) -> Result<()> {
        self.surveys.picks += 1;
        let slot = self.rng.random_range(0..TERM_DIVISORS.len());
        let room = ROOM_FOR_SURVEYS / cores() / TERM_DIVISORS.len();
        if let Some(mut survey) = self.surveys.in_hand[slot].take()
            && let Some(cell) = survey.pick(room, &mut self.rng)
        {
            self.continue_survey(&mut survey, cell)?;
            self.surveys.in_hand[slot] = Some(survey);
        } else {
            self.surveys.in_hand[slot] = self.begin_survey(SHORTEST_TERM + self.surveys.picks / TERM_DIVISORS[slot])?;
        }
        Ok(())
    }

    /// It may chart the last part of the way to a discovery too, since that may have been reached in poor shape.
    fn begin_survey(&mut self, term: usize) -> Result<Option<Survey>> {
        let (discovery, mut view) = lock(&self.explorer.archive).plan_survey(&mut self.rng);
        let steps = if self.rng.random() { 0 } else { 1 << self.rng.random_range(0..10) };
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
        view.centre(&mut self.pilot.machine);
        if self.rng.random_ratio(7, 10) {
            view.anchor(&mut self.pilot.machine);
        }
        let mut survey = Survey::new(view, term, &mut self.rng);
        let style = Style::random(&mut self.rng);
        self.chart(&mut survey, start, &way, style, u32::MAX)?;
        Ok(Some(survey))
    }

    fn continue_survey(&mut self, survey: &mut Survey, cell: Cell) -> Result<()> {
        // The moment itself may be doomed already.
        let most_back = if self.rng.random_ratio(1, 10) { 4 << self.rng.random_range(0..5) } else { 0 };
        let ticks_back = self.rng.random_range(0..=most_back);
        let start = cell.moment.earlier(ticks_back);
        if !self.reach(&start)? {
            return Ok(());
        }
        if self.rng.random_ratio(1, 50) {
            return self.find_what_is_steered(&start);
        }
        if self.rng.random_ratio(1, 25) {
            return self.find_what_shows(&start);
        }
        let style = Style::like(Some(cell.style), &mut self.rng);
        let holds = style.holds(&mut self.rng);
        self.chart(survey, &start, &holds, style, style.patience() + ticks_back * 3 / 2)
    }

    /// Looks on every tick, to catch the very moment at which the view changes. It turns back after so many ticks on
    /// old ground, which the cells there can cover sooner.
    fn chart(
        &mut self,
        survey: &mut Survey,
        start: &Arc<Moment>,
        holds: &[Hold],
        style: Style,
        patience: u32,
    ) -> Result<()> {
        self.watch.settle(&mut self.pilot.machine);
        survey.look(&mut self.pilot.machine, || start.clone(), style);
        let mut sightings = Vec::new();
        let mut moment = start.clone();
        let mut patience_left = patience;
        let mut steps_to_news = 0;
        for &hold in holds {
            let held_until = |tick: u32| moment.then_hold(Hold { ticks: tick - moment.ticks, ..hold });
            let ending = self.pilot.hold_while(hold, |machine| {
                let tick = machine.ticks();
                match survey.look(machine, || held_until(tick), style) {
                    Outlook::OldGround => patience_left -= 1,
                    Outlook::News => {
                        patience_left = patience;
                        steps_to_news = sightings.len();
                    }
                    Outlook::Setback => patience_left = 0,
                }
                patience_left > 0
            });
            moment = held_until(self.pilot.machine.ticks());
            if !self.has_arrived(ending, &moment)? {
                break;
            }
            sightings.push(self.look(&moment));
            if patience_left == 0 {
                break;
            }
        }
        survey.count_moments(steps_to_news);
        self.report(style, &sightings);
        Ok(())
    }
}
