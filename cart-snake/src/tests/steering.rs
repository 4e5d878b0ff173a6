use super::*;

/// Heading left from (15, 12), presses these on consecutive ticks and returns the next three heads.
fn path_after(presses: &[&[Button]]) -> [(u8, u8); 3] {
    let mut table = Table::ready(WALLS);
    table.step(&[Left]);
    table.tick(&[]);
    presses.iter().for_each(|pressed| _ = table.tick(pressed));
    [(); 3].map(|()| (table.step(&[]), table.head()).1)
}

#[test]
fn both_halves_of_a_quick_u_turn_count() {
    assert_eq!(path_after(&[&[Up], &[Right]]), [(15, 11), (16, 11), (17, 11)]);
}

#[test]
fn only_a_right_angle_is_a_turn() {
    assert_eq!(path_after(&[&[Right], &[Left]]), [(14, 12), (13, 12), (12, 12)]);
    assert_eq!(path_after(&[&[Up], &[Down], &[Up], &[Left]]), [(15, 11), (14, 11), (13, 11)]);
}

#[test]
fn a_third_turn_is_dropped() {
    assert_eq!(path_after(&[&[Up], &[Left], &[Down]]), [(15, 11), (14, 11), (13, 11)]);
}

#[test]
fn of_two_presses_in_one_tick_the_legal_turn_goes_first() {
    assert_eq!(path_after(&[&[Right, Down]]), [(15, 13), (16, 13), (17, 13)]);
    assert_eq!(path_after(&[&[Up], &[Down, Right]]), [(15, 11), (16, 11), (17, 11)]);
}

#[test]
fn ties_go_up_down_left_right() {
    assert_eq!(path_after(&[&[Up, Down]]), [(15, 11), (15, 10), (15, 9)]);
    assert_eq!(path_after(&[&[Down], &[Left, Right]]), [(15, 13), (14, 13), (13, 13)]);
    let mut table = Table::ready(WALLS);
    table.step(&[Left, Down]);
    table.step(&[]);
    assert_eq!(table.snake()[..2], [(15, 13), (16, 13)]);
}

#[test]
fn a_held_button_is_not_a_press() {
    assert_eq!(path_after(&[&[Right], &[Right, Up], &[Right]]), [(15, 11), (15, 10), (15, 9)]);
}

#[test]
fn buttons_are_read_before_the_step_of_the_same_tick() {
    let mut table = Table::ready(WALLS);
    table.step(&[Left]);
    (0..7).for_each(|_| _ = table.tick(&[]));
    assert_eq!((table.step(&[Up]), table.head()), (1, (15, 11)));
}
