//! Refuses, by name, whatever the ROM interface does not allow.

use crate::engine::FEATURES;
use anyhow::{Context, Result, bail, ensure};
use wasmparser::types::{EntityType, TypesRef};
use wasmparser::{Operator, Parser, Payload, ValType, Validator};

pub const MAX_MEMORY_BYTES: usize = 16 << 20;
const MAX_CODE_BYTES: u32 = 1 << 20;
pub const MAX_TABLE_ENTRIES: u64 = 65_536;
pub const PAGE_BYTES: usize = 65_536;

/// Returns the indexes of the ROM's mutable globals.
pub fn inspect(bytes: &[u8]) -> Result<Vec<u32>> {
    ensure!(!bytes.is_empty(), "the file is empty");
    ensure!(bytes.starts_with(b"\0asm"), "not a binary WebAssembly module");
    let types = Validator::new_with_features(FEATURES).validate_all(bytes);
    let types = types.context("truncated, damaged or not WebAssembly 2.0")?;
    let types = types.as_ref();

    if let Some((module, name, _)) = types.core_imports().into_iter().flatten().next() {
        bail!("it imports `{module:.80}.{name:.80}`, and a ROM may have no imports");
    }
    check_exports(types)?;
    let memory = types.memory_at(0).initial * PAGE_BYTES as u64;
    ensure!(memory <= MAX_MEMORY_BYTES as u64, "its memory of {} KiB is over the limit of 16 MiB", memory >> 10);
    let entries: u64 = (0..types.table_count()).map(|index| types.table_at(index).initial).sum();
    ensure!(entries <= MAX_TABLE_ENTRIES, "its tables have {entries} entries, over the limit of {MAX_TABLE_ENTRIES}");

    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::StartSection { .. } => bail!("it has a start function, and a ROM may not"),
            Payload::CodeSectionStart { size, .. } => {
                ensure!(size <= MAX_CODE_BYTES, "its {size} bytes of code are over the limit of 1 MiB");
            }
            Payload::CodeSectionEntry(body) => {
                for operator in body.get_operators_reader()? {
                    if let Some(name) = beyond_snapshots(&operator?, types) {
                        bail!("it uses {name}, whose effect a snapshot cannot hold");
                    }
                }
            }
            _ => {}
        }
    }
    let is_state = |&index: &u32| types.global_at(index).mutable && !holds_reference(index, types);
    Ok((0..types.global_count()).filter(is_state).collect())
}

fn check_exports(types: TypesRef) -> Result<()> {
    let export = |wanted: &str| {
        let found = types.core_exports().into_iter().flatten().find(|(name, _)| *name == wanted);
        found.map(|(_, kind)| kind).with_context(|| format!("it does not export `{wanted}`"))
    };
    ensure!(matches!(export("memory")?, EntityType::Memory(_)), "its export `memory` must be a memory");
    for (name, results, wanted) in [("console_v1", &[ValType::I32][..], "() -> i32"), ("tick", &[], "() -> ()")] {
        let fits = matches!(export(name)?, EntityType::Func(id)
            if types[id].unwrap_func().params().is_empty() && types[id].unwrap_func().results() == results);
        ensure!(fits, "its export `{name}` must be a function of type {wanted}");
    }
    Ok(())
}

fn beyond_snapshots(operator: &Operator, types: TypesRef) -> Option<&'static str> {
    Some(match *operator {
        Operator::TableSet { .. } => "`table.set`",
        Operator::TableGrow { .. } => "`table.grow`",
        Operator::TableFill { .. } => "`table.fill`",
        Operator::TableCopy { .. } => "`table.copy`",
        Operator::TableInit { .. } => "`table.init`",
        Operator::ElemDrop { .. } => "`elem.drop`",
        Operator::DataDrop { .. } => "`data.drop`",
        Operator::GlobalSet { global_index } if holds_reference(global_index, types) => "`global.set` on a `funcref`",
        _ => return None,
    })
}

fn holds_reference(global: u32, types: TypesRef) -> bool {
    types.global_at(global).content_type.is_reference_type()
}
