//! Nothing says whether four bytes of state are one number or several things, but the way that they change does.

use super::address::{Address, MARKS};

/// Larger changes are likelier to be of a byte that stands for something of its own.
const LARGEST_STEP: u32 = 1 << 15;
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
    /// Of the word as a number, or else of each of its bytes.
    pub fn shifts(self, is_number: bool) -> impl Iterator<Item = Shift> {
        let Self { address, old, new } = self;
        let shift = move |index: usize| {
            Some(if is_number {
                Shift { address: Address::Number(address), old: number(old)?, new: number(new)? }
            } else {
                Shift { address: Address::Byte(address + index as u32), old: old[index].into(), new: new[index].into() }
            })
        };
        (0..if is_number { 1 } else { 4 }).filter_map(shift).filter(|shift| shift.old != shift.new)
    }
}

/// The evidence about one word.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    as_a_number: u32,
    otherwise: u32,
}

impl Shape {
    pub fn note(&mut self, Change { address, old, new }: Change) {
        if old[1..] == new[1..] || address >= MARKS {
            return;
        }
        let is_float_or_zero = |bytes| is_float(bytes) || bytes == [0; 4];
        let is_step = matches!((number(old), number(new)), (Some(old), Some(new)) if old.abs_diff(new) < LARGEST_STEP);
        let is_carry = is_step && old[0] != new[0];
        let count = if is_carry || (is_float_or_zero(old) && is_float_or_zero(new)) {
            &mut self.as_a_number
        } else {
            &mut self.otherwise
        };
        *count = count.saturating_add(1);
    }

    /// One that has stayed below 256 is just its first byte.
    pub fn is_number(&self) -> bool {
        self.as_a_number.div_ceil(MAJORITY) > self.otherwise
    }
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

fn is_float(bytes: Bytes) -> bool {
    (1e-4..1e6).contains(&f32::from_le_bytes(bytes).abs())
}
