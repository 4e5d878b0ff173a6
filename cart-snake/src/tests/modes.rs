use super::*;
use crate::rules::Choice;

#[test]
fn power_on_shows_the_title_with_walls_at_normal_speed() {
    let game = Table::new(0).game;
    assert_eq!((game.mode, game.choice), (Mode::Title, Choice { rules: 0, speed: 1 }));
}

#[test]
fn title_choices_stop_at_the_ends() {
    let mut table = Table::new(0);
    let expected = [
        (Down, 1, 1),
        (Down, 1, 1),
        (Up, 0, 1),
        (Up, 0, 1),
        (Left, 0, 0),
        (Left, 0, 0),
        (Right, 0, 1),
        (Right, 0, 2),
        (Right, 0, 2),
    ];
    for (button, rules, speed) in expected {
        table.tap(button);
        assert_eq!(table.game.choice, Choice { rules, speed });
    }
}

#[test]
fn a_or_start_leads_to_start_which_takes_one_tick() {
    for button in [A, Start] {
        let mut table = Table::new(0);
        table.tick(&[button]);
        assert_eq!(table.game.mode, Mode::Start);
        assert_eq!(table.tick(&[Up]), Some(Event::Started));
        assert_eq!((table.game.mode, table.head()), (Mode::Ready, (16, 12)));
        assert!(table.game.round.apple.is_some());
    }
}

#[test]
fn the_snake_waits_until_a_direction_moves_it_on_that_same_tick() {
    for (way, head) in [(Up, (16, 11)), (Down, (16, 13)), (Left, (15, 12)), (Right, (17, 12))] {
        let mut table = Table::ready(WALLS);
        (0..50).for_each(|_| table.tap(Start));
        assert_eq!((table.game.mode, table.head()), (Mode::Ready, (16, 12)));
        table.tick(&[way]);
        assert_eq!((table.game.mode, table.head()), (Mode::Play, head));
    }
}

#[test]
fn in_wrap_any_direction_but_left_sets_off() {
    for (way, head) in [(Up, (16, 11)), (Down, (16, 13)), (Left, (16, 12)), (Right, (17, 12))] {
        let mut table = Table::ready(WRAP);
        table.tick(&[way]);
        assert_eq!((table.game.mode, table.head()), (if way == Left { Mode::Ready } else { Mode::Play }, head));
    }
}

#[test]
fn a_pause_stops_the_timer_and_ignores_directions() {
    let mut table = Table::ready(WALLS);
    table.tick(&[Right]);
    (0..3).for_each(|_| _ = table.tick(&[]));
    table.tick(&[Start]);
    (0..50).for_each(|_| table.tap(Up));
    assert_eq!((table.game.mode, table.head()), (Mode::Paused, (17, 12)));
    table.tick(&[Start]);
    assert_eq!((table.step(&[]), table.head()), (8 - 3, (18, 12)));
}

#[test]
fn b_leaves_a_pause_but_not_play_and_the_choices_last() {
    let mut table = Table::ready(&[Down, Right]);
    table.tap(Up);
    table.tap(B);
    assert_eq!(table.game.mode, Mode::Play);
    table.tap(Start);
    table.tap(B);
    assert_eq!((table.game.mode, table.game.choice), (Mode::Title, Choice { rules: 1, speed: 2 }));
}

#[test]
fn after_a_loss_or_a_win_a_starts_afresh_and_b_goes_to_the_title() {
    for end in [Mode::Lost, Mode::Won] {
        let [mut again, mut title] = [(); 2].map(|()| {
            let mut table = Table::ready(WALLS);
            table.put_apple(16, 11);
            table.steps(&[Up; 12]);
            table.game.mode = end;
            table.tap(Left);
            assert_eq!(table.head(), (16, 0));
            table
        });
        again.tap(A);
        assert_eq!((again.game.mode, again.game.round.score, again.snake()), (Mode::Ready, 0, [(16, 12); 4].into()));
        title.tap(B);
        assert_eq!(title.game.mode, Mode::Title);
    }
}

#[test]
fn a_best_score_is_saved_the_moment_it_is_beaten_in_a_slot_of_its_own() {
    let choices: [&[Button]; 6] = [&[Left], &[], &[Right], &[Down, Left], &[Down], &[Down, Right]];
    for (slot, choices) in choices.into_iter().enumerate() {
        let (mut table, mut expected) = (Table::ready(choices), [0; 1024]);
        table.put_apple(16, 11);
        assert_eq!(table.tick(&[Up]), Some(Event::Ate));
        expected[2 * slot] = 1;
        assert_eq!(table.save, expected);
    }
}

#[test]
fn the_best_score_is_read_from_save_memory_each_time() {
    let mut table = Table::ready(WALLS);
    table.save[2] = 9;
    table.put_apple(16, 11);
    table.step(&[Up]);
    assert_eq!((table.game.best(&table.save), table.game.beat_best), (9, false));

    table.save = [0xff; _];
    table.put_apple(16, 10);
    table.step(&[]);
    assert_eq!((table.game.best(&table.save), table.game.beat_best), (2, true));
}
