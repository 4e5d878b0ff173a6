//! Repeat seven arrows from memory and sign the board, which cuts a name to three bytes, even inside a heart.

use pocket565_sdk::{Button, Cart, Color, Console, Font, cart};

const PADS: [(Button, i32, i32); 4] =
    [(Button::Up, 80, 40), (Button::Right, 110, 70), (Button::Down, 80, 100), (Button::Left, 50, 70)];
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ♥.-";
const ROUNDS: usize = 7;
const FLASH_TICKS: usize = 24;

enum Phase {
    Showing { ticks: usize },
    Repeating { done: usize },
    Signing { name: String, letter: usize },
}

struct Game {
    tune: u64,
    round: usize,
    phase: Phase,
    champion: String,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let mut game =
            Game { tune: console.seed, round: 1, phase: Phase::Showing { ticks: 0 }, champion: "CPU".into() };
        game.restart();
        game
    }

    fn tick(&mut self, console: &mut Console) {
        let note = |step: usize| (self.tune >> (62 - 2 * step)) as usize % 4;
        let pressed = PADS.iter().position(|pad| console.buttons.just_pressed(pad.0));
        let mut lit = PADS.iter().position(|pad| console.buttons.held(pad.0));
        console.screen.clear(Color::BLACK);
        match &mut self.phase {
            Phase::Showing { ticks } if *ticks == self.round * FLASH_TICKS => self.phase = Phase::Repeating { done: 0 },
            Phase::Showing { ticks } => {
                lit = (*ticks % FLASH_TICKS >= 8).then_some(note(*ticks / FLASH_TICKS));
                *ticks += 1;
            }
            Phase::Repeating { done } => match pressed {
                None => {}
                Some(pad) if pad != note(*done) => self.restart(),
                Some(_) if *done + 1 < self.round => *done += 1,
                Some(_) if self.round == ROUNDS => self.phase = Phase::Signing { name: String::new(), letter: 0 },
                Some(_) => (self.round, self.phase) = (self.round + 1, Phase::Showing { ticks: 0 }),
            },
            Phase::Signing { name, letter } => {
                let count = LETTERS.chars().count();
                *letter = (*letter + pressed.map_or(0, |pad| [count - 1, 0, 1, 0][pad])) % count;
                let shown = LETTERS.chars().nth(*letter).unwrap_or(' ');
                console.screen.text(4, 116, format_args!("Name: {name}{shown}"), Font::REGULAR, Color::YELLOW);
                if console.buttons.just_pressed(Button::A) && name.chars().count() < 8 {
                    name.push(shown);
                } else if console.buttons.just_pressed(Button::B) {
                    name.pop();
                } else if console.buttons.just_pressed(Button::Start) && !name.is_empty() {
                    self.champion = name[..name.len().min(3)].to_string();
                    self.restart();
                }
            }
        }
        for (pad, &(_, x, y)) in PADS.iter().enumerate() {
            console.screen.fill_circle(x, y, 12, if lit == Some(pad) { Color::CYAN } else { Color::GRAY });
        }
        let status = format_args!("Round {}  Champion {}", self.round, self.champion);
        console.screen.text(4, 4, status, Font::REGULAR, Color::WHITE);
    }
}

impl Game {
    fn restart(&mut self) {
        self.tune = self.tune.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.round = 1;
        self.phase = Phase::Showing { ticks: 0 };
    }
}

cart!(Game);
