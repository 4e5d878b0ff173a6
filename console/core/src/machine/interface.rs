//! What an instrumented ROM imports and exports. An engine needs to know nothing else.

use super::TrapKind;

/// The module of the one import.
pub const CONSOLE: &str = "console";
/// The import, `() -> i32`: whether this call has had its [time](super::limits::CALL_TIME).
/// It is asked about once in a millisecond of ordinary code.
pub const IS_LATE: &str = "is_late";

/// The ROM's memory, which cannot grow past the limit.
pub const MEMORY: &str = "memory";
/// `() -> i32`: runs the start-up code and `console_v1`, and returns the register block's address.
pub const POWER_ON: &str = "power_on";
/// `() -> i64`: runs the cart's `tick`, and returns its work.
pub const TICK: &str = "tick";
/// An `i32` global: after `unreachable`, a [`Stop`].
pub const STOP: &str = "stop";

/// The name of a global that holds some of the cart's state as an `i32` or an `i64`. They count from 0.
pub fn global(index: usize) -> String {
    format!("global{index}")
}

/// Who executed `unreachable`.
pub enum Stop {
    /// The cart itself.
    Cart,
    /// The meter, for too much work.
    Work,
    /// The meter, for too much time.
    Time,
}

impl Stop {
    /// What the value of [`STOP`] means.
    pub fn kind_of(stop: i32) -> TrapKind {
        const WORK: i32 = Stop::Work as i32;
        const TIME: i32 = Stop::Time as i32;
        match stop {
            WORK => TrapKind::OutOfWork,
            TIME => TrapKind::OutOfTime,
            _ => TrapKind::Unreachable,
        }
    }
}
