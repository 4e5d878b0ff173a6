//! Made-up input. Each outing keeps to a few buttons and one pace, as a player does for a while.

use pocket565_sdk::Button::{self, A, B, Down, Left, Right, Select, Start, Up};
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};

/// The ticks of an outing. Most are short, so that a discovery is soon followed up.
const LENGTHS: [u32; 8] = [16, 24, 32, 48, 64, 64, 128, 256];
const LONGEST_HOLDS: [u8; 6] = [2, 6, 12, 24, 48, 150];
const MAX_HOLDS: usize = 24;
const MAX_REPEATED_HOLDS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hold {
    pub buttons: u8,
    pub ticks: u32,
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The combinations of buttons that it chooses among.
    choices: [u8; 4],
    longest_hold: u8,
    touch: Touch,
}

#[derive(Clone, Copy)]
enum Touch {
    /// Straight from one choice to the next.
    Rolling,
    /// A tick of each choice, and then a rest, as in a menu.
    Tapping,
}

impl Style {
    pub fn random(rng: &mut SmallRng) -> Self {
        let mut choices = [(); 4].map(|()| combination(rng));
        match rng.random_range(0..8) {
            0 => choices = [Up, Down, Left, Right].map(Button::bit),
            // Running, with and without a jump or a shot.
            1 | 2 => {
                let way = pick(&[Left, Right, Right, Up, Down], rng).bit();
                let action = pick(&[A, A, B], rng).bit();
                choices = [way, way | action, way, pick(&[way | action, choices[0]], rng)];
            }
            3 => choices[2..].fill(0),
            4 => choices = [pick(&[Up, Left], rng), pick(&[Down, Right], rng), A, B].map(Button::bit),
            _ => {}
        }
        let touch = pick(&[Touch::Rolling, Touch::Rolling, Touch::Tapping], rng);
        Self { choices, longest_hold: pick(&LONGEST_HOLDS, rng), touch }
    }

    /// The same, or with one thing about it changed.
    pub fn varied(mut self, rng: &mut SmallRng) -> Self {
        match rng.random_range(0..4) {
            0 => self.longest_hold = pick(&LONGEST_HOLDS, rng),
            1 => self.choices[rng.random_range(0..self.choices.len())] = combination(rng),
            _ => {}
        }
        self
    }

    pub fn holds(self, rng: &mut SmallRng) -> Vec<Hold> {
        let mut holds = Vec::new();
        while holds.len() < MAX_HOLDS {
            let mut buttons = pick(&self.choices, rng);
            let ticks = rng.random_range(1..=u32::from(self.longest_hold));
            if let Touch::Tapping = self.touch {
                holds.push(Hold { buttons, ticks: 1 });
                buttons = 0;
            }
            holds.push(Hold { buttons, ticks });
        }
        cut_short(holds.into_iter(), pick(&LENGTHS, rng))
    }
}

/// Does the last few things again and again, for what only counts up. `recent` has the last first.
pub fn repetition(recent: impl Iterator<Item = Hold>, rng: &mut SmallRng) -> Vec<Hold> {
    let mut pattern: Vec<_> = recent.take(rng.random_range(1..=MAX_REPEATED_HOLDS)).collect();
    pattern.reverse();
    cut_short(pattern.into_iter().cycle(), 2 * pick(&LENGTHS, rng))
}

fn cut_short(holds: impl Iterator<Item = Hold>, mut ticks_left: u32) -> Vec<Hold> {
    let mut kept = Vec::new();
    for Hold { buttons, ticks } in holds.take(MAX_HOLDS) {
        kept.push(Hold { buttons, ticks: ticks.min(ticks_left) });
        if ticks >= ticks_left {
            break;
        }
        ticks_left -= ticks;
    }
    kept
}

fn combination(rng: &mut SmallRng) -> u8 {
    let way = pick(&[Up, Down, Left, Right], rng).bit();
    let action = pick(&[A, A, B], rng).bit();
    match rng.random_range(0..20) {
        0..2 => 0,
        2..9 => way,
        9..13 => action,
        13..16 => way | action,
        16 => pick(&[Up, Down], rng).bit() | pick(&[Left, Right], rng).bit(),
        17 => pick(&[Start, Select], rng).bit(),
        18 => pick(&Button::ALL, rng).bit() | pick(&Button::ALL, rng).bit(),
        _ => rng.random(),
    }
}

fn pick<T: Copy>(choices: &[T], rng: &mut SmallRng) -> T {
    *choices.choose(rng).expect("no list of choices is empty")
}
