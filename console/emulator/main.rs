//! The `pocket565` command.
#![forbid(unsafe_code)]

mod cart;
mod commands;
mod desktop;
mod interrupt;
mod storage;
mod terminal;

use clap::Parser;
use commands::{Args, Status};
use pocket565_replay::stderr::say;
use std::process::ExitCode;

fn main() -> ExitCode {
    let status = Args::parse().run().unwrap_or_else(|error| {
        say(format_args!("pocket565: {error:#}"));
        Status::Error
    });
    ExitCode::from(status as u8)
}
