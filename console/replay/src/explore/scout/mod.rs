//! One thread of the search. It goes back to a moment, plays on from there, and reports what it saw.

mod charting;
mod mapping;
mod planning;
mod probing;
mod supposing;
mod surveying;
mod wandering;

use super::archive::Sighting;
use super::knack::Knack;
use super::moment::{Moment, Step};
use super::moves::Style;
use super::pilot::{Ending, Pilot, Run};
use super::rota::{Rota, Turn};
use super::snapshots::Need;
use super::watch::Watch;
use super::{Explorer, lock};
use anyhow::Result;
use mapping::Mapping;
use pocket565_core::machine::{Instance, Snapshot};
use pocket565_core::timeline::Script;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::{mem, sync::Arc, time::Instant};
use surveying::{SLOTS, Surveys};

/// No play is continued past this, which leaves its script under the format's limit.
const MAX_TICKS: u32 = 99_000_000;
/// On the way to a moment, a snapshot is kept after this many steps.
const STEPS_BETWEEN_SNAPSHOTS: usize = 32;
/// Once the ticks have done this much for each byte of state, a snapshot is cheap beside playing them again.
const WORK_WORTH_A_BYTE_OF_SNAPSHOT: u64 = 16;
const OUTINGS_FOR_A_FULL_RUN: u32 = 200;
const LANDMARKS_IN_A_SCRIPT: u32 = 1000;
const LEAST_TICKS_BETWEEN_LANDMARKS: u32 = 15;
/// Of the time, for a task that has found nothing to do. A survey has 1.
const IDLE_SHARE: f64 = 0.02;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Wandering,
    Supposing,
    Atlas,
    Survey { slot: usize },
}

pub struct Scout<'a> {
    explorer: &'a Explorer,
    pilot: Pilot<'a>,
    watch: Watch,
    rng: SmallRng,
    rota: Rota<Task>,
    /// Of what this turn has found.
    novelty: f64,
    knack: Knack,
    mapping: Mapping,
    surveys: Surveys,
    /// The last that was restored or taken, which the next shares its chunks with.
    snapshot: Option<Arc<Snapshot>>,
}

impl<'a> Scout<'a> {
    pub fn new(explorer: &'a Explorer, thread: usize) -> Result<Self> {
        let rng = SmallRng::seed_from_u64(explorer.seed.wrapping_add(thread as u64));
        let mut pilot = Pilot::new(&explorer.marked, &explorer.tally, thread)?;
        let watch = Watch::new(&mut pilot.machine);
        let surveys = (0..SLOTS.len()).map(|slot| Task::Survey { slot });
        let rota = Rota::new([Task::Wandering, Task::Supposing, Task::Atlas].into_iter().chain(surveys));
        Ok(Self {
            explorer,
            pilot,
            watch,
            rng,
            rota,
            novelty: 0.0,
            knack: Knack::default(),
            mapping: Mapping::default(),
            surveys: Surveys::default(),
            snapshot: None,
        })
    }

    /// Plays one of the author's scripts, leaving landmarks along it.
    pub fn follow(&mut self, mut script: Script) -> Result<()> {
        script.remove_checks();
        let script = Arc::new(script);
        let stride = (script.ticks() / LANDMARKS_IN_A_SCRIPT).max(LEAST_TICKS_BETWEEN_LANDMARKS);
        let mut moment = Moment::start_of(script.clone(), &lock(&self.explorer.archive).census);
        self.reach(&moment)?;
        self.pilot.run = Run::Full;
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
            lock(&self.explorer.archive).record(style, &[sighting]);
            if step % 4 == 0 {
                self.keep_snapshot(&moment, Need::Known);
            }
        }
        Ok(())
    }

    pub fn make_an_outing(&mut self) -> Result<()> {
        let task = self.rota.next();
        let start = Instant::now();
        let share = match task {
            Task::Wandering => self.wander()?,
            Task::Supposing => self.suppose()?,
            Task::Atlas => self.fill_in_atlas()?,
            Task::Survey { slot } => self.survey(slot)?,
        };
        self.rota.note(task, Turn { time: start.elapsed(), share, novelty: mem::take(&mut self.novelty) });
        Ok(())
    }

    fn look(&mut self, moment: &Arc<Moment>) -> Sighting {
        let memory = self.pilot.machine.instance().memory_size();
        if self.pilot.work > WORK_WORTH_A_BYTE_OF_SNAPSHOT * (memory - self.watch.start) as u64 {
            self.keep_snapshot(moment, Need::Possible);
        }
        Sighting { moment: moment.clone(), changes: self.watch.look(&mut self.pilot.machine), memory }
    }

    fn report(&mut self, start: &Arc<Moment>, style: Style, sightings: &[Sighting]) -> Result<()> {
        let finds = lock(&self.explorer.archive).record(style, sightings);
        self.novelty += finds.novelty;
        if let Some(spectator) = &self.explorer.spectator {
            spectator(&self.pilot.machine);
        }
        // Only a full run shows how heavy a tick is, or a crash in the formatting of text.
        let is_worth_seeing = finds.events > 0 || self.rng.random_ratio(1, OUTINGS_FOR_A_FULL_RUN);
        if is_worth_seeing && self.pilot.run == Run::Dry && self.reach(start)? {
            self.pilot.run = Run::Full;
            for Sighting { moment, .. } in sightings {
                if !self.step_to(moment)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Puts the machine at a moment, unless the search ends first or the play has gone on too long.
    fn reach(&mut self, goal: &Arc<Moment>) -> Result<bool> {
        if goal.ticks > MAX_TICKS {
            return Ok(false);
        }
        self.pilot.run = self.explorer.tally.quickest_run();
        let mut way = Vec::new();
        let mut snapshots = lock(&self.explorer.snapshots);
        let nearest = goal.lineage().find_map(|moment| {
            way.push(moment);
            snapshots.get(moment, self.pilot.run)
        });
        drop(snapshots);
        let start = way.pop().expect("a lineage begins with the moment itself");
        match (nearest, &start.step) {
            (Some(snapshot), _) => self.pilot.restore(self.snapshot.insert(snapshot))?,
            (None, Step::Follow(script)) => self.pilot.power_on(script)?,
            (None, Step::Hold { .. }) => unreachable!("a root is no hold"),
        }
        for (steps_left, moment) in way.into_iter().enumerate().rev() {
            if !self.step_to(moment)? {
                return Ok(false);
            }
            if steps_left % STEPS_BETWEEN_SNAPSHOTS == 0 {
                self.keep_snapshot(moment, Need::Known);
            }
        }
        self.pilot.work = 0;
        Ok(true)
    }

    fn keep_snapshot(&mut self, moment: &Arc<Moment>, need: Need) {
        self.pilot.work = 0;
        let earlier = self.snapshot.take();
        let snapshot =
            self.snapshot.insert(Arc::new(self.pilot.machine.snapshot_above(self.watch.start, earlier.as_deref())));
        lock(&self.explorer.snapshots).keep(moment, snapshot, earlier.as_deref(), self.pilot.run, need);
    }

    /// Whether it got there. A crash on the way is reported.
    fn step_to(&mut self, moment: &Arc<Moment>) -> Result<bool> {
        let ending = self.pilot.step_to(moment);
        self.has_arrived(ending, moment)
    }

    fn has_arrived(&mut self, ending: Ending, moment: &Arc<Moment>) -> Result<bool> {
        match ending {
            Ending::Arrived => Ok(true),
            Ending::Stopped => Ok(false),
            Ending::Crashed(place) => {
                self.explorer.findings.consider(place, moment, self.pilot.machine.ticks(), &self.explorer.tally)?;
                Ok(false)
            }
        }
    }
}
