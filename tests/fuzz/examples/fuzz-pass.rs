//! Any bytes are refused, or become a valid module.
#![no_main]

use wasmparser::{Validator, WasmFeatures};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(instrumented) = pocket565_engine::instrument::instrument(bytes) {
        Validator::new_with_features(WasmFeatures::WASM2).validate_all(&instrumented.wasm).unwrap();
    }
});
