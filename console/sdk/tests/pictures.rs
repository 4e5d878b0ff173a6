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
    assert_draws(|screen| screen.text(0, 0, format_args!("Hi{}あ", 42), Font::SMALL, Color::WHITE), &[
        "#.#..#..#.#.###.###.",
        "#.#.....#.#...#.###.",
        "###.##..###.###.###.",
        "#.#..#....#.#...###.",
        "#.#.###...#.###.###.",
    ]);
}

#[test]
#[rustfmt::skip]
fn accents_a_heart_and_a_windows_line_end() {
    assert_draws(|screen| screen.text(0, 0, "é♥\r\n→", Font::REGULAR, Color::WHITE), &[
        "...#.......",
        "..#...##.##",
        ".###..#####",
        "#...#.#####",
        "#####..###.",
        "#.......#..",
        ".####......",
        "...........",
        "...........",
        "..#........",
        "...#.......",
        "#####......",
        "...#.......",
        "..#........",
        "...........",
        "...........",
    ]);
}

#[test]
fn no_two_glyphs_are_alike() {
    let letters =
        (' '..='\x7f').chain('¡'..='ÿ').chain("–—‘’“”•…‹›€←↑→↓♥".chars()).filter(|&letter| letter != '\u{ad}');
    for font in [Font::SMALL, Font::REGULAR] {
        let glyphs = letters.clone().map(|letter| {
            let mut frame = BLANK_FRAME;
            Screen::new(&mut frame).text(0, 0, letter, font, Color::WHITE);
            frame[..8].to_vec()
        });
        assert_eq!(glyphs.collect::<std::collections::HashSet<_>>().len(), letters.clone().count());
    }
}

#[test]
#[rustfmt::skip]
fn wrapped_and_centred_text() {
    assert_draws(|screen| screen.text(6, 0, "HIT IT", Font::SMALL.wrapped(16).centered(), Color::WHITE), &[
        "#.#.###.###.",
        "#.#..#...#..",
        "###..#...#..",
        "#.#..#...#..",
        "#.#.###..#..",
        "............",
        "..###.###...",
        "...#...#....",
    ]);
}

#[test]
fn cells_are_counted_row_by_row_and_any_other_is_empty() {
    const SHEET: Sprite = sprite!(['r' => Color::RED, 'k' => Color::BLACK], ["r.kk.", ".rrk.", "kkkkk"]);
    let pixels = |cell: Sprite| (0..cell.width()).map(|x| cell.pixel(x, 0)).collect::<Vec<_>>();
    assert_eq!(pixels(SHEET.cell(2, 1, 2)), [None, Some(Color::RED)]);
    assert_eq!(pixels(SHEET.cell(2, 1, 3).flip_x()), [Some(Color::BLACK), Some(Color::RED)]);
    for (width, height, number) in [(2, 1, 6), (2, 2, 2), (6, 1, 0), (0, 1, 0), (1, -1, 0), (1, 1, u32::MAX)] {
        assert_eq!(SHEET.cell(width, height, number).width(), 0);
    }
}

#[test]
fn a_translucent_sprite_fills_a_pictures_holes_only_if_it_is_half_opaque() {
    const DOTS: Sprite = sprite!(['#' => Color::WHITE], ["##"]);
    let mut picture = Picture::new(4, 1);
    picture.screen().fill_rect(1, 0, 2, 1, Color::BLACK);
    picture.screen().sprite(0, 0, DOTS.opacity(0.5));
    picture.screen().sprite(3, 0, DOTS.opacity(0.4));
    assert_draws(|screen| screen.sprite(0, 0, picture.sprite()), &["#gk.."]);
}

#[test]
fn a_mistake_in_ascii_art_is_named_by_row_and_letter() {
    for (rows, expected) in [
        (["#.", ".x"], r#"row 2 of this sprite, ".x", has 'x' in column 2, which is not in its palette"#),
        (["#.", "#.#"], r##"row 2 of this sprite, "#.#", is 3 long, but row 1 is 2"##),
        (["█.", "#."], r#"row 1 of this sprite, "█.", has a letter that is not ASCII"#),
    ] {
        let panic = std::panic::catch_unwind(|| built::ascii_pixels::<64>(&[('#', Color::RED)], &rows)).unwrap_err();
        assert_eq!(panic.downcast_ref::<String>().unwrap(), expected);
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
