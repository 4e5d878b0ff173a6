//! Nothing says whether four bytes of state are one number or several things, but the way that they change does.

use super::address::{Address, MARKS};
use std::ops::Range;

/// Larger changes are likelier to be of a byte that stands for something of its own.
const LARGEST_STEP: u32 = 1 << 15;
pub const LARGEST_STEP_OF_A_BYTE: u8 = 12;
/// A word is a number while its upper bytes change as a number's do this many times as often as not.
const MAJORITY: u32 = 3;
const LIKELY_FLOATS: Range<f32> = 1e-4..1e6;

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
        let variables = match shape {
            Shape::Integer | Shape::Float => 1,
            Shape::Bytes => 4,
            Shape::Noise => 0,
        };
        let shift = move |index: u32| {
            let address = match shape {
                Shape::Integer => Address::Integer(self.address),
                Shape::Float => Address::Float(self.address),
                _ => Address::Byte(self.address + index),
            };
            Some(Shift { address, old: address.value_in(self.old)?, new: address.value_in(self.new)? })
        };
        (0..variables).filter_map(shift).filter(|shift| shift.old != shift.new)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// One that has stayed below 256 is just its first byte.
    Integer,
    Float,
    Bytes,
    /// A random number, a pointer or a part of some text. It has many values, and none is progress.
    Noise,
}

/// About one word's shape.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    of_an_integer: u32,
    of_a_float: u32,
    of_bytes: u32,
    of_noise: u32,
}

impl Evidence {
    pub fn note(&mut self, Change { address, old, new }: Change, pointers: &Range<u32>) {
        let is_pointer_or_zero = |bytes| {
            let value = u32::from_le_bytes(bytes);
            value == 0 || (value.is_multiple_of(4) && pointers.contains(&value))
        };
        let is_pointer = is_pointer_or_zero(old) && is_pointer_or_zero(new);
        // Friction brings a speed ever nearer to zero, where it looks like nothing in particular.
        let is_fading = self.shape() == Shape::Float && f32::from_le_bytes(old).abs() < LIKELY_FLOATS.start;
        if (old[1..] == new[1..] && !is_pointer) || is_fading || address >= MARKS {
            return;
        }
        let step = i32::from_le_bytes(old).abs_diff(i32::from_le_bytes(new));
        let count = if is_pointer {
            &mut self.of_noise
        } else if is_float_or_zero(old) && is_float_or_zero(new) {
            &mut self.of_a_float
        } else if step < LARGEST_STEP && old[0] != new[0] && Address::Integer(address).value_in(new).is_some() {
            &mut self.of_an_integer
        } else if is_scrambled(old, new) || is_rewritten_text(old, new) {
            &mut self.of_noise
        } else {
            &mut self.of_bytes
        };
        *count = count.saturating_add(1);
    }

    pub fn shape(&self) -> Shape {
        let of_a_number = self.of_an_integer.max(self.of_a_float);
        if of_a_number.div_ceil(MAJORITY) > self.of_bytes.saturating_add(self.of_noise) {
            if self.of_a_float > self.of_an_integer { Shape::Float } else { Shape::Integer }
        } else if self.of_noise > self.of_bytes.saturating_add(of_a_number) {
            Shape::Noise
        } else {
            Shape::Bytes
        }
    }
}

fn is_float_or_zero(bytes: Bytes) -> bool {
    bytes == [0; 4] || LIKELY_FLOATS.contains(&f32::from_le_bytes(bytes).abs())
}

/// Every byte has changed, and most of them by a lot.
fn is_scrambled(old: Bytes, new: Bytes) -> bool {
    let steps = [0, 1, 2, 3].map(|index| (new[index].wrapping_sub(old[index]) as i8).unsigned_abs());
    !steps.contains(&0) && steps.iter().filter(|&&step| step > LARGEST_STEP_OF_A_BYTE).count() >= 3
}

/// A board may be made of letters too, but those change one at a time.
fn is_rewritten_text(old: Bytes, new: Bytes) -> bool {
    let is_new_letter = |&(old, new): &(u8, u8)| old != new && (b' '..=b'z').contains(&new);
    old.into_iter().zip(new).filter(is_new_letter).count() >= 3
}
