//! One loaded ROM, a frame at a time.

use anyhow::Result;
use pocket565_core::machine::Instance;
use pocket565_core::player::{Stick, draw_crash};
use pocket565_engine::Machine;
use pocket565_sdk::registers::{Samples, Save};
use pocket565_sdk::{Frame, Screen};
use std::ops::RangeInclusive;

const ADVICE: [&str; 2] = ["Rewind, load a state, or restart", "from the menu."];

/// A running cart. Its save memory is the front end's, so each call is lent it.
pub struct Game {
    pub(crate) machine: Machine,
    pub(crate) rom_hash: blake3::Hash,
    /// In bytes: from power-on, to the most that it can ever grow to.
    pub(crate) memory_sizes: RangeInclusive<usize>,
    pub(crate) global_count: usize,
    /// The directions in which the stick pointed on the last frame, as buttons.
    pub(crate) pointed: u8,
}

/// What the player holds.
#[derive(Clone, Copy, Default)]
pub struct Pad {
    /// As in the button register.
    pub buttons: u8,
    /// The left one.
    pub stick: Stick,
}

/// What one frame gives.
pub struct Output {
    /// The cart's picture, or the crash screen.
    pub frame: Frame,
    /// Silent after a crash.
    pub samples: Samples,
    /// What the cart logged, and any crash on this frame. It is safe to print.
    pub log: String,
}

impl Game {
    /// Fails if the ROM breaks the ROM interface.
    pub fn load(bytes: &[u8], seed: u64) -> Result<Self> {
        let guest = pocket565_engine::load_as_guest(bytes)?;
        let mut machine = Machine::new(&guest.rom, seed)?;
        Ok(Self {
            rom_hash: blake3::hash(bytes),
            memory_sizes: machine.instance().memory_size()..=guest.most_memory,
            global_count: machine.instance().globals().len(),
            pointed: 0,
            machine,
        })
    }

    /// Switches off and on.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        self.machine = Machine::new(self.machine.rom(), seed)?;
        Ok(())
    }

    /// Runs one tick. After a crash the save stays as the last whole tick left it.
    pub fn run(&mut self, pad: Pad, save: &mut Save) -> Output {
        let pointed = Stick::DIRECTIONS.into_iter().filter(|way| pad.stick.points(*way, self.pointed & way.bit() != 0));
        self.pointed = pointed.fold(0, |buttons, way| buttons | way.bit());
        let had_crashed = self.machine.crash().is_some();
        self.machine.set_save(save);
        let outcome = self.machine.tick(pad.buttons | self.pointed);

        let registers = self.machine.registers();
        let mut output = Output { frame: registers.frame, samples: registers.samples, log: self.machine.log().into() };
        match outcome {
            Ok(_) => *save = registers.save,
            Err(crash) => {
                draw_crash(&mut Screen::new(&mut output.frame), &crash, ADVICE);
                output.samples.fill(0);
                if !had_crashed {
                    output.log += &crash.to_string();
                }
            }
        }
        output
    }
}
