//! Finds scripts, tests them on every core, and reports as `cargo test` does.

use crate::files::{has_extension, read_rom};
use crate::golden::{Outcome, is_hidden, pngs_in, test_script, unnamed_golden};
use crate::picture;
use anyhow::{Context, Result, ensure};
use pocket565_machine::{Rom, printable};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// What to do about a golden that is missing or differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goldens {
    /// Fail.
    Compare,
    /// Write it.
    Update,
}

/// How a suite went, from best to worst. As a number it is the command's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Every check matched.
    Passed,
    /// A check failed or the cart crashed.
    Failed,
    /// A path or a script was bad.
    BadInput,
}

/// Tests a ROM file against a script or a folder of them, from a `#[test]`.
///
/// # Panics
/// If anything fails. The report is in the test's output.
#[track_caller]
pub fn assert_goldens(rom: impl AsRef<Path>, scripts: impl AsRef<Path>) {
    let rom = read_rom(rom.as_ref()).unwrap_or_else(|error| panic!("{}", printable(&format!("{error:#}"))));
    let report = std::sync::Mutex::new(String::new());
    let verdict = run_suite(&rom, &[scripts.as_ref().into()], Goldens::Compare, |text| *report.lock().unwrap() += text);
    assert!(verdict == Verdict::Passed, "{}", report.lock().unwrap());
}

/// Tests scripts and folders of them, going on after a failure, and hands the report to `print` as it grows.
pub fn run_suite(rom: &Rom, paths: &[PathBuf], goldens: Goldens, print: impl Fn(&str) + Sync) -> Verdict {
    let print = |text: String| print(&printable(&text));
    let (mut scripts, mut problems) = (BTreeSet::new(), Vec::new());
    for path in paths {
        match find_scripts(path) {
            Ok(found) => {
                let strays = if path.is_dir() { stray_goldens(&found) } else { Vec::new() };
                problems.extend(strays.iter().map(|png| (Verdict::Failed, unnamed_golden(png))));
                scripts.extend(found);
            }
            Err(error) => problems.push((Verdict::BadInput, format!("{}: {error:#}", path.display()))),
        }
    }

    print(format!("running {} script{}\n", scripts.len(), if scripts.len() == 1 { "" } else { "s" }));
    let test = |script: &PathBuf| {
        let (verdict, Outcome { failures, updated }) = match test_script(rom, script, goldens) {
            Ok(outcome) => (Verdict::Failed, outcome),
            Err(error) => (Verdict::BadInput, Outcome { failures: vec![format!("{error:#}")], updated: vec![] }),
        };
        let updated: String = updated.iter().map(|golden| format!("    updated {}\n", golden.display())).collect();
        print(format!(
            "test {} ... {}\n{updated}",
            script.display(),
            if failures.is_empty() { "ok" } else { "FAILED" }
        ));
        (!failures.is_empty()).then(|| (verdict, failures.join("\n")))
    };
    let failed: Vec<_> = Vec::from_iter(&scripts).into_par_iter().filter_map(test).collect();
    let passed = scripts.len() - failed.len();
    problems.extend(failed);

    if !problems.is_empty() {
        print("\nfailures:\n".into());
        problems.iter().for_each(|(_, problem)| print(format!("\n{problem}\n")));
    }
    let result = if problems.is_empty() { "ok" } else { "FAILED" };
    print(format!("\ntest result: {result}. {passed} passed; {} failed\n", problems.len()));
    problems.iter().map(|problem| problem.0).max().unwrap_or(Verdict::Passed)
}

fn find_scripts(path: &Path) -> Result<BTreeSet<PathBuf>> {
    if !path.metadata()?.is_dir() {
        ensure!(has_extension(path, "play"), "expected a .play script, or a folder of them");
        return Ok([path.into()].into());
    }
    let mut scripts = BTreeSet::new();
    for entry in
        WalkDir::new(path).follow_links(true).into_iter().filter_entry(|e| e.depth() == 0 || !is_hidden(e.path()))
    {
        let entry = entry.context("cannot search this folder")?;
        if !entry.file_type().is_dir() && has_extension(entry.path(), "play") {
            scripts.insert(entry.into_path());
        }
    }
    ensure!(!scripts.is_empty(), "there is no .play script in this folder");
    Ok(scripts)
}

/// Goldens whose whole script is gone: screen-sized pictures in a folder beside the scripts that has none.
fn stray_goldens(scripts: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
    let owned: BTreeSet<_> = scripts.iter().map(|script| script.with_extension("")).collect();
    let homes: BTreeSet<_> = scripts.iter().filter_map(|script| script.parent()).collect();
    let neighbours = homes.iter().flat_map(|home| home.read_dir()).flatten().flatten().map(|entry| entry.path());
    let folders = neighbours.filter(|path| !owned.contains(path) && !is_hidden(path) && path.is_dir());
    folders.flat_map(|folder| pngs_in(&folder)).filter(|png| picture::read(png).is_ok()).collect()
}
