//! All of a cart's state at one moment.

use super::limits::PAGE_BYTES;
use super::{Crash, Instance, Machine};
use anyhow::Result;
use std::collections::BTreeSet;
use std::sync::Arc;

const CHUNK_BYTES: usize = 4096;

/// A cart's memory and globals. Snapshots share the chunks of memory that did not change between them.
#[derive(Clone)]
pub struct Snapshot {
    /// The address of the first chunk.
    start: usize,
    chunks: Vec<Arc<[u8; CHUNK_BYTES]>>,
    globals: Vec<u64>,
    ticks: u32,
    crash: Option<Crash>,
}

impl Snapshot {
    /// Of a state that was kept elsewhere. Its memory must be whole pages, and no smaller than at power-on.
    pub fn new(memory: &[u8], globals: Vec<u64>, ticks: u32, crash: Option<Crash>) -> Self {
        let (chunks, _) = memory.as_chunks();
        Self { start: 0, chunks: chunks.iter().map(|chunk| Arc::new(*chunk)).collect(), globals, ticks, crash }
    }

    /// The machine's [`ticks`](Machine::ticks) when this was taken.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// In bytes: of the machine's memory when this was taken.
    pub fn memory_size(&self) -> usize {
        self.start + self.chunks.len() * CHUNK_BYTES
    }

    /// The bytes that this holds and does not share with the other snapshot.
    pub fn bytes_beyond(&self, other: Option<&Self>) -> usize {
        let others = other.map_or(&[][..], |other| &other.chunks);
        let shared = self.chunks.iter().zip(others).filter(|(ours, theirs)| Arc::ptr_eq(ours, theirs)).count();
        (self.chunks.len() - shared) * CHUNK_BYTES + size_of_val(&self.chunks[..]) + size_of_val(&self.globals[..])
    }

    /// The bytes that these hold between them, with each shared chunk counted once.
    pub fn bytes_of_all<'a>(snapshots: impl IntoIterator<Item = &'a Self>) -> usize {
        let mut chunks = BTreeSet::new();
        let mut bytes = 0;
        for snapshot in snapshots {
            chunks.extend(snapshot.chunks.iter().map(Arc::as_ptr));
            bytes += snapshot.bytes_beyond(Some(snapshot));
        }
        bytes + chunks.len() * CHUNK_BYTES
    }
}

impl<I: Instance> Machine<I> {
    /// Takes a snapshot, sharing what it can with an earlier one.
    pub fn snapshot(&mut self, earlier: Option<&Snapshot>) -> Snapshot {
        self.snapshot_above(0, earlier)
    }

    /// The same, without most of the memory below an address. Restoring it leaves that as it is.
    pub fn snapshot_above(&mut self, address: usize, earlier: Option<&Snapshot>) -> Snapshot {
        let start = address - address % CHUNK_BYTES;
        let old_chunks = earlier.map_or(&[][..], |earlier| &earlier.chunks);
        let (memory, _) = self.instance.memory()[start..].as_chunks();
        let chunks = memory.iter().enumerate().map(|(index, chunk)| match old_chunks.get(index) {
            Some(old) if **old == *chunk => Arc::clone(old),
            _ => Arc::new(*chunk),
        });
        let chunks = chunks.collect();
        Snapshot { start, chunks, globals: self.instance.globals(), ticks: self.ticks, crash: self.crash.clone() }
    }

    /// Returns to a snapshot of any machine with the same ROM. It fails only if the computer is out of memory.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let size = snapshot.memory_size();
        // Memory cannot shrink, so going back to before it grew takes a new instance.
        if size < self.instance.memory_size() {
            self.instance = I::new(&self.rom.program)?;
        }
        self.instance.grow_memory((size - self.instance.memory_size()) / PAGE_BYTES)?;
        for (index, chunk) in snapshot.chunks.iter().enumerate() {
            self.instance.write_memory(snapshot.start + index * CHUNK_BYTES, &chunk[..]);
        }
        self.instance.set_globals(&snapshot.globals);
        self.ticks = snapshot.ticks;
        self.crash = snapshot.crash.clone();
        Ok(())
    }
}
