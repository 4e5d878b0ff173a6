//! Push every crate onto a mark, and the banner that types itself out is cut in the middle of a character.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

type Cell = (i32, i32);

const ROOM: [&[u8; 9]; 7] =
    [b"#########", b"#   #   #", b"#       #", b"#  ##   #", b"#     # #", b"#       #", b"#########"];
const MARKS: [Cell; 3] = [(7, 1), (1, 5), (5, 3)];
const STEPS: [(Button, Cell); 4] =
    [(Button::Up, (0, -1)), (Button::Down, (0, 1)), (Button::Left, (-1, 0)), (Button::Right, (1, 0))];
const BANNER: &str = "Solved — well done!";

struct Game {
    keeper: Cell,
    crates: [Cell; 3],
    ticks_solved: usize,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { keeper: (1, 1), crates: [(2, 2), (4, 4), (6, 2)], ticks_solved: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        if self.crates.iter().all(|cell| MARKS.contains(cell)) {
            self.ticks_solved = (self.ticks_solved + 1).min(BANNER.len() * 4);
        } else if console.buttons.just_pressed(Button::Select) {
            *self = Game::boot(console);
        } else if let Some(&(_, step)) = STEPS.iter().find(|(button, _)| console.buttons.just_pressed(*button)) {
            self.walk(step);
        }
        console.screen.clear(Color::GRAY);
        for (x, y) in (0..9).flat_map(|x| (0..7).map(move |y| (x, y))).filter(|&cell| !is_wall(cell)) {
            let color = if MARKS.contains(&(x, y)) { Color::GREEN } else { Color::BLACK };
            console.screen.fill_rect(8 + x * 16, y * 16, 16, 16, color);
        }
        for (x, y) in self.crates {
            console.screen.fill_rect(10 + x * 16, 2 + y * 16, 12, 12, Color::ORANGE);
        }
        console.screen.fill_circle(16 + self.keeper.0 * 16, 8 + self.keeper.1 * 16, 6, Color::WHITE);
        console.screen.text(8, 116, &BANNER[..self.ticks_solved / 4], Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn walk(&mut self, (dx, dy): Cell) {
        let next = (self.keeper.0 + dx, self.keeper.1 + dy);
        if is_wall(next) {
            return;
        }
        if let Some(pushed) = self.crates.iter().position(|&cell| cell == next) {
            let beyond = (next.0 + dx, next.1 + dy);
            if is_wall(beyond) || self.crates.contains(&beyond) {
                return;
            }
            self.crates[pushed] = beyond;
        }
        self.keeper = next;
    }
}

fn is_wall((x, y): Cell) -> bool {
    ROOM[y as usize][x as usize] == b'#'
}

cart!(Game);
