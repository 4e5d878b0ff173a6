//! Outings that fill in a scout's atlas.

use super::Scout;
use crate::explore::address::State;
use crate::explore::archive::ROOM_FOR_ATLASES;
use crate::explore::atlas::Atlas;
use crate::explore::guess::{guess_headings, guess_map};
use crate::explore::lens::Reach;
use crate::explore::moves::Style;
use crate::explore::{cores, lock};
use anyhow::Result;
use rand::RngExt;

/// In picks. A term also has a fraction of all picks so far, so that the first guesses at a map soon make way.
const FIRST_TERM: usize = 200;
const TERM_DIVISOR: usize = 3;
const PICKS_BETWEEN_REVISIONS: usize = 50;
/// These are shares of a scout's time, where a survey has 1.
const LEAST_SHARE: f64 = 0.7;
const SHARE_OF_PROMISE: f64 = 3.0;

#[derive(Default)]
pub struct Mapping {
    atlas: Option<Atlas>,
    picks: usize,
    end_of_term: usize,
}

impl Scout<'_> {
    /// Returns the share of the time that the atlas deserves.
    pub(super) fn fill_in_atlas(&mut self) -> Result<f64> {
        self.mapping.picks += 1;
        let atlas = self.mapping.atlas.take().filter(|atlas| atlas.size < ROOM_FOR_ATLASES / cores());
        let atlas = match atlas {
            Some(atlas) if self.mapping.picks < self.mapping.end_of_term => Some(atlas),
            old => self.begin_term(old)?,
        };
        let Some(mut atlas) = atlas else { return Ok(LEAST_SHARE) };
        if atlas.picks.is_multiple_of(PICKS_BETWEEN_REVISIONS) {
            atlas.revise(guess_headings(&atlas.view, lock(&self.explorer.archive).variables.all()));
        }
        if let Some(cell) = atlas.pick(&mut self.rng) {
            let approach = self.approach(cell);
            self.make_approach(&mut atlas, approach)?;
        }
        Ok(LEAST_SHARE + SHARE_OF_PROMISE * self.mapping.atlas.insert(atlas).promise())
    }

    /// With a new atlas, or maybe with the old one if the new guess has the same axes.
    fn begin_term(&mut self, old: Option<Atlas>) -> Result<Option<Atlas>> {
        self.mapping.end_of_term = self.mapping.picks + FIRST_TERM + self.mapping.picks / TERM_DIVISOR;
        let archive = lock(&self.explorer.archive);
        let mut view = guess_map(archive.variables.all(), &mut self.rng);
        if old.as_ref().is_some_and(|old| old.view.has_the_axes_of(&view)) && self.rng.random() {
            return Ok(old);
        }
        let headings = guess_headings(&view, archive.variables.all());
        let start = archive.first_power_on.with_state();
        drop(archive);
        if !self.reach(&start)? {
            return Ok(None);
        }
        view.centre(&State::of(&mut self.pilot.machine));
        let mut atlas = Atlas::new(view, headings, Reach::random(&mut self.rng));
        let style = Style::random(&mut self.rng);
        self.chart(&mut atlas, &start, &[], style, 0)?;
        Ok(Some(atlas))
    }
}
