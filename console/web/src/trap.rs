//! Understands a browser's account of a trap. The standard does not say which trap it was, so this goes by the words.

use pocket565_core::machine::{TrapKind, interface::Stop};

/// The first that appears in the message decides. They are from V8, SpiderMonkey and JavaScriptCore.
const CLUES: &[(&str, TrapKind)] = &[
    ("call stack", TrapKind::StackOverflow),
    ("recursion", TrapKind::StackOverflow),
    ("by zero", TrapKind::DivisionByZero),
    ("unrepresentable", TrapKind::IntegerOverflow),
    ("integer", TrapKind::IntegerOverflow),
    ("trunc", TrapKind::IntegerOverflow),
    ("indirect", TrapKind::BadIndirectCall),
    ("null", TrapKind::BadIndirectCall),
    ("signature", TrapKind::BadIndirectCall),
    ("table", TrapKind::BadIndirectCall),
    ("out of bounds", TrapKind::MemoryOutOfBounds),
];

pub fn kind_of(message: &str, stop_reason: i32) -> TrapKind {
    // JavaScriptCore adds the JavaScript that made the call.
    let words = message.split(" (").next().unwrap_or_default().to_ascii_lowercase();
    if words.contains("unreachable") {
        return Stop::kind_of(stop_reason);
    }
    match CLUES.iter().find(|(clue, _)| words.contains(clue)) {
        Some((_, kind)) => kind.clone(),
        None => TrapKind::Other(message.into()),
    }
}
