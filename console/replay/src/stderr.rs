//! Messages and carts' logs, on standard error.

use pocket565_core::printable;
use pocket565_engine::Machine;
use std::io::{self, Write};

/// Prints a line on standard error, with control characters escaped. A closed pipe is no reason to stop.
pub fn say(text: impl std::fmt::Display) {
    let line = printable(text.to_string().trim_end_matches('\n')) + "\n";
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Prints what the cart logged on its last tick.
pub fn say_log(machine: &Machine) {
    if !machine.log().is_empty() {
        say(machine.log());
    }
}
