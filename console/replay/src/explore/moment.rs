//! A point in a play, known by the way that leads to it.

use super::moves::Hold;
use pocket565_core::timeline::Script;
use pocket565_sdk::registers::Save;
use std::sync::Arc;

/// How unwelcome a tick and a line of a script are.
const TICK_COST: u64 = 4;
const LINE_COST: u64 = 1;

/// Moments make a tree, with a power-on at each root.
pub struct Moment {
    before: Option<Arc<Moment>>,
    pub step: Step,
    /// Since power-on.
    pub ticks: u32,
    /// How long the way here is, through earlier power-ons too.
    pub cost: u64,
    census: Census,
}

/// What leads to a moment from the one before.
#[derive(Clone)]
pub enum Step {
    Hold {
        buttons: u8,
    },
    /// Playing as this script does. A root has the script for its seed and its save.
    Follow(Arc<Script>),
}

/// Counts the moments that exist.
#[derive(Clone, Default)]
pub struct Census {
    token: Arc<()>,
}

impl Census {
    pub fn count(&self) -> usize {
        Arc::strong_count(&self.token)
    }
}

impl Moment {
    pub fn start_of(script: Arc<Script>, census: &Census) -> Arc<Self> {
        Arc::new(Self { before: None, step: Step::Follow(script), ticks: 0, cost: 0, census: census.clone() })
    }

    /// Switching off here, and on again.
    pub fn power_cycle(&self, seed: u64, save: &Save) -> Arc<Self> {
        let mut script = Script::new(seed);
        script.set_save(save);
        let step = Step::Follow(Arc::new(script));
        Arc::new(Self { before: None, step, ticks: 0, cost: self.cost + LINE_COST, census: self.census.clone() })
    }

    pub fn then(self: &Arc<Self>, step: Step, ticks: u32) -> Arc<Self> {
        let cost = self.cost + TICK_COST * u64::from(ticks) + LINE_COST;
        Arc::new(Self {
            before: Some(self.clone()),
            step,
            ticks: self.ticks + ticks,
            cost,
            census: self.census.clone(),
        })
    }

    pub fn then_hold(self: &Arc<Self>, hold: Hold) -> Arc<Self> {
        self.then(Step::Hold { buttons: hold.buttons }, hold.ticks)
    }

    /// This one, unless it is a power-on. Before its first tick a cart has no state to look at.
    pub fn with_state(self: &Arc<Self>) -> Arc<Self> {
        if self.ticks == 0 { self.then_hold(Hold { buttons: 0, ticks: 1 }) } else { self.clone() }
    }

    /// This many ticks earlier, or as near to that as the holds go. It stops short of a power-on.
    pub fn earlier(self: &Arc<Self>, ticks: u32) -> Arc<Self> {
        let goal = self.ticks.saturating_sub(ticks).max(1);
        let mut moment = self;
        while moment.ticks > goal
            && let (Step::Hold { .. }, Some(before)) = (&moment.step, &moment.before)
        {
            if before.ticks < goal {
                return before.then(moment.step.clone(), goal - before.ticks);
            }
            moment = before;
        }
        moment.clone()
    }

    /// This one, the one before, and so on to power-on.
    pub fn lineage(self: &Arc<Self>) -> impl Iterator<Item = &Arc<Self>> {
        std::iter::successors(Some(self), |moment| moment.before.as_ref())
    }

    /// The holds that led here, the last first.
    pub fn holds(self: &Arc<Self>) -> impl Iterator<Item = Hold> {
        self.lineage().map_while(|moment| match moment.step {
            Step::Hold { buttons } => Some(Hold { buttons, ticks: moment.ticks - moment.before.as_ref()?.ticks }),
            Step::Follow(_) => None,
        })
    }

    /// The holds that led here from this tick, in order.
    pub fn holds_since(self: &Arc<Self>, tick: u32) -> Vec<Hold> {
        let mut left = self.ticks - tick;
        let cut = |hold: Hold| {
            let ticks = hold.ticks.min(left);
            left -= ticks;
            (ticks > 0).then_some(Hold { ticks, ..hold })
        };
        let mut holds: Vec<_> = self.holds().map_while(cut).collect();
        holds.reverse();
        holds
    }

    /// From power-on to here.
    pub fn script(self: &Arc<Self>) -> Script {
        let holds: Vec<_> = self.holds().collect();
        let fork = self.lineage().nth(holds.len()).expect("a root is no hold");
        let Step::Follow(followed) = &fork.step else { unreachable!("the holds end here") };
        let mut script = Script::clone(followed);
        script.truncate(fork.ticks);
        for hold in holds.iter().rev() {
            script.hold(hold.buttons, hold.ticks);
        }
        script
    }
}

/// A long lineage would overflow the stack if each moment dropped the one before.
impl Drop for Moment {
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut moment) = before.and_then(Arc::into_inner) {
            before = moment.before.take();
        }
    }
}
