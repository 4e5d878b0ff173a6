//! Refuses code that is within the size limit but shaped to take minutes and gigabytes to compile.
//! It counts in place of timing, so that a ROM which loads on one computer loads on all.

use crate::{engine::FEATURES, inspect::MAX_TABLE_ENTRIES};
use anyhow::{Result, ensure};
use wasmparser::ValType::{F32, F64, V128};
use wasmparser::{
    ElementItems, FuncValidator, FunctionBody, Operator, Parser, Payload, ValidPayload, Validator, ValidatorResources,
};

/// Of each of types, functions, globals, exports and segments.
const MAX_ITEMS: u32 = 32_768;
const MAX_SIGNATURE_VALUES: usize = 64;
/// A million is about a tenth of a second of compiling.
const MAX_FUNCTION_WEIGHT: u64 = 16_000_000;
const MAX_TOTAL_WEIGHT: u64 = 48_000_000;

/// Takes a valid module.
pub fn weigh(bytes: &[u8]) -> Result<()> {
    let (mut validator, mut total) = (Validator::new_with_features(FEATURES), 0);
    for payload in Parser::new(0).parse_all(bytes) {
        let payload = payload?;
        let (items, count) = match &payload {
            Payload::TypeSection(section) => {
                for signature in section.clone().into_iter_err_on_gc_types() {
                    let values = signature.map(|signature| signature.params().len() + signature.results().len())?;
                    ensure!(values <= MAX_SIGNATURE_VALUES, "a function type has over {MAX_SIGNATURE_VALUES} values");
                }
                ("types", section.count())
            }
            Payload::FunctionSection(section) => ("functions", section.count()),
            Payload::GlobalSection(section) => ("globals", section.count()),
            Payload::ExportSection(section) => ("exports", section.count()),
            Payload::ElementSection(section) => {
                let mut entries = 0;
                for segment in section.clone() {
                    entries += match segment?.items {
                        ElementItems::Functions(items) => items.count(),
                        ElementItems::Expressions(_, items) => items.count(),
                    };
                }
                ensure!(
                    u64::from(entries) <= MAX_TABLE_ENTRIES,
                    "its element segments have over {MAX_TABLE_ENTRIES} entries"
                );
                ("element segments", section.count())
            }
            Payload::DataSection(section) => ("data segments", section.count()),
            _ => ("", 0),
        };
        ensure!(count <= MAX_ITEMS, "its {count} {items} are over the limit of {MAX_ITEMS}");
        if let ValidPayload::Func(function, body) = validator.payload(&payload)? {
            total += weigh_function(function.into_validator(Default::default()), &body)?;
            ensure!(total <= MAX_TOTAL_WEIGHT, "its functions are too complex to compile quickly");
        }
    }
    Ok(())
}

/// The compiler's work grows with a function's branches and calls times the values that may be live across them,
/// and with the squares of its calls and of its floating-point instructions. A loop's time check is a call.
fn weigh_function(mut function: FuncValidator<ValidatorResources>, body: &FunctionBody) -> Result<u64> {
    function.read_locals(&mut body.get_binary_reader())?;
    let (mut branches, mut calls, mut floats, mut deepest) = (1u64, 0, 0, 0);
    for operator in body.get_operators_reader()?.into_iter_with_offsets() {
        let (operator, offset) = operator?;
        function.op(offset, &operator)?;
        deepest = deepest.max(function.operand_stack_height());
        match operator {
            Operator::BrTable { targets } => branches += u64::from(targets.len()) + 1,
            Operator::Block { .. } | Operator::If { .. } | Operator::BrIf { .. } => branches += 1,
            Operator::Loop { .. } | Operator::Call { .. } | Operator::MemoryGrow { .. } => calls += 1,
            Operator::CallIndirect { .. } | Operator::TableGet { .. } | Operator::RefFunc { .. } => calls += 2,
            Operator::MemoryFill { .. } | Operator::MemoryCopy { .. } | Operator::MemoryInit { .. } => calls += 2,
            _ => floats += u64::from(matches!(function.get_operand_type(0), Some(Some(F32 | F64 | V128)))),
        }
    }
    let weight =
        (branches + calls) * u64::from(function.len_locals() + deepest) + calls * calls / 64 + floats * floats / 2048;
    ensure!(weight <= MAX_FUNCTION_WEIGHT, "its function {} is too complex to compile quickly", function.index());
    Ok(weight)
}
