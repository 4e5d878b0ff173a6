//! Fetch the key from the far end of a maze, and bring it to the door before time runs out.

use pocket565_sdk::{Button, Cart, Color, Console, cart};

const MAZE: [&[u8; 21]; 15] = [
    b"#####################",
    b"#...#.......#.......#",
    b"###.#.#.###.###.#####",
    b"#...#.#.#.#.#...#...#",
    b"#.#.#.#.#.#.#.###.#.#",
    b"#.#...#.#.#.#.....#.#",
    b"#.#####.#.#.#####.#.#",
    b"#.#.....#...#...#.#.#",
    b"#.#.#####.###.#.#.#.#",
    b"#.#...#...#.........#",
    b"#.###.#.###.#######.#",
    b"#..d#.#.....#.#...#.#",
    b"###.#.#######.#.#.#.#",
    b"#.....#k........#...#",
    b"#####################",
];
const STEP_TICKS: u32 = 6;
/// One and a half times what the shortest way, of 140 steps, takes.
const TIME: u32 = 140 * STEP_TICKS * 3 / 2;

struct Game {
    x: usize,
    y: usize,
    has_key: bool,
    rest: u32,
    time_left: u32,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { x: 1, y: 1, has_key: false, rest: 0, time_left: TIME }
    }

    fn tick(&mut self, console: &mut Console) {
        self.time_left -= 1;
        self.rest = self.rest.saturating_sub(1);
        let (x, y) = match Button::ALL.into_iter().find(|&button| console.buttons.held(button)) {
            Some(Button::Up) => (self.x, self.y - 1),
            Some(Button::Down) => (self.x, self.y + 1),
            Some(Button::Left) => (self.x - 1, self.y),
            Some(Button::Right) => (self.x + 1, self.y),
            _ => (0, 0),
        };
        if self.rest == 0 && MAZE[y][x] != b'#' {
            self.x = x;
            self.y = y;
            self.rest = STEP_TICKS;
            self.has_key |= MAZE[y][x] == b'k';
            assert!(!self.has_key || MAZE[y][x] != b'd', "there is no second maze");
        }
        if self.time_left == 0 {
            *self = Game::boot(console);
        }
        console.screen.clear(Color::BLACK);
        for (row, y) in MAZE.iter().zip(0..) {
            for (_, x) in row.iter().zip(0..).filter(|(cell, _)| **cell == b'#') {
                console.screen.fill_rect(7 * x, 7 * y, 7, 7, Color::GRAY);
            }
        }
        console.screen.fill_circle(7 * self.x as i32 + 3, 7 * self.y as i32 + 3, 3, Color::YELLOW);
    }
}

cart!(Game);
