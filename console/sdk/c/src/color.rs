//! Colours.

use pocket565_sdk::Color;

/// RGB565, with red in the high bits.
pub type P565Color = u16;

pub const P565_BLACK: P565Color = 0x0000;
pub const P565_GRAY: P565Color = 0x8410;
pub const P565_WHITE: P565Color = 0xffff;
pub const P565_RED: P565Color = 0xf800;
pub const P565_ORANGE: P565Color = 0xfc00;
pub const P565_YELLOW: P565Color = 0xffe0;
pub const P565_GREEN: P565Color = 0x07e0;
pub const P565_CYAN: P565Color = 0x07ff;
pub const P565_BLUE: P565Color = 0x001f;
pub const P565_MAGENTA: P565Color = 0xf81f;
/// A picture's transparent pixels. Drawing in it erases.
pub const P565_HOLE: P565Color = 0xf83e;

#[unsafe(no_mangle)]
pub extern "C" fn p565_rgb(red: u8, green: u8, blue: u8) -> P565Color {
    Color::rgb(red, green, blue).0
}

/// Widens a colour to 0xRRGGBB.
#[unsafe(no_mangle)]
pub extern "C" fn p565_to_hex(color: P565Color) -> u32 {
    let [red, green, blue] = Color(color).to_rgb();
    u32::from_be_bytes([0, red, green, blue])
}

/// Amounts go from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn p565_mix(color: P565Color, other: P565Color, amount: f32) -> P565Color {
    Color(color).mix(Color(other), amount).0
}
