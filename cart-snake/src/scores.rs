//! Best scores, in save memory: a little-endian `u16` for each rule set and speed.

use crate::grid::{COLUMNS, ROWS};
use crate::rules::{Choice, SPEEDS};
use pocket565_sdk::registers::Save;

fn slot(choice: Choice) -> usize {
    choice.rules * SPEEDS.len() + choice.speed
}

/// A score that no game can reach is damage, and counts as none, so that it can be beaten.
pub fn best(save: &Save, choice: Choice) -> u16 {
    let (slots, _) = save.as_chunks();
    let score = u16::from_le_bytes(slots[slot(choice)]);
    if score < u16::from(COLUMNS) * u16::from(ROWS) { score } else { 0 }
}

/// Keeps the score if it beats the best, and says whether it did.
pub fn offer(save: &mut Save, choice: Choice, score: u16) -> bool {
    let beaten = score > best(save, choice);
    if beaten {
        let (slots, _) = save.as_chunks_mut();
        slots[slot(choice)] = score.to_le_bytes();
    }
    beaten
}
