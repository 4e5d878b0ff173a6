//! `pocket565 explore`: plays a cart in search of crashes, and writes a script for each.

use super::{Status, rom_source::RomSource};
use crate::interrupt;
use crate::storage::{is_free, numbered_names};
use anyhow::{Context, Result, ensure};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use pocket565_core::printable;
use pocket565_replay::explore::{Explorer, Finding, HeaviestTick, Progress};
use pocket565_replay::files::{cannot_load, read_script};
use pocket565_replay::{Draft, stderr::say};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Shrinking all the scripts may take half as long as the search did, or this long.
const LEAST_TIME_TO_SHRINK: Duration = Duration::from_secs(5);
/// A longer script is only written to its file.
const MAX_PRINTED_LINES: usize = 30;

#[derive(clap::Args)]
pub struct Explore {
    /// A .wasm file, or `builtin`
    rom: RomSource,
    /// Also set out from moments along these .play files
    #[arg(value_name = "SCRIPT")]
    scripts: Vec<PathBuf>,
    /// How long to search
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Where to write a crash's script. A name that is taken gets a number
    #[arg(long, value_name = "FILE", default_value = "crash.play")]
    out: PathBuf,
}

impl Explore {
    pub fn run(&self) -> Result<Status> {
        let rom = self.rom.read()?;
        let scripts = self.scripts.iter().map(|path| read_script(path)).collect::<Result<_>>()?;
        // Better now than when there is a crash to lose.
        self.draft(b"").with_context(|| self.cannot_write())?;
        let explorer = Explorer::new(&rom, scripts, rand::random()).with_context(|| cannot_load(self.rom.label()))?;
        interrupt::catch_unless_ignored();

        let line = ProgressBar::no_length().with_style(ProgressStyle::with_template("{wide_msg}")?);
        let start = Instant::now();
        let progress = self.search(&explorer, &line)?;
        let searched = start.elapsed();
        let findings = shrink(explorer, progress.crashes.len(), (searched / 2).max(LEAST_TIME_TO_SHRINK), &line)?;
        line.finish_and_clear();

        let mut failed_write = Ok(());
        for finding in &findings {
            failed_write = failed_write.and(self.report(finding));
        }
        print(&format!("{} in {:.0} s\n", summary(&progress), searched.as_secs_f64()));
        let HeaviestTick { work, tick } = progress.heaviest;
        if tick > 0 {
            print(&format!(
                "the heaviest tick was {:.2}% of a frame: tick {tick} of a play\n",
                work.percent_of_frame()
            ));
        }
        failed_write?;
        Ok(if findings.is_empty() { Status::Success } else { Status::Failure })
    }

    fn search(&self, explorer: &Explorer, line: &ProgressBar) -> Result<Progress> {
        let start = Instant::now();
        let mut announced = 0;
        explorer.search(|progress| {
            let seconds = start.elapsed().as_secs();
            for crash in &progress.crashes[announced..] {
                let cause = crash.cause.lines().next().unwrap_or_default();
                line.suspend(|| say(format_args!("found after {seconds} s: {cause}")));
            }
            announced = progress.crashes.len();
            line.set_message(format!("{seconds} of {} s: {}", self.seconds, summary(progress)));
            let cannot_start = progress.crashes.iter().any(|crash| crash.tick == 0);
            seconds < self.seconds.into() && !cannot_start && !interrupt::take()
        })
    }

    fn report(&self, Finding { crash, script }: &Finding) -> Result<()> {
        let comment: String = crash.to_string().lines().map(|line| format!("# {line}\n")).collect();
        let script = script.to_string();
        // With a check it is a test: one that fails until the cart is mended, and then needs its golden.
        let text = format!("{comment}{script}check mended\n");
        let outcome = self.draft(text.as_bytes()).and_then(|draft| Ok(draft.publish_as_new(self.names())?));

        print(&format!("{}: {crash}\n", self.rom));
        if script.lines().count() <= MAX_PRINTED_LINES || outcome.is_err() {
            print(&script.lines().map(|line| format!("  | {line}\n")).collect::<String>());
        }
        let path = outcome.with_context(|| self.cannot_write())?;
        print(&format!("to see it: pocket565 {} --replay {}\n\n", self.rom, path.display()));
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = PathBuf> {
        std::iter::once(self.out.clone()).chain(numbered_names(&self.out, 2))
    }

    fn draft(&self, bytes: &[u8]) -> Result<Draft> {
        ensure!(self.out.is_file() || !self.out.exists(), "it is not a file");
        let free = self.names().find(|name| is_free(name)).unwrap_or_default();
        Ok(Draft::holding(&free, bytes)?)
    }

    fn cannot_write(&self) -> String {
        format!("cannot write {}", self.out.display())
    }
}

/// Each crash has an equal share of the time, and whatever those before it have left.
fn shrink(explorer: Explorer, crashes: usize, time: Duration, line: &ProgressBar) -> Result<Vec<Finding>> {
    let start = Instant::now();
    let mut was_interrupted = false;
    explorer.shrink(|index| {
        line.set_message(format!("shrinking script {} of {crashes}; Ctrl-C takes it as it is", index + 1));
        was_interrupted |= interrupt::take();
        !was_interrupted && start.elapsed() < time * (index as u32 + 1) / crashes as u32
    })
}

fn summary(Progress { ticks, discoveries, crashes, .. }: &Progress) -> String {
    let crashes = match crashes.len() {
        0 => "no crash".into(),
        1 => "1 crash".into(),
        count => format!("{count} crashes"),
    };
    format!("{} ticks, {} discoveries and {crashes}", HumanCount(*ticks), HumanCount(*discoveries))
}

/// A closed pipe is no reason to stop.
fn print(text: &str) {
    let _ = io::stdout().write_all(printable(text).as_bytes());
}
