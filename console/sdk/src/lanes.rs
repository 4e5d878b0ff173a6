//! What the rasteriser's inner loops are made of: eight pixels at once, and several rows a turn.

/// Eight pixels, or a mask for them in which each lane is all ones or all zeros.
pub type Lanes = [u16; 8];

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod target {
    use super::Lanes;
    use bytemuck::cast;
    use core::arch::wasm32::*;

    #[inline(always)]
    pub fn widen(bytes: [u8; 8]) -> Lanes {
        cast(u16x8_extend_low_u8x16(u64x2_splat(u64::from_le_bytes(bytes))))
    }

    #[inline(always)]
    pub fn and(a: Lanes, b: Lanes) -> Lanes {
        cast(v128_and(cast(a), cast(b)))
    }

    #[inline(always)]
    pub fn reverse(a: Lanes) -> Lanes {
        cast(u16x8_shuffle::<7, 6, 5, 4, 3, 2, 1, 0>(cast(a), cast(a)))
    }

    #[inline(always)]
    pub fn if_equal(a: Lanes, b: Lanes, then: Lanes, otherwise: Lanes) -> Lanes {
        cast(v128_bitselect(cast(then), cast(otherwise), u16x8_eq(cast(a), cast(b))))
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod target {
    use super::Lanes;
    use core::array::from_fn;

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

pub use target::*;

/// The mask of the eight columns from `x` that lie in `left..right`.
#[inline(always)]
pub fn columns_within(x: usize, left: usize, right: usize) -> Lanes {
    let first = |count: usize| (1u16 << count.min(8)) - 1;
    let inside = first(right.saturating_sub(x)) & !first(left.saturating_sub(x));
    if_equal(and([inside; 8], [1, 2, 4, 8, 16, 32, 64, 128]), [0; 8], [0; 8], [!0; 8])
}

/// Visits the items in order, four a turn: the console checks its time limit on every turn of a loop.
#[inline(always)]
pub fn unrolled<T>(items: &mut [T], mut visit: impl FnMut(&mut T)) {
    let (fours, rest) = items.as_chunks_mut::<4>();
    for [a, b, c, d] in fours {
        visit(a);
        visit(b);
        visit(c);
        visit(d);
    }
    if let [a, b, ..] = rest {
        visit(a);
        visit(b);
    }
    if let [last] | [_, _, last] = rest {
        visit(last);
    }
}
