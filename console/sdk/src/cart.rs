//! What a cart is, and what it is handed.

use crate::registers::{Log, Registers, Save};
use crate::{Buttons, Screen, Sound};
use core::fmt::{Display, Write};

#[doc(hidden)]
pub const TITLE_BYTES: usize = 100;

/// A game. Name it in [`cart!`](crate::cart!) to make it a ROM.
pub trait Cart {
    /// Makes the game's state, at the start of the first tick. The [crate's front page](crate) has an example.
    fn boot(console: &mut Console) -> Self;

    /// Runs 60 times a second. The [crate's front page](crate) has an example.
    fn tick(&mut self, console: &mut Console);
}

/// The hardware, lent to a cart for one tick.
pub struct Console<'a> {
    /// Keeps its pixels between ticks; its camera and clip start afresh on each.
    pub screen: Screen<'a>,
    /// What the player holds.
    pub buttons: Buttons,
    /// Four voices.
    pub sound: &'a mut Sound,
    /// Outlives power-off. It may change between any two ticks, so read it when you need it and keep no copy.
    pub save: &'a mut Save,
    /// Seed your random generator with this, and every play-through can be replayed.
    pub seed: u64,
    /// This tick's number, from 1, as crash messages and test reports give it.
    pub tick: u32,
    log: &'a mut Log,
}

impl Console<'_> {
    /// Prints a line on the emulator's standard error: up to 1008 bytes a tick.
    ///
    /// ```
    /// fn tick(console: &mut pocket565_sdk::Console) {
    ///     let seed = console.seed;
    ///     console.log(format_args!("the seed is {seed}"));
    /// }
    /// ```
    pub fn log(&mut self, line: impl Display) {
        let _ = writeln!(self.log, "{line}");
    }
}

/// Drives a cart from a register block: inside a ROM, or natively in a unit test.
pub struct Runner<C> {
    cart: Option<C>,
    buttons: Buttons,
    sound: Sound,
    ticks: u32,
}

impl<C> Default for Runner<C> {
    fn default() -> Self {
        Self { cart: None, buttons: Buttons::default(), sound: Sound::default(), ticks: 0 }
    }
}

impl<C: Cart> Runner<C> {
    /// Runs one tick, booting the cart if it is the first, and returns the cart.
    ///
    /// ```
    /// use pocket565_sdk::{Button, Cart, Console, Runner, registers::Registers};
    ///
    /// struct Presses { count: u32 }
    ///
    /// impl Cart for Presses {
    ///     fn boot(_: &mut Console) -> Self { Presses { count: 0 } }
    ///     fn tick(&mut self, console: &mut Console) { self.count += console.buttons.just_pressed(Button::A) as u32 }
    /// }
    ///
    /// let mut runner = Runner::<Presses>::default();
    /// let mut registers = Registers::ZERO;
    /// registers.buttons = Button::A.bit();
    /// runner.tick(&mut registers);
    /// assert_eq!(runner.tick(&mut registers).count, 1);
    /// ```
    pub fn tick(&mut self, registers: &mut Registers) -> &C {
        self.buttons = Buttons { before: self.buttons.now, now: registers.buttons };
        self.ticks = self.ticks.wrapping_add(1);
        let mut console = Console {
            screen: Screen::new(&mut registers.frame),
            buttons: self.buttons,
            sound: &mut self.sound,
            save: &mut registers.save,
            seed: registers.seed,
            tick: self.ticks,
            log: &mut registers.log,
        };
        let cart = self.cart.get_or_insert_with(|| C::boot(&mut console));
        cart.tick(&mut console);
        self.sound.mix(&mut registers.samples);
        cart
    }
}

/// Exports a [`Cart`] as a ROM, with a panic handler. A title of up to 100 bytes, if it has one, names its window.
///
/// ```
/// # use pocket565_sdk::*;
/// # struct Game;
/// # impl Cart for Game { fn boot(_: &mut Console) -> Self { Game } fn tick(&mut self, _: &mut Console) {} }
/// cart!(Game, title = "Star Catcher");
/// ```
#[macro_export]
macro_rules! cart {
    ($cart:ty, title = $title:expr $(,)?) => {
        $crate::cart!($cart);

        const _: () = {
            const CART_TITLE_TEXT: &[u8] = $title.as_bytes();
            assert!(CART_TITLE_TEXT.len() <= $crate::TITLE_BYTES, "a title can have at most 100 bytes");

            #[cfg(target_family = "wasm")]
            #[unsafe(link_section = "pocket565.title")]
            #[allow(dead_code)]
            static SECTION: [u8; CART_TITLE_TEXT.len()] = *CART_TITLE_TEXT.first_chunk().unwrap();
        };
    };
    ($cart:ty) => {
        #[cfg(target_family = "wasm")]
        const _: () = {
            static SLOT: $crate::rom::Slot<$cart> = $crate::rom::Slot::EMPTY;

            #[unsafe(export_name = "console_v1")]
            extern "C" fn export_console_v1() -> usize {
                $crate::rom::registers_address()
            }

            #[unsafe(export_name = "tick")]
            extern "C" fn export_tick() {
                SLOT.tick()
            }

            #[panic_handler]
            fn handle_panic(info: &::core::panic::PanicInfo) -> ! {
                $crate::rom::crash(info)
            }
        };

        // A native build takes its panic handler from std, and counts the cart as used.
        #[cfg(not(target_family = "wasm"))]
        const _: () = {
            extern crate std;
            let _ = $crate::Runner::<$cart>::tick;
        };
    };
}
