//! Checks a ROM, instruments it, and runs it on wasmtime.
//!
//! ```no_run
//! let rom = pocket565_engine::load(&std::fs::read("game.wasm")?, None)?;
//! let mut machine = pocket565_engine::Machine::new(&rom, 565)?;
//! machine.tick(0)?;
//! assert_eq!(machine.ticks(), 1);
//! # anyhow::Ok(())
//! ```
#![deny(missing_docs, unsafe_code)]

mod cache;
mod check;
mod compiler;
mod imports;
mod instance;
pub mod instrument;
mod outline;
mod probe;
mod weight;

pub use cache::Cache;
pub use compiler::engine;
pub use instance::Wasmtime;
pub use probe::Site;

/// A ROM, compiled by wasmtime.
pub type Rom = pocket565_core::machine::Rom<Wasmtime>;
/// A machine on wasmtime.
pub type Machine = pocket565_core::machine::Machine<Wasmtime>;

/// Compiles a ROM, or says how it breaks the ROM interface. A cache changes only how long that takes.
pub fn load(bytes: &[u8], cache: Option<&Cache>) -> anyhow::Result<Rom> {
    let compiled = match cache {
        Some(cache) => cache.compile(bytes)?,
        None => compiler::compile(bytes)?,
    };
    Rom::new(compiled.module, compiled.info)
}

/// Compiles a ROM that plays just the same, though slower, and leaves [marks](Wasmtime::marks) of the code that it runs.
pub fn load_marked(bytes: &[u8]) -> anyhow::Result<Rom> {
    let compiled = compiler::compile_with_marks(bytes)?;
    Rom::new(compiled.module, compiled.info)
}

/// A ROM for a plug-in to run.
pub struct Guest {
    /// It checks each access to memory in code, so it is somewhat slower.
    pub rom: Rom,
    /// In bytes: the most that it can ever have.
    pub most_memory: usize,
}

/// Compiles a ROM without starting a thread or installing a signal handler, and leaves nothing behind it.
pub fn load_as_guest(bytes: &[u8]) -> anyhow::Result<Guest> {
    let instrument::Instrumented { wasm, info, most_memory } = instrument::instrument(bytes)?;
    let module = wasmtime::Module::from_binary(&compiler::guest_engine()?, wasm.as_slice())?;
    Ok(Guest { rom: Rom::new(module, info)?, most_memory })
}
