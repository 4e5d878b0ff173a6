//! All that the core needs from a platform.

use super::Work;
use anyhow::Result;
use pocket565_sdk::registers::Registers;

/// An instrumented ROM, running on some WebAssembly engine. The ROM enforces its own limits.
pub trait Instance: Sized {
    /// The ROM as the engine has compiled it. It must be cheap to clone.
    type Program: Clone;

    /// Sets up memory, and runs none of the cart's code.
    fn new(program: &Self::Program) -> Result<Self>;

    /// Runs the start-up code and `console_v1`, and returns the register block's address.
    fn power_on(&mut self) -> Result<u32, Trap>;

    /// Runs the cart's `tick`.
    fn tick(&mut self) -> Result<Work, Trap>;

    /// The register block at an address, which is aligned and inside memory.
    fn registers(&self, address: usize) -> &Registers;

    /// The same, to change before the next call.
    fn registers_mut(&mut self, address: usize) -> &mut Registers;

    /// In bytes.
    fn memory_size(&self) -> usize;

    /// All of memory.
    fn memory(&mut self) -> &[u8];

    /// Overwrites a part of memory.
    fn write_memory(&mut self, address: usize, bytes: &[u8]);

    /// Fails only if the computer is out of memory.
    fn grow_memory(&mut self, pages: usize) -> Result<()>;

    /// The bits of every global that can change, always in the same order.
    fn globals(&mut self) -> Vec<u64>;

    /// Takes what [`globals`](Self::globals) gave.
    fn set_globals(&mut self, bits: &[u64]);
}

/// A call that did not return.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// Why.
    pub kind: TrapKind,
    /// The functions that were running and have names, innermost first.
    pub functions: Vec<String>,
}

/// The ways in which a call can end early, in no engine's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum TrapKind {
    Unreachable,
    OutOfWork,
    OutOfTime,
    /// The engine's own stack, which holds calls, is full.
    StackOverflow,
    MemoryOutOfBounds,
    DivisionByZero,
    /// In a division, or in turning a float into an integer.
    IntegerOverflow,
    /// Through a null or wrongly typed function pointer, or past a table's end.
    BadIndirectCall,
    /// A fault of the engine, in its own words.
    Other(String),
}
