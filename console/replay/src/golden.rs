//! Tests one script against its golden images.

use crate::discover::pngs_in;
use crate::files::{read_script, read_up_to, refuse_lfs_pointer};
use crate::picture::{self, Difference, Picture};
use crate::{Draft, Goldens, stderr::say_log};
use anyhow::{Context, Result, bail, ensure};
use pocket565_core::timeline::Check;
use pocket565_engine::{Machine, Rom};
use pocket565_sdk::Frame;
use std::fs;
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, ffi::OsString};

/// Beside a script. It ignores itself in git.
const FAILURES: &str = ".failures";

#[derive(Default)]
pub struct Outcome {
    pub failures: Vec<String>,
    pub updated: Vec<PathBuf>,
}

enum Comparison {
    Equal,
    Updated,
}

/// An error means a bad script; all that goes wrong in a good one is a failure.
pub fn test_script(rom: &Rom, path: &Path, goldens: Goldens) -> Result<Outcome> {
    let script = read_script(path)?;
    let script_name = path.display();
    let pictures = path.with_file_name(FAILURES).join(path.file_name().unwrap_or_default());
    let _ = fs::remove_dir_all(&pictures);

    let mut folder = GoldenFolder::of(path);
    let mut machine = Machine::new(rom, script.seed)?;
    let mut outcome = Outcome::default();
    for Check { name, ticks, line } in script.checks() {
        let golden = folder.claim(name);
        script.play_until(*ticks, &mut machine, say_log);
        if machine.crash().is_some() {
            continue;
        }
        match compare(&machine.registers().frame, &golden, goldens, &pictures) {
            Ok(Comparison::Equal) => {}
            Ok(Comparison::Updated) => outcome.updated.push(golden),
            Err(error) => {
                outcome.failures.push(format!("{script_name}:{line}: check `{name}` after tick {ticks}: {error:#}"));
            }
        }
    }
    script.play_until(script.ticks(), &mut machine, say_log);
    if let Some(crash) = machine.crash() {
        outcome.failures.push(format!("{script_name}: {crash}"));
    }
    if script.checks().is_empty() {
        outcome.failures.push(format!("{script_name}: the script has no `check`, so it tests nothing"));
    }
    outcome.failures.extend(folder.unclaimed.values().flatten().map(|png| unnamed_golden(png)));
    Ok(outcome)
}

pub fn unnamed_golden(png: &Path) -> String {
    format!("{}: no check names this golden; delete it, or add the check", png.display())
}

/// A script's goldens. Letter case is ignored, as on the disks of macOS and Windows.
struct GoldenFolder {
    path: PathBuf,
    /// By their names in lower case.
    unclaimed: BTreeMap<OsString, Vec<PathBuf>>,
}

impl GoldenFolder {
    fn of(script: &Path) -> Self {
        let mut folder = Self { path: script.with_extension(""), unclaimed: BTreeMap::new() };
        for png in pngs_in(&folder.path) {
            folder.unclaimed.entry(png.file_stem().unwrap_or_default().to_ascii_lowercase()).or_default().push(png);
        }
        folder
    }

    /// Where a check's golden is, or would be.
    fn claim(&mut self, check: &str) -> PathBuf {
        let found = self.unclaimed.get_mut(&OsString::from(check.to_ascii_lowercase())).and_then(Vec::pop);
        found.unwrap_or_else(|| self.path.join(format!("{check}.png")))
    }
}

fn compare(frame: &Frame, golden: &Path, goldens: Goldens, pictures: &Path) -> Result<Comparison> {
    if picture::is_plain_copy(golden, frame).unwrap_or(false) {
        return Ok(Comparison::Equal);
    }
    let name = golden.display();
    let expected = picture::read(golden);
    let actual = picture::from_frame(frame);
    if expected.as_ref().is_ok_and(|expected| *expected == actual) {
        return Ok(Comparison::Equal);
    }
    // Before updating, which would otherwise replace a golden that nobody has seen.
    refuse_lfs_pointer(&read_up_to(golden, 100).unwrap_or_default()).with_context(|| format!("cannot read {name}"))?;
    if goldens == Goldens::Update {
        write(golden, &picture::encode_golden(frame)?)?;
        return Ok(Comparison::Updated);
    }
    ensure!(golden.exists(), "{name} is missing; test again with --update to write it");
    let expected = expected.with_context(|| format!("cannot read {name}"))?;
    let Some(difference) = picture::difference(&expected, &actual) else { return Ok(Comparison::Equal) };

    let path = pictures.join(golden.file_name().unwrap_or_default());
    let shown_in = match write_failure(&path, &expected, &actual, &difference) {
        Ok(()) => path.display().to_string(),
        Err(error) => format!("{error:#}"),
    };
    let Difference { count, columns, rows } = difference;
    let pixels = if count == 1 { "pixel differs" } else { "pixels differ" };
    bail!("{count} {pixels}, in x {columns:?}, y {rows:?}\n    expected | actual | difference: {shown_in}")
}

fn write_failure(path: &Path, expected: &Picture, actual: &Picture, difference: &Difference) -> Result<()> {
    write(&path.with_file_name("").with_file_name(".gitignore"), b"*\n")?;
    write(path, &picture::side_by_side(expected, actual, difference)?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        fs::create_dir_all(path.with_file_name(""))?;
        Draft::holding(path, bytes)?.publish()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
