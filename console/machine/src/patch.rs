//! Rewrites a valid ROM so that the console can reach all its state and always stop it.

use anyhow::Result;
use std::ops::Range;
use wasm_encoder::{CodeSection, ExportKind, ExportSection, Module, RawSection};
use wasmparser::{BinaryReader, CodeSectionReader, Export, ExternalKind, FunctionBody, Operator, Parser, Payload};

/// An empty `loop`, which makes wasmtime check the time.
const TIME_CHECK: [u8; 3] = [0x03, 0x40, 0x0b];
/// Code this long takes well under a second, even on the way out of the deepest recursion.
const MAX_UNCHECKED_BYTES: usize = 2000;

/// Exports each of the globals under its index as a name, and adds time checks.
pub fn patch(bytes: &[u8], globals: &[u32]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ExportSection(old) => {
                let mut exports = ExportSection::new();
                for export in old {
                    let Export { name, kind, index } = export?;
                    // Other names are prefixed, to leave the numbers free.
                    let prefix = if ["memory", "console_v1", "tick"].contains(&name) { "" } else { "_" };
                    match kind {
                        ExternalKind::Func => exports.export(&format!("{prefix}{name}"), ExportKind::Func, index),
                        _ if name == "memory" => exports.export(name, ExportKind::Memory, index),
                        _ => continue,
                    };
                }
                for index in globals {
                    exports.export(&index.to_string(), ExportKind::Global, *index);
                }
                module.section(&exports);
            }
            Payload::CodeSectionStart { range, .. } => {
                let mut code = CodeSection::new();
                for body in CodeSectionReader::new(BinaryReader::new(&bytes[range.clone()], range.start))? {
                    code.raw(&with_time_checks(bytes, &body?)?);
                }
                module.section(&code);
            }
            Payload::CustomSection(_) => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection { id, data: &bytes[range] });
                }
            }
        }
    }
    Ok(module.finish())
}

/// wasmtime checks the time on entering a function or a loop, but not on returning: without more checks,
/// thousands of nested calls could each run a long straight tail.
fn with_time_checks(bytes: &[u8], body: &FunctionBody) -> Result<Vec<u8>> {
    let Range { start: mut copied, end } = body.range();
    let (mut patched, mut operators) = (Vec::new(), body.get_operators_reader()?);
    while end - operators.original_position() > MAX_UNCHECKED_BYTES {
        if let Operator::Call { .. } | Operator::CallIndirect { .. } = operators.read()? {
            patched.extend(&bytes[copied..operators.original_position()]);
            patched.extend(TIME_CHECK);
            copied = operators.original_position();
        }
    }
    patched.extend(&bytes[copied..end]);
    Ok(patched)
}
