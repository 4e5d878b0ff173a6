//! The `pocket565` command.
#![forbid(unsafe_code)]

mod args;
mod capture;
mod controls;
mod gamepads;
mod input;
mod mirror;
mod new;
mod overlay;
mod pacer;
mod play;
mod playback;
mod player;
mod present;
mod recorder;
mod run;
mod save_file;
mod speaker;
#[cfg(test)]
mod tests;
mod watch;
mod window;

use anyhow::Result;
use args::{Args, Command};
use clap::Parser;
use pocket565_machine::Crash;
use pocket565_replay::{Goldens, files::say, run_suite};
use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    dispatch(Args::parse()).unwrap_or_else(|error| {
        say(format_args!("pocket565: {error:#}"));
        ExitCode::from(if error.is::<Crash>() { 1 } else { 2 })
    })
}

fn dispatch(args: Args) -> Result<ExitCode> {
    match args.command {
        None => play::play(&args.play),
        Some(Command::Run(run)) => run::run(&run).map(|()| ExitCode::SUCCESS),
        Some(Command::New { dir }) => new::new_cart(&dir).map(|()| ExitCode::SUCCESS),
        Some(Command::Test { rom, paths, update }) => {
            let goldens = if update { Goldens::Update } else { Goldens::Compare };
            let print = |text: &str| drop(std::io::stdout().write_all(text.as_bytes()));
            Ok(ExitCode::from(run_suite(&rom.load()?, &paths, goldens, print) as u8))
        }
    }
}
