use super::*;
use crate::{board::corner, view::View};
use pocket565_sdk::{BLANK_FRAME, Screen};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

/// Plays random presses, often putting the apple beside the head so that the snake gets long.
fn play(seed: u64, choices: &[Button], presses: &[u8], mut after_tick: impl FnMut(&Table)) {
    let mut table = Table::new(seed);
    table.save.iter_mut().zip(presses).for_each(|(byte, press)| *byte = *press);
    choices.iter().chain(&[A]).for_each(|&button| table.tap(button));
    for &press in presses {
        let round = &mut table.game.round;
        let ahead = round.heading.map(|way| round.head.next(way));
        if press > 235 && ahead.is_some_and(|cell| round.segment(cell).is_none() && !round.is_wall(cell)) {
            round.apple = ahead;
        }
        table
            .tick([Up, Down, Left, Right].repeat(6).iter().chain(&[A, A, Start]).nth(press.into()).copied().as_slice());
        after_tick(&table);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(565), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_snake_is_whole_and_as_long_as_its_score_says(seed: u64, wrap: bool, presses in vec(any::<u8>(), 2000)) {
        play(seed, if wrap { WRAP } else { WALLS }, &presses, |table| {
            let round = &table.game.round;
            if table.game.mode == Mode::Play {
                assert_eq!(table.snake().len() as u16, if wrap { 3 + round.score } else { 4 + 2 * round.score });
                let on_board = Cell::all().filter(|&cell| round.segment(cell).is_some()).count();
                assert_eq!(on_board + usize::from(round.stacked), table.snake().len());
                assert!(round.apple.is_some_and(|apple| round.segment(apple).is_none() && !round.is_wall(apple)));
            }
        });
    }

    #[test]
    fn drawing_the_changes_equals_drawing_everything_and_each_centre_tells(seed: u64, wrap: bool, presses in vec(any::<u8>(), 250)) {
        let (mut view, mut frame, mut apple) = (View::default(), BLANK_FRAME, None);
        play(seed, if wrap { WRAP } else { WALLS }, &presses, |table| {
            let (game, best, mut fresh) = (&table.game, table.game.best(&table.save), BLANK_FRAME);
            // No rule moves an apple without a point, so the view need not notice when this test does.
            if std::mem::replace(&mut apple, game.round.apple) != game.round.apple {
                view = View::default();
            }
            view.draw(&mut Screen::new(&mut frame), game, best);
            if !matches!(game.mode, Mode::Ready | Mode::Play) {
                return;
            }
            View::default().draw(&mut Screen::new(&mut fresh), game, best);
            assert!(frame == fresh);
            for cell in Cell::all().filter(|&cell| !game.round.is_wall(cell)) {
                let [red, green, blue] = frame[corner(cell).1 as usize + 2][corner(cell).0 as usize + 2].to_rgb();
                assert_eq!(green > 200 && red < 100 && blue < 100, game.round.segment(cell).is_some());
                assert_eq!(red > 200 && green < 100 && blue < 100, game.round.apple == Some(cell));
                assert_eq!(red.max(green).max(blue) < 60, game.round.segment(cell).is_none() && game.round.apple != Some(cell));
            }
        });
    }
}
