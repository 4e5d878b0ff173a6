//! One thread of the search. It goes back to a moment, plays on from there, and reports what it saw.

use super::archive::{Departure, Purpose, Sighting};
use super::moment::{Moment, Step};
use super::moves::{self, Hold, Style};
use super::pilot::{Ending, Pilot};
use super::survey::Survey;
use super::watch::{SAVE, Watch, byte_at};
use super::{Explorer, lock};
use anyhow::Result;
use pocket565_core::machine::Snapshot;
use pocket565_core::timeline::Script;
use pocket565_engine::Machine;
use rand::{RngExt, rngs::SmallRng};
use std::{mem, sync::Arc};

/// No play is continued past this, which leaves its script under the format's limit.
const MAX_TICKS: u32 = 99_000_000;
const MAX_TICKS_PLAYED_AGAIN: u32 = 1500;
/// On the way to a moment, a snapshot is kept after this many steps.
const STEPS_BETWEEN_SNAPSHOTS: usize = 32;
const LANDMARKS_IN_A_SCRIPT: u32 = 1000;
const LEAST_TICKS_BETWEEN_LANDMARKS: u32 = 15;
/// Long enough for what merely echoes the buttons to come to rest.
const REST: Hold = Hold { buttons: 0, ticks: 20 };

pub struct Scout<'a> {
    explorer: &'a Explorer,
    pilot: Pilot<'a>,
    watch: Watch,
    rng: SmallRng,
    /// The last that was restored or taken, which the next shares its chunks with.
    snapshot: Option<Arc<Snapshot>>,
}

impl<'a> Scout<'a> {
    pub fn new(explorer: &'a Explorer, rng: SmallRng) -> Result<Self> {
        let pilot = Pilot::new(&explorer.marked, &explorer.tally)?;
        Ok(Self { explorer, pilot, watch: Watch::default(), rng, snapshot: None })
    }

    /// Plays one of the author's scripts, leaving landmarks along it.
    pub fn follow(&mut self, mut script: Script) -> Result<()> {
        script.remove_checks();
        let script = Arc::new(script);
        let stride = (script.ticks() / LANDMARKS_IN_A_SCRIPT).max(LEAST_TICKS_BETWEEN_LANDMARKS);
        let mut moment = Moment::start_of(script.clone(), &lock(&self.explorer.archive).census);
        self.reach(&moment)?;
        self.watch.settle(&mut self.pilot.machine);
        for step in 1.. {
            lock(&self.explorer.archive).add_landmark(&moment);
            if moment.ticks == script.ticks() {
                break;
            }
            moment = moment.then(Step::Follow(script.clone()), stride.min(script.ticks() - moment.ticks));
            if !self.step_to(&moment)? {
                break;
            }
            let sighting = self.look(&moment);
            let style = Style::random(&mut self.rng);
            self.report(style, &[sighting]);
            if step % 4 == 0 {
                self.keep_snapshot(&moment);
            }
        }
        Ok(())
    }

    pub fn make_an_outing(&mut self) -> Result<()> {
        let Departure { moment, style, purpose } = lock(&self.explorer.archive).depart(&mut self.rng);
        let is_anchored = matches!(&purpose, Purpose::Survey(survey) if survey.view.anchor.is_some());
        // The moment itself may be doomed already, as in the middle of a fall.
        let steps_back = if !is_anchored && self.rng.random_ratio(1, 4) { 1 << self.rng.random_range(0..5) } else { 0 };
        let start = moment.lineage().take(1 + steps_back).last().unwrap_or(&moment);
        if start.ticks > MAX_TICKS || !self.reach(start)? {
            return Ok(());
        }
        let style = match style {
            Some(style) if self.rng.random() => style.varied(&mut self.rng),
            _ => Style::random(&mut self.rng),
        };
        let holds = style.holds(&mut self.rng);
        let is_about_the_save = matches!(purpose, Purpose::Variable { address } if SAVE.contains(&address));
        match (self.rng.random_range(0..100), &purpose) {
            (0, _) => self.switch_off_and_on(start, holds, style),
            (1..30, _) if is_about_the_save => self.switch_off_and_on(start, holds, style),
            (30..32, _) | (32..38, Purpose::Variable { .. }) => self.find_what_is_steered(start),
            (_, Purpose::Survey(survey)) => self.survey(survey, start, &holds, style),
            (88.., _) => {
                let holds = moves::repetition(start.holds(), &mut self.rng);
                self.play(start, &holds, style)
            }
            _ => self.play(start, &holds, style),
        }
    }

    fn play(&mut self, start: &Arc<Moment>, holds: &[Hold], style: Style) -> Result<()> {
        self.watch.settle(&mut self.pilot.machine);
        let mut sightings = Vec::new();
        let mut moment = start.clone();
        for &hold in holds {
            moment = moment.then_hold(hold);
            if !self.step_to(&moment)? {
                break;
            }
            sightings.push(self.look(&moment));
        }
        self.report(style, &sightings);
        Ok(())
    }

    /// Plays a tick at a time, to catch the very moment at which the view changes. It turns back once it is only
    /// covering old ground, which the cells there can do sooner.
    fn survey(&mut self, survey: &Survey, start: &Arc<Moment>, holds: &[Hold], style: Style) -> Result<()> {
        self.watch.settle(&mut self.pilot.machine);
        let mut sightings = Vec::new();
        let mut moment = start.clone();
        let view = &survey.view;
        let anchored = |machine: &mut Machine| view.anchor.map(|address| byte_at(machine, address));
        let anchor = anchored(&mut self.pilot.machine);
        let mut values = view.values(&mut self.pilot.machine);
        let patience = 1 << self.rng.random_range(0..6);
        let mut old_cells = 0;
        'holds: for &hold in holds {
            let before = moment.clone();
            for ticks in 1..=hold.ticks {
                moment = before.then_hold(Hold { ticks, ..hold });
                if !self.step_to(&moment)? {
                    break 'holds;
                }
                let is_adrift = anchored(&mut self.pilot.machine) != anchor;
                let mut changed = view.values(&mut self.pilot.machine);
                let old_values = mem::replace(&mut values, changed.clone());
                changed.retain(|value| !old_values.contains(value));
                if !is_adrift && !changed.is_empty() {
                    old_cells = if survey.arrive(&changed, &moment, style) { 0 } else { old_cells + 1 };
                }
                if is_adrift || old_cells == patience {
                    sightings.push(self.look(&moment));
                    break 'holds;
                }
            }
            sightings.push(self.look(&moment));
        }
        self.report(style, &sightings);
        Ok(())
    }

    /// With a new seed and the same save.
    fn switch_off_and_on(&mut self, end: &Arc<Moment>, mut holds: Vec<Hold>, style: Style) -> Result<()> {
        // A player who comes back may well do as before.
        if end.ticks <= MAX_TICKS_PLAYED_AGAIN && self.rng.random() {
            holds.extend(end.holds());
            holds.reverse();
        }
        let start = end.power_cycle(self.rng.random::<u32>().into(), &self.pilot.machine.registers().save);
        self.reach(&start)?;
        self.play(&start, &holds, style)
    }

    /// Plays for the same time with buttons and without. A clock ends up the same both times, and a hero does not.
    fn find_what_is_steered(&mut self, start: &Arc<Moment>) -> Result<()> {
        let mut moment = start.clone();
        for hold in Style::random(&mut self.rng).holds(&mut self.rng).into_iter().chain([REST]) {
            moment = moment.then_hold(hold);
            if !self.step_to(&moment)? {
                return Ok(());
            }
        }
        self.watch.settle(&mut self.pilot.machine);
        let idle = start.then_hold(Hold { buttons: 0, ticks: moment.ticks - start.ticks });
        if self.reach(start)? && self.step_to(&idle)? {
            let changes = self.watch.look(&mut self.pilot.machine);
            let mut archive = lock(&self.explorer.archive);
            changes.iter().for_each(|change| archive.variables.note_steered(change.address));
        }
        Ok(())
    }

    fn look(&mut self, moment: &Arc<Moment>) -> Sighting {
        Sighting { moment: moment.clone(), changes: self.watch.look(&mut self.pilot.machine) }
    }

    fn report(&mut self, style: Style, sightings: &[Sighting]) {
        lock(&self.explorer.archive).record(style, sightings);
        self.explorer.note_outing(&mut self.pilot.machine);
    }

    /// Puts the machine at a moment, unless the search ends first.
    fn reach(&mut self, goal: &Arc<Moment>) -> Result<bool> {
        let mut way = Vec::new();
        let mut snapshots = lock(&self.explorer.snapshots);
        let nearest = goal.lineage().find_map(|moment| {
            way.push(moment);
            snapshots.get(moment)
        });
        drop(snapshots);
        let start = way.pop().expect("a lineage begins with the moment itself");
        match (nearest, &start.step) {
            (Some(snapshot), _) => self.pilot.machine.restore(self.snapshot.insert(snapshot))?,
            (None, Step::Follow(script)) => self.pilot.power_on(script)?,
            (None, Step::Hold { .. }) => unreachable!("a root is no hold"),
        }
        for (steps_left, moment) in way.into_iter().enumerate().rev() {
            if !self.step_to(moment)? {
                return Ok(false);
            }
            if steps_left % STEPS_BETWEEN_SNAPSHOTS == 0 {
                self.keep_snapshot(moment);
            }
        }
        Ok(true)
    }

    fn keep_snapshot(&mut self, moment: &Arc<Moment>) {
        let earlier = self.snapshot.take();
        let snapshot = self.snapshot.insert(Arc::new(self.pilot.machine.snapshot(earlier.as_deref())));
        lock(&self.explorer.snapshots).keep(moment, snapshot, earlier.as_deref());
    }

    /// Whether it got there. A crash on the way is reported.
    fn step_to(&mut self, moment: &Arc<Moment>) -> Result<bool> {
        match self.pilot.step_to(moment) {
            Ending::Arrived => Ok(true),
            Ending::Stopped => Ok(false),
            Ending::Crashed(place) => {
                self.explorer.findings.consider(place, moment, self.pilot.machine.ticks(), &self.explorer.tally)?;
                Ok(false)
            }
        }
    }
}
