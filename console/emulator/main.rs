//! The `pocket565` command.
#![forbid(unsafe_code)]

mod commands;
mod desktop;
mod interrupt;
mod player;
mod storage;
mod terminal;

use clap::Parser;
use commands::{Args, Status};
use pocket565_replay::files::say;
use std::process::ExitCode;

fn main() -> ExitCode {
    let status = Args::parse().run().unwrap_or_else(|error| {
        say(format_args!("pocket565: {error:#}"));
        Status::Error
    });
    ExitCode::from(status as u8)
}
