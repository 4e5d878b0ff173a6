//! Sprites.

use crate::lanes::{Lanes, and, between, if_equal, load, reverse, splat, store, unrolled};
use crate::screen::Area;
use crate::{Color, Screen, WIDTH};

/// Spare pixels at each end of a sprite's data, so that eight can be read around any real one.
const PADDING: usize = 8;

/// A picture with transparency, made by [`sprite!`](crate::sprite!) or [`include_sprite!`](crate::include_sprite!).
/// Flips and regions are cheap views of the same pixels.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pixels: &'static [u16],
    /// A colour that the picture does not use, and that marks its holes.
    transparent: u16,
    width: i32,
    height: i32,
    /// The index of the top left pixel, and what to add to it to go right and down.
    origin: i32,
    right: i32,
    down: i32,
}

impl Sprite {
    /// The width in pixels.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(sprite!(['#' => Color::RED], ["###", "#.."]).width(), 3);
    /// ```
    pub const fn width(self) -> i32 {
        self.width
    }

    /// The height in pixels.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(sprite!(['#' => Color::RED], ["###", "#.."]).height(), 2);
    /// ```
    pub const fn height(self) -> i32 {
        self.height
    }

    /// Swaps left and right.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const FACING_RIGHT: Sprite = sprite!(['#' => Color::RED], ["#.", "##", "#."]);
    /// const FACING_LEFT: Sprite = FACING_RIGHT.flip_x();
    /// ```
    #[must_use]
    pub const fn flip_x(self) -> Self {
        Self { origin: self.origin + (self.width - 1) * self.right, right: -self.right, ..self }
    }

    /// Swaps top and bottom.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const FACING_UP: Sprite = sprite!(['#' => Color::RED], [".#.", "###"]);
    /// const FACING_DOWN: Sprite = FACING_UP.flip_y();
    /// ```
    #[must_use]
    pub const fn flip_y(self) -> Self {
        Self { origin: self.origin + (self.height - 1) * self.down, down: -self.down, ..self }
    }

    /// A part of a sheet, such as one frame of an animation. What lies outside the sheet is cut off.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const SHEET: Sprite = sprite!(['#' => Color::RED], ["#..#", ".##."]);
    /// let frame = 1;
    /// assert_eq!(SHEET.region(2 * frame, 0, 2, 2).width(), 2);
    /// ```
    #[must_use]
    pub const fn region(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        const fn clamp(value: i32, low: i32, high: i32) -> i32 {
            if value < low {
                low
            } else if value > high {
                high
            } else {
                value
            }
        }
        let left = clamp(x, 0, self.width);
        let top = clamp(y, 0, self.height);
        Self {
            width: clamp(x.saturating_add(width), left, self.width) - left,
            height: clamp(y.saturating_add(height), top, self.height) - top,
            origin: self.origin + left * self.right + top * self.down,
            ..self
        }
    }

    #[doc(hidden)]
    pub const fn from_padded(pixels: &'static [u16], width: usize, transparent: u16) -> Self {
        let height = ((pixels.len() - 2 * PADDING) / width) as i32;
        let width = width as i32;
        Self { pixels, transparent, width, height, origin: PADDING as i32, right: 1, down: width }
    }

    #[doc(hidden)]
    pub const fn padded_length(pixels: usize) -> usize {
        pixels + 2 * PADDING
    }

    #[doc(hidden)]
    pub const fn pad<const N: usize>(pixels: &[u16]) -> [u16; N] {
        let mut padded = [0; N];
        let (_, after_padding) = padded.split_at_mut(PADDING);
        let (middle, _) = after_padding.split_at_mut(pixels.len());
        middle.copy_from_slice(pixels);
        padded
    }

    /// Returns the pixels of ASCII art, and the colour that stands for its holes.
    #[doc(hidden)]
    pub const fn paint<const N: usize>(palette: &[(char, Color)], rows: &[&str]) -> ([u16; N], u16) {
        let transparent = unused_color(palette);
        let width = rows[0].len();
        let mut pixels = [transparent; N];
        let mut index = 0;
        while index < N {
            let row = rows[index / width].as_bytes();
            assert!(row.len() == width, "the rows of a sprite must be equally long");
            let letter = row[index % width] as char;
            match color_of(letter, palette) {
                Some(Color(bits)) => pixels[index] = bits,
                None => assert!(letter == '.' || letter == ' ', "a sprite uses a letter that is not in its palette"),
            }
            index += 1;
        }
        (pixels, transparent)
    }
}

const fn color_of(wanted: char, mut palette: &[(char, Color)]) -> Option<Color> {
    while let [(letter, color), rest @ ..] = palette {
        if *letter == wanted {
            return Some(*color);
        }
        palette = rest;
    }
    None
}

const fn unused_color(palette: &[(char, Color)]) -> u16 {
    let mut candidate = 0;
    let mut unchecked = palette;
    while let [(_, Color(used)), rest @ ..] = unchecked {
        if *used == candidate {
            candidate += 1;
            unchecked = palette;
        } else {
            unchecked = rest;
        }
    }
    candidate
}

/// Makes a [`Sprite`] from a palette and rows of ASCII art. Dots and spaces are transparent.
///
/// ```
/// # use pocket565_sdk::*;
/// const HEART: Sprite = sprite!(['#' => Color::RED, 'o' => Color::WHITE], [
///     "##.##",
///     "#o###",
///     ".###.",
///     "..#..",
/// ]);
/// ```
#[macro_export]
macro_rules! sprite {
    ([$($letter:literal => $color:expr),* $(,)?], $rows:expr $(,)?) => {
        $crate::sprite!(&[$(($letter, $color)),*], $rows)
    };
    ($palette:expr, $rows:expr $(,)?) => {{
        const SPRITE_ROWS: &[&str] = &$rows;
        #[allow(long_running_const_eval)]
        const SPRITE_ART: ([u16; SPRITE_ROWS.len() * SPRITE_ROWS[0].len()], u16) =
            $crate::Sprite::paint($palette, SPRITE_ROWS);
        $crate::sprite_from_pixels!(&SPRITE_ART.0, SPRITE_ROWS[0].len(), SPRITE_ART.1)
    }};
}

/// Makes a [`Sprite`] from a PNG file of any colour type, at build time. As in `include_bytes!`, the path is
/// relative to the source file. Pixels that are less than half opaque are transparent.
///
/// ```
/// # use pocket565_sdk::*;
/// const SHIPS: Sprite = include_sprite!("../examples/ships.png");
/// ```
#[macro_export]
macro_rules! include_sprite {
    ($path:literal) => {{
        const SPRITE_FILE: (&[u16], usize, u16) = $crate::macros::decode_png!($path);
        $crate::sprite_from_pixels!(SPRITE_FILE.0, SPRITE_FILE.1, SPRITE_FILE.2)
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! sprite_from_pixels {
    ($pixels:expr, $width:expr, $transparent:expr) => {{
        static SPRITE_PIXELS: [u16; $crate::Sprite::padded_length($pixels.len())] = $crate::Sprite::pad($pixels);
        $crate::Sprite::from_padded(&SPRITE_PIXELS, $width, $transparent)
    }};
}

impl Screen<'_> {
    /// Draws a sprite, given its top left corner.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.sprite(10, 10, sprite!(['#' => Color::RED], ["#."]).flip_x());
    /// assert_eq!([screen.pixel(10, 10), screen.pixel(11, 10)], [Some(Color::BLACK), Some(Color::RED)]);
    /// ```
    #[inline(never)]
    pub fn sprite(&mut self, x: i32, y: i32, sprite: Sprite) {
        let (x, y) = self.on_frame(x, y);
        if let Some(area) = self.clip.intersect(x, y, sprite.width.into(), sprite.height.into()) {
            let top_row = sprite.origin + (area.top as i32 - y as i32) * sprite.down;
            if sprite.right > 0 {
                self.strips(area, sprite, |column| top_row + (column - x as i32), |lanes| lanes);
            } else {
                self.strips(area, sprite, |column| top_row - (column - x as i32) - 7, reverse);
            }
        }
    }

    /// Draws in upright strips of eight columns. `source` finds the top eight pixels of the strip at a column.
    #[inline(always)]
    fn strips(&mut self, area: Area, sprite: Sprite, source: impl Fn(i32) -> i32, arrange: impl Fn(Lanes) -> Lanes) {
        let rows = &mut self.frame[area.top..area.bottom];
        let transparent = splat(sprite.transparent);
        let mut left = area.left;
        while left < area.right {
            let column = left.min(WIDTH - 8);
            let inside = between(left - column, 8.min(area.right - column));
            let mut index = source(column as i32);
            unrolled(rows, |row| {
                let new = arrange(load(sprite.pixels, index as usize));
                let old = load(row, column);
                store::<8>(row, column, if_equal(and(new, inside), and(transparent, inside), old, new));
                index += sprite.down;
            });
            left += 8;
        }
    }
}
