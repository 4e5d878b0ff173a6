//! Blow up every crate and then the ghost, which looks for ever for a crate to come back out of.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const WIDTH: usize = 11;
const LEVEL: &[u8; 99] = b"\
    ###########\
    #...c...c.#\
    #.#.#.#c#.#\
    #..c......#\
    #c#.#.#.#c#\
    #....c....#\
    #.#c#.#.#.#\
    #......c..#\
    ###########";
const WAYS: [(Button, isize); 4] = [(Button::Left, -1), (Button::Right, 1), (Button::Up, -11), (Button::Down, 11)];

struct Game {
    cells: [u8; 99],
    player: usize,
    ghost: usize,
    bomb: Option<(usize, u32)>,
    flames: Vec<usize>,
    score: u32,
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        Game { cells: *LEVEL, player: 12, ghost: 86, bomb: None, flames: Vec::new(), score: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        if let Some((_, step)) = WAYS.into_iter().find(|&(button, _)| console.repeated(button)) {
            let next = self.player.wrapping_add_signed(step);
            self.player = if self.cells[next] == b'.' { next } else { self.player };
        }
        if console.tick.is_multiple_of(40) {
            self.flames.clear();
            let gap = |i: &usize| (i % WIDTH).abs_diff(self.player % WIDTH) + (i / WIDTH).abs_diff(self.player / WIDTH);
            let steps = WAYS.into_iter().map(|(_, step)| self.ghost.wrapping_add_signed(step));
            self.ghost = steps.filter(|&i| self.cells[i] != b'#').min_by_key(gap).unwrap_or(self.ghost);
        }
        match self.bomb {
            None if console.buttons.just_pressed(Button::A) => self.bomb = Some((self.player, 80)),
            Some((place, 0)) => self.explode(place, console.tick as usize),
            bomb => self.bomb = bomb.map(|(place, fuse)| (place, fuse - 1)),
        }
        if self.player == self.ghost || self.flames.contains(&self.player) {
            *self = Game::boot(console);
        }
        let corner = |i: usize| (3 + 14 * (i % WIDTH) as i32, 14 * (i / WIDTH) as i32);
        console.screen.clear(Color::BLACK);
        let blocks = (0..99).filter(|&i| self.cells[i] != b'.');
        let blocks = blocks.map(|i| (i, if self.cells[i] == b'#' { Color::GRAY } else { Color::ORANGE }));
        for ((x, y), color) in blocks.chain(self.flames.iter().map(|&i| (i, Color::RED))).map(|(i, c)| (corner(i), c)) {
            console.screen.fill_rect(x, y, 13, 13, color);
        }
        let bomb = self.bomb.map(|(place, _)| (place, Color::BLUE));
        for (i, color) in bomb.into_iter().chain([(self.player, Color::WHITE), (self.ghost, Color::CYAN)]) {
            console.screen.fill_circle(corner(i).0 + 6, corner(i).1 + 6, 5, color);
        }
        console.screen.text(6, 3, self.score, Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn explode(&mut self, place: usize, luck: usize) {
        self.bomb = None;
        for (_, step) in WAYS {
            let ray = (0..3).map(|reach| place.wrapping_add_signed(step * reach));
            self.flames.extend(ray.take_while(|&i| self.cells[i] != b'#'));
        }
        self.flames.iter().for_each(|&i| self.cells[i] = b'.');
        if self.flames.contains(&self.ghost) {
            self.score = (self.score + 1).min(999);
            self.ghost = luck % LEVEL.len();
            while self.cells[self.ghost] != b'c' {
                self.ghost = (self.ghost + 1) % LEVEL.len();
            }
        }
    }
}

cart!(Game);
