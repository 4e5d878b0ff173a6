//! Lets C hold the SDK's own values, whose layout only Rust knows. A mark before each shows that the SDK made it.

use crate::arguments::refuse;
use std::mem::ManuallyDrop;

/// A C struct of nothing but words, with room for a mark and a `Value`.
pub trait Sealed: Copy {
    type Value;
    const NAME: &str;
    const MARK: u32;
}

#[repr(C)]
struct Marked<T> {
    mark: u32,
    value: T,
}

union Overlay<S: Sealed> {
    sealed: S,
    marked: ManuallyDrop<Marked<S::Value>>,
}

pub const fn seal<S: Sealed>(value: S::Value) -> S {
    const { assert!(size_of::<Marked<S::Value>>() <= size_of::<S>() && align_of::<S::Value>() <= align_of::<S>()) };
    // SAFETY: any bytes are valid for a sealed struct's words.
    unsafe { Overlay { marked: ManuallyDrop::new(Marked { mark: S::MARK, value }) }.sealed }
}

#[inline(always)]
pub fn open<'a, S: Sealed>(call: &str, sealed: &'a S) -> &'a S::Value {
    let marked = std::ptr::from_ref(sealed).cast::<Marked<S::Value>>();
    // SAFETY: the mark is the first word. With it, the rest is what `seal` made.
    unsafe {
        if (*marked).mark != S::MARK {
            refuse_unmade(call, S::NAME);
        }
        &(*marked).value
    }
}

#[cold]
#[inline(never)]
fn refuse_unmade(call: &str, name: &str) -> ! {
    refuse(call, format_args!("the {name} was never set, or has been overwritten"))
}
