//! Tests scripts on every core, and reports as `cargo test` does.

use crate::discover::Discovery;
use crate::files::read_rom;
use crate::golden::{Outcome, test_script, unnamed_golden};
use pocket565_core::printable;
use pocket565_engine::Rom;
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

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
    let report = Mutex::new(String::new());
    let verdict = run_suite(&rom, &[scripts.as_ref().into()], Goldens::Compare, |text| *report.lock().unwrap() += text);
    assert!(verdict == Verdict::Passed, "{}", report.lock().unwrap());
}

/// One entry in the report's list of failures.
struct Problem {
    verdict: Verdict,
    text: String,
}

/// Tests scripts and folders of them, going on after a failure, and hands the report to `print` as it grows.
pub fn run_suite(rom: &Rom, paths: &[PathBuf], goldens: Goldens, print: impl Fn(&str) + Sync) -> Verdict {
    let print = |text: &str| print(&printable(text));
    let Discovery { scripts, strays, bad_paths } = Discovery::of(paths);
    let mut problems = Vec::new();
    problems.extend(bad_paths.into_iter().map(|text| Problem { verdict: Verdict::BadInput, text }));
    problems.extend(strays.iter().map(|png| Problem { verdict: Verdict::Failed, text: unnamed_golden(png) }));

    print(&format!("running {} script{}\n", scripts.len(), if scripts.len() == 1 { "" } else { "s" }));
    let failed: Vec<_> = scripts.par_iter().filter_map(|script| test_and_report(rom, script, goldens, print)).collect();
    let passed = scripts.len() - failed.len();
    problems.extend(failed);

    if !problems.is_empty() {
        print("\nfailures:\n");
    }
    for problem in &problems {
        print(&format!("\n{}\n", problem.text));
    }
    let result = if problems.is_empty() { "ok" } else { "FAILED" };
    print(&format!("\ntest result: {result}. {passed} passed; {} failed\n", problems.len()));
    problems.iter().map(|problem| problem.verdict).max().unwrap_or(Verdict::Passed)
}

fn test_and_report(rom: &Rom, script: &Path, goldens: Goldens, print: impl Fn(&str)) -> Option<Problem> {
    let mut updates = String::new();
    let problem = match test_script(rom, script, goldens) {
        Ok(Outcome { failures, updated }) => {
            updates.extend(updated.iter().map(|golden| format!("    updated {}\n", golden.display())));
            (!failures.is_empty()).then(|| Problem { verdict: Verdict::Failed, text: failures.join("\n") })
        }
        Err(error) => Some(Problem { verdict: Verdict::BadInput, text: format!("{error:#}") }),
    };
    let result = if problem.is_none() { "ok" } else { "FAILED" };
    print(&format!("test {} ... {result}\n{updates}", script.display()));
    problem
}
