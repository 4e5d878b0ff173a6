//! What cargo answers.

use crate::command::{Profile, cargo_clean};
use crate::{ROM, memory::with_memory_limit};
use serde_json::Value;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

/// What came of a build.
#[derive(Default)]
pub struct Report {
    /// The first error on one line, with its place.
    pub first_error: Option<String>,
    /// Whether it failed for want of the WebAssembly target.
    pub lacks_target: bool,
    built: Option<PathBuf>,
    package: String,
    was_fresh: bool,
}

impl Report {
    /// What to say if it [lacks the target](Self::lacks_target).
    pub const INSTALL_TARGET: &str =
        "Rust's WebAssembly target is missing. Install it with: rustup target add wasm32-unknown-unknown";

    /// Follows a build to its end, and prints the compiler's messages as it wrote them.
    pub fn read(cargo_output: impl Read) -> Self {
        let mut report = Self::default();
        for line in BufReader::new(cargo_output).lines().map_while(Result::ok) {
            let Ok(event) = serde_json::from_str::<Value>(&line) else {
                // A procedural macro has printed this.
                let _ = writeln!(io::stderr(), "{line}");
                continue;
            };
            if event["reason"] == "compiler-message" {
                report.note(&event["message"]);
            }
            let mut files = event["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
            if let Some(rom) = files.find(|file| file.ends_with(".wasm")) {
                report.built = Some(rom.into());
                report.package = event["package_id"].as_str().unwrap_or_default().into();
                report.was_fresh = event["fresh"] == true;
            }
        }
        report
    }

    fn note(&mut self, message: &Value) {
        let text = message["message"].as_str().unwrap_or_default();
        // Every crate would say so, at length.
        self.lacks_target |= ["core", "std"].iter().any(|name| text == format!("can't find crate for `{name}`"));
        if self.lacks_target {
            return;
        }
        let _ = write!(io::stderr(), "{}", message["rendered"].as_str().unwrap_or_default());
        if message["level"] == "error" && self.first_error.is_none() {
            let summary = text.lines().next().unwrap_or_default();
            self.first_error = Some(format!("{}{summary}", place(message).unwrap_or_default()));
        }
    }

    /// Whether a build that succeeded must be run again. Cargo overlooks a file that was replaced by an older one, as
    /// in `mv hero-2.png hero.png`, so this keeps its own note of the files, and then makes cargo forget the ROM.
    pub fn must_repeat(&self, cart: &Path, profile: Profile) -> bool {
        let Some(built) = &self.built else { return false };
        let stamp = |path: &PathBuf| path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok();
        let stamps = format!("{:?}", self.inputs().iter().map(stamp).collect::<Vec<_>>());
        let note = built.with_extension("stamps");
        let has_changed = fs::read_to_string(&note).is_ok_and(|before| before != stamps);
        let is_stale = fs::write(note, stamps).is_ok() && has_changed && self.was_fresh;
        is_stale && cargo_clean(cart, profile, &self.package).status().is_ok_and(|status| status.success())
    }

    /// After a build that succeeded, puts the ROM in the cart's folder unless it is there already.
    pub fn install(&mut self, cart: &Path) -> io::Result<()> {
        let rom = cart.join(ROM);
        if crate::links_in_place(cart) {
            self.built = None;
            return Ok(());
        }
        let built =
            self.built.as_ref().ok_or(io::Error::other("it built no ROM; a cart's crate-type is \"cdylib\""))?;
        let linked = fs::read(built)?;
        let bytes = with_memory_limit(&linked).unwrap_or(linked);
        if fs::read(&rom).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let draft = cart.join(format!(".{ROM}.{}", std::process::id()));
        let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, rom));
        written.inspect_err(|_| _ = fs::remove_file(draft))
    }

    /// The files that the ROM was built from, art and maps among them, as cargo lists them for make. It is
    /// empty if they are not known.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let rule =
            self.built.as_ref().and_then(|rom| fs::read_to_string(rom.with_extension("d")).ok()).unwrap_or_default();
        let (_, files) = rule.split_once(": ").unwrap_or_default();
        files.trim_end().replace("\\ ", "\0").split_terminator(' ').map(|file| file.replace('\0', " ").into()).collect()
    }
}

/// As in `src/lib.rs:12: `. For an error within a macro it is where the macro was used.
fn place(message: &Value) -> Option<String> {
    let mut span = message["spans"].as_array()?.iter().find(|span| span["is_primary"] == true)?;
    while span["expansion"].is_object() {
        span = &span["expansion"]["span"];
    }
    Some(format!("{}:{}: ", span["file_name"].as_str()?, span["line_start"]))
}
