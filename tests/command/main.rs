//! The real command, run as a user would.

mod bad_roms;
mod new;
mod run;
#[path = "../support/mod.rs"]
mod support;
mod test;

// These need Xvfb, umockdev and ALSA.
#[cfg(target_os = "linux")]
mod gamepad;
#[cfg(target_os = "linux")]
mod keyboard;
#[cfg(target_os = "linux")]
mod recording;
#[cfg(target_os = "linux")]
mod saves;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod window;
