//! A cart's own copy of the SDK, and how to tell that nobody has edited it.

use super::Language;
use anyhow::{Context, Result, ensure};
use pocket565_replay::Draft;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path};
use std::{fs, io};

type Files = &'static [(&'static str, &'static [u8])];

/// `make template` packs this, since a published package cannot include the files of another.
const RUST_SOURCES: &[u8] = include_bytes!("../template/sdk-sources.tar");
const RUST_FILES: Files = &[
    ("Cargo.toml", include_bytes!("../template/sdk.toml")),
    ("assets/Cargo.toml", include_bytes!("../template/assets.toml")),
    ("builder/Cargo.toml", include_bytes!("../template/builder.toml")),
    ("macros/Cargo.toml", include_bytes!("../template/macros.toml")),
    ("rustfmt.toml", b"# So that `cargo fmt` does not edit this copy.\ndisable_all_formatting = true\n"),
];
/// `make c` builds the first two.
const C_INTERFACE: Files = &[
    ("pocket565.h", include_bytes!("../template/pocket565.h")),
    ("pocket565.o", include_bytes!("../template/pocket565.o")),
    (VERSION, concat!(env!("CARGO_PKG_VERSION"), "\n").as_bytes()),
];
const C_FILES: Files =
    &[("cart.mk", include_bytes!("../template/c/cart.mk")), ("libc.c", include_bytes!("../template/c/libc.c"))];
const ZIG_FILES: Files = &[
    ("build.zig", include_bytes!("../template/zig/sdk-build.zig")),
    ("pocket565.zig", include_bytes!("../template/zig/pocket565.zig")),
];
const LICENSE: Files = &[("LICENSE", include_bytes!("../../../LICENSE"))];

/// The release of a copy that has no Cargo.toml to say so.
const VERSION: &str = "version.txt";
/// A line for each file of the copy, with its checksum and its name.
const CHECKSUMS: &str = "checksums.txt";
/// The same for copies from before there was such a file, as they were written and as `cargo fmt` leaves them.
const EARLY_CHECKSUMS: &str = include_str!("../template/early-checksums.txt");

pub struct File {
    /// Within the copy, with slashes.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// This release's copy. The checksums come last.
pub fn files(language: Language) -> io::Result<Vec<File>> {
    let plain = match language {
        Language::Rust => [RUST_FILES, LICENSE].concat(),
        Language::C => [C_INTERFACE, C_FILES, LICENSE].concat(),
        Language::Zig => [C_INTERFACE, ZIG_FILES, LICENSE].concat(),
    };
    let mut files: Vec<_> =
        plain.into_iter().map(|(name, bytes)| File { name: name.into(), bytes: bytes.into() }).collect();
    if language == Language::Rust {
        for entry in tar::Archive::new(RUST_SOURCES).entries()? {
            let entry = entry?;
            let name = String::from_utf8_lossy(&entry.path_bytes()).into();
            files.push(File { name, bytes: io::read_to_string(entry)?.into() });
        }
    }
    let lines: String = files.iter().map(|file| format!("{} {}\n", checksum(&file.bytes), file.name)).collect();
    files.push(File { name: CHECKSUMS.into(), bytes: lines.into() });
    Ok(files)
}

/// Git may change line ends, which is no edit.
fn checksum(bytes: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    bytes.split(|&byte| byte == b'\r').for_each(|part| crc.update(part));
    format!("{:08x}", crc.sum())
}

pub enum Upgrade {
    Done,
    NotNeeded,
}

/// Touches only the files of a release, so whatever else is in the folder stays. If it is cut short, running it again
/// finishes the job, since each file is then of one release or the other.
pub fn upgrade(sdk: &Path, language: Language) -> Result<Upgrade> {
    refuse_a_newer_copy(sdk)?;
    let new = files(language)?;
    let own_checksums = read_if_there(&sdk.join(CHECKSUMS))?.unwrap_or_default();
    let early = if language == Language::Rust { EARLY_CHECKSUMS } else { "" };
    let lists = [early.as_bytes(), &own_checksums, &new[new.len() - 1].bytes].map(String::from_utf8_lossy).join("\n");
    let mut known: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (checksum, name) in lists.lines().filter_map(|line| line.split_once(' ')) {
        if Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            known.entry(name).or_default().insert(checksum);
        }
    }

    let mut present = BTreeMap::from([(CHECKSUMS, checksum(&own_checksums))]);
    let mut edited = Vec::new();
    for (&name, checksums) in &known {
        if let Some(bytes) = read_if_there(&sdk.join(name))? {
            if !checksums.contains(&*checksum(&bytes)) {
                edited.push(format!("sdk/{name}"));
            }
            present.insert(name, checksum(&bytes));
        }
    }
    ensure!(
        edited.is_empty(),
        "these files have been edited, so nothing was changed: {}. Keep your changes elsewhere, delete those files, and try again",
        edited.join(", ")
    );

    let changed: Vec<_> = new.iter().filter(|file| present.get(&*file.name) != Some(&checksum(&file.bytes))).collect();
    present.retain(|name, _| new.iter().all(|file| file.name != *name));
    for name in present.keys() {
        fs::remove_file(sdk.join(name)).with_context(|| format!("cannot remove sdk/{name}"))?;
    }
    for File { name, bytes } in &changed {
        let path = sdk.join(name);
        let written =
            fs::create_dir_all(path.with_file_name("")).and_then(|()| Draft::holding(&path, bytes)?.publish());
        written.with_context(|| format!("cannot write sdk/{name}"))?;
    }
    Ok(if changed.is_empty() && present.is_empty() { Upgrade::NotNeeded } else { Upgrade::Done })
}

fn refuse_a_newer_copy(sdk: &Path) -> Result<()> {
    let manifest =
        fs::read_to_string(sdk.join("Cargo.toml")).unwrap_or_default().parse::<toml::Table>().unwrap_or_default();
    let noted = fs::read_to_string(sdk.join(VERSION)).unwrap_or_default();
    let theirs = manifest.get("package").and_then(|package| package.get("version")?.as_str()).unwrap_or(noted.trim());
    let ours = env!("CARGO_PKG_VERSION");
    let versions = semver::Version::parse(theirs).ok().zip(semver::Version::parse(ours).ok());
    let is_newer = versions.is_some_and(|(theirs, ours)| theirs.cmp_precedence(&ours).is_gt());
    ensure!(!is_newer, "its SDK is of release {theirs}, which is newer than this pocket565 ({ours})");
    Ok(())
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}
