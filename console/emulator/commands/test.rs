//! `pocket565 test`: compares the checks of scripts with their golden images.

use super::{Status, rom_source::RomSource};
use anyhow::Result;
use pocket565_replay::{Goldens, Verdict, run_suite};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Test {
    /// A .wasm file, or `builtin`
    rom: RomSource,
    /// Scripts, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write the goldens that are missing or differ
    #[arg(long)]
    update: bool,
}

impl Test {
    pub fn run(&self) -> Result<Status> {
        let goldens = if self.update { Goldens::Update } else { Goldens::Compare };
        // A closed pipe is no reason to stop.
        let print = |text: &str| drop(io::stdout().write_all(text.as_bytes()));
        Ok(match run_suite(&self.rom.load()?, &self.paths, goldens, print) {
            Verdict::Passed => Status::Success,
            Verdict::Failed => Status::Failure,
            Verdict::BadInput => Status::Error,
        })
    }
}
