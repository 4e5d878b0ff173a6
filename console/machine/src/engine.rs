//! The one wasmtime engine, and the watchdog that enforces the time limit.

use anyhow::Result;
use std::{sync::LazyLock, thread, time::Duration};
use wasmtime::{Config, Engine, WasmFeatures};

/// WebAssembly 2.0 without `externref`.
pub const FEATURES: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::GC_TYPES);

/// Time is counted in the watchdog's wake-ups, so a sleeping laptop uses none.
const WAKE_UP: Duration = Duration::from_millis(50);
/// The first may come at once, so this many make a full second.
pub const WAKE_UPS_PER_CALL: u64 = 21;

pub fn engine() -> Result<&'static Engine> {
    static ENGINE: LazyLock<Result<Engine>> = LazyLock::new(|| {
        let mut config = Config::new();
        config.wasm_features(WasmFeatures::all(), false).wasm_features(FEATURES, true);
        config.epoch_interruption(true).cranelift_nan_canonicalization(true).wasm_backtrace_max_frames(None);
        let engine = Engine::new(&config)?;
        let watched = engine.clone();
        thread::Builder::new().name("watchdog".into()).spawn(move || {
            loop {
                thread::sleep(WAKE_UP);
                watched.increment_epoch();
            }
        })?;
        Ok(engine)
    });
    ENGINE.as_ref().map_err(|error| anyhow::anyhow!("cannot start the WebAssembly engine: {error:#}"))
}
