//! Reading files within limits.

use anyhow::{Context, Result, anyhow, ensure};
use pocket565_core::{machine::limits, timeline::Script};
use pocket565_engine::Rom;
use std::fs::File;
use std::io::{self, Read};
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
    refuse_lfs_pointer(&bytes).with_context(|| path.display().to_string())?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

/// Reads a script. An error names the file, the line and what was expected.
pub fn read_script(path: &Path) -> Result<Script> {
    Script::parse(&read_text(path)?).map_err(|error| anyhow!("{}:{error:#}", path.display()))
}

/// Reads and compiles a ROM, with no cache. An error names the file.
pub fn read_rom(path: &Path) -> Result<Rom> {
    pocket565_engine::load(&read_rom_bytes(path)?, None).with_context(|| cannot_load(path))
}

/// Reads a ROM, or enough of it to show that it is too long. An error names the file.
pub fn read_rom_bytes(path: &Path) -> Result<Vec<u8>> {
    let bytes = read_up_to(path, limits::FILE_BYTES).with_context(|| cannot_load(path))?;
    refuse_lfs_pointer(&bytes).with_context(|| cannot_load(path))?;
    Ok(bytes)
}

/// How every complaint about a ROM begins.
pub fn cannot_load(rom: &Path) -> String {
    format!("cannot load the ROM {}", rom.display())
}

/// A clone made without Git LFS has a few lines of text in place of each large file.
pub(crate) fn refuse_lfs_pointer(bytes: &[u8]) -> Result<()> {
    let is_pointer = bytes.starts_with(b"version https://git-lfs.github.com/");
    ensure!(!is_pointer, "it is a Git LFS pointer; fetch the file itself with `git lfs pull`");
    Ok(())
}

/// Whether the path ends in this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
