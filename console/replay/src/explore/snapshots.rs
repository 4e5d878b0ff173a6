//! Snapshots of the moments that were set out from lately. Any other moment is reached by playing on from one of them.

use super::moment::Moment;
use super::pilot::Run;
use pocket565_core::machine::Snapshot;
use rustc_hash::FxHashMap;
use std::sync::{Arc, Weak};

const MAX_BYTES: usize = 256 << 20;

#[derive(Default)]
pub struct Snapshots {
    /// By the moment's address.
    entries: FxHashMap<usize, Entry>,
    /// It counts a chunk twice at times, until it is measured again.
    bytes: usize,
    uses: u64,
}

struct Entry {
    /// Keeps the address from being used again.
    moment: Weak<Moment>,
    snapshot: Arc<Snapshot>,
    /// After a dry run its picture is stale.
    run: Run,
    last_use: u64,
}

/// For a snapshot.
pub enum Need {
    Known,
    /// Until it is used, it is among the first to go.
    Possible,
}

impl Snapshots {
    pub fn get(&mut self, moment: &Arc<Moment>, run: Run) -> Option<Arc<Snapshot>> {
        let entry = self
            .entries
            .get_mut(&Arc::as_ptr(moment).addr())
            .filter(|entry| entry.run == Run::Full || run == Run::Dry)?;
        self.uses += 1;
        entry.last_use = self.uses;
        Some(entry.snapshot.clone())
    }

    pub fn keep(
        &mut self,
        moment: &Arc<Moment>,
        snapshot: &Arc<Snapshot>,
        earlier: Option<&Snapshot>,
        run: Run,
        need: Need,
    ) {
        self.bytes += snapshot.bytes_beyond(earlier);
        self.uses += 1;
        let last_use = match need {
            Need::Known => self.uses,
            Need::Possible => 0,
        };
        let entry = Entry { moment: Arc::downgrade(moment), snapshot: snapshot.clone(), run, last_use };
        self.entries.insert(Arc::as_ptr(moment).addr(), entry);
        if self.bytes > MAX_BYTES {
            self.entries.retain(|_, entry| entry.moment.strong_count() > 0);
            while self.measure() > MAX_BYTES / 4 * 3 {
                self.drop_the_older_half();
            }
        }
    }

    fn measure(&mut self) -> usize {
        self.bytes = Snapshot::bytes_of_all(self.entries.values().map(|entry| &*entry.snapshot));
        self.bytes
    }

    fn drop_the_older_half(&mut self) {
        let mut uses: Vec<_> = self.entries.values().map(|entry| entry.last_use).collect();
        uses.sort_unstable();
        let median = uses[uses.len() / 2];
        self.entries.retain(|_, entry| entry.last_use > median);
    }
}
