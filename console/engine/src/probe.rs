//! What exploring needs to see of a running cart: which code ran, and where a call ended.

use crate::instrument::marks::{MARK_COUNT, MARKS};
use crate::instrument::meter::SLICE;
use pocket565_core::machine::{TrapKind, Work};
use wasmtime::{AsContextMut, FrameInfo, Instance, Memory, StoreContextMut};

/// `abort`, and the C interface's refusal of an argument, are one instruction for many callers, so these frames count too.
const FRAMES_OF_AN_ABORT: usize = 6;
/// The innermost frames of a full stack are whatever the recursion happened to be calling.
const FRAMES_BEYOND_A_RECURSION: usize = 8;

/// Where in a ROM's code a call ended. It means nothing but to compare with another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    numbers: Vec<usize>,
}

/// The marks of a ROM from [`load_marked`](crate::load_marked).
#[derive(Clone, Copy)]
pub struct Marks {
    memory: Memory,
    count: usize,
}

impl Marks {
    pub fn find(instance: &Instance, mut store: impl AsContextMut) -> Option<Self> {
        let count = instance.get_global(&mut store, MARK_COUNT)?.get(&mut store).unwrap_i32() as usize;
        Some(Self { memory: instance.get_memory(&mut store, MARKS)?, count })
    }

    pub fn bytes<'a, T: 'static>(self, store: impl Into<StoreContextMut<'a, T>>) -> &'a mut [u8] {
        &mut self.memory.data_mut(store)[..self.count]
    }
}

/// Gives up on a call long before the console would, since an endless loop may be met thousands of times.
pub struct Patience {
    slices: u64,
}

pub enum Verdict {
    GoOn,
    /// From here on, only the loop itself will leave marks.
    ClearMarks,
    GiveUp,
}

impl Patience {
    pub fn new(work: Work) -> Self {
        Self { slices: (work.units / SLICE as u64).max(2) }
    }

    pub fn after(&self, slices: u64) -> Verdict {
        if slices >= self.slices {
            Verdict::GiveUp
        } else if slices == self.slices / 2 {
            Verdict::ClearMarks
        } else {
            Verdict::GoOn
        }
    }
}

impl Site {
    pub(crate) fn of(kind: &TrapKind, frames: &[FrameInfo], marks: &[u8]) -> Self {
        let offsets = frames.iter().filter_map(FrameInfo::module_offset);
        let numbers = match kind {
            // A loop is stopped at any point of its turn, so it is known by the span of the code that it runs.
            TrapKind::OutOfWork | TrapKind::OutOfTime => {
                let first = marks.iter().position(|&mark| mark != 0);
                let last = marks.iter().rposition(|&mark| mark != 0);
                first.into_iter().chain(last).collect()
            }
            TrapKind::StackOverflow => offsets.skip(FRAMES_BEYOND_A_RECURSION).min().into_iter().collect(),
            TrapKind::Unreachable => offsets.take(FRAMES_OF_AN_ABORT).collect(),
            _ => offsets.take(1).collect(),
        };
        Self { numbers }
    }
}
