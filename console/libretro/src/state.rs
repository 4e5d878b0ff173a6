//! Save states: a [`Header`], the globals, memory, and zeros to the end. docs/libretro.md gives the format.

use crate::Game;
use anyhow::{Context, Result, ensure};
use bytemuck::{Pod, Zeroable};
use pocket565_core::machine::{Crash, Instance, Snapshot, limits::PAGE_BYTES};
use pocket565_core::printable;
use pocket565_sdk::registers::Save;
use std::mem::offset_of;

const MAGIC: [u8; 8] = *b"P565STAT";
const VERSION: u32 = 1;
/// More than the crash screen can show.
const CRASH_BYTES: usize = 1024;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    /// CRC-32 of all that follows it, up to the end of memory.
    checksum: u32,
    rom_hash: [u8; blake3::OUT_LEN],
    ticks: u32,
    memory_bytes: u32,
    pointed: u32,
    /// 0 if it has not crashed.
    crash_length: u32,
    /// The cause and then each function, with a zero after each.
    crash: [u8; CRASH_BYTES],
    save: Save,
}

const CHECKED_FROM: usize = offset_of!(Header, rom_hash);

impl Game {
    /// The same for as long as the game is loaded: it has room for all the memory that the ROM can ever have.
    pub fn state_size(&self) -> usize {
        self.memory_offset() + self.memory_sizes.end()
    }

    fn memory_offset(&self) -> usize {
        size_of::<Header>() + size_of::<u64>() * self.global_count
    }

    /// Fills the buffer, so that equal moments give equal bytes.
    pub fn save_state(&mut self, buffer: &mut [u8], save: &Save) -> Result<()> {
        ensure!(buffer.len() >= self.state_size(), "the front end's buffer is too small");
        let mut header = Header {
            magic: MAGIC,
            version: VERSION,
            rom_hash: *self.rom_hash.as_bytes(),
            ticks: self.machine.ticks(),
            memory_bytes: self.machine.instance().memory_size() as u32,
            pointed: self.pointed.into(),
            save: *save,
            ..Header::zeroed()
        };
        if let Some(crash) = self.machine.crash() {
            header.set_crash(crash);
        }
        let memory = self.memory_offset()..self.memory_offset() + header.memory_bytes as usize;
        buffer[..size_of::<Header>()].copy_from_slice(bytemuck::bytes_of(&header));
        buffer[size_of::<Header>()..memory.start]
            .copy_from_slice(bytemuck::cast_slice(&self.machine.instance().globals()));
        buffer[memory.clone()].copy_from_slice(self.machine.instance().memory());
        buffer[memory.end..].fill(0);
        let checksum = crc32fast::hash(&buffer[CHECKED_FROM..memory.end]);
        buffer[offset_of!(Header, checksum)..CHECKED_FROM].copy_from_slice(&checksum.to_le_bytes());
        Ok(())
    }

    /// A state that is refused changes nothing.
    pub fn load_state(&mut self, state: &[u8], save: &mut Save) -> Result<()> {
        ensure!(state.starts_with(&MAGIC), "it is not a Pocket565 state");
        let header: Header = bytemuck::pod_read_unaligned(state.get(..size_of::<Header>()).context("it is cut short")?);
        ensure!(
            header.version == VERSION,
            "it is of version {}, and this core reads version {VERSION}",
            header.version
        );
        ensure!(self.rom_hash == header.rom_hash, "it is from another ROM, or another build of this one");
        let memory_bytes = header.memory_bytes as usize;
        ensure!(self.memory_sizes.contains(&memory_bytes) && memory_bytes.is_multiple_of(PAGE_BYTES), "it is damaged");
        let state = state.get(..self.memory_offset() + memory_bytes).context("it is cut short")?;
        ensure!(crc32fast::hash(&state[CHECKED_FROM..]) == header.checksum, "it is damaged");

        let (globals, _) = state[size_of::<Header>()..self.memory_offset()].as_chunks();
        let globals = globals.iter().map(|&bytes| u64::from_le_bytes(bytes)).collect();
        self.machine.restore(&Snapshot::new(&state[self.memory_offset()..], globals, header.ticks, header.crash()))?;
        self.pointed = header.pointed as u8;
        *save = header.save;
        Ok(())
    }
}

impl Header {
    fn set_crash(&mut self, crash: &Crash) {
        let text: String = [&crash.cause].into_iter().chain(&crash.functions).flat_map(|part| [part, "\0"]).collect();
        let length = text.floor_char_boundary(CRASH_BYTES);
        self.crash[..length].copy_from_slice(&text.as_bytes()[..length]);
        self.crash_length = length as u32;
    }

    fn crash(&self) -> Option<Crash> {
        let text = String::from_utf8_lossy(&self.crash[..CRASH_BYTES.min(self.crash_length as usize)]);
        let mut parts = text.split_terminator('\0').map(printable);
        Some(Crash { tick: self.ticks, cause: parts.next()?, functions: parts.collect() })
    }
}
