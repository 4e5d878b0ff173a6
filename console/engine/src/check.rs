//! Validates a ROM, and refuses by name whatever the ROM interface does not allow.

use crate::imports::refuse_imports;
use crate::outline::{Notes, Outline};
use crate::weight::Weight;
use anyhow::{Context, Result, bail, ensure};
use pocket565_core::machine::limits;
use wasmparser::{
    BinaryReaderError, ElementItems, FuncValidator, FunctionBody, Operator, Parser, Payload, ValidPayload, Validator,
    ValidatorResources, WasmFeatures, WasmModuleResources,
};

/// WebAssembly 2.0 without `externref`.
pub const FEATURES: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::GC_TYPES);

const TITLE_SECTION: &str = "pocket565.title";

pub fn check(bytes: &[u8]) -> Result<Outline> {
    ensure!(!bytes.is_empty(), "the file is empty");
    ensure!(bytes.len() <= limits::FILE_BYTES, "the file is over the limit of {} MiB", limits::FILE_BYTES >> 20);
    ensure!(bytes.starts_with(b"\0asm"), "not a binary WebAssembly module");
    check_module(bytes).map_err(|error| {
        if error.is::<BinaryReaderError>() { error.context("truncated, damaged or not WebAssembly 2.0") } else { error }
    })
}

fn check_module(bytes: &[u8]) -> Result<Outline> {
    let mut validator = Validator::new_with_features(FEATURES);
    let mut parser = Parser::new(0);
    parser.set_features(FEATURES);
    let mut notes = Notes::default();
    let mut total_weight = 0;
    for payload in parser.parse_all(bytes) {
        let payload = payload?;
        check_count(&payload)?;
        match validator.payload(&payload)? {
            ValidPayload::Func(function, body) => {
                total_weight += check_function(function.into_validator(Default::default()), &body, &mut notes)?;
                ensure!(total_weight <= limits::TOTAL_WEIGHT, "its functions are too complex to compile quickly");
            }
            ValidPayload::End(types) => return Outline::new(types.as_ref(), notes),
            _ => check_section(payload, &mut notes)?,
        }
    }
    bail!("the module does not end")
}

fn check_count(payload: &Payload) -> Result<()> {
    let (items, count) = match payload {
        Payload::TypeSection(section) => ("types", section.count()),
        Payload::FunctionSection(section) => ("functions", section.count()),
        Payload::GlobalSection(section) => ("globals", section.count()),
        Payload::ExportSection(section) => ("exports", section.count()),
        Payload::ElementSection(section) => ("element segments", section.count()),
        Payload::DataSection(section) => ("data segments", section.count()),
        _ => return Ok(()),
    };
    ensure!(count <= limits::ITEMS, "its {count} {items} are over the limit of {}", limits::ITEMS);
    Ok(())
}

fn check_section<'a>(payload: Payload<'a>, notes: &mut Notes<'a>) -> Result<()> {
    match payload {
        Payload::TypeSection(section) => {
            for signature in section.into_iter_err_on_gc_types() {
                let signature = signature?;
                let values = signature.params().len() + signature.results().len();
                let limit = limits::SIGNATURE_VALUES;
                ensure!(values <= limit, "a function type has over {limit} values");
            }
        }
        Payload::ImportSection(section) => refuse_imports(section)?,
        Payload::TableSection(section) => {
            let mut entries = 0;
            for table in section {
                entries += table?.ty.initial;
            }
            let limit = limits::TABLE_ENTRIES;
            ensure!(entries <= limit, "its tables have {entries} entries, over the limit of {limit}");
        }
        Payload::MemorySection(section) => {
            for memory in section {
                let size = memory?.initial * limits::PAGE_BYTES as u64;
                let limit = limits::MEMORY_BYTES as u64;
                ensure!(size <= limit, "its memory of {} KiB is over the limit of {} MiB", size >> 10, limit >> 20);
            }
        }
        Payload::ElementSection(section) => {
            let mut entries = 0;
            for segment in section {
                entries += u64::from(match segment?.items {
                    ElementItems::Functions(items) => items.count(),
                    ElementItems::Expressions(_, items) => items.count(),
                });
            }
            let limit = limits::TABLE_ENTRIES;
            ensure!(entries <= limit, "its element segments have over {limit} entries");
        }
        Payload::CodeSectionStart { size, .. } => {
            let limit = limits::CODE_BYTES;
            ensure!(
                size as usize <= limit,
                "its {size} bytes of code are over the limit of {} MiB. Build it optimised (`cargo rom`, `-O2` or `-Os`), and keep tables as data",
                limit >> 20
            );
        }
        Payload::ExportSection(section) => notes.exports = section.into_iter().collect::<Result<_, _>>()?,
        Payload::StartSection { func, .. } => notes.start = Some(func),
        Payload::CustomSection(section) if section.name() == TITLE_SECTION => notes.title = title(section.data())?,
        _ => {}
    }
    Ok(())
}

fn title(bytes: &[u8]) -> Result<Option<String>> {
    let limit = limits::TITLE_BYTES;
    ensure!(bytes.len() <= limit, "its title of {} bytes is over the limit of {limit}", bytes.len());
    // A C string brings its zero along.
    let title = str::from_utf8(bytes).context("its title is not UTF-8")?.trim_end_matches('\0').trim();
    Ok(if title.is_empty() { None } else { Some(title.into()) })
}

/// Returns its weight.
fn check_function(
    mut function: FuncValidator<ValidatorResources>,
    body: &FunctionBody,
    notes: &mut Notes,
) -> Result<u64> {
    function.read_locals(&mut body.get_binary_reader())?;
    ensure!(
        function.len_locals() <= limits::LOCALS,
        "its function {} has over {} locals",
        function.index(),
        limits::LOCALS
    );
    let mut weight = Weight::default();
    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let (operator, offset) = operators.read_with_offset()?;
        function.op(offset, &operator)?;
        if let Some(name) = beyond_snapshots(&operator, function.resources()) {
            bail!("it uses {name}, whose effect a snapshot cannot hold");
        }
        notes.grows_memory |= matches!(operator, Operator::MemoryGrow { .. });
        weight.add(&operator, &function);
    }
    operators.finish()?;
    let weight = weight.total(&function);
    ensure!(weight <= limits::FUNCTION_WEIGHT, "its function {} is too complex to compile quickly", function.index());
    Ok(weight)
}

fn beyond_snapshots(operator: &Operator, module: &ValidatorResources) -> Option<&'static str> {
    let holds_reference = |index| module.global_at(index).is_some_and(|global| global.content_type.is_reference_type());
    match *operator {
        Operator::TableSet { .. } => Some("`table.set`"),
        Operator::TableGrow { .. } => Some("`table.grow`"),
        Operator::TableFill { .. } => Some("`table.fill`"),
        Operator::TableCopy { .. } => Some("`table.copy`"),
        Operator::TableInit { .. } => Some("`table.init`"),
        Operator::ElemDrop { .. } => Some("`elem.drop`"),
        Operator::DataDrop { .. } => Some("`data.drop`"),
        Operator::GlobalSet { global_index } if holds_reference(global_index) => Some("`global.set` on a `funcref`"),
        _ => None,
    }
}
