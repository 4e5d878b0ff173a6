//! The log. It is a global, so that [`log!`](crate::log!) needs no console.

use core::fmt::{self, Write};

/// Prints a line on the emulator's standard error, as `println!` would: up to 1008 bytes a tick.
///
/// ```
/// fn tick(console: &mut pocket565_sdk::Console) {
///     pocket565_sdk::log!("tick {}", console.tick);
/// }
/// ```
#[macro_export]
macro_rules! log {
    () => { $crate::log!("") };
    ($($arguments:tt)+) => { $crate::built::log_line(::core::format_args!($($arguments)+)) };
}

#[doc(hidden)]
pub fn log_line(line: fmt::Arguments) {
    let _ = writeln!(Writer, "{line}");
}

/// Borrows the log only for each piece of text, since what is being formatted may log or panic too.
pub struct Writer;

impl Write for Writer {
    #[inline(never)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        with_log(|log| log.write_str(text))
    }
}

#[cfg(target_family = "wasm")]
pub use crate::rom::with_log;

/// Outside a ROM the log is the thread's, and a [`Runner`](crate::Runner) swaps its own in for each tick.
#[cfg(not(target_family = "wasm"))]
pub fn with_log<T>(change: impl FnOnce(&mut crate::registers::Log) -> T) -> T {
    use {crate::registers::Log, core::cell::RefCell};
    std::thread_local!(static LOG: RefCell<Log> = const { RefCell::new(bytemuck::zeroed()) });
    LOG.with_borrow_mut(change)
}
