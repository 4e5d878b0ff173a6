//! The statics behind `cart!`. A ROM has one thread and no imports,
//! so nothing runs beside a tick or inside it.

mod stack;

use crate::log::Writer;
use crate::registers::{Log, PANIC_MARK, Registers, SCRATCH_SIZE};
use crate::runner::{Hardware, Ports};
use crate::{Cart, Console};
use core::cell::{Cell, UnsafeCell};
use core::fmt::{Display, Write};
use core::mem::{MaybeUninit, offset_of};
use stack::Stack;

/// Any cart's stack has room for a state of this size, so a cart with one holds no code for a second stack.
const SMALL_STATE: usize = 8 * 1024;

/// The rows of the frame then start on the processor's cache lines.
#[repr(C, align(64))]
struct Aligned {
    registers: Registers,
}

// The hardware lives in scratch memory.
const _: () = assert!(
    size_of::<Hardware>() <= SCRATCH_SIZE && offset_of!(Registers, scratch).is_multiple_of(align_of::<Hardware>())
);

static mut ALIGNED: Aligned = Aligned { registers: Registers::ZERO };

fn registers() -> *mut Registers {
    (&raw mut ALIGNED).cast()
}

pub fn registers_address() -> usize {
    registers().expose_provenance()
}

pub fn with_log<T>(change: impl FnOnce(&mut Log) -> T) -> T {
    // SAFETY: only this function borrows the log, and no `change` calls it again.
    change(unsafe { &mut (*registers()).log })
}

/// Holds the cart. It is all zeros when empty, so it takes no room in the ROM file.
pub struct Slot<C> {
    is_filled: Cell<bool>,
    stack: Cell<Option<Stack>>,
    cart: UnsafeCell<MaybeUninit<C>>,
}

// SAFETY: there is one thread.
unsafe impl<C> Sync for Slot<C> {}

impl<C: Cart> Slot<C> {
    #[expect(clippy::declare_interior_mutable_const)]
    pub const EMPTY: Self =
        Self { is_filled: Cell::new(false), stack: Cell::new(None), cart: UnsafeCell::new(MaybeUninit::uninit()) };

    pub fn tick(&self) {
        if size_of::<C>() <= SMALL_STATE {
            return self.tick_on_this_stack();
        }
        if !self.is_filled.get() {
            self.stack.set(Stack::for_state(size_of::<C>()));
        }
        match self.stack.get() {
            Some(stack) => stack.run(|| self.tick_on_this_stack()),
            None => self.tick_on_this_stack(),
        }
    }

    #[inline(never)]
    fn tick_on_this_stack(&self) {
        // SAFETY: only the exported `tick` leads here, so these are the only references. The log is not among them.
        let (hardware, cart, ports) = unsafe {
            let Registers { seed, buttons, dry_run, ref mut save, ref mut samples, ref mut frame, .. } = *registers();
            let ports = Ports { seed, buttons, is_dry_run: dry_run != 0, save, samples, frame };
            let hardware = (&raw mut (*registers()).scratch).cast::<MaybeUninit<Hardware>>();
            (&mut *hardware, &mut *self.cart.get(), ports)
        };
        let is_first = !self.is_filled.replace(true);
        if is_first {
            catch_panics();
            hardware.write(Hardware::default());
        }
        // SAFETY: both are filled on the first tick, before they are used.
        unsafe { hardware.assume_init_mut() }.tick(ports, |console| {
            if is_first {
                boot(cart, console);
            }
            // SAFETY: as above.
            tick(unsafe { cart.assume_init_mut() }, console);
        });
    }
}

/// As an argument, the place is known to be the cart's alone, so the compiler can build the state right there.
#[inline(never)]
fn boot<C: Cart>(place: &mut MaybeUninit<C>, console: &mut Console) {
    place.write(C::boot(console));
}

/// A function of its own, so that `boot` does not run beneath its copies of the state.
#[inline(never)]
fn tick<C: Cart>(cart: &mut C, console: &mut Console) {
    cart.tick(console);
}

/// Without std, `cart!` has given the ROM a panic handler.
fn catch_panics() {
    #[cfg(feature = "std")]
    std::panic::set_hook(std::boxed::Box::new(|info| {
        crash(info.location(), &info.payload_as_str().unwrap_or("a panic with no message"))
    }));
}

pub fn crash(place: Option<impl Display>, message: &dyn Display) -> ! {
    // The cause matters more than the end of a full log.
    with_log(|log| log.length = log.length.min(500));
    if let Some(place) = place {
        let _ = write!(Writer, "{PANIC_MARK}{place}: {message}");
    }
    core::arch::wasm32::unreachable()
}

#[cfg(not(feature = "std"))]
#[doc(hidden)]
#[macro_export]
macro_rules! pocket565_panic_handler {
    () => {
        // If this is a duplicate, the cart links std: give pocket565-sdk `features = ["std"]` in Cargo.toml.
        #[panic_handler]
        fn a_cart_that_links_std_needs_the_sdks_std_feature(info: &::core::panic::PanicInfo) -> ! {
            $crate::rom::crash(info.location(), &info.message())
        }
    };
}

#[cfg(feature = "std")]
#[doc(hidden)]
#[macro_export]
macro_rules! pocket565_panic_handler {
    () => {};
}
