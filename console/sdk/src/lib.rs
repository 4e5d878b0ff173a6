//! Write carts for Pocket565: a 160×128 screen, eight buttons, four voices and 60 ticks a second.
//!
//! A cart is a type that implements [`Cart`]. On each tick it is handed the [`Console`].
//!
//! ```
//! use pocket565_sdk::{Button, Cart, Color, Console, cart};
//!
//! struct Dot { x: i32 }
//!
//! impl Cart for Dot {
//!     fn boot(_: &mut Console) -> Self { Dot { x: 76 } }
//!
//!     fn tick(&mut self, console: &mut Console) {
//!         if console.buttons.held(Button::Right) { self.x += 1; }
//!         console.screen.clear(Color::BLACK);
//!         console.screen.fill_rect(self.x, 60, 8, 8, Color::WHITE);
//!     }
//! }
//!
//! cart!(Dot);
//! ```
#![no_std]
#![deny(missing_docs, unsafe_code)]

mod buttons;
mod cart;
mod circle;
mod color;
mod draw_target;
mod fonts;
mod lanes;
mod line;
mod rect;
pub mod registers;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
#[allow(unsafe_code)]
pub mod rom;
mod screen;
mod sound;
mod sprite;
mod text;

pub use buttons::{Button, Buttons};
pub use cart::{Cart, Console, Runner, TITLE_BYTES};
pub use color::Color;
pub use embedded_graphics;
#[doc(hidden)]
pub use pocket565_macros as macros;
pub use screen::{BLANK_FRAME, Frame, HEIGHT, Screen, WIDTH};
pub use sound::{Sound, Tone};
pub use sprite::Sprite;
pub use text::Font;

macro_rules! sources {
    ($($name:literal)*) => {
        /// This SDK's source files, for `pocket565 new` to copy.
        #[doc(hidden)]
        pub const SOURCES: &[(&str, &str)] = &[
            ("macros/src/lib.rs", macros::own_source!()),
            $((concat!("src/", $name, ".rs"), include_str!(concat!($name, ".rs")))),*
        ];
    };
}
sources!("lib" "buttons" "cart" "circle" "color" "draw_target" "fonts" "lanes" "line" "rect" "registers" "rom"
    "screen" "sound" "sprite" "text");
