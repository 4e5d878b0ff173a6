//! What the player chooses on the title screen. The two rule sets differ only in this data.

use crate::grid::Direction;

pub struct Rules {
    pub name: &'static str,
    pub walls: bool,
    /// A new snake is laid out by these moves, ending on the middle of the board...
    pub opening: &'static [Direction],
    /// ...with this many more segments stacked on its tail.
    pub stacked: u16,
    /// Segments that an apple adds before the tail moves on the step that eats it, and after.
    pub growth_before: u16,
    pub growth_after: u16,
}

pub static RULES: [Rules; 2] = [
    Rules { name: "WALLS", walls: true, opening: &[], stacked: 3, growth_before: 0, growth_after: 2 },
    Rules {
        name: "WRAP",
        walls: false,
        opening: &[Direction::Right; 2],
        stacked: 0,
        growth_before: 1,
        growth_after: 0,
    },
];

pub struct Speed {
    pub name: &'static str,
    pub step_milliseconds: u32,
}

pub static SPEEDS: [Speed; 3] = [
    Speed { name: "SLOW", step_milliseconds: 180 },
    Speed { name: "NORMAL", step_milliseconds: 120 },
    Speed { name: "FAST", step_milliseconds: 70 },
];

/// Indexes into [`RULES`] and [`SPEEDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub rules: usize,
    pub speed: usize,
}
