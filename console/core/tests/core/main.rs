//! The core, on carts that are plain Rust: there is no engine here, and no clock.

mod audio_queue;
mod fake;
mod input;
mod machine;
mod overlays;
mod player;
mod rig;
mod scripts;
mod session;
mod time;

fn seeded(cases: u32) -> proptest::prelude::ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(565);
    proptest::prelude::ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
