//! Clear four rows with one piece: the table of points stops at three. A full well starts it again.

use pocket565_sdk::{Button, Cart, Color, Console, Font, Tone, cart};

const WIDTH: usize = 10;
const HEIGHT: usize = 18;
const FALL_TICKS: u32 = 20;
const POINTS: [u32; 4] = [0, 40, 100, 300];
const SHAPES: [Cells; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(1, 0), (0, 0), (0, 1), (-1, 1)],
];

type Cells = [(i32, i32); 4];

struct Game {
    random: u64,
    well: Vec<[bool; WIDTH]>,
    piece: Cells,
    score: u32,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let mut game = Game { random: console.seed, well: vec![[false; WIDTH]; HEIGHT], piece: SHAPES[0], score: 0 };
        game.deal();
        game
    }

    fn tick(&mut self, console: &mut Console) {
        let steer = i32::from(console.repeated(Button::Right)) - i32::from(console.repeated(Button::Left));
        self.try_move(self.piece.map(|(x, y)| (x + steer, y)));
        if console.buttons.just_pressed(Button::A) {
            let (pivot_x, pivot_y) = self.piece[1];
            self.try_move(self.piece.map(|(x, y)| (pivot_x + pivot_y - y, pivot_y - pivot_x + x)));
        }
        let fall_ticks = if console.buttons.held(Button::Down) { 2 } else { FALL_TICKS };
        if console.tick.is_multiple_of(fall_ticks) && !self.try_move(self.piece.map(|(x, y)| (x, y + 1))) {
            self.land(console);
        }
        console.screen.clear(Color::BLACK);
        console.screen.rect(8, -1, 73, 129, Color::GRAY);
        for (row, y) in self.well.iter().zip(0..) {
            for (_, x) in row.iter().zip(0..).filter(|(is_full, _)| **is_full) {
                console.screen.fill_rect(10 + 7 * x, 7 * y, 6, 6, Color::CYAN);
            }
        }
        for (x, y) in self.piece {
            console.screen.fill_rect(10 + 7 * x, 7 * y, 6, 6, Color::YELLOW);
        }
        console.screen.text(92, 8, format_args!("Score\n{}", self.score), Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn deal(&mut self) {
        self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.piece = SHAPES[(self.random >> 33) as usize % SHAPES.len()].map(|(x, y)| (x + 4, y + 2));
    }

    fn try_move(&mut self, cells: Cells) -> bool {
        let cell = |x: i32, y: i32| self.well.get(y as usize)?.get(x as usize);
        let fits = cells.iter().all(|&(x, y)| cell(x, y) == Some(&false));
        if fits {
            self.piece = cells;
        }
        fits
    }

    fn land(&mut self, console: &mut Console) {
        for (x, y) in self.piece {
            self.well[y as usize][x as usize] = true;
        }
        let cleared = self.well.extract_if(.., |row| !row.contains(&false)).count();
        self.well.splice(..0, vec![[false; WIDTH]; cleared]);
        self.score = self.score.saturating_add(POINTS[cleared]);
        console.sound.play(0, if cleared > 0 { Tone::square(523, 12).slide_to(1047) } else { Tone::noise(200, 3) });
        self.deal();
        if !self.try_move(self.piece) {
            *self = Game::boot(console);
        }
    }
}

cart!(Game);
