//! What a cart is, and what it is handed.

use crate::registers::{Samples, Save};
use crate::{Button, Buttons, Screen, Sound};
use core::fmt::Display;

/// Ticks before a held button starts to repeat, and between repeats.
const REPEAT_DELAY: u32 = 20;
const REPEAT_INTERVAL: u32 = 5;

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
    /// This tick's 800 samples, at 48 kHz and silent so far. Write your own here, and the voices are added to them.
    pub samples: &'a mut Samples,
    /// Outlives power-off. It may change between any two ticks, so read it when you need it and keep no copy.
    pub save: &'a mut Save,
    /// Seed your random generator with this, and every play-through can be replayed.
    pub seed: u64,
    /// This tick's number, from 1, as crash messages and test reports give it.
    pub tick: u32,
    pub(crate) ticks_held: &'a [u32; Button::ALL.len()],
}

impl Console<'_> {
    /// Prints a line, as [`log!`](crate::log!) does.
    ///
    /// ```
    /// fn tick(console: &mut pocket565_sdk::Console) {
    ///     console.log(console.tick);
    /// }
    /// ```
    pub fn log(&self, line: impl Display) {
        crate::log!("{line}");
    }

    /// Whether a button just went down, or repeats as a key does: after a third of a second, 12 times a second.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// fn choose(console: &Console, choice: usize) -> usize {
    ///     if console.repeated(Button::Down) { (choice + 1) % 5 } else { choice }
    /// }
    /// ```
    pub fn repeated(&self, button: Button) -> bool {
        match self.ticks_held(button) {
            1 => true,
            ticks => ticks > REPEAT_DELAY && (ticks - 1 - REPEAT_DELAY).is_multiple_of(REPEAT_INTERVAL),
        }
    }

    /// How many ticks a button has been down for, with this one; 0 if it is up.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// fn is_charged(console: &Console) -> bool {
    ///     console.ticks_held(Button::B) >= 60
    /// }
    /// ```
    pub fn ticks_held(&self, button: Button) -> u32 {
        self.ticks_held[button as usize]
    }
}

/// Exports a [`Cart`] as a ROM, whose panics show their place. A title of up to 100 bytes, if it has one, names its window.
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

            $crate::pocket565_panic_handler!();
        };

        // A native build takes its panic handler from std, and counts the cart as used.
        #[cfg(not(target_family = "wasm"))]
        const _: () = {
            extern crate std;
            let _ = $crate::Runner::<$cart>::tick;
        };
    };
}
