//! The register block: all that a cart and the console share. Carts use [`Console`](crate::Console) instead.

use crate::Frame;
use bytemuck::{Pod, Zeroable};

/// How often the console calls a cart.
pub const TICKS_PER_SECOND: u32 = 60;
/// Sound samples a second.
pub const SAMPLE_RATE: u32 = 48_000;
/// Sound samples a tick.
pub const SAMPLES_PER_TICK: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// Bytes of save memory.
pub const SAVE_SIZE: usize = 1024;
/// Bytes of [scratch memory](Registers::scratch).
pub const SCRATCH_SIZE: usize = 384;
/// The most memory that a cart can have, in bytes.
pub const MEMORY_SIZE: usize = 16 << 20;
/// Starts the part of a crashed cart's log that gives the cause.
pub const PANIC_MARK: &str = "panicked at ";
/// Ends the cause of a crash that means only that the cart cannot do a [dry run](Registers::dry_run).
pub const NO_DRY_RUNS: &str = "no dry runs";

/// Memory that outlives power-off.
pub type Save = [u8; SAVE_SIZE];
/// One tick of mono sound.
pub type Samples = [i16; SAMPLES_PER_TICK];

/// Version 1 of the register block.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Registers {
    /// The source of all randomness.
    pub seed: u64,
    /// The [`Button::bit`](crate::Button::bit) of each held button.
    pub buttons: u8,
    reserved_after_buttons: [u8; 3],
    /// What the cart wants printed.
    pub log: Log,
    /// Save memory.
    pub save: Save,
    /// This tick's sound.
    pub samples: Samples,
    /// 1 if nobody will see or hear this tick, so that the cart may leave the picture and the sound unmade.
    pub dry_run: u8,
    reserved_after_dry_run: [u8; 63],
    /// For what a cart keeps that is no part of the game, so that exploring overlooks it.
    pub scratch: [u8; SCRATCH_SIZE],
    /// The picture, kept between ticks.
    pub frame: Frame,
}

const _: () = assert!(size_of::<Registers>() == 45_056 && cfg!(target_endian = "little"));

impl Registers {
    /// The block at power-on.
    pub const ZERO: Self = bytemuck::zeroed();
}

/// The log registers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Log {
    /// Bytes of text; more than fit counts as full.
    pub length: u32,
    text: [u8; 1008],
}

impl Log {
    /// The text so far.
    ///
    /// ```
    /// # use {core::fmt::Write, pocket565_sdk::registers::Registers};
    /// let mut log = Registers::ZERO.log;
    /// write!(log, "{} lives", 3).unwrap();
    /// assert_eq!(log.bytes(), b"3 lives");
    /// ```
    pub fn bytes(&self) -> &[u8] {
        &self.text[..self.text.len().min(self.length as usize)]
    }

    /// Adds as many of these bytes as fit.
    ///
    /// ```
    /// let mut log = pocket565_sdk::registers::Registers::ZERO.log;
    /// log.push(&[b'x'; 2000]);
    /// assert_eq!(log.bytes().len(), 1008);
    /// ```
    pub fn push(&mut self, bytes: &[u8]) {
        let start = self.bytes().len();
        let fits = bytes.len().min(self.text.len() - start);
        self.text[start..][..fits].copy_from_slice(&bytes[..fits]);
        self.length = (start + fits) as u32;
    }
}

impl core::fmt::Write for Log {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        let fits = text.floor_char_boundary(self.text.len() - self.bytes().len());
        self.push(&text.as_bytes()[..fits]);
        Ok(())
    }
}
