//! Eight pixels at once: WebAssembly's vectors in a ROM that has them, and plain arrays anywhere else.

use crate::Color;
use bytemuck::{Pod, Zeroable, cast};
use core::ops::{Add, BitAnd, BitOr, Mul, Shr};

/// Picks the first expression in a ROM with SIMD, and the second anywhere else.
macro_rules! simd_or {
    ($simd:expr, $plain:expr) => {{
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        let result = {
            #[allow(unused_imports)]
            use core::arch::wasm32::*;
            cast($simd)
        };
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        let result = cast($plain);
        result
    }};
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
type Bits = core::arch::wasm32::v128;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
type Bits = [u16; 8];

/// Eight `u16`. Arithmetic wraps, and a comparison gives all ones where it holds and zeros elsewhere.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Lanes(Bits);

/// Four `u32`, which work as [`Lanes`] do.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Quad(Bits);

/// Defines a method by its WebAssembly instruction, and by what it does to one lane.
macro_rules! lanewise {
    ($visibility:vis $name:ident, $instruction:ident, [$lane:ty; $count:literal], $each:expr) => {
        #[inline(always)]
        $visibility fn $name(self, other: Self) -> Self {
            simd_or!($instruction(cast(self), cast(other)), {
                let [first, second]: [[$lane; $count]; 2] = cast([self, other]);
                core::array::from_fn::<$lane, $count, _>(|lane| $each(first[lane], second[lane]))
            })
        }
    };
}

macro_rules! operators {
    ($($trait:ident for $type:ident: $name:ident, $instruction:ident, $lanes:tt, $each:expr;)*) => {
        $(impl $trait for $type {
            type Output = Self;
            lanewise!($name, $instruction, $lanes, $each);
        })*
    };
}

operators! {
    Add for Lanes: add, u16x8_add, [u16; 8], u16::wrapping_add;
    Mul for Lanes: mul, u16x8_mul, [u16; 8], u16::wrapping_mul;
    BitAnd for Lanes: bitand, v128_and, [u16; 8], u16::bitand;
    BitOr for Lanes: bitor, v128_or, [u16; 8], u16::bitor;
    Add for Quad: add, u32x4_add, [u32; 4], u32::wrapping_add;
    Mul for Quad: mul, u32x4_mul, [u32; 4], u32::wrapping_mul;
    BitAnd for Quad: bitand, v128_and, [u32; 4], u32::bitand;
}

macro_rules! shifts {
    ($($trait:ident for $type:ident: $name:ident, $instruction:ident, $lanes:ty;)*) => {
        $(impl $trait<u32> for $type {
            type Output = Self;

            #[inline(always)]
            fn $name(self, bits: u32) -> Self {
                simd_or!($instruction(cast(self), bits), cast::<_, $lanes>(self).map(|lane| lane.$name(bits)))
            }
        })*
    };
}

shifts! {
    Shr for Lanes: shr, u16x8_shr, [u16; 8];
    Shr for Quad: shr, u32x4_shr, [u32; 4];
}

impl Lanes {
    lanewise!(pub equals, u16x8_eq, [u16; 8], |a, b| if a == b { !0 } else { 0 });
    lanewise!(bytes_are_under, i8x16_lt, [i8; 16], |a, b| if a < b { !0 } else { 0 });
    lanewise!(pub bytes_equal, i8x16_eq, [i8; 16], |a, b| if a == b { !0 } else { 0 });
    lanewise!(pub exceeds_signed, i16x8_gt, [i16; 8], |a, b| if a > b { !0 } else { 0 });

    #[inline(always)]
    pub fn splat(value: u16) -> Self {
        simd_or!(u16x8_splat(value), [value; 8])
    }

    /// Each byte in both halves of a lane.
    #[inline(always)]
    pub fn doubled(bytes: [u8; 8]) -> Self {
        let wide: Self = simd_or!(u16x8_extend_low_u8x16(u64x2_splat(u64::from_le_bytes(bytes))), bytes.map(u16::from));
        wide * Self::splat(0x0101)
    }

    #[inline(always)]
    pub fn load<T: Pod>(pixels: &[T], at: usize) -> Self {
        cast(*pixels.array_windows::<8>().nth(at).unwrap())
    }

    /// Loads each lane from a place of its own.
    #[inline(always)]
    pub fn gather(pixels: &[Color], index: impl Fn(usize) -> usize) -> Self {
        let at = |lane: usize| pixels[index(lane)].0;
        let lanes = [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)];
        simd_or!(u16x8(lanes[0], lanes[1], lanes[2], lanes[3], lanes[4], lanes[5], lanes[6], lanes[7]), lanes)
    }

    /// All ones in the lanes from `first` up to `end`, and zeros in the others.
    #[inline(always)]
    pub fn between(first: usize, end: usize) -> Self {
        let [lanes] = Self::all_between(first, end);
        lanes
    }

    /// The same for one or two side by side. Neither number may be over 16.
    #[inline(always)]
    pub fn all_between<const COUNT: usize>(first: usize, end: usize) -> [Self; COUNT] {
        // A window on this is ones from some lane on, or up to some lane. `& 31` takes the place of a check, so the
        // window for `end`, which starts at up to 32, adds its last step afterwards.
        static EDGES: [[u16; 16]; 4] = [[0; 16], [!0; 16], [0; 16], [0; 16]];
        let edge = |start: usize, lane: usize| Self::load(EDGES.as_flattened(), (start & 31) + lane);
        core::array::from_fn(|strip| edge(16 - first, 8 * strip) & edge(31 - end, 8 * strip + 1))
    }

    /// For two masks. It compares bytes, because the desktop's compiler can then select in one instruction, not three.
    #[inline(always)]
    pub fn but_not(self, other: Self) -> Self {
        self.bytes_are_under(other)
    }

    /// Takes `then` where these lanes are all ones, and `otherwise` where they are zeros.
    #[inline(always)]
    pub fn select(self, then: Self, otherwise: Self) -> Self {
        simd_or!(v128_bitselect(cast(then), cast(otherwise), cast(self)), {
            let [mask, then, otherwise]: [u128; 3] = cast([self, then, otherwise]);
            then & mask | otherwise & !mask
        })
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        simd_or!(u16x8_shuffle::<7, 6, 5, 4, 3, 2, 1, 0>(cast(self), cast(self)), {
            let lanes: [u16; 8] = cast(self);
            core::array::from_fn::<_, 8, _>(|lane| lanes[7 - lane])
        })
    }

    /// For each of `places`, which are under 8, the lane that it names.
    #[inline(always)]
    pub fn pick(self, places: Self) -> Self {
        simd_or!(u8x16_swizzle(cast(self), cast(places * Self::splat(0x0202) + Self::splat(0x0100))), {
            let [lanes, places]: [[u16; 8]; 2] = cast([self, places]);
            places.map(|place| lanes[usize::from(place)])
        })
    }
}

impl Quad {
    lanewise!(pub is_under, u32x4_lt, [u32; 4], |a, b| if a < b { !0 } else { 0 });

    #[inline(always)]
    pub fn splat(value: i32) -> Self {
        simd_or!(i32x4_splat(value), [value; 4])
    }
}

/// Stores `N` pixels that are held in one value.
#[inline(always)]
pub fn store<const N: usize>(pixels: &mut [Color], at: usize, value: impl Pod) {
    *pixels[at..].first_chunk_mut::<N>().unwrap() = cast(value);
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
