//! A random ROM does the same before and after the pass.
#![no_main]

#[path = "../../support/differential.rs"]
mod differential;

libfuzzer_sys::fuzz_target!(|randomness: &[u8]| differential::compare(randomness, &mut Default::default()));
