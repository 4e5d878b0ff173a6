//! Keeps the names of a ROM's functions, as people wrote them, for any engine's backtrace.

use super::Layout;
use std::collections::BTreeMap;
use std::io::Write;
use wasm_encoder::{NameMap, NameSection};
use wasmparser::{Name, NameSectionReader};

const MAX_NAME_BYTES: usize = 200;

/// A damaged name section does not make a ROM invalid, so this keeps what it can read.
pub fn readable_names(section: NameSectionReader, function_count: usize) -> NameSection {
    let mut by_index = BTreeMap::new();
    for subsection in section.map_while(Result::ok) {
        if let Name::Function(names) = subsection {
            by_index.extend(names.into_iter().map_while(Result::ok).map(|naming| (naming.index, naming.name)));
        }
    }
    let mut names = NameMap::new();
    for (&index, name) in by_index.range(..function_count as u32) {
        names.append(Layout::function(index), &demangle(name));
    }
    let mut section = NameSection::new();
    section.functions(&names);
    section
}

/// Writing stops when the buffer is full, since a short name can be made to unfold into a huge one.
fn demangle(name: &str) -> String {
    let mut buffer = [0; MAX_NAME_BYTES];
    let mut unused = &mut buffer[..];
    let _ = write!(unused, "{:#}", rustc_demangle::demangle(name));
    let length = MAX_NAME_BYTES - unused.len();
    String::from_utf8_lossy(&buffer[..length]).into()
}
