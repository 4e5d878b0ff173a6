//! Every limit on a ROM. Only [`CALL_TIME`] depends on the computer.

use super::Work;
use std::time::Duration;

/// For each call into a cart: about a second of ordinary code.
pub const CALL_WORK: Work = Work { units: 10_000_000_000 };
/// The last resort, for code that is slow for the work that it does. It counts CPU time where there is such a clock.
pub const CALL_TIME: Duration = Duration::from_secs(5);

/// The ROM file.
pub const FILE_BYTES: usize = 16 << 20;
/// Its code section.
pub const CODE_BYTES: usize = 2 << 20;
/// Its title.
pub const TITLE_BYTES: usize = pocket565_sdk::TITLE_BYTES;
/// WebAssembly's unit of memory.
pub const PAGE_BYTES: usize = 64 << 10;
/// Its memory, at first and after growing.
pub const MEMORY_BYTES: usize = pocket565_sdk::registers::MEMORY_SIZE;
/// In all tables, and again in all element segments.
pub const TABLE_ENTRIES: u64 = 65_536;
/// The parameters and locals of one function. Engines take 50,000, and the pass needs five.
pub const LOCALS: u32 = 49_995;

/// Each of types, functions, globals, exports and segments. This and the rest keep compiling quick.
pub const ITEMS: u32 = 32_768;
/// The parameters and results of one function type.
pub const SIGNATURE_VALUES: usize = 64;
/// The weight of one function. A million is about a tenth of a second of compiling.
pub const FUNCTION_WEIGHT: u64 = 16_000_000;
/// The weight of all functions.
pub const TOTAL_WEIGHT: u64 = 96_000_000;
