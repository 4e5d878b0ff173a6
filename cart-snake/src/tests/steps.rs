use super::*;
use crate::round::{Random, Round};
use rand::SeedableRng;

#[test]
fn step_k_falls_on_the_tick_that_its_speed_says() {
    for (choices, tenths) in [(&[Down, Left][..], 108), (&[Down], 72), (&[Down, Right], 42)] {
        let (mut table, mut ticks) = (Table::ready(choices), 0);
        table.step(&[Right]);
        for k in 1..=500u32 {
            ticks += table.step(&[]);
            assert_eq!(ticks, (tenths * k).div_ceil(10));
        }
    }
}

#[test]
fn a_walls_snake_unfolds_from_one_cell() {
    let mut table = Table::ready(WALLS);
    assert_eq!(table.snake(), [(16, 12); 4]);
    table.step(&[Right]);
    assert_eq!(table.snake(), [(17, 12), (16, 12), (16, 12), (16, 12)]);
    table.steps(&[Right; 3]);
    assert_eq!(table.snake(), [(20, 12), (19, 12), (18, 12), (17, 12)]);
}

#[test]
fn in_walls_the_tail_moves_on_the_step_that_eats_then_stands_for_two() {
    let mut table = Table::ready(WALLS);
    table.put_apple(20, 12);
    table.steps(&[Right; 4]);
    assert_eq!(table.snake(), [(20, 12), (19, 12), (18, 12), (17, 12), (17, 12), (17, 12)]);
    assert_eq!(table.game.round.score, 1);
    assert_ne!(table.game.round.apple, Some(Cell { x: 20, y: 12 }));
    table.put_apple(1, 1);
    let tails = [(); 3].map(|()| (table.step(&[]), table.game.round.tail.x).1);
    assert_eq!(tails, [17, 17, 18]);
}

#[test]
fn in_wrap_the_step_that_eats_leaves_the_tail() {
    let mut table = Table::ready(WRAP);
    assert_eq!(table.snake(), [(16, 12), (15, 12), (14, 12)]);
    table.put_apple(17, 12);
    table.step(&[Right]);
    assert_eq!((table.snake(), table.game.round.score), ([(17, 12), (16, 12), (15, 12), (14, 12)].into(), 1));
    table.put_apple(1, 1);
    table.step(&[]);
    assert_eq!(table.snake(), [(18, 12), (17, 12), (16, 12), (15, 12)]);
}

#[test]
fn each_wall_loses_with_the_head_on_it() {
    for (way, steps, head) in [(Up, 12, (16, 0)), (Down, 11, (16, 23)), (Left, 16, (0, 12)), (Right, 15, (31, 12))] {
        let mut table = Table::ready(WALLS);
        (0..steps).for_each(|_| table.steps(&[way]));
        assert_eq!((table.game.mode, table.head()), (Mode::Lost, head));
    }
}

#[test]
fn each_side_wraps_to_the_other() {
    for (way, steps, head) in [(Up, 13, (16, 23)), (Down, 12, (16, 0)), (Left, 17, (31, 11)), (Right, 16, (0, 12))] {
        let mut table = Table::ready(WRAP);
        if way == Left {
            table.step(&[Up]);
        }
        (0..steps).for_each(|_| table.steps(&[way]));
        assert_eq!((table.game.mode, table.head()), (Mode::Play, head));
    }
}

#[test]
fn the_cell_that_the_tail_left_is_free() {
    let mut table = Table::ready(WALLS);
    (0..3).for_each(|_| table.steps(&[Right, Down, Left, Up]));
    assert_eq!((table.game.mode, table.snake()), (Mode::Play, [(16, 12), (16, 13), (17, 13), (17, 12)].into()));
}

#[test]
fn a_tail_that_stands_still_is_not_free() {
    let mut table = Table::ready(WALLS);
    table.put_apple(16, 13);
    table.steps(&[Right, Down, Left]);
    table.put_apple(1, 1);
    table.step(&[Up]);
    assert_eq!((table.game.mode, table.head()), (Mode::Lost, (16, 12)));
}

#[test]
fn apples_fall_evenly_on_the_free_cells_alone() {
    for (rules, free_cells) in crate::rules::RULES.iter().zip([30 * 22 - 1, 32 * 24 - 3]) {
        let (mut round, mut random) = (Round::new(rules), Random::seed_from_u64(5));
        let mut counts = std::collections::HashMap::new();
        for _ in 0..free_cells * 25 {
            round.place_apple(&mut random);
            let apple = round.apple.unwrap();
            assert!(!round.is_wall(apple) && round.segment(apple).is_none());
            *counts.entry((apple.x, apple.y)).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|count| (count - 25.0) * (count - 25.0) / 25.0).sum();
        assert_eq!(counts.len(), free_cells);
        assert!(chi_squared < 1.2 * free_cells as f64, "{chi_squared}");
    }
}

#[test]
fn the_seed_decides_the_apples() {
    let first_apple = |seed| {
        let mut table = Table::new(seed);
        table.tap(A);
        table.game.round.apple
    };
    assert_eq!(first_apple(1), first_apple(1));
    assert_ne!(first_apple(1), first_apple(2));
}

#[test]
fn a_bot_wins_both_rule_sets_by_filling_the_board() {
    for (choices, margin) in [(WALLS, 1), (WRAP, 0)] {
        let (mut table, width, height) = (Table::ready(choices), 32 - 2 * margin, 24 - 2 * margin);
        for _ in 0..768 * 768 {
            if !matches!(table.game.mode, Mode::Ready | Mode::Play) {
                break;
            }
            // Back and forth down the rows, then up the first column.
            table.step(&[match (table.head().0 - margin, table.head().1 - margin) {
                (0, 1..) => Up,
                (x, y) if y % 2 == 0 => {
                    if x + 1 < width {
                        Right
                    } else {
                        Down
                    }
                }
                (x, y) => {
                    if x > 1 || y + 1 == height {
                        Left
                    } else {
                        Down
                    }
                }
            }]);
            let round = &table.game.round;
            assert!(round.apple.is_none_or(|apple| round.segment(apple).is_none()));
        }
        let filled = Cell::all().filter(|&cell| table.game.round.segment(cell).is_some()).count();
        assert_eq!((table.game.mode, filled), (Mode::Won, usize::from(width) * usize::from(height)));
    }
}
