//! An instrumented ROM on wasmtime.

use crate::probe::{Marks, Patience, Site, Verdict};
use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use pocket565_core::machine::interface::{self, Stop};
use pocket565_core::machine::{Instance, Trap, TrapKind, Work, limits};
use pocket565_sdk::registers::Registers;
use std::time::Duration;
use wasmtime::{Caller, Func, Global, Memory, Module, Store, TypedFunc, Val, WasmBacktrace};

/// The core's [`Instance`], on wasmtime.
pub struct Wasmtime {
    store: Store<Host>,
    memory: Memory,
    globals: Vec<Global>,
    stop: Global,
    power_on: TypedFunc<(), u32>,
    tick: TypedFunc<(), u64>,
    site: Site,
}

#[derive(Default)]
struct Host {
    stopwatch: Stopwatch,
    marks: Option<Marks>,
    patience: Option<Patience>,
}

/// Starts only when a call first asks the time, since most never do and reading this clock is a system call.
#[derive(Default)]
struct Stopwatch {
    started: Option<Duration>,
    slices: u64,
}

fn is_late(mut caller: Caller<Host>) -> u32 {
    let Host { stopwatch, marks, patience } = caller.data_mut();
    let now = ThreadTime::now().as_duration();
    let started = *stopwatch.started.get_or_insert(now);
    stopwatch.slices += 1;
    if let (Some(marks), Some(patience)) = (*marks, patience) {
        match patience.after(stopwatch.slices) {
            Verdict::GoOn => {}
            Verdict::ClearMarks => marks.bytes(&mut caller).fill(0),
            Verdict::GiveUp => return 1,
        }
    }
    u32::from(now.saturating_sub(started) >= limits::CALL_TIME)
}

impl Instance for Wasmtime {
    type Program = Module;

    fn new(module: &Module) -> Result<Self> {
        let mut store = Store::new(module.engine(), Host::default());
        let imports = [Func::wrap(&mut store, is_late).into()];
        let instance = wasmtime::Instance::new(&mut store, module, &imports).map_err(anyhow::Error::from);
        let instance = instance.context("its memory and tables cannot be set up")?;
        let globals = (0..).map_while(|index| instance.get_global(&mut store, &interface::global(index))).collect();
        store.data_mut().marks = Marks::find(&instance, &mut store);
        Ok(Self {
            memory: instance.get_memory(&mut store, interface::MEMORY).context("its memory is missing")?,
            globals,
            stop: instance.get_global(&mut store, interface::STOP).context("it is not instrumented")?,
            power_on: instance.get_typed_func(&mut store, interface::POWER_ON)?,
            tick: instance.get_typed_func(&mut store, interface::TICK)?,
            site: Site::default(),
            store,
        })
    }

    fn power_on(&mut self) -> Result<u32, Trap> {
        self.store.data_mut().stopwatch = Stopwatch::default();
        self.power_on.call(&mut self.store, ()).map_err(|error| self.trap(&error))
    }

    #[inline]
    fn tick(&mut self) -> Result<Work, Trap> {
        self.store.data_mut().stopwatch = Stopwatch::default();
        let units = self.tick.call(&mut self.store, ()).map_err(|error| self.trap(&error))?;
        Ok(Work { units })
    }

    #[inline]
    fn registers(&self, address: usize) -> &Registers {
        bytemuck::from_bytes(&self.memory.data(&self.store)[address..][..size_of::<Registers>()])
    }

    #[inline]
    fn registers_mut(&mut self, address: usize) -> &mut Registers {
        bytemuck::from_bytes_mut(&mut self.memory.data_mut(&mut self.store)[address..][..size_of::<Registers>()])
    }

    fn memory_size(&self) -> usize {
        self.memory.data_size(&self.store)
    }

    fn memory(&mut self) -> &[u8] {
        self.memory.data(&self.store)
    }

    fn write_memory(&mut self, address: usize, bytes: &[u8]) {
        self.memory.data_mut(&mut self.store)[address..][..bytes.len()].copy_from_slice(bytes);
    }

    fn grow_memory(&mut self, pages: usize) -> Result<()> {
        self.memory.grow(&mut self.store, pages as u64)?;
        Ok(())
    }

    fn globals(&mut self) -> Vec<u64> {
        let bits = |global: &Global| match global.get(&mut self.store) {
            Val::I32(bits) => u64::from(bits as u32),
            other => other.unwrap_i64() as u64,
        };
        self.globals.iter().map(bits).collect()
    }

    fn set_globals(&mut self, bits: &[u64]) {
        for (global, &bits) in self.globals.iter().zip(bits) {
            let value = match global.get(&mut self.store) {
                Val::I32(_) => Val::I32(bits as i32),
                _ => Val::I64(bits as i64),
            };
            global.set(&mut self.store, value).expect("the pass exports only mutable integers");
        }
    }
}

impl Wasmtime {
    /// For a ROM from [`load_marked`](crate::load_marked): a byte for each stretch of its code, which is set to 1
    /// whenever that runs.
    pub fn marks(&mut self) -> &mut [u8] {
        match self.store.data().marks {
            Some(marks) => marks.bytes(&mut self.store),
            None => &mut [],
        }
    }

    /// For such a ROM: from now on, a call is out of time after about this much work.
    pub fn give_up_after(&mut self, work: Work) {
        self.store.data_mut().patience = Some(Patience::new(work));
    }

    /// For such a ROM: where it last crashed.
    pub fn site(&self) -> &Site {
        &self.site
    }

    #[cold]
    fn trap(&mut self, error: &wasmtime::Error) -> Trap {
        use wasmtime::Trap::*;
        let kind = match error.downcast_ref() {
            Some(UnreachableCodeReached) => Stop::kind_of(self.stop.get(&mut self.store).unwrap_i32()),
            Some(StackOverflow) => TrapKind::StackOverflow,
            Some(MemoryOutOfBounds) => TrapKind::MemoryOutOfBounds,
            Some(IntegerDivisionByZero) => TrapKind::DivisionByZero,
            Some(IntegerOverflow | BadConversionToInteger) => TrapKind::IntegerOverflow,
            Some(TableOutOfBounds | IndirectCallToNull | BadSignature) => TrapKind::BadIndirectCall,
            _ => TrapKind::Other(error.root_cause().to_string()),
        };
        let frames = error.downcast_ref::<WasmBacktrace>().map_or(&[][..], WasmBacktrace::frames);
        self.site = Site::of(&kind, frames, self.marks());
        Trap { kind, functions: frames.iter().filter_map(|frame| frame.func_name()).map(String::from).collect() }
    }
}
