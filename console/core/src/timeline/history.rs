//! Snapshots to rewind to. The ticks between them are replayed.

use super::clip::CLIP_TICKS;
use crate::machine::{Instance, Machine, Snapshot, Work};
use std::collections::VecDeque;

const MAX_BYTES: usize = 64 << 20;
const TICKS_BETWEEN_SNAPSHOTS: u32 = 60;
/// A slow cart's snapshots come sooner, so that replaying from one stays well within a frame.
pub const WORK_BETWEEN_SNAPSHOTS: Work = Work::FRAME.divided_by(4);

/// Never empty.
#[derive(Clone)]
pub struct History {
    snapshots: VecDeque<Snapshot>,
    bytes: usize,
    work_since_last: Work,
    /// Kept after it has left the history, and a clip's length before all that is still in it (or at power-on).
    clip_start: Snapshot,
    /// Takes over from `clip_start` once it is old enough.
    next_clip_start: Snapshot,
}

impl History {
    pub fn new(machine: &mut Machine<impl Instance>) -> Self {
        let first = machine.snapshot(None);
        Self {
            bytes: first.bytes_beyond(None),
            work_since_last: Work::default(),
            clip_start: first.clone(),
            next_clip_start: first.clone(),
            snapshots: [first].into(),
        }
    }

    /// Notes a tick and its work, and takes a snapshot if one is due.
    pub fn note_tick(&mut self, machine: &mut Machine<impl Instance>, work: Work) {
        self.work_since_last += work;
        let ticks_since_last = machine.ticks() - self.last().ticks();
        if self.work_since_last >= WORK_BETWEEN_SNAPSHOTS || ticks_since_last >= TICKS_BETWEEN_SNAPSHOTS {
            self.keep(machine);
        }
    }

    pub fn keep(&mut self, machine: &mut Machine<impl Instance>) {
        let snapshot = machine.snapshot(self.snapshots.back());
        self.bytes += snapshot.bytes_beyond(self.snapshots.back());
        self.snapshots.push_back(snapshot);
        self.work_since_last = Work::default();
        while self.bytes > MAX_BYTES {
            self.forget_oldest();
        }
    }

    fn forget_oldest(&mut self) {
        let oldest = self.snapshots.pop_front().expect("the history is never empty");
        self.bytes -= oldest.bytes_beyond(self.snapshots.front());
        if oldest.ticks() >= self.next_clip_start.ticks() + CLIP_TICKS {
            self.clip_start = std::mem::replace(&mut self.next_clip_start, oldest);
        }
    }

    pub fn first_tick(&self) -> u32 {
        self.snapshots[0].ticks()
    }

    pub fn last(&self) -> &Snapshot {
        &self.snapshots[self.snapshots.len() - 1]
    }

    /// The latest snapshot that is no later than this, which may be up to a clip's length before the first tick.
    pub fn at_or_before(&self, ticks: u32) -> &Snapshot {
        let mut latest_first = self.snapshots.iter().rev().chain([&self.next_clip_start]);
        latest_first.find(|snapshot| snapshot.ticks() <= ticks).unwrap_or(&self.clip_start)
    }

    /// Forgets the snapshots after this many ticks, but never the first.
    pub fn truncate(&mut self, ticks: u32) {
        let ticks = ticks.max(self.first_tick());
        while let Some(newest) = self.snapshots.pop_back_if(|newest| newest.ticks() > ticks) {
            self.bytes -= newest.bytes_beyond(self.snapshots.back());
            // What was done since the snapshot before is unknown, so take a new one when play goes on.
            self.work_since_last = WORK_BETWEEN_SNAPSHOTS;
        }
    }
}
