//! The tick, the buttons, the save and the log.

use crate::arguments::{refuse, slice};
use crate::color::P565Color;
use pocket565_sdk::rom::{Slot, registers_address, with_log};
use pocket565_sdk::{Button, Cart, Console, Screen};
use std::ffi::c_char;
use std::ptr::null_mut;

pub const P565_WIDTH: i32 = 160;
pub const P565_HEIGHT: i32 = 128;
pub const P565_SAVE_SIZE: i32 = 1024;
pub const P565_SAMPLES_PER_TICK: i32 = 800;

pub type P565Button = u32;
pub const P565_UP: P565Button = 1;
pub const P565_DOWN: P565Button = 2;
pub const P565_LEFT: P565Button = 4;
pub const P565_RIGHT: P565Button = 8;
pub const P565_A: P565Button = 16;
pub const P565_B: P565Button = 32;
pub const P565_START: P565Button = 64;
pub const P565_SELECT: P565Button = 128;

unsafe extern "C" {
    /// Yours to define. It runs once, at the start of the first tick, after any C++ constructors.
    fn cart_boot();
    /// Yours to define. It runs 60 times a second, the first tick too.
    fn cart_tick();
    /// The linker's.
    fn __wasm_call_ctors();
}

// All of a cart's code runs within a tick, constructors too, so these are set whenever it can call.
static mut CONSOLE: *mut Console = null_mut();
static mut TARGET: *mut Screen = null_mut();

struct Foreign;

impl Cart for Foreign {
    fn boot(console: &mut Console) -> Self {
        lend(console);
        // The SDK's own files and lines would mean nothing to the cart's author.
        std::panic::set_hook(Box::new(|info| refuse("a call of the SDK", info.payload_as_str().unwrap_or_default())));
        // SAFETY: the linker and the cart define these.
        unsafe {
            __wasm_call_ctors();
            cart_boot();
        }
        Self
    }

    fn tick(&mut self, console: &mut Console) {
        lend(console);
        // SAFETY: as above.
        unsafe { cart_tick() }
    }
}

fn lend(console: &mut Console) {
    // SAFETY: there is one thread, and Rust leaves the console alone until the cart returns.
    unsafe { CONSOLE = std::ptr::from_mut(console).cast() };
    draw_on(&mut self::console().screen);
}

/// The reference must not be kept across a call into C.
pub fn console() -> &'static mut Console<'static> {
    // SAFETY: see `lend`.
    unsafe { &mut *CONSOLE }
}

/// The screen, or the picture that is being drawn on.
#[inline(always)]
pub fn screen() -> &'static mut Screen<'static> {
    // SAFETY: see `lend`.
    unsafe { &mut *TARGET }
}

pub fn draw_on(target: &'static mut Screen<'static>) {
    // SAFETY: there is one thread.
    unsafe { TARGET = target };
}

/// For `P565_CART`.
#[unsafe(no_mangle)]
pub extern "C" fn p565_registers() -> usize {
    registers_address()
}

/// For `P565_CART`.
#[unsafe(no_mangle)]
pub extern "C" fn p565_run_tick() {
    static SLOT: Slot<Foreign> = Slot::EMPTY;
    SLOT.tick();
}

fn button(call: &str, bit: P565Button) -> Button {
    let found = Button::ALL.into_iter().find(|button| u32::from(button.bit()) == bit);
    found.unwrap_or_else(|| refuse(call, format_args!("{bit} is not one button, such as P565_A")))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_held(which: P565Button) -> bool {
    console().buttons.held(button("p565_held", which))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_just_pressed(which: P565Button) -> bool {
    console().buttons.just_pressed(button("p565_just_pressed", which))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_just_released(which: P565Button) -> bool {
    console().buttons.just_released(button("p565_just_released", which))
}

/// For menus: a press, and then 12 a second after a third of one.
#[unsafe(no_mangle)]
pub extern "C" fn p565_repeated(which: P565Button) -> bool {
    console().repeated(button("p565_repeated", which))
}

/// With this one; 0 if it is up.
#[unsafe(no_mangle)]
pub extern "C" fn p565_ticks_held(which: P565Button) -> u32 {
    console().ticks_held(button("p565_ticks_held", which))
}

/// Seed your random generator with this, and every play-through can be replayed.
#[unsafe(no_mangle)]
pub extern "C" fn p565_seed() -> u64 {
    console().seed
}

/// From 1, as crash messages give it.
#[unsafe(no_mangle)]
pub extern "C" fn p565_tick_number() -> u32 {
    console().tick
}

/// 1024 bytes that outlive power-off. They may change between ticks, so keep no copy.
#[unsafe(no_mangle)]
pub extern "C" fn p565_save() -> *mut u8 {
    console().save.as_mut_ptr()
}

/// This tick's 800 samples at 48 kHz, silent at first. The voices are added to them.
#[unsafe(no_mangle)]
pub extern "C" fn p565_samples() -> *mut i16 {
    console().samples.as_mut_ptr()
}

/// The 160×128 pixels, row by row, past the camera and the clip.
#[unsafe(no_mangle)]
pub extern "C" fn p565_pixels() -> *mut P565Color {
    screen().pixels_mut().as_mut_ptr().cast()
}

/// Prints in the terminal, up to 1008 bytes a tick. In C, `printf` does the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_log(text: *const c_char, length: usize) {
    // SAFETY: C's promise.
    let bytes = unsafe { slice("p565_log", text.cast(), length) };
    with_log(|log| log.push(bytes));
}
