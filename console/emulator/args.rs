//! The command line.

use anyhow::Result;
use clap::{Parser, Subcommand};
use pocket565_machine::Rom;
use pocket565_replay::files::read_rom;
use std::{ffi::OsString, fmt, path::PathBuf};

/// A tiny fantasy console. With no command, plays a ROM in a window; press F1 there for the keys.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a script at full speed, with no window
    Run(Run),
    /// Compare the checks of scripts with their golden images
    Test {
        /// A .wasm file, or `builtin`
        rom: RomSource,
        /// Scripts, or folders of them
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Write the goldens that are missing or differ
        #[arg(long)]
        update: bool,
    },
    /// Start a cart of your own
    New {
        /// A new or empty folder
        dir: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct Play {
    /// A .wasm file, or `builtin`
    #[arg(default_value = "builtin")]
    pub rom: RomSource,
    /// The cart's source of randomness [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Open the window at 160N×128N
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=32))]
    pub scale: u32,
    /// Start in full screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
    /// Keep save memory in this file [default: beside the ROM]
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Write what is played to this new .play file
    #[arg(long, value_name = "SCRIPT")]
    pub record: Option<PathBuf>,
    /// Show this script, then hand over the controls
    #[arg(long, value_name = "SCRIPT", conflicts_with_all = ["seed", "save"])]
    pub replay: Option<PathBuf>,
    /// Reload the ROM when it changes, and replay the input so far
    #[arg(long)]
    pub watch: bool,
}

#[derive(clap::Args)]
pub struct Run {
    /// A .wasm file, or `builtin`
    pub rom: RomSource,
    /// A .play file
    pub script: PathBuf,
    /// Write the last frame
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Write the whole play as a looping animation
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Write the sound
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
}

#[derive(Clone)]
pub enum RomSource {
    Builtin,
    File(PathBuf),
}

impl RomSource {
    pub fn load(&self) -> Result<Rom> {
        match self {
            Self::Builtin => Rom::new(include_bytes!("../../roms/snake.wasm")),
            Self::File(path) => read_rom(path),
        }
    }

    /// A short name, for the window's title and for captures.
    pub fn name(&self) -> String {
        match self {
            Self::Builtin => "pocket565".into(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, "_"),
        }
    }
}

impl From<OsString> for RomSource {
    fn from(word: OsString) -> Self {
        if word == "builtin" { Self::Builtin } else { Self::File(word.into()) }
    }
}

impl fmt::Display for RomSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Builtin => f.write_str("builtin"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
