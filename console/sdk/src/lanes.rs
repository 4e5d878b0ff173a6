//! What the rasteriser's inner loops are made of: eight pixels at once, and several rows a turn.

use crate::Color;
use bytemuck::cast;
pub use target::*;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod target {
    use core::arch::wasm32::*;

    pub type Lanes = v128;

    pub fn splat(value: u16) -> Lanes {
        u16x8_splat(value)
    }

    pub fn widen(bytes: [u8; 8]) -> Lanes {
        u16x8_extend_low_u8x16(u64x2_splat(u64::from_le_bytes(bytes)))
    }

    pub fn and(a: Lanes, b: Lanes) -> Lanes {
        v128_and(a, b)
    }

    pub fn reverse(a: Lanes) -> Lanes {
        u16x8_shuffle::<7, 6, 5, 4, 3, 2, 1, 0>(a, a)
    }

    pub fn if_equal(a: Lanes, b: Lanes, then: Lanes, otherwise: Lanes) -> Lanes {
        v128_bitselect(then, otherwise, u16x8_eq(a, b))
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod target {
    use core::array::from_fn;

    pub type Lanes = [u16; 8];

    pub fn splat(value: u16) -> Lanes {
        [value; 8]
    }

    pub fn widen(bytes: [u8; 8]) -> Lanes {
        bytes.map(u16::from)
    }

    pub fn and(a: Lanes, b: Lanes) -> Lanes {
        from_fn(|i| a[i] & b[i])
    }

    pub fn reverse(a: Lanes) -> Lanes {
        from_fn(|i| a[7 - i])
    }

    pub fn if_equal(a: Lanes, b: Lanes, then: Lanes, otherwise: Lanes) -> Lanes {
        from_fn(|i| if a[i] == b[i] { then[i] } else { otherwise[i] })
    }
}

#[inline(always)]
pub fn load<T: bytemuck::Pod>(pixels: &[T], at: usize) -> Lanes {
    cast(pixels.array_windows::<8>().nth(at).copied().unwrap())
}

/// Stores `N` pixels that are held in one value.
#[inline(always)]
pub fn store<const N: usize>(pixels: &mut [Color], at: usize, value: impl bytemuck::Pod) {
    *pixels[at..].first_chunk_mut::<N>().unwrap() = cast(value);
}

/// All ones in the lanes from `first` up to `end`, which are at most 8, and zeros in the others.
#[inline(always)]
pub fn between(first: usize, end: usize) -> Lanes {
    static STEPS: [[u16; 8]; 3] = [[0; 8], [!0; 8], [0; 8]];
    and(load(STEPS.as_flattened(), 8 - first), load(STEPS.as_flattened(), 16 - end))
}

/// Visits the items in order, four a turn: the console counts its work on every turn of a loop.
#[inline(always)]
pub fn unrolled<T>(mut items: &mut [T], mut visit: impl FnMut(&mut T)) {
    while let [a, b, c, d, rest @ ..] = items {
        visit(a);
        visit(b);
        visit(c);
        visit(d);
        items = rest;
    }
    if let [a, b, ..] = items {
        visit(a);
        visit(b);
    }
    if let [last] | [_, _, last] = items {
        visit(last);
    }
}
