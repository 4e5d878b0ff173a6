//! What a player is set up with.

use super::Controls;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The choices that last from launch to quitting.
pub struct Settings {
    /// What keys and pads do.
    pub controls: Controls,
    /// The seed after each reset.
    pub seeds: Seeds,
    /// When the player may go back in time.
    pub rewinding: Rewinding,
    /// Whether play stops when focus goes, as it should unless someone is only looking on.
    pub pauses_in_background: bool,
    /// Whether to send [`Effect::Recording`](super::Effect::Recording).
    pub is_recording: bool,
    /// Whether the sound is off. The player can change this one.
    pub is_muted: bool,
}

/// When rewind works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rewinding {
    /// At any time.
    Always,
    /// Only if it begins on a crash screen.
    FromCrash,
}

/// Where seeds come from.
pub enum Seeds {
    /// Always this one.
    Fixed(u64),
    /// A new one each time, derived from this random number.
    Fresh(u64),
}

impl Seeds {
    pub(super) fn next(&mut self) -> u64 {
        if let Self::Fresh(seed) = self {
            *seed = Xoshiro256PlusPlus::seed_from_u64(*seed).random();
        }
        let (Self::Fixed(seed) | Self::Fresh(seed)) = *self;
        seed
    }
}
