use super::*;
use call::FONTS;

const TEXT: &str = "([ -~é♥€中\t🐍]{0,45}|[Aaz ]{0,60})(\r?\n[!-~ é]{0,9}){0,3}";

/// Rows of bits. The sheet's own come from its rule, and the built-in ones from drawing each alone.
fn glyph(font: usize, letter: char) -> Vec<Vec<bool>> {
    let [width, height] = [FONTS[font].width, FONTS[font].height].map(|size| size as usize);
    let cell = "Aé€z 中".chars().position(|known| known == letter || (known, letter) == ('A', 'a'));
    let mut frame = BLANK_FRAME;
    Screen::new(&mut frame).text(0, 0, letter, FONTS[font], INK);
    let is_ink = |x: usize, y: usize| match cell {
        Some(cell) if font == 2 => (x * x + 3 * y + cell).is_multiple_of(4),
        _ => frame[y][x] == INK,
    };
    (0..height).map(|y| (0..width).map(|x| is_ink(x, y)).collect()).collect()
}

/// Each line, and how many characters come before it.
fn lines(text: &str, room: usize) -> Vec<(usize, Vec<char>)> {
    let mut lines = Vec::new();
    let mut start = 0;
    for paragraph in text.replace('\r', "").split('\n') {
        let mut rest: &[char] = &paragraph.chars().collect::<Vec<_>>();
        loop {
            let Some(first_over) = (room..rest.len()).find(|&index| rest[index] != ' ') else {
                let length = if rest.len() > room { without_last_spaces(rest) } else { rest.len() };
                lines.push((start, rest[..length].to_vec()));
                start += rest.len() + 1;
                break;
            };
            let next = rest[..first_over].iter().rposition(|&letter| letter == ' ').map_or(room, |space| space + 1);
            lines.push((start, rest[..without_last_spaces(&rest[..next])].to_vec()));
            start += next;
            rest = &rest[next..];
        }
    }
    lines
}

fn without_last_spaces(letters: &[char]) -> usize {
    letters.iter().rposition(|&letter| letter != ' ').map_or(0, |last| last + 1)
}

/// The numbers are those of [`Kind::LaidOutText`].
fn check_text(view: View, kind: Kind, numbers: [i32; 7], text: &str) {
    let [x, y, index, scale, wrap, alignment, revealed] = numbers;
    let call = Call::new(view, kind, &numbers).with_text(text);
    let font = call.font();
    if scale <= 0 {
        return compare(call, |_, _| None);
    }
    let lines = lines(text, if wrap == -1 { usize::MAX } else { (wrap / font.width).max(1) as usize });
    let glyphs: std::collections::HashMap<_, _> =
        text.chars().map(|letter| (letter, glyph(index as usize, letter))).collect();
    let [width, height, scale] = [font.width, font.height, scale].map(i128::from);
    compare(call, |px, py| {
        let down = py - i128::from(y);
        let (start, line) = lines.get(usize::try_from(down.div_euclid(height)).ok()?)?;
        let across = px - i128::from(x) + line.len() as i128 * width * i128::from(alignment) / 2;
        let place = usize::try_from(across.div_euclid(width)).ok()?;
        let is_ink = glyphs[line.get(place)?][(down % height / scale) as usize][(across % width / scale) as usize];
        (is_ink && start + place < revealed as u32 as usize).then_some(INK)
    });
    let longest = lines.iter().map(|(_, line)| line.len()).max().unwrap();
    let plain = if matches!(kind, Kind::Text) { FONTS[index as usize] } else { font };
    assert_eq!(plain.measure(text), font.width.saturating_mul(longest as i32));
    assert_eq!(plain.measure_height(text), font.height.saturating_mul(lines.len() as i32));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn plain(view in view(), x in number(), y in number(), font in 0..3, text in TEXT) {
        check_text(view, Kind::Text, [x, y, font, 1, -1, 0, -1], &text);
    }

    #[test]
    fn laid_out(
        view in view(),
        [x, y] in [number(), number()],
        [font, alignment] in [0..3, 0..3],
        scale in prop_oneof![4 => 1..4, 1 => number()],
        [wrap, revealed] in [prop_oneof![Just(-1), number()], prop_oneof![Just(-1), number()]],
        text in TEXT,
    ) {
        check_text(view, Kind::LaidOutText, [x, y, font, scale, wrap, alignment, revealed], &text);
    }
}
