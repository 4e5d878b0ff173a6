//! Sneak past the guards with a coin to spare, and throw it (A) out through the exit, where no wall stops it.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const MAP: [&[u8; 16]; 12] = [
    b"################",
    b"#...#......#...#",
    b"#.#...#.##...#.#",
    b"#.########.###.#",
    b"#..............#",
    b"###.###.####.###",
    b"############.###",
    b"#..............#",
    b"#.##.####.######",
    b"#.#####.##......",
    b"#..........#####",
    b"################",
];
const WAYS: [(Button, i32, i32); 4] =
    [(Button::Up, 0, -1), (Button::Down, 0, 1), (Button::Left, -1, 0), (Button::Right, 1, 0)];
const EXIT: (i32, i32) = (15, 9);

/// Column, row, and the way he faces along it.
struct Guard(i32, i32, i32);

struct Game {
    at: (i32, i32),
    facing: (i32, i32),
    guards: [Guard; 3],
    coins: u8,
    escapes: u8,
}

fn wall(x: i32, y: i32) -> bool {
    MAP[y as usize][x as usize] == b'#'
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        let guards = [Guard(9, 4, -1), Guard(3, 7, 1), Guard(5, 10, 1)];
        Game { at: (1, 1), facing: (0, 1), guards, coins: 3, escapes: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let way = WAYS.into_iter().find(|way| console.buttons.held(way.0));
        if let Some((_, dx, dy)) = way.filter(|_| console.tick.is_multiple_of(8)) {
            self.facing = (dx, dy);
            if !wall(self.at.0 + dx, self.at.1 + dy) {
                self.at = (self.at.0 + dx, self.at.1 + dy);
            }
        }
        if self.at == EXIT {
            *self = Game { escapes: self.escapes.saturating_add(1), ..Game::boot(console) };
        } else if console.buttons.just_pressed(Button::A) && self.coins > 0 {
            self.coins -= 1;
            let (mut x, mut y) = self.at;
            while !wall(x, y) {
                (x, y) = (x + self.facing.0, y + self.facing.1);
            }
            for guard in self.guards.iter_mut().filter(|guard| (guard.1 - y).abs() < 3) {
                guard.2 = if x < guard.0 { -1 } else { 1 };
            }
        }
        console.screen.clear(Color::BLACK);
        let mut tile = |x: i32, y: i32, color| console.screen.fill_rect(10 * x, 10 * y, 10, 10, color);
        (0..16 * 12).filter(|n| wall(n % 16, n / 16)).for_each(|n| tile(n % 16, n / 16, Color::GRAY));
        let mut seen = false;
        for Guard(x, y, way) in &mut self.guards {
            if wall(*x + *way, *y) {
                *way = -*way;
            } else if console.tick.is_multiple_of(20) {
                *x += *way;
            }
            for lit in (0..4).map(|n| *x + n * *way).take_while(|&lit| !wall(lit, *y)) {
                tile(lit, *y, if lit == *x { Color::RED } else { Color::YELLOW });
                seen |= self.at == (lit, *y);
            }
        }
        tile(self.at.0, self.at.1, Color::CYAN);
        let status = format_args!("{} coins, {} escapes", self.coins, self.escapes);
        console.screen.text(2, 121, status, Font::SMALL, Color::WHITE);
        if seen {
            *self = Game::boot(console);
        }
    }
}

cart!(Game);
