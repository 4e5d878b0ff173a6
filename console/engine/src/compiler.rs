//! The wasmtime engines. No rule of the console depends on their settings.

use crate::check::FEATURES;
use crate::instrument::{instrument, instrument_with_marks};
use anyhow::{Result, anyhow};
use pocket565_core::machine::{RomInfo, limits};
use std::sync::LazyLock;
use wasmtime::{Config, Engine, Module, WasmFeatures};

/// The engine that [`load`](crate::load) compiles for.
pub fn engine() -> Result<&'static Engine> {
    static ENGINE: LazyLock<wasmtime::Result<Engine>> = LazyLock::new(|| Engine::new(&config()));
    ENGINE.as_ref().map_err(|error| anyhow!("cannot start the WebAssembly engine: {error:#}"))
}

fn config() -> Config {
    let mut config = Config::new();
    config.wasm_features(WasmFeatures::all(), false).wasm_features(FEATURES, true);
    // The only hints are the pass's, which keep its rare calls out of the way of the cart's loops.
    config.wasm_branch_hinting(true);
    // Threads have twice this, and the command's build script sees to its main thread on Windows.
    config.max_wasm_stack(1 << 20);
    // A crash names functions and not places in them.
    config.generate_address_map(false);
    config
}

/// For life in another program's process, which may unload this code at any time and may have signal handlers of its
/// own. It starts no thread and installs no handler, and all of it goes with its last module.
pub fn guest_engine() -> Result<Engine> {
    let mut config = config();
    config.parallel_compilation(false).signals_based_traps(false);
    // Every access is checked, so there is no use for the gigabytes of address space that a handheld may lack.
    config.memory_reservation(limits::MEMORY_BYTES as u64).memory_guard_size(0).memory_may_move(false);
    // The thread is not ours, and may have just 1 MiB.
    config.max_wasm_stack(512 << 10);
    Ok(Engine::new(&config)?)
}

pub struct Compiled {
    pub module: Module,
    pub info: RomInfo,
}

pub fn compile(rom: &[u8]) -> Result<Compiled> {
    let instrumented = instrument(rom)?;
    Ok(Compiled { module: Module::from_binary(engine()?, &instrumented.wasm)?, info: instrumented.info })
}

pub fn compile_with_marks(rom: &[u8]) -> Result<Compiled> {
    let instrumented = instrument_with_marks(rom)?;
    let engine = Engine::new(config().wasm_multi_memory(true).generate_address_map(true))?;
    Ok(Compiled { module: Module::from_binary(&engine, &instrumented.wasm)?, info: instrumented.info })
}
