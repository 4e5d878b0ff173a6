//! `pocket565 run`: plays a script at full speed into files.

use super::outputs::{Format, Output, Outputs};
use super::{Status, rom_source::RomSource, stats::Stats};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use pocket565_core::timeline::Script;
use pocket565_engine::Machine;
use pocket565_replay::files::read_script;
use pocket565_replay::stderr::{say, say_log};
use pocket565_replay::{GifWriter, WavWriter, encode_png};
use std::io::{self, Write};
use std::{path::PathBuf, time::Duration};

/// Shorter work gets no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

const PNG: Format = Format { extension: "png", magic: b"\x89PNG" };
const GIF: Format = Format { extension: "gif", magic: b"GIF8" };
const WAV: Format = Format { extension: "wav", magic: b"RIFF" };

#[derive(clap::Args)]
pub struct Run {
    /// A .wasm file, or `builtin`
    rom: RomSource,
    /// A .play file
    script: PathBuf,
    /// Write the last frame
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write the whole play as a looping animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Enlarge the PNG and the GIF to 160N×128N
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=32))]
    scale: u8,
    /// Write the sound
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Print the mean and the heaviest tick, in work and in time
    #[arg(long)]
    stats: bool,
}

impl Run {
    pub fn run(&self) -> Result<Status> {
        let rom = self.rom.load()?;
        let script = read_script(&self.script)?;
        let mut outputs = Outputs::sparing(self.rom.path().into_iter().chain([&*self.script]));
        let mut open =
            |path: &Option<PathBuf>, format| path.as_ref().map(|path| outputs.open(path, format)).transpose();
        let png = open(&self.png, &PNG)?;
        let gif = open(&self.gif, &GIF)?;
        let wav = open(&self.wav, &WAV)?;
        outputs.clean_up_on_signal();

        let mut machine = Machine::new(&rom, script.seed)?;
        let mut stats = self.stats.then(Stats::default);
        play(&script, &mut machine, gif.as_ref(), self.scale.into(), wav.as_ref(), &mut stats)?;
        // Even after a crash, since what led up to it is what one wants to see.
        if let Some(png) = &png {
            png.write_all(&encode_png(&machine.registers().frame, self.scale.into())?)?;
        }
        for output in [png, gif, wav].into_iter().flatten() {
            output.publish()?;
        }
        if let Some(stats) = stats {
            write!(io::stdout(), "{stats}").context("cannot print the statistics")?;
        }
        let Some(crash) = machine.crash() else { return Ok(Status::Success) };
        say(format_args!("pocket565: {}: {crash}", self.rom));
        Ok(Status::Failure)
    }
}

fn play(
    script: &Script,
    machine: &mut Machine,
    gif: Option<&Output>,
    scale: usize,
    wav: Option<&Output>,
    stats: &mut Option<Stats>,
) -> Result<()> {
    let mut gif = match gif {
        Some(output) => Some((output, output.named(GifWriter::new(output.writer(), scale))?)),
        None => None,
    };
    let mut wav = match wav {
        Some(output) => Some((output, output.named(WavWriter::new(output.writer(), script.ticks()))?)),
        None => None,
    };
    let progress = ProgressBar::new(script.ticks().into());
    progress.set_style(ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} ticks, {eta} left")?);
    if let Some(stats) = stats {
        stats.start_tick();
    }
    script.try_play_until(script.ticks(), machine, |machine, work| {
        if let (Some(stats), Some(work)) = (&mut *stats, work) {
            stats.end_tick(machine.ticks(), work);
        }
        if !machine.log().is_empty() {
            progress.suspend(|| say_log(machine));
        }
        if let Some((output, gif)) = &mut gif {
            output.named(gif.add(&machine.registers().frame))?;
        }
        if let Some((output, wav)) = &mut wav {
            output.named(wav.add(&machine.registers().samples))?;
        }
        if machine.ticks().is_multiple_of(64) && progress.elapsed() > PATIENCE {
            progress.set_position(machine.ticks().into());
        }
        if let Some(stats) = stats {
            stats.start_tick();
        }
        anyhow::Ok(())
    })?;
    progress.finish_and_clear();
    if let Some((output, gif)) = gif {
        output.named(gif.finish())?;
    }
    if let Some((output, wav)) = wav {
        output.named(wav.finish())?;
    }
    Ok(())
}
