//! `pocket565 run`: plays a script at full speed into files.

use crate::args::{RomSource, Run};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use pocket565_machine::Machine;
use pocket565_replay::{GifWriter, Script, WavWriter, encode_png, files::say_log};
use std::io::{BufWriter, Write};
use std::{fs::File, path::Path, time::Duration};

/// Shorter work gets no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub fn run(args: &Run) -> Result<()> {
    let (rom, script) = (args.rom.load()?, Script::read(&args.script)?);
    refuse_to_overwrite_inputs(args)?;
    let mut machine = Machine::new(&rom, script.seed)?;
    let mut wav = Output::open(args.wav.as_deref(), |path| WavWriter::create(path, script.ticks()))?;
    let mut gif = Output::open(args.gif.as_deref(), |path| GifWriter::new(BufWriter::new(File::create(path)?)))?;
    let png = Output::open(args.png.as_deref(), |path| Ok(File::create(path)?))?;

    let progress = ProgressBar::new(script.ticks().into());
    progress.set_style(ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} ticks, {eta} left")?);
    while machine.ticks() < script.ticks() && machine.crash().is_none() {
        let _ = script.step(&mut machine);
        if !machine.log().is_empty() {
            progress.suspend(|| say_log(&machine));
        }
        gif.write(|gif| gif.add(&machine.registers().frame))?;
        wav.write(|wav| wav.add(&machine.registers().samples))?;
        if machine.ticks().is_multiple_of(64) && progress.elapsed() > PATIENCE {
            progress.set_position(machine.ticks().into());
        }
    }
    progress.finish_and_clear();

    // Even after a crash, since what led up to it is what one wants to see.
    gif.finish(GifWriter::finish)?;
    wav.finish(WavWriter::finish)?;
    png.finish(|mut png| Ok(png.write_all(&encode_png(&machine.registers().frame)?)?))?;
    machine.crash().map_or(Ok(()), |crash| Err(crash.clone()).context(args.rom.to_string()))
}

fn refuse_to_overwrite_inputs(args: &Run) -> Result<()> {
    let rom = if let RomSource::File(path) = &args.rom { Some(path) } else { None };
    let inputs: Vec<_> = rom.into_iter().chain([&args.script]).flat_map(|path| path.canonicalize()).collect();
    for output in [&args.png, &args.gif, &args.wav].into_iter().flatten() {
        let is_input = output.canonicalize().is_ok_and(|output| inputs.contains(&output));
        ensure!(!is_input, "{}: this is an input, and will not be overwritten", output.display());
    }
    Ok(())
}

/// A file that may have been asked for, and that puts its name on errors.
struct Output<'a, T>(Option<(&'a Path, T)>);

impl<'a, T> Output<'a, T> {
    fn open(path: Option<&'a Path>, open: impl Fn(&Path) -> Result<T>) -> Result<Self> {
        path.map(|path| Ok((path, named(path, open(path))?))).transpose().map(Self)
    }

    fn write(&mut self, write: impl Fn(&mut T) -> Result<()>) -> Result<()> {
        self.0.as_mut().map_or(Ok(()), |(path, output)| named(path, write(output)))
    }

    fn finish(self, finish: impl Fn(T) -> Result<()>) -> Result<()> {
        self.0.map_or(Ok(()), |(path, output)| named(path, finish(output)))
    }
}

fn named<T>(path: &Path, result: Result<T>) -> Result<T> {
    result.with_context(|| format!("cannot write {}", path.display()))
}
