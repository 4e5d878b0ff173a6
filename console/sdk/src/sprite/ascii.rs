//! Sprites from ASCII art, worked out by the compiler.

use super::grid::PADDING;
use crate::{Color, message::Message};

/// Makes a [`Sprite`](crate::Sprite) from a palette and rows of ASCII art. Dots and spaces are transparent.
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
        static SPRITE_PIXELS: [$crate::Color; $crate::built::ascii_length(SPRITE_ROWS)] =
            $crate::built::ascii_pixels($palette, SPRITE_ROWS);
        const { $crate::built::Grid::new(&SPRITE_PIXELS, SPRITE_ROWS[0].len()).sprite() }
    }};
}

#[doc(hidden)]
pub const fn ascii_length(rows: &[&str]) -> usize {
    assert!(!rows.is_empty() && !rows[0].is_empty(), "a sprite needs at least one letter in its first row");
    rows.len() * rows[0].len() + 2 * PADDING
}

/// The pixels for a [`Grid`](super::grid::Grid).
#[doc(hidden)]
pub const fn ascii_pixels<const LENGTH: usize>(palette: &[(char, Color)], rows: &[&str]) -> [Color; LENGTH] {
    let width = rows[0].len();
    let mut pixels = [Color(unused_color(palette)); LENGTH];
    let mut y = 0;
    while y < rows.len() {
        let row = rows[y].as_bytes();
        if !row.is_ascii() {
            about_row(y, rows[y]).text("has a letter that is not ASCII").panic();
        }
        if row.len() != width {
            about_row(y, rows[y]).text("is ").number(row.len()).text(" long, but row 1 is ").number(width).panic();
        }
        let mut x = 0;
        while x < width {
            if let Some(color) = color_of(row[x] as char, palette) {
                pixels[PADDING + y * width + x] = color;
            } else if row[x] != b'.' && row[x] != b' ' {
                let message = about_row(y, rows[y]).text("has '").letter(row[x] as char).text("' in column ");
                message.number(x + 1).text(", which is not in its palette").panic();
            }
            x += 1;
        }
        y += 1;
    }
    pixels
}

const fn about_row(index: usize, row: &str) -> Message {
    Message::new("row ").number(index + 1).text(" of this sprite, \"").text(row).text("\", ")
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
