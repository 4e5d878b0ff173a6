//! The statics behind `cart!`, and the only unsafe code. A ROM has one thread and no imports,
//! so nothing runs beside a tick or inside it.

use crate::registers::{PANIC_MARK, Registers};
use crate::{Cart, Runner};
use core::cell::{Cell, UnsafeCell};
use core::{fmt::Write, mem::MaybeUninit, panic::PanicInfo};

static mut REGISTERS: Registers = Registers::ZERO;

pub fn registers_address() -> usize {
    (&raw mut REGISTERS).expose_provenance()
}

/// Holds the cart. Unlike an `Option`, it is all zeros when empty, so it takes no room in the ROM file.
pub struct Slot<C> {
    filled: Cell<bool>,
    runner: UnsafeCell<MaybeUninit<Runner<C>>>,
}

// SAFETY: there is one thread.
unsafe impl<C> Sync for Slot<C> {}

impl<C: Cart> Slot<C> {
    #[expect(clippy::declare_interior_mutable_const)]
    pub const EMPTY: Self = Self { filled: Cell::new(false), runner: UnsafeCell::new(MaybeUninit::uninit()) };

    pub fn tick(&self) {
        // SAFETY: only the exported `tick` calls this, so these are the only references.
        let runner = unsafe { &mut *self.runner.get() };
        // SAFETY: as above.
        let registers = unsafe { &mut *(registers_address() as *mut Registers) };
        if !self.filled.replace(true) {
            runner.write(Runner::default());
        }
        // SAFETY: filled just above, on the first tick.
        unsafe { runner.assume_init_mut() }.tick(registers);
    }
}

pub fn crash(info: &PanicInfo) -> ! {
    // SAFETY: the tick that borrowed the registers never resumes.
    let log = unsafe { &mut (*(registers_address() as *mut Registers)).log };
    // The cause matters more than the end of a full log.
    log.length = log.length.min(500);
    if let Some(place) = info.location() {
        let _ = write!(log, "{PANIC_MARK}{place}: {}", info.message());
    }
    core::arch::wasm32::unreachable()
}
