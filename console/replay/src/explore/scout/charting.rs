//! An outing from a cell of a survey or an atlas.

use super::Scout;
use crate::explore::lens::Cell;
use crate::explore::mapmaker::{Mapmaker, Outlook};
use crate::explore::moment::Moment;
use crate::explore::moves::{self, Hold, Style};
use anyhow::Result;
use rand::RngExt;
use std::sync::Arc;

/// An outing that begins some ticks before a moment.
pub struct Approach {
    pub moment: Arc<Moment>,
    pub ticks_back: u32,
    pub style: Style,
    /// It begins with much the same holds as led there.
    pub retraces: bool,
}

impl Scout<'_> {
    pub(super) fn approach(&mut self, cell: Cell) -> Approach {
        let rng = &mut self.rng;
        // The moment itself may be doomed already.
        let most_back = if rng.random_ratio(3, 20) { 4 << rng.random_range(0..6) } else { 0 };
        let ticks_back = rng.random_range(0..=most_back);
        let style = self.knack.choose(cell.style, rng);
        Approach { moment: cell.moment.with_state(), ticks_back, style, retraces: rng.random() }
    }

    pub(super) fn make_approach(&mut self, mapmaker: &mut impl Mapmaker, approach: Approach) -> Result<()> {
        let Approach { moment, ticks_back, style, retraces } = approach;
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
        self.chart(mapmaker, &start, &holds, style, style.patience() + ticks_back * 3 / 2)
    }

    /// Looks on every tick, to catch the very moment at which the view changes. It turns back after so many ticks on
    /// old ground, which the cells there can cover sooner.
    pub(super) fn chart(
        &mut self,
        mapmaker: &mut impl Mapmaker,
        start: &Arc<Moment>,
        holds: &[Hold],
        style: Style,
        patience: u32,
    ) -> Result<()> {
        self.watch.settle(&mut self.pilot.machine);
        mapmaker.look(&mut self.pilot.machine, || start.clone(), style);
        let mut sightings = Vec::new();
        let mut moment = start.clone();
        let mut patience_left = patience;
        let mut steps_to_news = 0;
        let mut news = 0;
        for &hold in holds {
            let held_until = |tick: u32| moment.then_hold(Hold { ticks: tick - moment.ticks, ..hold });
            let ending = self.pilot.hold_while(hold, |machine| {
                let tick = machine.ticks();
                match mapmaker.look(machine, || held_until(tick), style) {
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
        self.knack.note(style, news, moment.ticks - start.ticks);
        mapmaker.count_moments(steps_to_news);
        self.report(start, style, &sightings)
    }
}
