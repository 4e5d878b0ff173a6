//! The one wasmtime engine. No rule of the console depends on its settings.

use crate::check::FEATURES;
use anyhow::{Result, anyhow};
use std::sync::LazyLock;
use wasmtime::{Config, Engine, Module, WasmFeatures};

pub fn engine() -> Result<&'static Engine> {
    static ENGINE: LazyLock<wasmtime::Result<Engine>> = LazyLock::new(|| {
        let mut config = Config::new();
        config.wasm_features(WasmFeatures::all(), false).wasm_features(FEATURES, true);
        // The only hints are the pass's, which keep its rare calls out of the way of the cart's loops.
        config.wasm_branch_hinting(true);
        // A crash names functions and not places in them, and the map would be a third of the compiled ROM.
        config.generate_address_map(false);
        Engine::new(&config)
    });
    ENGINE.as_ref().map_err(|error| anyhow!("cannot start the WebAssembly engine: {error:#}"))
}

pub fn compile(wasm: &[u8]) -> Result<Module> {
    Ok(Module::from_binary(engine()?, wasm)?)
}
