//! Earn two stars with lines of four, get them side by side, and swap one with the other: neither has a colour.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const COLORS: [Color; 5] = [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW, Color::MAGENTA];

struct Game {
    /// Seven rows of seven. A star is `None`.
    board: [Option<usize>; 49],
    cursor: usize,
    moves: u32,
    score: usize,
    random: u64,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let random = console.seed ^ u64::from(console.tick);
        let mut game = Game { board: [None; 49], cursor: 24, moves: 20, score: 0, random };
        game.remove((0..49).collect());
        game
    }

    fn tick(&mut self, console: &mut Console) {
        let from = self.cursor;
        let to = match Button::ALL.into_iter().find(|&button| console.buttons.just_pressed(button)) {
            Some(Button::Left) if !from.is_multiple_of(7) => from - 1,
            Some(Button::Right) if from % 7 < 6 => from + 1,
            Some(Button::Up) if from >= 7 => from - 7,
            Some(Button::Down) if from < 42 => from + 7,
            _ => from,
        };
        self.cursor = to;
        if !self.lines(3).is_empty() {
            self.remove(self.lines(3));
        } else if self.moves == 0 {
            *self = Game::boot(console);
        } else if to != from && console.buttons.held(Button::A) {
            self.swap(from, to);
        }
        console.screen.clear(Color::BLACK);
        for (gem, i) in self.board.iter().zip(0..) {
            let (radius, color) = gem.map_or((4, Color::WHITE), |gem| (6, COLORS[gem]));
            console.screen.fill_circle(32 + i % 7 * 16, 22 + i / 7 * 16, radius, color);
        }
        console.screen.rect(24 + to as i32 % 7 * 16, 14 + to as i32 / 7 * 16, 17, 17, Color::WHITE);
        console.screen.text(24, 2, format_args!("{} moves {}", self.moves, self.score), Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn lines(&self, length: usize) -> Vec<usize> {
        let across = (0..49).filter(|i| i % 7 + length <= 7).map(|i| (i, 1));
        let down = (0..49).filter(|i| i / 7 + length <= 7).map(|i| (i, 7));
        let lines = across.chain(down).map(|(i, step)| (i, (i..49).step_by(step).take(length)));
        let is_same = |a: usize, b: usize| self.board[a].is_some() && self.board[a] == self.board[b];
        lines.filter(|(i, line)| line.clone().all(|j| is_same(*i, j))).flat_map(|(_, line)| line).collect()
    }

    fn remove(&mut self, cells: Vec<usize>) {
        for cell in (0..49).filter(|cell| cells.contains(cell)) {
            (7..=cell).rev().step_by(7).for_each(|i| self.board[i] = self.board[i - 7]);
            self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1);
            self.board[cell % 7] = Some((self.random >> 33) as usize % COLORS.len());
            self.score = (self.score + usize::from(self.moves < 20)).min(9999);
        }
    }

    fn swap(&mut self, from: usize, to: usize) {
        self.moves -= 1;
        self.board.swap(from, to);
        if let Some(star) = [from, to].into_iter().find(|&i| self.board[i].is_none()) {
            let color = self.board[from].or(self.board[to]).unwrap();
            self.remove((0..49).filter(|&i| i == star || self.board[i] == Some(color)).collect());
        } else if self.lines(3).is_empty() {
            self.board.swap(from, to);
            self.moves = self.moves.saturating_sub(4);
        } else if self.lines(4).contains(&to) {
            let cells = self.lines(3).into_iter().filter(|&i| i != to).collect();
            self.board[to] = None;
            self.remove(cells);
        }
    }
}

cart!(Game);
