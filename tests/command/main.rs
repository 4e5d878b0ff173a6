//! The real command, run as a user would.

mod assets;
mod bad_roms;
mod controls;
mod explore;
mod export;
mod new;
#[cfg(target_os = "linux")]
mod real_window;
mod run;
#[path = "../support/mod.rs"]
mod support;
mod test;
mod upgrade;
