//! Made-up input. Each outing keeps to a few buttons and one pace, as a player does for a while.

use Scheme::{Anything, Board, Menu, Running, Sparse, Steering, Walking};
use pocket565_sdk::Button::{self, A, B, Down, Left, Right, Select, Start, Up};
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};
use std::ops::Range;

/// The ticks of a stroll. Most are short, so that a discovery is soon followed up.
const LENGTHS: [u32; 8] = [16, 24, 32, 48, 64, 64, 128, 256];
/// Long holds cost the most time, so they are chosen least often.
const LONGEST_HOLDS: [u8; 14] = [1, 1, 1, 2, 2, 6, 6, 6, 12, 12, 24, 24, 48, 150];
const SCHEMES: [Scheme; 12] =
    [Walking, Running, Running, Sparse, Menu, Board, Board, Steering, Steering, Anything, Anything, Anything];
const PAUSES: Range<u32> = 60..400;
const TICKS_OF_A_GLANCE: u32 = 16;
const MAX_HOLDS: usize = 24;
const MAX_REPEATED_HOLDS: usize = 48;
const MAX_REPEATED_TICKS: u32 = 600;
const MAX_PATIENCE: u16 = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hold {
    pub buttons: u8,
    pub ticks: u32,
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The combinations of buttons that it chooses among.
    choices: [u8; 8],
    longest_hold: u8,
    touch: Touch,
    patience: u16,
    scheme: Scheme,
}

/// A way of making up a style's choices.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scheme {
    Walking,
    /// With and without a jump or a shot.
    Running,
    /// Two combinations, and rests.
    Sparse,
    Menu,
    /// Working a board with a cursor.
    Board,
    /// With the throttle or the trigger down.
    Steering,
    Anything,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Touch {
    /// Straight from one choice to the next.
    Rolling,
    /// A tick of each choice, and then a rest, as in a menu.
    Tapping,
    /// A choice or two, and then hands off, to see what comes of it.
    Watching,
}

/// One side of a style, which it shares with many others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Facet {
    Scheme(Scheme),
    Pace(u8, Touch),
    Patience(u32),
}

impl Style {
    pub fn random(rng: &mut SmallRng) -> Self {
        let [up, down, left, right, a, b] = [Up, Down, Left, Right, A, B].map(Button::bit);
        let [one, two, three, four] = [(); 4].map(|()| combination(rng));
        let action = pick(&[a, a, b], rng);
        let scheme = pick(&SCHEMES, rng);
        let choices = match scheme {
            Walking => twice([up, down, left, right]),
            Running => {
                let way = pick(&[left, right, right, up, down], rng);
                twice([way, way | action, way, pick(&[way | action, one], rng)])
            }
            Sparse => twice([one, two, 0, 0]),
            Menu => twice([pick(&[up, left], rng), pick(&[down, right], rng), a, b]),
            Board => [up, down, left, right, action, action, action, pick(&[a, b], rng)],
            Steering => {
                let [one_way, other_way] = pick(&[[left, right], [left, right], [up, down]], rng);
                let held = pick(&[action, action, action, up], rng);
                twice([held, held | one_way, held | other_way, pick(&[held, 0], rng)])
            }
            Anything => twice([one, two, three, four]),
        };
        let touch = pick(
            &[Touch::Rolling, Touch::Rolling, Touch::Rolling, Touch::Tapping, Touch::Tapping, Touch::Watching],
            rng,
        );
        let longest_hold = pick(&LONGEST_HOLDS, rng);
        let patience = (u16::from(longest_hold) * pick(&[1, 2, 4], rng) + pick(&[4, 8, 16], rng)).min(MAX_PATIENCE);
        Self { choices, longest_hold, touch, patience, scheme }
    }

    /// As often as not, much like one that has worked.
    pub fn like(style: Option<Self>, rng: &mut SmallRng) -> Self {
        match style {
            Some(style) if rng.random() => style.varied(rng),
            _ => Self::random(rng),
        }
    }

    /// The same, or with one thing about it changed.
    fn varied(mut self, rng: &mut SmallRng) -> Self {
        match rng.random_range(0..4) {
            0 => self.longest_hold = pick(&LONGEST_HOLDS, rng),
            1 => self.choices[rng.random_range(0..self.choices.len())] = combination(rng),
            _ => {}
        }
        self
    }

    pub fn facets(self) -> [Facet; 3] {
        [Facet::Scheme(self.scheme), Facet::Pace(self.longest_hold, self.touch), Facet::Patience(self.patience.ilog2())]
    }

    /// The ticks that it goes on for with no news.
    pub fn patience(self) -> u32 {
        self.patience.into()
    }

    /// Holds for an outing that nothing else will end.
    pub fn stroll(self, rng: &mut SmallRng) -> Vec<Hold> {
        cut_short(self.holds(rng).into_iter(), pick(&LENGTHS, rng))
    }

    pub fn holds(self, rng: &mut SmallRng) -> Vec<Hold> {
        let mut holds = Vec::new();
        let choices = if self.touch == Touch::Watching { rng.random_range(0..=3) } else { MAX_HOLDS };
        while holds.len() < MAX_HOLDS {
            if holds.len() >= choices {
                holds.push(Hold { buttons: 0, ticks: TICKS_OF_A_GLANCE });
                continue;
            }
            let mut buttons = pick(&self.choices, rng);
            let ticks = rng.random_range(1..=u32::from(self.longest_hold));
            if let Touch::Tapping = self.touch {
                holds.push(Hold { buttons, ticks: 1 });
                buttons = 0;
            }
            holds.push(Hold { buttons, ticks });
        }
        holds
    }
}

/// Does the last few things again and again, for what only counts up. `recent` has the last first.
pub fn repetition(recent: impl Iterator<Item = Hold>, rng: &mut SmallRng) -> Vec<Hold> {
    let most = 1 << rng.random_range(1..=5);
    let mut pattern: Vec<_> = recent.take(rng.random_range(1..=most)).collect();
    pattern.reverse();
    let once: u32 = pattern.iter().map(|hold| hold.ticks).sum();
    cut_short(pattern.into_iter().cycle(), (2 * pick(&LENGTHS, rng)).max(once.min(MAX_REPEATED_TICKS)))
}

/// Much the same holds, to better an aim, to save time, or to leave out a slip.
pub fn variation(mut holds: Vec<Hold>, style: Style, rng: &mut SmallRng) -> Vec<Hold> {
    let Some(last) = holds.len().checked_sub(1) else { return holds };
    let index = if rng.random_ratio(1, 3) { last } else { rng.random_range(0..=last) };
    let choice = pick(&style.choices, rng);
    let hold = &mut holds[index];
    match rng.random_range(0..9) {
        0 => hold.ticks = 0,
        1 => hold.ticks = rng.random_range(0..=2 * hold.ticks),
        2 => hold.ticks = hold.ticks.saturating_add_signed(pick(&[-3, -2, -1, 1, 2, 3], rng)),
        3 => hold.buttons = choice,
        4 => hold.buttons |= choice,
        5 | 6 => hold.buttons &= rng.random::<u8>(),
        7 => holds[..index].iter_mut().for_each(|hold| hold.buttons = 0),
        _ => holds.insert(index, Hold { buttons: choice, ticks: pick(&[1, 2, 4, 8], rng) }),
    }
    holds.retain(|hold| hold.ticks > 0);
    holds
}

/// Stops for some seconds near the start, for what takes time to ripen.
pub fn with_a_pause(mut holds: Vec<Hold>, rng: &mut SmallRng) -> Vec<Hold> {
    let pause = Hold { buttons: 0, ticks: rng.random_range(PAUSES) };
    holds.insert(rng.random_range(0..holds.len().min(6)), pause);
    holds
}

fn cut_short(holds: impl Iterator<Item = Hold>, mut ticks_left: u32) -> Vec<Hold> {
    let mut kept = Vec::new();
    for Hold { buttons, ticks } in holds.take(MAX_REPEATED_HOLDS) {
        kept.push(Hold { buttons, ticks: ticks.min(ticks_left) });
        if ticks >= ticks_left {
            break;
        }
        ticks_left -= ticks;
    }
    kept
}

fn twice(choices: [u8; 4]) -> [u8; 8] {
    std::array::from_fn(|index| choices[index % 4])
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
