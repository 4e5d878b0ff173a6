//! Memory for maps, songs and pictures, with a message when there is no more.

use crate::arguments::refuse;
use std::alloc::{GlobalAlloc, Layout};
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};

/// It takes only pages that it has added. Rust's own allocator would also take the linker's heap, which is `malloc`'s.
static HEAP: WasmDynamicTalc = new_wasm_dynamic_allocator();

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: it only passes calls on.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = unsafe { HEAP.alloc(layout) };
        if block.is_null() {
            refuse("a call of the SDK", "out of memory; the limit is in the Makefile, or in build.zig");
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { HEAP.dealloc(block, layout) }
    }
}
