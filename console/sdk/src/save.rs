//! Typed save data.

use crate::Console;
use crate::registers::SAVE_SIZE;

/// What [`Console::load`] and [`Console::store`] can keep: numbers, `bool`, arrays, `Option`, and structs and plain
/// enums that derive it.
///
/// Fields are stored in order, little-endian. Save memory starts as zeros, so all is at first 0, `false`, `None` or
/// the first variant. Add new variants last, and new fields at the very end of the data, and the saves of your older releases still load.
///
/// ```
/// # use pocket565_sdk::*;
/// #[derive(SaveData)]
/// struct Progress { best: u32, keys: [bool; 4] }
///
/// fn finish(console: &mut Console, score: u32) {
///     let mut progress: Progress = console.load();
///     progress.best = progress.best.max(score);
///     console.store(&progress);
/// }
/// ```
pub trait SaveData {
    /// In bytes.
    const SIZE: usize;

    /// Reads a value from the start of the bytes, whatever they hold, and moves past it.
    fn read(bytes: &mut &[u8]) -> Self;

    /// Writes it at the start of the bytes, and moves past it.
    fn write(&self, bytes: &mut &mut [u8]);
}

impl Console<'_> {
    /// Reads the start of save memory. It may change between ticks, so load it when you need it and keep no copy.
    /// [`SaveData`] has an example.
    pub fn load<T: SaveData>(&self) -> T {
        const { assert_fits(T::SIZE) };
        T::read(&mut &self.save[..])
    }

    /// Writes the start of save memory. [`SaveData`] has an example.
    pub fn store<T: SaveData>(&mut self, data: &T) {
        const { assert_fits(T::SIZE) };
        data.write(&mut &mut self.save[..]);
    }
}

const fn assert_fits(size: usize) {
    assert!(size <= SAVE_SIZE, "save data can be at most 1024 bytes");
}

macro_rules! numbers {
    ($($number:ty)*) => {
        $(impl SaveData for $number {
            const SIZE: usize = size_of::<Self>();

            fn read(bytes: &mut &[u8]) -> Self {
                Self::from_le_bytes(bytes.split_off(..Self::SIZE).unwrap().try_into().unwrap())
            }

            fn write(&self, bytes: &mut &mut [u8]) {
                bytes.split_off_mut(..Self::SIZE).unwrap().copy_from_slice(&self.to_le_bytes());
            }
        })*
    };
}
numbers!(u8 u16 u32 u64 u128 i8 i16 i32 i64 i128 f32 f64);

/// Implements it for a type that is stored as another.
macro_rules! stored_as {
    ($type:ty, $stored:ty, $read:expr, $write:expr) => {
        impl SaveData for $type {
            const SIZE: usize = <$stored>::SIZE;

            fn read(bytes: &mut &[u8]) -> Self {
                $read(<$stored>::read(bytes))
            }

            fn write(&self, bytes: &mut &mut [u8]) {
                $write(*self).write(bytes);
            }
        }
    };
}
stored_as!(bool, u8, |byte| byte != 0, u8::from);
stored_as!(char, u32, |code| char::from_u32(code).unwrap_or_default(), u32::from);
// Four bytes as in a ROM, also in a unit test.
stored_as!(usize, u32, |number| number as usize, |number| number as u32);
stored_as!(isize, i32, |number| number as isize, |number| number as i32);

impl<T: SaveData, const N: usize> SaveData for [T; N] {
    const SIZE: usize = N * T::SIZE;

    fn read(bytes: &mut &[u8]) -> Self {
        core::array::from_fn(|_| T::read(bytes))
    }

    fn write(&self, bytes: &mut &mut [u8]) {
        self.iter().for_each(|item| item.write(bytes));
    }
}

impl<T: SaveData> SaveData for Option<T> {
    const SIZE: usize = 1 + T::SIZE;

    fn read(bytes: &mut &[u8]) -> Self {
        let is_some = bool::read(bytes);
        let value = T::read(bytes);
        is_some.then_some(value)
    }

    fn write(&self, bytes: &mut &mut [u8]) {
        self.is_some().write(bytes);
        match self {
            Some(value) => value.write(bytes),
            None => bytes.split_off_mut(..T::SIZE).unwrap().fill(0),
        }
    }
}
