//! Land five fish in a row, each the bait for the next: the last one's name is typed out by bytes, and has an ñ.

use pocket565_sdk::{Button, Cart, Color, Console, Font, Tone, cart};

const FISH: [&str; 5] = ["minnow", "perch", "trout", "pike", "piraña"];
const STRIKE_TICKS: u32 = 24;
const DEPTH: i32 = 150;
const SNAP: i32 = 100;
const LETTER_TICKS: usize = 3;

#[derive(Clone, Copy)]
enum Line {
    Dry,
    Waiting { ticks: u32 },
    Bitten { ticks: u32 },
    Hooked { depth: i32, strain: i32 },
    Landed { ticks: usize },
}

struct Game {
    random: u64,
    line: Line,
    /// The fish that the bait on the hook attracts.
    fish: usize,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        Game { random: console.seed, line: Line::Dry, fish: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let is_pressed = console.buttons.just_pressed(Button::A);
        self.line = match self.line {
            Line::Dry if is_pressed => {
                self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                Line::Waiting { ticks: 45 + (self.random >> 58) as u32 }
            }
            Line::Dry => Line::Dry,
            Line::Waiting { .. } if is_pressed => self.lose_bait(console),
            Line::Waiting { ticks: 0 } => Line::Bitten { ticks: STRIKE_TICKS },
            Line::Waiting { ticks } => Line::Waiting { ticks: ticks - 1 },
            Line::Bitten { .. } if is_pressed => Line::Hooked { depth: DEPTH, strain: 0 },
            Line::Bitten { ticks: 0 } => self.lose_bait(console),
            Line::Bitten { ticks } => Line::Bitten { ticks: ticks - 1 },
            Line::Hooked { depth, strain } if strain >= SNAP || depth > DEPTH + 50 => self.lose_bait(console),
            Line::Hooked { depth: ..=0, .. } => Line::Landed { ticks: 0 },
            Line::Hooked { depth, strain } if console.buttons.held(Button::A) => {
                Line::Hooked { depth: depth - 2, strain: strain + 1 + self.fish as i32 }
            }
            Line::Hooked { depth, strain } => Line::Hooked { depth: depth + 1, strain: (strain - 4).max(0) },
            Line::Landed { ticks: 90 } => {
                self.fish = (self.fish + 1) % FISH.len();
                Line::Dry
            }
            Line::Landed { ticks } => Line::Landed { ticks: ticks + 1 },
        };
        console.screen.clear(Color::CYAN);
        console.screen.fill_rect(0, 48, 160, 80, Color::BLUE);
        console.screen.line(0, 44, 40, 24, Color::BLACK);
        let bait = self.fish.checked_sub(1).map_or("worm", |last| FISH[last]);
        console.screen.text(4, 4, format_args!("Bait: {bait}"), Font::REGULAR, Color::BLACK);
        match self.line {
            Line::Dry => console.screen.text(56, 24, "A casts", Font::REGULAR, Color::BLACK),
            Line::Waiting { .. } => console.screen.fill_circle(100, 47, 3, Color::RED),
            Line::Bitten { .. } => console.screen.fill_circle(100, 55, 3, Color::YELLOW),
            Line::Hooked { depth, strain } => {
                console.screen.line(40, 24, 100, 50 + depth / 3, Color::WHITE);
                console.screen.fill_ellipse(104, 50 + depth / 3, 5 + self.fish as i32, 3, Color::ORANGE);
                console.screen.rect(50, 16, SNAP, 5, Color::BLACK);
                console.screen.fill_rect(50, 16, strain, 5, Color::RED);
            }
            Line::Landed { ticks } => {
                let news = format!("A fine {}!", FISH[self.fish]);
                console.screen.text(56, 24, &news[..news.len().min(ticks / LETTER_TICKS)], Font::REGULAR, Color::BLACK);
            }
        }
    }
}

impl Game {
    fn lose_bait(&mut self, console: &mut Console) -> Line {
        console.sound.play(0, Tone::noise(400, 10).fade_to(0));
        self.fish = 0;
        Line::Dry
    }
}

cart!(Game);
