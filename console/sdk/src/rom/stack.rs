//! A second stack, for a cart whose state is too large to be built on the one that the linker gave it.

use crate::registers::MEMORY_SIZE;
use core::arch::wasm32::{memory_grow, memory_size};
use core::ptr::with_exposed_provenance_mut;

const PAGE: usize = 64 * 1024;
/// How often a state may be copied on its way out of `boot`, with room to spare.
const COPIES: usize = 6;
/// The linker's stack ends at address 0, where an overflow traps. This one ends at a page of marks, checked each tick.
const MARK: u64 = 0x5afe_57ac_0565_e4d5;
type Guard = [u64; PAGE / 8];

#[derive(Clone, Copy)]
pub struct Stack {
    bottom: usize,
    size: usize,
}

impl Stack {
    /// `None` if the linker's stack is large enough, or if no other would be.
    pub fn for_state(state: usize) -> Option<Self> {
        let linked = psm::stack_pointer().addr();
        // A quarter of what is free stays for the heap.
        let spare = MEMORY_SIZE.saturating_sub(memory_size::<0>() * PAGE) / 4 * 3;
        let pages = (linked + COPIES * state).min(spare) / PAGE + 1;
        if linked > COPIES * state || pages * PAGE < linked + state {
            return None;
        }
        let bottom = memory_grow::<0>(pages).checked_mul(PAGE)?;
        let stack = Self { bottom, size: pages * PAGE };
        // SAFETY: those pages are new, and nothing else will use them.
        unsafe { &mut *stack.guard() }.fill(MARK);
        Some(stack)
    }

    pub fn run(self, work: impl FnOnce()) {
        // SAFETY: the pages are aligned and are this stack's own, and a ROM's panic never unwinds.
        let guard = unsafe {
            psm::on_stack(self.guard().cast(), self.size, work);
            &*self.guard()
        };
        let damage = guard.iter().fold(0, |damage, word| damage | word ^ MARK);
        assert!(damage == 0, "stack overflow (endless recursion, or too small a stack?)");
    }

    fn guard(self) -> *mut Guard {
        with_exposed_provenance_mut(self.bottom)
    }
}
