//! RGB565 colours.

use super::lanes::Lanes;
use bytemuck::{Pod, Zeroable};

/// A pixel: five bits of red (the highest), six of green and five of blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Color(pub u16);

#[allow(missing_docs)]
impl Color {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const GRAY: Self = Self::hex(0x808080);
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const RED: Self = Self::hex(0xff0000);
    pub const ORANGE: Self = Self::hex(0xff8000);
    pub const YELLOW: Self = Self::hex(0xffff00);
    pub const GREEN: Self = Self::hex(0x00ff00);
    pub const CYAN: Self = Self::hex(0x00ffff);
    pub const BLUE: Self = Self::hex(0x0000ff);
    pub const MAGENTA: Self = Self::hex(0xff00ff);

    /// Keeps the high bits of each 8-bit channel.
    ///
    /// ```
    /// # use pocket565_sdk::Color;
    /// assert_eq!(Color::rgb(255, 0, 0), Color(0xf800));
    /// ```
    #[inline]
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self((red as u16 >> 3) << 11 | (green as u16 >> 2) << 5 | blue as u16 >> 3)
    }

    /// Takes `0xRRGGBB`, as paint programs show it.
    ///
    /// ```
    /// # use pocket565_sdk::Color;
    /// assert_eq!(Color::hex(0x3366ff), Color::rgb(0x33, 0x66, 0xff));
    /// ```
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        Self::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// Widens each channel to 8 bits by repeating its high bits.
    ///
    /// ```
    /// # use pocket565_sdk::Color;
    /// assert_eq!(Color(0xffff).to_rgb(), [255, 255, 255]);
    /// assert_eq!(Color(0x8410).to_rgb(), [0x84, 0x82, 0x84]);
    /// ```
    #[inline]
    pub const fn to_rgb(self) -> [u8; 3] {
        let Self(bits) = self;
        let red = (bits >> 11) as u8;
        let green = (bits >> 5) as u8 & 63;
        let blue = bits as u8 & 31;
        [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]
    }

    /// This colour at an amount of 0, the other at 1, and evenly between. Any other amount counts as the nearer end,
    /// and NaN as 0.
    ///
    /// ```
    /// # use pocket565_sdk::Color;
    /// const DUSK: Color = Color::ORANGE.mix(Color::BLUE, 0.25);
    /// assert_eq!(Color::BLACK.mix(Color::WHITE, 0.5), Color::GRAY);
    /// ```
    #[inline]
    #[must_use]
    pub const fn mix(self, other: Self, amount: f32) -> Self {
        const fn channel(Color(from): Color, Color(to): Color, mask: u16, weight: Weight) -> u16 {
            let place = mask.trailing_zeros();
            let sum = ((from & mask) >> place) * (FULL - weight) + ((to & mask) >> place) * weight;
            ((sum + FULL / 2) / FULL) << place
        }
        let weight = weight(amount);
        let red = channel(self, other, 0xf800, weight);
        let green = channel(self, other, 0x07e0, weight);
        let blue = channel(self, other, 0x001f, weight);
        Self(red | green | blue)
    }

    #[inline(always)]
    pub(crate) fn lanes(self) -> Lanes {
        Lanes::splat(self.0)
    }
}

/// A share of a colour, out of [`FULL`].
pub type Weight = u16;
pub const FULL: Weight = 256;

#[inline]
pub const fn weight(amount: f32) -> Weight {
    if amount >= 1.0 { FULL } else { (amount * FULL as f32 + 0.5) as Weight }
}
