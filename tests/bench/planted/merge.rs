//! A tile is a byte, so joining two of 128 overflows. A board with no move left starts it again.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const SIZE: usize = 3;
const TILE: i32 = 36;
/// The cells of each row or column, from the edge that its tiles slide to.
const SLIDES: [(Button, Lines); 4] = [
    (Button::Up, [[0, 3, 6], [1, 4, 7], [2, 5, 8]]),
    (Button::Down, [[6, 3, 0], [7, 4, 1], [8, 5, 2]]),
    (Button::Left, [[0, 1, 2], [3, 4, 5], [6, 7, 8]]),
    (Button::Right, [[2, 1, 0], [5, 4, 3], [8, 7, 6]]),
];

type Lines = [[usize; SIZE]; SIZE];

struct Game {
    random: u64,
    board: [u8; SIZE * SIZE],
    score: u32,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let mut game = Game { random: console.seed, board: [0; SIZE * SIZE], score: 0 };
        game.add_tile();
        game.add_tile();
        game
    }

    fn tick(&mut self, console: &mut Console) {
        if let Some((_, lines)) = SLIDES.iter().find(|(button, _)| console.buttons.just_pressed(*button)) {
            let before = self.board;
            for &line in lines {
                self.slide(line);
            }
            if self.board != before {
                self.add_tile();
            } else if self.is_stuck() {
                *self = Game::boot(console);
            }
        }
        console.screen.clear(Color::BLACK);
        console.screen.text(26, 4, format_args!("Score {}", self.score), Font::REGULAR, Color::WHITE);
        for (&tile, cell) in self.board.iter().zip(0..) {
            let (x, y) = (26 + cell % SIZE as i32 * TILE, 16 + cell / SIZE as i32 * TILE);
            let color = tile.checked_ilog2().map_or(Color::GRAY, |n| Color::YELLOW.mix(Color::RED, n as f32 / 8.0));
            console.screen.fill_rect(x, y, TILE - 2, TILE - 2, color);
            if tile > 0 {
                console.screen.text(x + TILE / 2, y + 13, tile, Font::REGULAR.centered(), Color::BLACK);
            }
        }
    }
}

impl Game {
    fn slide(&mut self, line: [usize; SIZE]) {
        let mut tiles = line.map(|cell| self.board[cell]).into_iter().filter(|&tile| tile > 0).peekable();
        for cell in line {
            let mut tile = tiles.next().unwrap_or(0);
            if let Some(twin) = tiles.next_if_eq(&tile) {
                tile += twin;
                self.score += u32::from(tile);
            }
            self.board[cell] = tile;
        }
    }

    fn add_tile(&mut self) {
        self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let empty: Vec<usize> = (0..self.board.len()).filter(|&cell| self.board[cell] == 0).collect();
        let cell = empty[(self.random >> 33) as usize % empty.len()];
        self.board[cell] = if self.random >> 61 == 0 { 4 } else { 2 };
    }

    fn is_stuck(&self) -> bool {
        let mut pairs = SLIDES.iter().flat_map(|(_, lines)| lines).flat_map(|line| line.array_windows());
        !self.board.contains(&0) && pairs.all(|&[a, b]| self.board[a] != self.board[b])
    }
}

cart!(Game);
