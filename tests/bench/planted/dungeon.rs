//! Unlock the crypt, outrun the ghost with its idol, and drop that down the well, where the ghost cannot find it.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

/// Six rooms, with a door, a well and the exit.
const MAP: [&[u8; 30]; 14] = [
    b"##############################",
    b"#........##........##........#",
    b"#.e......##..#..#..##..####..#",
    b"#......................#.....#",
    b"#........##..#..#..##..####..#",
    b"#........##........##........#",
    b"####.#########.###########d###",
    b"####.#########.###########.###",
    b"#........##........##........#",
    b"#.####...##.######.##.#....#.#",
    b"#..w.#...##.#....#.##........#",
    b"#....#...##...#....##.#....#.#",
    b"#........##........##........#",
    b"##############################",
];
const KEY: char = 'k';
const IDOL: char = 'i';
const IDOL_PLACE: (i32, i32) = (23, 11);
const MOVES: [(Button, i32, i32); 4] =
    [(Button::Up, 0, -1), (Button::Down, 0, 1), (Button::Left, -1, 0), (Button::Right, 1, 0)];
const GHOST_TICKS: u32 = 40;

struct Game {
    hero: (i32, i32),
    ghost: (i32, i32),
    hand: Option<char>,
    floor: Vec<(char, (i32, i32))>,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { hero: (4, 3), ghost: (21, 8), hand: None, floor: vec![(KEY, (15, 10)), (IDOL, IDOL_PLACE)] }
    }

    fn tick(&mut self, console: &mut Console) {
        if let Some((_, dx, dy)) = MOVES.into_iter().find(|&(button, ..)| console.repeated(button)) {
            let to = (self.hero.0 + dx, self.hero.1 + dy);
            // The door needs no key from inside.
            if cell(to) != b'#' && (cell(to) != b'd' || dy < 0 || self.hand == Some(KEY)) {
                self.hero = to;
            }
        } else if console.buttons.just_pressed(Button::A) {
            let found = self.floor.iter().position(|&(_, place)| place == self.hero);
            let dropped = std::mem::replace(&mut self.hand, found.map(|index| self.floor.remove(index).0));
            self.floor.extend(dropped.filter(|_| cell(self.hero) != b'w').map(|item| (item, self.hero)));
        }
        if console.tick.is_multiple_of(GHOST_TICKS) && !self.floor.contains(&(IDOL, IDOL_PLACE)) {
            let lying = self.floor.iter().find(|&&(item, _)| item == IDOL);
            let (x, y) = if self.hand == Some(IDOL) { self.hero } else { lying.unwrap().1 };
            self.ghost = (self.ghost.0 + (x - self.ghost.0).signum(), self.ghost.1 + (y - self.ghost.1).signum());
        }
        let has_escaped = cell(self.hero) == b'e' && self.hand == Some(IDOL);
        let is_key_lost = self.hand.is_none() && self.floor == [(IDOL, IDOL_PLACE)];
        if has_escaped || is_key_lost || self.ghost == self.hero {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::BLACK);
        console.screen.text(2, 116, format_args!("Hand: {}", self.hand.unwrap_or('-')), Font::REGULAR, Color::WHITE);
        console.screen.set_clip(0, 0, 160, 112);
        console.screen.set_camera(self.hero.0 / 10 * 160, self.hero.1 / 7 * 112);
        for (x, y) in (0..14).flat_map(|y| (0..30).map(move |x| (x, y))) {
            let color = match cell((x, y)) {
                b'#' => Color::GRAY,
                b'd' => Color::ORANGE,
                b'w' => Color::BLUE,
                b'e' => Color::GREEN,
                _ => continue,
            };
            console.screen.fill_rect(16 * x, 16 * y, 15, 15, color);
        }
        for &(letter, (x, y)) in self.floor.iter().chain(&[('G', self.ghost), ('@', self.hero)]) {
            console.screen.text(16 * x + 2, 16 * y, letter, Font::REGULAR.scaled(2), Color::YELLOW);
        }
    }
}

fn cell((x, y): (i32, i32)) -> u8 {
    MAP[y as usize][x as usize]
}

cart!(Game);
