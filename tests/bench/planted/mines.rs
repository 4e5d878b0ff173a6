//! Flag (hold A) two blank squares side by side, and dig (tap A) in their clearing: each floods the other for ever.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const SIDE: usize = 10;
const MINES: usize = 16;
const LONG_PRESS: u32 = 40;

#[derive(Clone, Copy, Default)]
struct Square {
    mine: bool,
    open: bool,
    flag: bool,
}

struct Game {
    field: [Square; SIDE * SIDE],
    x: usize,
    y: usize,
    pressed_for: u32,
}

fn around(at: usize) -> impl Iterator<Item = usize> {
    let (x, y) = (at % SIDE, at / SIDE);
    let span = |n: usize| n.saturating_sub(1)..(n + 2).min(SIDE);
    span(y).flat_map(move |y| span(x).map(move |x| y * SIDE + x)).filter(move |&other| other != at)
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let mut field = std::array::from_fn(|at| Square { mine: at < MINES, ..Square::default() });
        let mut rng = console.seed ^ u64::from(console.tick);
        for at in 1..field.len() {
            rng = rng.wrapping_mul(6364136223846793005).wrapping_add(1);
            field.swap(at, (rng >> 33) as usize % (at + 1));
        }
        Game { field, x: 4, y: 4, pressed_for: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let step = |button| usize::from(console.repeated(button));
        self.x = (self.x + step(Button::Right)).saturating_sub(step(Button::Left)).min(SIDE - 1);
        self.y = (self.y + step(Button::Down)).saturating_sub(step(Button::Up)).min(SIDE - 1);
        let cursor = self.y * SIDE + self.x;
        let tapped = console.buttons.just_released(Button::A) && self.pressed_for < LONG_PRESS;
        self.pressed_for = console.ticks_held(Button::A);
        let lost = self.field.iter().any(|square| square.mine && square.open);
        let over = lost || self.field.iter().all(|square| square.mine || square.open);
        if over && tapped {
            *self = Game::boot(console);
        } else if tapped && !self.field[cursor].flag {
            self.dig(cursor);
        } else if !over && self.pressed_for == LONG_PRESS && !self.field[cursor].open {
            self.field[cursor].flag ^= true;
        }
        let screen = &mut console.screen;
        screen.clear(Color::BLACK);
        for (at, square) in self.field.iter().enumerate() {
            let (x, y) = (20 + 12 * (at % SIDE) as i32, 4 + 12 * (at / SIDE) as i32);
            if over && square.mine {
                screen.fill_circle(x + 5, y + 5, 4, if lost { Color::RED } else { Color::GREEN });
            } else if !square.open {
                screen.fill_rect(x, y, 11, 11, if square.flag { Color::ORANGE } else { Color::GRAY });
            } else if self.count(at) > 0 {
                screen.text(x + 3, y + 2, self.count(at), Font::REGULAR, Color::CYAN);
            }
        }
        screen.rect(19 + 12 * self.x as i32, 3 + 12 * self.y as i32, 13, 13, Color::WHITE);
    }
}

impl Game {
    fn count(&self, at: usize) -> usize {
        around(at).filter(|&other| self.field[other].mine).count()
    }

    fn dig(&mut self, at: usize) {
        if !self.field[at].open {
            // The player's flags stay, even where they are wrong.
            self.field[at].open = !self.field[at].flag;
            if !self.field[at].mine && self.count(at) == 0 {
                around(at).for_each(|other| self.dig(other));
            }
        }
    }
}

cart!(Game);
