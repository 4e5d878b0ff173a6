//! The command line, with a file for each command.

mod assets;
mod dev;
mod explore;
mod export;
mod new;
mod outputs;
mod play;
mod rom_source;
mod run;
mod stats;
mod test;
mod upgrade;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// A tiny fantasy console. With no command, plays a ROM in a window; press F1 there for the keys.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Start a cart of your own
    New(new::New),
    /// Build a cart and play it, and do both again whenever you save
    Dev(dev::Dev),
    /// Compare the checks of scripts with their golden images
    Test(test::Test),
    /// Play a script at full speed, with no window
    Run(run::Run),
    /// Play a cart in search of crashes, and write a script for each
    Explore(explore::Explore),
    /// Write a cart as one web page
    Export(export::Export),
    /// Write pictures, fonts, maps and songs as C, for a cart in C, C++ or Zig
    Assets(assets::Assets),
    /// Bring a cart's copy of the SDK up to this release
    Upgrade(upgrade::Upgrade),
}

/// The exit status.
#[derive(Clone, Copy)]
pub enum Status {
    Success = 0,
    /// A check failed, or the cart crashed.
    Failure = 1,
    /// Bad input, or a failed write.
    Error = 2,
    /// What shells report for a program that Ctrl-C ended.
    Interrupted = 130,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        match self.command {
            None => self.play.run(),
            Some(Command::Run(run)) => run.run(),
            Some(Command::Test(test)) => test.run(),
            Some(Command::Explore(explore)) => explore.run(),
            Some(Command::Export(export)) => export.run(),
            Some(Command::Assets(assets)) => assets.run(),
            Some(Command::New(new)) => new.run(),
            Some(Command::Dev(dev)) => dev.run(),
            Some(Command::Upgrade(upgrade)) => upgrade.run(),
        }
    }
}
