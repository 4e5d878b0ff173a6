//! The macros that build files and songs into a cart. A mistake in one is a compile error.

/// Makes a [`Sprite`](crate::Sprite) from a PNG file of any colour type. As in `include_bytes!`, the path is relative
/// to the source file. Pixels that are less than half opaque are transparent.
///
/// ```
/// # use pocket565_sdk::*;
/// const SHIPS: Sprite = include_sprite!("../examples/ships.png");
/// ```
#[macro_export]
macro_rules! include_sprite {
    ($path:literal $(,)?) => {
        $crate::pocket565_expand!(Sprite, sprite!($path))
    };
}

/// Makes a [`Font`](crate::Font) from a PNG file of cells, given their width and height, gaps included.
///
/// The cells are read row by row, as ASCII from the space on, or as the characters of a fourth argument. Opaque
/// pixels are ink; if all are opaque, the commonest colour is the paper. A font with only capitals uses them for
/// small letters too.
///
/// ```
/// # use pocket565_sdk::*;
/// const DIGITS: Font = include_font!("../examples/digits.png", 7, 10, "0123456789");
/// ```
#[macro_export]
macro_rules! include_font {
    ($path:literal, $width:literal, $height:literal $(, $letters:literal)? $(,)?) => {
        $crate::pocket565_expand!(Font, font!($path, $width, $height $(, $letters)?))
    };
}

/// Makes a [`Map`](crate::Map) from a `.tmx` file of the Tiled editor, with its tile sets and their pictures.
///
/// ```
/// # use pocket565_sdk::*;
/// const LEVEL: Map = include_map!("../examples/lamplight/level.tmx");
/// ```
#[macro_export]
macro_rules! include_map {
    ($path:literal $(,)?) => {
        $crate::pocket565_expand!(Map, map!($path))
    };
}

/// Makes a [`Song`](crate::Song) from a string of MML for each of up to four voices. The voices share one tempo, and
/// the song is as long as the longest.
///
/// | MML | |
/// |---|---|
/// | `c d e f g a b`, `r` | a note or a rest. `+` or `#` is sharp and `-` flat; `c8` is an eighth, and `c8.` half as long again |
/// | `c4&c16`, `c4^16` | one note of both lengths; `c&d` leaves no gap between two |
/// | `o4`, `>`, `<` | the octave from 0 to 8, one up, and one down. `o4 c` is middle C |
/// | `l4`, `t120` | the length of a note that has no number; quarter notes a minute |
/// | `v50`, `q7` | the volume, up to 100; how many eighths of its length a note is held for |
/// | `@square`, `@triangle`, `@noise`, `w50` | the wave, and the percentage of a square's cycle that is high |
/// | `@envelope 0,0,100,0` | attack and decay in milliseconds, the percentage sustained, and release in milliseconds |
/// | `[c d]3` | three times, or twice with no number |
/// | `$` | where the song loops back to; what is before it is an intro |
///
/// Each setting starts as it is shown here. Spaces and `|` are ignored, and so is the rest of a line after `;`.
///
/// ```
/// # use pocket565_sdk::*;
/// const THEME: Song = song!["t140 l8 g4 $ [c e g > c <]2", "@triangle o2 r4 l2 c g"];
/// ```
#[macro_export]
macro_rules! song {
    ($($voice:literal),+ $(,)?) => {
        $crate::pocket565_expand!(Song, song!($($voice),+))
    };
}

/// Gives a procedural macro the names that it expands to.
#[doc(hidden)]
#[macro_export]
macro_rules! pocket565_expand {
    ($type:ident, $name:ident!$arguments:tt) => {{
        const BUILT: $crate::$type = {
            #[allow(unused_imports)]
            use $crate::built::*;
            $crate::built::macros::$name!$arguments
        };
        BUILT
    }};
}
