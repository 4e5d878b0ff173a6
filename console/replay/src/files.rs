//! Reading within limits, and writing without loss.

use anyhow::{Context, Result, ensure};
use pocket565_machine::{MAX_ROM_BYTES, Machine, Rom, printable};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// The size limit of a script or any other text.
const MAX_TEXT_BYTES: usize = 64 << 20;

/// Reads one byte past the limit at most, which is enough to tell that a file is too long.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. An error names the file.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read_up_to(path, MAX_TEXT_BYTES).with_context(|| path.display().to_string())?;
    ensure!(bytes.len() <= MAX_TEXT_BYTES, "{}: the file is over the limit of 64 MiB", path.display());
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Reads and compiles a ROM. An error names the file.
pub fn read_rom(path: &Path) -> Result<Rom> {
    let load = || Rom::new(&read_up_to(path, MAX_ROM_BYTES)?);
    load().with_context(|| format!("cannot load the ROM {}", path.display()))
}

/// Whether the path ends in this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Replaces a file in one step, so that a crash or a power cut leaves either the old or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    // A fixed name, so that a kill leaves one stray file at most.
    let draft = path.with_added_extension("draft");
    let _ = fs::remove_file(&draft);
    let mut file = File::create_new(&draft)?;
    if let Ok(old) = fs::metadata(&path) {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_data()?;
    fs::rename(draft, path)
}

/// Prints a line on standard error, with control characters escaped. A closed pipe is no reason to stop.
pub fn say(text: impl std::fmt::Display) {
    let line = printable(text.to_string().trim_end_matches('\n')) + "\n";
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Prints what the cart logged on its last tick.
pub fn say_log(machine: &Machine) {
    if !machine.log().is_empty() {
        say(machine.log());
    }
}
