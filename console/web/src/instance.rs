//! The page's cart, on the browser's engine.

use crate::imports::{self, Entry, Failure};
use crate::trap;
use anyhow::{Result, ensure};
use pocket565_core::machine::{Instance, Trap, Work, limits};
use pocket565_sdk::registers::Registers;
use std::cell::OnceCell;

/// The cart has a memory of its own, so what the core borrows are copies.
pub struct Browser {
    cart: u32,
    lent: OnceCell<Lent>,
    memory: Vec<u8>,
}

struct Lent {
    address: usize,
    registers: Box<Registers>,
}

impl Browser {
    fn lent(&self, address: usize) -> &Lent {
        self.lent.get_or_init(|| {
            let mut registers = Box::new(Registers::ZERO);
            imports::read_memory(self.cart, address, bytemuck::bytes_of_mut(&mut *registers));
            Lent { address, registers }
        })
    }

    /// Comes before anything else touches the cart's memory.
    fn give_back(&mut self) {
        if let Some(Lent { address, registers }) = self.lent.take() {
            imports::write_memory(self.cart, address, bytemuck::bytes_of(&*registers));
        }
    }

    fn call(&mut self, entry: Entry) -> Result<u64, Trap> {
        self.give_back();
        let result = imports::cart_call(self.cart, entry as u32, limits::CALL_TIME.as_millis() as u32);
        u64::try_from(result).map_err(|_| Trap {
            kind: trap::kind_of(&imports::failure(Failure::Message), imports::cart_stop_reason(self.cart)),
            functions: imports::failure(Failure::Functions).lines().map(String::from).collect(),
        })
    }
}

impl Instance for Browser {
    /// A page has only one.
    type Program = ();

    fn new((): &()) -> Result<Self> {
        let cart = imports::cart_new();
        ensure!(cart != 0, "the browser cannot set the cart up: {}", imports::failure(Failure::Message));
        Ok(Self { cart, lent: OnceCell::new(), memory: Vec::new() })
    }

    fn power_on(&mut self) -> Result<u32, Trap> {
        Ok(self.call(Entry::PowerOn)? as u32)
    }

    fn tick(&mut self) -> Result<Work, Trap> {
        Ok(Work { units: self.call(Entry::Tick)? })
    }

    fn registers(&self, address: usize) -> &Registers {
        &self.lent(address).registers
    }

    fn registers_mut(&mut self, address: usize) -> &mut Registers {
        self.lent(address);
        &mut self.lent.get_mut().expect("it was filled just now").registers
    }

    fn memory_size(&self) -> usize {
        imports::cart_memory_size(self.cart)
    }

    fn memory(&mut self) -> &[u8] {
        self.give_back();
        self.memory.resize(self.memory_size(), 0);
        imports::read_memory(self.cart, 0, &mut self.memory);
        &self.memory
    }

    fn write_memory(&mut self, address: usize, bytes: &[u8]) {
        self.give_back();
        imports::write_memory(self.cart, address, bytes);
    }

    fn grow_memory(&mut self, pages: usize) -> Result<()> {
        ensure!(imports::cart_grow(self.cart, pages), "the browser is out of memory");
        Ok(())
    }

    fn globals(&mut self) -> Vec<u64> {
        (0..imports::cart_global_count(self.cart)).map(|index| imports::cart_global(self.cart, index)).collect()
    }

    fn set_globals(&mut self, bits: &[u64]) {
        for (index, &bits) in bits.iter().enumerate() {
            imports::cart_set_global(self.cart, index, bits);
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        imports::cart_drop(self.cart);
    }
}
