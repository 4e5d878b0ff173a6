//! What things look like, as ASCII art.

use pocket565_sdk::*;

const LETTERS: [(Color, char); 5] =
    [(Color::BLUE, '.'), (Color::WHITE, '#'), (Color::RED, 'r'), (Color::BLACK, 'k'), (Color::GRAY, 'g')];

#[track_caller]
fn assert_draws(draw: impl Fn(&mut Screen), expected: &[&str]) {
    let mut frame = [[Color::BLUE; WIDTH]; HEIGHT];
    draw(&mut Screen::new(&mut frame));
    let letter = |color: &Color| LETTERS.iter().find(|known| known.0 == *color).map_or('?', |known| known.1);
    let rows = frame[..expected.len()].iter().map(|row| row[..expected[0].len()].iter().map(letter).collect());
    assert_eq!(rows.collect::<Vec<String>>(), expected);
}

#[test]
#[rustfmt::skip]
fn a_circle_and_a_line() {
    assert_draws(|screen| { screen.circle(3, 3, 3, Color::WHITE); screen.line(8, 0, 14, 3, Color::RED) }, &[
        "..###...r......",
        ".#...#...rr....",
        "#.....#....rr..",
        "#.....#......rr",
        "#.....#........",
        ".#...#.........",
        "..###..........",
    ]);
}

#[test]
#[rustfmt::skip]
fn text_with_a_number_and_a_character_that_the_font_lacks() {
    assert_draws(|screen| screen.text(0, 0, format_args!("Hi{}é", 42), Font::SMALL, Color::WHITE), &[
        "#.#..#..#.#.###.###.",
        "#.#.....#.#...#.###.",
        "###.##..###.###.###.",
        "#.#..#....#.#...###.",
        "#.#.###...#.###.###.",
    ]);
}

#[test]
fn no_two_glyphs_are_alike() {
    for font in [Font::SMALL, Font::REGULAR] {
        let glyphs = (' '..='\x7f').map(|letter| {
            let mut frame = BLANK_FRAME;
            Screen::new(&mut frame).text(0, 0, letter, font, Color::WHITE);
            frame[..8].to_vec()
        });
        assert_eq!(glyphs.collect::<std::collections::HashSet<_>>().len(), 96);
    }
}

#[test]
fn black_is_a_colour_like_any_other_in_ascii_art() {
    let sprite = sprite!(['k' => Color::BLACK, '1' => Color(1), 'r' => Color::RED], ["k.r", "1 k"]);
    assert_draws(|screen| screen.sprite(0, 0, sprite), &["k.r", "?.k"]);
}

#[test]
fn a_png_of_any_colour_type_is_a_sprite() {
    for (sprite, expected) in [
        (include_sprite!("png/rgba.png"), ["k#", "r."]),
        (include_sprite!("png/rgba16-interlaced.png"), ["k#", "r."]),
        (include_sprite!("png/palette.png"), ["k#", "r."]),
        (include_sprite!("png/rgb.png"), ["k#", "rg"]),
        (include_sprite!("png/gray-alpha.png"), ["k#", "g."]),
        (include_sprite!("png/gray1.png"), ["k#", "#k"]),
    ] {
        assert_draws(|screen| screen.sprite(0, 0, sprite), &expected);
    }
}
