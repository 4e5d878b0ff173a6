//! Tests one script against its golden images.

use crate::discover::pngs_in;
use crate::files::{read_up_to, refuse_lfs_pointer, say_log};
use crate::{Check, Draft, Goldens, Script, picture};
use anyhow::{Context, Result, bail};
use pocket565_machine::{Machine, Rom};
use pocket565_sdk::Frame;
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, fs};

/// Beside a script. It ignores itself in git.
const FAILURES: &str = ".failures";

#[derive(Default)]
pub struct Outcome {
    pub failures: Vec<String>,
    pub updated: Vec<PathBuf>,
}

/// An error means a bad script; all that goes wrong in a good one is a failure.
pub fn test_script(rom: &Rom, path: &Path, goldens: Goldens) -> Result<Outcome> {
    let (script, mut outcome) = (Script::read(path)?, Outcome::default());
    let (name, folder) = (path.display(), path.with_extension(""));
    let pictures = path.with_file_name(FAILURES).join(path.file_name().unwrap_or_default());
    let _ = fs::remove_dir_all(&pictures);

    // Letter case is ignored, as on the disks of macOS and Windows.
    let mut unnamed = BTreeMap::<_, Vec<_>>::new();
    for png in pngs_in(&folder) {
        unnamed.entry(png.file_stem().unwrap_or_default().to_ascii_lowercase()).or_default().push(png);
    }
    let mut machine = Machine::new(rom, script.seed)?;
    for check in script.checks() {
        let found = unnamed.get_mut(std::ffi::OsStr::new(&check.name.to_ascii_lowercase())).and_then(Vec::pop);
        let golden = found.unwrap_or_else(|| folder.join(format!("{}.png", check.name)));
        if !play_until(check.ticks, &script, &mut machine) {
            continue;
        }
        match compare(&machine.registers().frame, &golden, goldens, &pictures) {
            Ok(updated) => outcome.updated.extend(updated.then_some(golden)),
            Err(error) => {
                let Check { name: check, ticks, line } = check;
                outcome.failures.push(format!("{name}:{line}: check `{check}` after tick {ticks}: {error:#}"));
            }
        }
    }
    play_until(script.ticks(), &script, &mut machine);
    outcome.failures.extend(machine.crash().map(|crash| format!("{name}: {crash}")));
    if script.checks().is_empty() {
        outcome.failures.push(format!("{name}: the script has no `check`, so it tests nothing"));
    }
    outcome.failures.extend(unnamed.values().flatten().map(|png| unnamed_golden(png)));
    Ok(outcome)
}

pub fn unnamed_golden(png: &Path) -> String {
    format!("{}: no check names this golden; delete it, or add the check", png.display())
}

/// Returns whether the cart is still running.
fn play_until(ticks: u32, script: &Script, machine: &mut Machine) -> bool {
    while machine.ticks() < ticks && machine.crash().is_none() {
        let _ = script.step(machine);
        say_log(machine);
    }
    machine.crash().is_none()
}

/// Returns whether it wrote the golden.
fn compare(frame: &Frame, golden: &Path, goldens: Goldens, pictures: &Path) -> Result<bool> {
    let (expected, actual, name) = (picture::read(golden), picture::from_frame(frame), golden.display());
    if expected.as_ref().is_ok_and(|expected| *expected == actual) {
        return Ok(false);
    }
    // Before updating, which would otherwise replace a golden that nobody has seen.
    refuse_lfs_pointer(&read_up_to(golden, 100).unwrap_or_default()).with_context(|| format!("cannot read {name}"))?;
    if goldens == Goldens::Update {
        let png = picture::encode_golden(frame)?;
        let written =
            fs::create_dir_all(golden.with_file_name("")).and_then(|()| Draft::holding(golden, &png)?.publish());
        return written.map(|()| true).with_context(|| format!("cannot write {name}"));
    }
    if !golden.exists() {
        bail!("{name} is missing; test again with --update to write it");
    }
    let expected = expected.with_context(|| format!("cannot read {name}"))?;
    let Some(difference) = picture::difference(&expected, &actual) else { return Ok(false) };
    let path = pictures.join(golden.file_name().unwrap_or_default());
    let write = || -> Result<()> {
        fs::create_dir_all(pictures)?;
        Draft::holding(&pictures.with_file_name(".gitignore"), b"*\n")?.publish()?;
        Ok(Draft::holding(&path, &picture::side_by_side(&expected, &actual, &difference)?)?.publish()?)
    };
    let path = write()
        .map_or_else(|error| format!("cannot write {}: {error}", path.display()), |()| path.display().to_string());
    let picture::Difference { count, columns, rows } = difference;
    let pixels = if count == 1 { "pixel differs" } else { "pixels differ" };
    bail!("{count} {pixels}, in x {columns:?}, y {rows:?}\n    expected | actual | difference: {path}")
}
