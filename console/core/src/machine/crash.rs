//! Why a cart stopped.

use super::{Trap, TrapKind, limits};
use crate::text::printable_line;
use pocket565_sdk::registers::PANIC_MARK;
use std::fmt;

const MAX_FUNCTIONS: usize = 8;
/// Every panic passes through these, so they say nothing about this one.
const PANIC_MACHINERY: [&str; 5] =
    ["core::panicking::", "std::panicking::", "rust_begin_unwind", "__rustc::rust_", "pocket565_sdk::rom::crash"];

/// A cart panicked, trapped or ran past a limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The tick that did not finish, counted from 1; 0 is power-on.
    pub tick: u32,
    /// Safe to print.
    pub cause: String,
    /// Where it happened, if the ROM has names: innermost first, each once, and safe to print.
    pub functions: Vec<String>,
}

impl Crash {
    /// Moves a panic's message out of the log, to be the cause.
    pub(super) fn new(tick: u32, trap: Trap, log: &mut String) -> Self {
        let cause = match log.rfind(PANIC_MARK) {
            Some(mark) if trap.kind == TrapKind::Unreachable => log.split_off(mark).trim_end().replace('\t', " "),
            _ => describe(&trap.kind),
        };
        let is_machinery = |name: &&String| PANIC_MACHINERY.iter().any(|start| name.starts_with(start));
        let mut functions = Vec::new();
        for name in trap.functions.iter().skip_while(is_machinery).map(|name| printable_line(name)) {
            if functions.len() < MAX_FUNCTIONS && !functions.contains(&name) {
                functions.push(name);
            }
        }
        Self { tick, cause, functions }
    }
}

fn describe(kind: &TrapKind) -> String {
    match kind {
        TrapKind::Unreachable => "it executed `unreachable` (an abort, or out of memory?)".into(),
        TrapKind::OutOfWork => "it did too much work without returning (an endless loop?)".into(),
        TrapKind::OutOfTime => {
            format!("it ran for {} seconds without returning (a slow endless loop?)", limits::CALL_TIME.as_secs())
        }
        TrapKind::StackOverflow => "stack overflow (endless recursion, or too small a stack?)".into(),
        TrapKind::MemoryOutOfBounds => "out of bounds memory access (a bad pointer, or too small a stack?)".into(),
        TrapKind::DivisionByZero => "integer divide by zero".into(),
        TrapKind::IntegerOverflow => "integer overflow in a division or a conversion".into(),
        TrapKind::BadIndirectCall => "a call through a bad function pointer".into(),
        TrapKind::Other(text) => printable_line(text),
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.tick {
            0 => write!(f, "the cart crashed at power-on: {}", self.cause)?,
            tick => write!(f, "the cart crashed on tick {tick}: {}", self.cause)?,
        }
        for function in &self.functions {
            write!(f, "\n    in {function}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Crash {}
