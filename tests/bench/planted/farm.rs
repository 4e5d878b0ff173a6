//! Sell turnips to pay for ditches, and dig a ring of them, round which the well's water runs until the stack is full.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const WIDTH: usize = 7;
const PLOTS: usize = WIDTH * 5;
const WELL: usize = 2 * WIDTH;
const RIPE: u32 = 240;
const ROTTEN: u32 = 420;
const DITCH_PRICE: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Plot {
    Soil,
    Turnip(u32),
    Ditch,
}

struct Game {
    plots: [Plot; PLOTS],
    cursor: usize,
    coins: u32,
}

/// The plots to the left, to the right, above and below.
fn neighbours(at: usize) -> [Option<usize>; 4] {
    let (x, y) = (at % WIDTH, at / WIDTH);
    let below = Some(at + WIDTH).filter(|&below| below < PLOTS);
    [(x > 0).then(|| at - 1), (x + 1 < WIDTH).then_some(at + 1), (y > 0).then(|| at - WIDTH), below]
}

impl Cart for Game {
    fn boot(_: &mut Console) -> Self {
        let plots = std::array::from_fn(|at| if at == WELL { Plot::Ditch } else { Plot::Soil });
        Game { plots, cursor: WELL + 3, coins: 3 }
    }

    fn tick(&mut self, console: &mut Console) {
        let arrows = [Button::Left, Button::Right, Button::Up, Button::Down];
        if let Some(way) = arrows.iter().position(|&arrow| console.buttons.just_pressed(arrow)) {
            self.cursor = neighbours(self.cursor)[way].unwrap_or(self.cursor);
        }
        let (a, b) = (console.buttons.just_pressed(Button::A), console.buttons.just_pressed(Button::B));
        (self.plots[self.cursor], self.coins) = match self.plots[self.cursor] {
            Plot::Soil if a && self.coins > 0 => (Plot::Turnip(0), self.coins - 1),
            Plot::Soil if b && self.coins >= DITCH_PRICE => (Plot::Ditch, self.coins - DITCH_PRICE),
            Plot::Turnip(RIPE..) if a => (Plot::Soil, (self.coins + 4).min(999)),
            Plot::Turnip(_) if a => (Plot::Soil, self.coins),
            plot => (plot, self.coins),
        };
        let mut wet = [false; PLOTS];
        self.flow(WELL, WELL, &mut wet);
        console.screen.clear(Color::BLACK);
        for (at, plot) in self.plots.iter_mut().enumerate() {
            if let Plot::Turnip(age) = *plot {
                *plot = if wet[at] && age < ROTTEN { Plot::Turnip(age + 1) } else { Plot::Soil };
            }
            let color = match plot {
                Plot::Soil | Plot::Ditch if !wet[at] => Color::hex(0xb09060),
                Plot::Soil => Color::hex(0x604020),
                Plot::Ditch => Color::BLUE,
                Plot::Turnip(RIPE..) => Color::MAGENTA,
                Plot::Turnip(_) => Color::GREEN,
            };
            let (x, y) = (10 + (at % WIDTH) as i32 * 20, 20 + (at / WIDTH) as i32 * 20);
            console.screen.fill_rect(x, y, 20, 20, color);
            console.screen.rect(x, y, 20, 20, if at == self.cursor { Color::WHITE } else { Color::BLACK });
        }
        console.screen.text(10, 6, format_args!("{} coins", self.coins), Font::REGULAR, Color::WHITE);
        if self.coins == 0 && !self.plots.iter().any(|plot| matches!(plot, Plot::Turnip(_))) {
            *self = Game::boot(console);
        }
    }
}

impl Game {
    /// Wets a plot. A ditch passes the water on, every way but back.
    fn flow(&self, at: usize, from: usize, wet: &mut [bool; PLOTS]) {
        wet[at] = true;
        if self.plots[at] == Plot::Ditch {
            for next in neighbours(at).into_iter().flatten().filter(|&next| next != from) {
                self.flow(next, at, wet);
            }
        }
    }
}

cart!(Game);
