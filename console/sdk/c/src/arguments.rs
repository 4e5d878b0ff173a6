//! Checks of what C passes, and the crash that names the call.

use pocket565_sdk::rom::crash;
use std::borrow::Cow;
use std::ffi::{CStr, c_char};
use std::fmt::Display;

#[cold]
#[inline(never)]
pub fn refuse(call: &str, cause: impl Display) -> ! {
    crash(Some(call), &cause)
}

pub unsafe fn reference<'a, T>(call: &str, pointer: *const T) -> &'a T {
    // SAFETY: the caller passes on C's promise.
    unsafe { pointer.as_ref() }.unwrap_or_else(|| refuse(call, "a pointer is null"))
}

pub unsafe fn mutable<'a, T>(call: &str, pointer: *mut T) -> &'a mut T {
    // SAFETY: as above.
    unsafe { pointer.as_mut() }.unwrap_or_else(|| refuse(call, "a pointer is null"))
}

pub unsafe fn slice<'a, T>(call: &str, start: *const T, count: usize) -> &'a [T] {
    if count == 0 {
        return &[];
    }
    let memory_size = core::arch::wasm32::memory_size::<0>() << 16;
    if start.is_null() || count > memory_size.saturating_sub(start.addr()) / size_of::<T>() {
        refuse(call, format_args!("there is no list of {count} at address {}", start.addr()));
    }
    // SAFETY: as above.
    unsafe { std::slice::from_raw_parts(start, count) }
}

/// What is not UTF-8 is drawn as a box.
pub unsafe fn text<'a>(call: &str, start: *const c_char) -> Cow<'a, str> {
    // SAFETY: as above.
    unsafe { CStr::from_ptr(reference(call, start)) }.to_string_lossy()
}

/// Crashes, with a place such as "game.c:12" and a message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_panic(place: *const c_char, message: *const c_char) -> ! {
    // SAFETY: as above.
    unsafe { refuse(&text("p565_panic", place), text("p565_panic", message)) }
}
