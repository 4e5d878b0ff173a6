//! Colour arithmetic on eight pixels. It rounds as [`Color::mix`] does.

use super::color::{FULL, Weight};
use super::lanes::Lanes;
use crate::Color;
use core::ops::{Add, Mul};

#[derive(Clone, Copy)]
pub struct Channels {
    red: Lanes,
    green: Lanes,
    blue: Lanes,
}

impl Channels {
    #[inline(always)]
    pub fn of(pixels: Lanes) -> Self {
        Self { red: pixels >> 11, green: pixels >> 5 & Lanes::splat(63), blue: pixels & Lanes::splat(31) }
    }

    #[inline(always)]
    pub fn all(weight: Weight) -> Self {
        Self::splat([weight; 3])
    }

    /// The weights that multiplying by this colour stands for.
    #[inline(always)]
    pub fn weights_of(tint: Color) -> Self {
        Self::splat(tint.to_rgb().map(|level| Weight::from(level) + Weight::from(level >> 7)))
    }

    /// Red's weights are eight times as large, so that its product is already where it belongs in a pixel.
    #[inline(always)]
    fn splat([red, green, blue]: [u16; 3]) -> Self {
        Self { red: Lanes::splat(red << 3), green: Lanes::splat(green), blue: Lanes::splat(blue) }
    }

    /// What to add to weighted channels so that [`pixels`](Self::pixels) rounds them to the nearest.
    #[inline(always)]
    pub fn half() -> Self {
        Self::all(FULL / 2)
    }

    /// Packs channels that were multiplied by weights.
    #[inline(always)]
    pub fn pixels(self) -> Lanes {
        self.red & Lanes::splat(0xf800) | self.green >> 3 & Lanes::splat(0x07e0) | self.blue >> 8
    }
}

impl Add for Channels {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { red: self.red + other.red, green: self.green + other.green, blue: self.blue + other.blue }
    }
}

impl Mul for Channels {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self { red: self.red * other.red, green: self.green * other.green, blue: self.blue * other.blue }
    }
}
