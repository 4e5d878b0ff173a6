//! Outings that serve one of a scout's own surveys.

use super::charting::Approach;
use super::{IDLE_SHARE, Scout};
use crate::explore::archive::ROOM_FOR_SURVEYS;
use crate::explore::cores;
use crate::explore::moves::Style;
use crate::explore::quests::Scope;
use crate::explore::survey::Survey;
use anyhow::Result;
use rand::RngExt;

/// A scout takes turns at a survey in each of these.
pub const SLOTS: [Slot; 6] = [
    Slot { purpose: Purpose::Survey, term_divisor: 200 },
    Slot { purpose: Purpose::Survey, term_divisor: 40 },
    Slot { purpose: Purpose::Survey, term_divisor: 8 },
    Slot { purpose: Purpose::Pursuit(Scope::Any), term_divisor: 200 },
    Slot { purpose: Purpose::Pursuit(Scope::Any), term_divisor: 80 },
    Slot { purpose: Purpose::Pursuit(Scope::Dangerous), term_divisor: 80 },
];
/// The shortest term grows from the one to the other, as habits become known.
const FIRST_TERM: usize = 30;
const SHORTEST_TERM: usize = 300;
const PICKS_BEFORE_PURSUITS: usize = 2000;

pub struct Slot {
    purpose: Purpose,
    /// A term has this fraction of all picks so far. So the first guesses, which are the worst, soon make way, and a
    /// long search gets thorough.
    term_divisor: usize,
}

enum Purpose {
    Survey,
    Pursuit(Scope),
}

#[derive(Default)]
pub struct Surveys {
    in_hand: [Option<Survey>; SLOTS.len()],
    picks: usize,
}

impl Scout<'_> {
    /// Returns the share of the time that the slot deserves.
    pub(super) fn survey(&mut self, slot: usize) -> Result<f64> {
        self.surveys.picks += 1;
        let picks = self.surveys.picks;
        let room = ROOM_FOR_SURVEYS / cores() / SLOTS.len();
        let term = (FIRST_TERM + picks / 20).min(SHORTEST_TERM) + picks / SLOTS[slot].term_divisor;
        self.surveys.in_hand[slot] = match (self.surveys.in_hand[slot].take(), &SLOTS[slot].purpose) {
            (Some(mut survey), _) => match survey.pick(room, &mut self.rng) {
                Some(cell) => {
                    let approach = self.approach_to_polish(&survey).unwrap_or_else(|| self.approach(cell));
                    self.make_approach(&mut survey, approach)?;
                    Some(survey)
                }
                None => self.begin_next_leg(survey, term)?,
            },
            (None, &Purpose::Pursuit(scope)) if picks > PICKS_BEFORE_PURSUITS => {
                match self.begin_pursuit(scope, term)? {
                    Some(survey) => Some(survey),
                    None => return Ok(IDLE_SHARE),
                }
            }
            (None, _) => self.begin_survey(term)?,
        };
        let pursuit = self.surveys.in_hand[slot].as_ref().and_then(|survey| survey.pursuit.as_ref());
        Ok(pursuit.map_or(1.0, |pursuit| pursuit.share))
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
}
