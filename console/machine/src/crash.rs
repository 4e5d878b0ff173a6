//! Why a cart stopped.

use pocket565_sdk::registers::PANIC_MARK;
use std::fmt;
use wasmtime::Trap;

/// A cart panicked, trapped or ran out of time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The tick that did not finish, counted from 1; 0 is power-on.
    pub tick: u32,
    /// Safe to print.
    pub cause: String,
}

impl Crash {
    /// Moves a panic's message out of the log, to be the cause.
    pub(crate) fn new(tick: u32, error: &wasmtime::Error, log: &mut String) -> Self {
        let cause = match (error.downcast_ref(), log.rfind(PANIC_MARK)) {
            (Some(Trap::UnreachableCodeReached), Some(mark)) => log.split_off(mark).trim_end().into(),
            (Some(Trap::Interrupt), _) => "it ran for a second without returning (an endless loop?)".into(),
            (Some(Trap::MemoryOutOfBounds), _) => {
                "out of bounds memory access (a bad pointer, or too small a stack?)".into()
            }
            _ => error.root_cause().to_string().replace("wasm trap: ", ""),
        };
        Self { tick, cause }
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.tick {
            0 => write!(f, "the cart crashed at power-on: {}", self.cause),
            tick => write!(f, "the cart crashed on tick {tick}: {}", self.cause),
        }
    }
}

impl std::error::Error for Crash {}

/// Escapes all that could command a terminal or reorder its text. Line feeds stay.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => safe.extend(letter.escape_default()),
            _ if letter.is_control() && letter != '\n' => safe.extend(letter.escape_default()),
            _ => safe.push(letter),
        }
    }
    safe
}
