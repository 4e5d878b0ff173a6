//! The libretro core, as a library that a front end loads.

#[path = "../support/forged_states.rs"]
mod forged_states;
mod play;
#[cfg(target_os = "linux")]
mod retroarch;
mod states;
#[path = "../support/mod.rs"]
mod support;
