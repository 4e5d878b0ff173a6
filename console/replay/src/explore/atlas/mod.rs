//! Charts of the same places, a page for each value of each flag: the map without the key, and the map with it.
//!
//! The page that has had the fewest ticks gets the next outing, so a new stage of the game is explored at once. A tick
//! counts on a page of every section, so flags that change together take no more time than one.

mod section;

pub use section::Heading;

use super::address::State;
use super::lens::{Cell, Reach};
use super::mapmaker::{Bearings, Mapmaker, Outlook};
use super::moment::Moment;
use super::moves::Style;
use super::view::View;
use pocket565_engine::Machine;
use rand::rngs::SmallRng;
use section::Section;
use std::{mem, sync::Arc};

pub struct Atlas {
    pub view: View,
    pub picks: usize,
    /// The cells that it has made, and the steps that led to news in the section that was picked.
    pub size: usize,
    reads_globals: bool,
    reach: Reach,
    sections: Vec<Section>,
    /// Discoveries from elsewhere that have no page yet.
    visits: Vec<Cell>,
    outing: Outing,
}

/// Where the one that is under way set out from.
#[derive(Default)]
struct Outing {
    section: usize,
    /// A visit has none.
    page: Option<usize>,
    depth: usize,
    bearings: Bearings,
}

impl Atlas {
    pub fn new(view: View, headings: Vec<Heading>, reach: Reach) -> Self {
        let mut atlas = Self {
            view,
            picks: 0,
            size: 0,
            reads_globals: false,
            reach,
            sections: Vec::new(),
            visits: Vec::new(),
            outing: Outing::default(),
        };
        atlas.revise(headings);
        atlas
    }

    /// From now on it has these headings. Those that it had before keep their pages.
    pub fn revise(&mut self, headings: Vec<Heading>) {
        let mut flags = headings.iter().flat_map(|heading| &heading.flags);
        self.reads_globals = self.view.reads_globals() || flags.any(|flag| flag.is_global());
        let mut old = mem::take(&mut self.sections);
        for heading in headings {
            let same = old.iter().position(|section| section.heading.flags == heading.flags);
            let mut section = same.map_or_else(Section::default, |index| old.swap_remove(index));
            self.visits.extend(section.revise(heading));
            self.sections.push(section);
        }
    }

    /// From 0 if no flag has had news for a long time, to 1.
    pub fn promise(&self) -> f64 {
        self.sections.iter().map(|section| section.heading.weight).fold(0.0, f64::max).min(1.0)
    }

    /// Begins an outing. `None` if it has no page.
    pub fn pick(&mut self, rng: &mut SmallRng) -> Option<Cell> {
        self.picks += 1;
        self.outing = Outing::default();
        self.sections.iter_mut().for_each(Section::close);
        if let Some(visit) = self.visits.pop() {
            return Some(visit);
        }
        let pages = self.sections.iter_mut().enumerate().flat_map(|(section, Section { pages, .. })| {
            pages.iter_mut().enumerate().map(move |(index, page)| (page.wear(), section, index, page))
        });
        let (_, section, index, page) = pages.min_by(|(one, ..), (other, ..)| one.total_cmp(other))?;
        let (cell, depth) = page.pick(self.view.depth(), rng)?;
        self.outing = Outing { section, page: Some(index), depth, bearings: Bearings::default() };
        Some(cell)
    }
}

impl Mapmaker for Atlas {
    fn look(&mut self, machine: &mut Machine, moment: impl Fn() -> Arc<Moment>, style: Style) -> Outlook {
        let state = &if self.reads_globals { State::of(machine) } else { State::without_globals(machine) };
        let outing = &mut self.outing;
        let unchanged = outing.bearings.take(&self.view, self.view.depth(), state);
        let mut now = None;
        let mut outlook = Outlook::OldGround;
        for (index, section) in self.sections.iter_mut().enumerate() {
            let mut has_strayed = false;
            let was_open = section.open_page();
            let Some(open) = section.turn_to(state, self.view.depth(), self.reach) else { continue };
            // Or a page that lasts for an instant, such as the top of a jump, would never be done with.
            if let Some(picked) = outing.page.filter(|&picked| index == outing.section && picked != open) {
                section.pages[picked].ticks += 1;
                has_strayed = section.pages[open].wear() > 2.0 * section.pages[picked].wear();
            }
            let page = &mut section.pages[open];
            page.ticks += 1;
            let values = &outing.bearings.values[..page.chart.depth()];
            let unchanged = if was_open == Some(open) { unchanged } else { 0 };
            if unchanged >= values.len() {
                continue;
            }
            let moment = now.get_or_insert_with(&moment);
            let cells = page.chart.cells();
            let news = page.chart.arrive(values, unchanged, moment, outing.bearings.cost(moment), style);
            self.size += page.chart.cells() - cells;
            if index == outing.section && !has_strayed && news.is_some_and(|depth| depth <= outing.depth + 1) {
                outlook = Outlook::News;
            }
        }
        outlook
    }

    fn count_moments(&mut self, moments: usize) {
        self.size += moments;
    }
}
