//! Outings that serve one of a scout's own surveys.

use super::Scout;
use crate::explore::archive::ROOM_FOR_SURVEYS;
use crate::explore::cores;
use crate::explore::knack::Knack;
use crate::explore::lens::Cell;
use crate::explore::moment::Moment;
use crate::explore::moves::{self, Hold, Style};
use crate::explore::survey::{Outlook, Survey};
use anyhow::Result;
use rand::RngExt;
use std::sync::Arc;

/// A scout takes turns at a survey in each of these.
const SLOTS: [Slot; 5] = [
    Slot { purpose: Purpose::Survey, term_divisor: 200 },
    Slot { purpose: Purpose::Survey, term_divisor: 40 },
    Slot { purpose: Purpose::Survey, term_divisor: 8 },
    Slot { purpose: Purpose::Pursuit, term_divisor: 200 },
    Slot { purpose: Purpose::Pursuit, term_divisor: 40 },
];
/// The shortest term grows from the one to the other, as habits become known.
const FIRST_TERM: usize = 30;
const SHORTEST_TERM: usize = 300;
const PICKS_BEFORE_PURSUITS: usize = 3000;

struct Slot {
    purpose: Purpose,
    /// A term has this fraction of all picks so far. So the first guesses, which are the worst, soon make way, and a
    /// long search gets thorough.
    term_divisor: usize,
}

enum Purpose {
    Survey,
    Pursuit,
}

#[derive(Default)]
pub struct Surveys {
    in_hand: [Option<Survey>; SLOTS.len()],
    picks: usize,
    knack: Knack,
}

/// An outing that begins some ticks before a moment.
struct Approach {
    moment: Arc<Moment>,
    ticks_back: u32,
    style: Style,
    /// It begins with much the same holds as led there.
    retraces: bool,
}

impl Scout<'_> {
    pub(super) fn survey(&mut self) -> Result<()> {
        self.surveys.picks += 1;
        let picks = self.surveys.picks;
        let slot = self.rng.random_range(0..SLOTS.len());
        let room = ROOM_FOR_SURVEYS / cores() / SLOTS.len();
        let term = (FIRST_TERM + picks / 20).min(SHORTEST_TERM) + picks / SLOTS[slot].term_divisor;
        self.surveys.in_hand[slot] = match (self.surveys.in_hand[slot].take(), &SLOTS[slot].purpose) {
            (Some(mut survey), _) => match survey.pick(room, &mut self.rng) {
                Some(cell) => {
                    self.continue_survey(&mut survey, cell)?;
                    Some(survey)
                }
                None => self.begin_next_leg(survey, term)?,
            },
            (None, Purpose::Pursuit) if picks > PICKS_BEFORE_PURSUITS => self.begin_pursuit(term)?,
            (None, _) => self.begin_survey(term)?,
        };
        Ok(())
    }

    fn continue_survey(&mut self, survey: &mut Survey, cell: Cell) -> Result<()> {
        let Approach { moment, ticks_back, style, retraces } =
            self.approach_to_polish(survey).unwrap_or_else(|| self.approach(cell));
        let start = moment.earlier(ticks_back);
        if !self.reach(&start)? {
            return Ok(());
        }
        if self.rng.random_ratio(1, 50) {
            return self.find_what_is_steered(&start);
        }
        if self.rng.random_ratio(1, 25) {
            return self.find_what_shows(&start);
        }
        let mut holds = Vec::new();
        if retraces {
            holds = moves::variation(moment.holds_since(start.ticks), style, &mut self.rng);
        }
        holds.extend(style.holds(&mut self.rng));
        self.chart(survey, &start, &holds, style, style.patience() + ticks_back * 3 / 2)
    }

    fn approach(&mut self, cell: Cell) -> Approach {
        let rng = &mut self.rng;
        // The moment itself may be doomed already.
        let most_back = if rng.random_ratio(3, 20) { 4 << rng.random_range(0..6) } else { 0 };
        let ticks_back = rng.random_range(0..=most_back);
        let style = self.surveys.knack.choose(cell.style, rng);
        Approach { moment: cell.moment, ticks_back, style, retraces: rng.random() }
    }

    /// Mostly, once a pursuit's leg has arrived: all of that leg, or its last part.
    fn approach_to_polish(&mut self, survey: &Survey) -> Option<Approach> {
        let rng = &mut self.rng;
        let pursuit = survey.pursuit.as_ref()?;
        let best = pursuit.best.as_ref().filter(|_| rng.random_ratio(3, 4))?;
        let leg = pursuit.ticks_to(best).max(1);
        let most_back = leg.min(8 << rng.random_range(0..7));
        let is_whole = rng.random_ratio(1, 3);
        let ticks_back = if is_whole { leg } else { rng.random_range(0..=most_back) };
        let retraces = is_whole || rng.random();
        Some(Approach { moment: best.moment.clone(), ticks_back, style: Style::random(rng), retraces })
    }

    /// Looks on every tick, to catch the very moment at which the view changes. It turns back after so many ticks on
    /// old ground, which the cells there can cover sooner.
    pub(super) fn chart(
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
        let mut news = 0;
        for &hold in holds {
            let held_until = |tick: u32| moment.then_hold(Hold { ticks: tick - moment.ticks, ..hold });
            let ending = self.pilot.hold_while(hold, |machine| {
                let tick = machine.ticks();
                match survey.look(machine, || held_until(tick), style) {
                    Outlook::OldGround => patience_left -= 1,
                    Outlook::News => {
                        news += 1;
                        patience_left = patience;
                        steps_to_news = sightings.len();
                    }
                    Outlook::End => patience_left = 0,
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
        self.surveys.knack.note(style, news, moment.ticks - start.ticks);
        survey.count_moments(steps_to_news);
        self.report(start, style, &sightings)
    }
}
