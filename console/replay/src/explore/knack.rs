//! Learns which styles suit a cart. A board game wants short taps, and a runner long holds.

use super::moves::{Facet, Style};
use rand::{RngExt, rngs::SmallRng};
use rustc_hash::FxHashMap;

/// Setting out costs about as much as this many ticks.
const TICKS_OF_SETTING_OUT: u32 = 8;
/// More news than this on one outing is likelier to be noise than progress.
const MAX_NEWS: u32 = 4;
const MAX_RIVALS: usize = 5;

#[derive(Default)]
pub struct Knack {
    records: FxHashMap<Facet, Record>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    news: u64,
    ticks: u64,
}

impl Knack {
    /// The most promising of a few, which may be like one that has worked.
    pub fn choose(&self, worked: Style, rng: &mut SmallRng) -> Style {
        let rivals = rng.random_range(1..=MAX_RIVALS);
        let styles = (0..rivals).map(|_| Style::like(Some(worked), rng));
        let rated = styles.map(|style| (style, self.promise(style)));
        let (best, _) = rated.max_by(|(_, one), (_, other)| one.total_cmp(other)).expect("there is a rival");
        best
    }

    pub fn note(&mut self, style: Style, news: u32, ticks: u32) {
        for facet in style.facets() {
            let record = self.records.entry(facet).or_default();
            record.news += u64::from(news.min(MAX_NEWS));
            record.ticks += u64::from(ticks + TICKS_OF_SETTING_OUT);
        }
    }

    fn promise(&self, style: Style) -> f64 {
        let records = style.facets().map(|facet| self.records.get(&facet).copied().unwrap_or_default());
        records.iter().map(|record| (record.news + 10) as f64 / (record.ticks + 100) as f64).product()
    }
}
