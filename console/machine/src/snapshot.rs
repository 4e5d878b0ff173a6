//! All of a cart's state at one moment.

use crate::inspect::PAGE_BYTES;
use crate::{Crash, Machine};
use anyhow::Result;
use std::sync::Arc;
use wasmtime::Val;

const CHUNK_BYTES: usize = 4096;

/// A cart's memory and globals. Snapshots share the chunks of memory that did not change between them.
#[derive(Clone)]
pub struct Snapshot {
    chunks: Vec<Arc<[u8; CHUNK_BYTES]>>,
    globals: Vec<Val>,
    ticks: u32,
    crash: Option<Crash>,
}

impl Snapshot {
    /// The machine's [`ticks`](Machine::ticks) when this was taken.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The bytes that this holds and does not share with the other snapshot.
    pub fn bytes_beyond(&self, other: Option<&Self>) -> usize {
        let shared =
            other.map_or(0, |other| self.chunks.iter().zip(&other.chunks).filter(|(a, b)| Arc::ptr_eq(a, b)).count());
        (self.chunks.len() - shared) * CHUNK_BYTES + size_of_val(&self.chunks[..]) + size_of_val(&self.globals[..])
    }
}

impl Machine {
    /// Takes a snapshot, sharing what it can with an earlier one.
    pub fn snapshot(&mut self, earlier: Option<&Snapshot>) -> Snapshot {
        let chunks = self.memory.data(&self.store).as_chunks().0.iter().enumerate().map(|(index, chunk)| {
            let old = earlier.and_then(|earlier| earlier.chunks.get(index)).filter(|old| ***old == *chunk);
            old.cloned().unwrap_or_else(|| Arc::new(*chunk))
        });
        let chunks = chunks.collect();
        let globals = self.globals.iter().map(|global| global.get(&mut self.store)).collect();
        Snapshot { chunks, globals, ticks: self.ticks, crash: self.crash.clone() }
    }

    /// Returns to a snapshot of any machine with the same ROM. It fails only if the computer is out of memory.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let size = snapshot.chunks.len() * CHUNK_BYTES;
        // Memory cannot shrink, so going back to before it grew takes a new instance.
        if size < self.memory.data_size(&self.store) {
            *self = Self { registers_address: self.registers_address, ..Self::instantiate(&self.rom)?.0 };
        }
        let missing_pages = (size - self.memory.data_size(&self.store)) / PAGE_BYTES;
        self.memory.grow(&mut self.store, missing_pages as u64)?;
        for (chunk, saved) in self.memory.data_mut(&mut self.store).as_chunks_mut().0.iter_mut().zip(&snapshot.chunks) {
            *chunk = **saved;
        }
        for (global, value) in self.globals.iter().zip(&snapshot.globals) {
            global.set(&mut self.store, *value)?;
        }
        (self.ticks, self.crash) = (snapshot.ticks, snapshot.crash.clone());
        Ok(())
    }
}
