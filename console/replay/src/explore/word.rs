//! Nothing says whether four bytes of state are one number or several things, but the way that they change does.

use super::address::{Address, MARKS};

/// Larger changes are likelier to be of a byte that stands for something of its own.
const LARGEST_STEP: u32 = 1 << 15;
pub const LARGEST_STEP_OF_A_BYTE: u8 = 12;
/// A word is a number while its upper bytes change as a number's do this many times as often as not.
const MAJORITY: u32 = 3;

pub type Bytes = [u8; 4];

/// What one variable did.
#[derive(Clone, Copy)]
pub struct Shift {
    pub address: Address,
    pub old: i32,
    pub new: i32,
}

/// What an aligned word did.
#[derive(Clone, Copy)]
pub struct Change {
    pub address: u32,
    pub old: Bytes,
    pub new: Bytes,
}

impl Change {
    /// Of each variable in a word of this shape.
    pub fn shifts(self, shape: Shape) -> impl Iterator<Item = Shift> {
        let Self { address, old, new } = self;
        let shift = move |index: usize| {
            Some(if shape == Shape::Number {
                Shift { address: Address::Number(address), old: number(old)?, new: number(new)? }
            } else {
                Shift { address: Address::Byte(address + index as u32), old: old[index].into(), new: new[index].into() }
            })
        };
        let variables = match shape {
            Shape::Number => 1,
            Shape::Bytes => 4,
            Shape::Noise => 0,
        };
        (0..variables).filter_map(shift).filter(|shift| shift.old != shift.new)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// One that has stayed below 256 is just its first byte.
    Number,
    Bytes,
    /// The state of a random number generator, or a hash. Each of its values is new, and none is progress.
    Noise,
}

/// About one word's shape.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    of_a_number: u32,
    of_bytes: u32,
    of_noise: u32,
}

impl Evidence {
    pub fn note(&mut self, Change { address, old, new }: Change) {
        if old[1..] == new[1..] || address >= MARKS {
            return;
        }
        let is_float_or_zero = |bytes| is_float(bytes) || bytes == [0; 4];
        let is_step = matches!((number(old), number(new)), (Some(old), Some(new)) if old.abs_diff(new) < LARGEST_STEP);
        let is_carry = is_step && old[0] != new[0];
        let count = if is_carry || (is_float_or_zero(old) && is_float_or_zero(new)) {
            &mut self.of_a_number
        } else if is_scrambled(old, new) {
            &mut self.of_noise
        } else {
            &mut self.of_bytes
        };
        *count = count.saturating_add(1);
    }

    pub fn shape(&self) -> Shape {
        if self.of_a_number.div_ceil(MAJORITY) > self.of_bytes.saturating_add(self.of_noise) {
            Shape::Number
        } else if self.of_noise > self.of_bytes.saturating_add(self.of_a_number) {
            Shape::Noise
        } else {
            Shape::Bytes
        }
    }
}

/// Every byte has changed, and most of them by a lot.
fn is_scrambled(old: Bytes, new: Bytes) -> bool {
    let steps = [0, 1, 2, 3].map(|index| (new[index].wrapping_sub(old[index]) as i8).unsigned_abs());
    !steps.contains(&0) && steps.iter().filter(|&&step| step > LARGEST_STEP_OF_A_BYTE).count() >= 3
}

/// As a likely integer, or a likely `f32` in sixteenths.
pub fn number(bytes: Bytes) -> Option<i32> {
    let integer = i32::from_le_bytes(bytes);
    if integer.unsigned_abs() < 1 << 24 {
        Some(integer)
    } else if is_float(bytes) {
        Some((f32::from_le_bytes(bytes) * 16.0) as i32)
    } else {
        None
    }
}

/// The other way round, in the manner of some present bytes.
pub fn bytes_like(present: Bytes, number: i32) -> Bytes {
    if is_float(present) { (number as f32 / 16.0).to_le_bytes() } else { number.to_le_bytes() }
}

fn is_float(bytes: Bytes) -> bool {
    (1e-4..1e6).contains(&f32::from_le_bytes(bytes).abs())
}
