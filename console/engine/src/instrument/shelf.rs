//! Where a loop puts its locals while the meter asks for a new slice.
//!
//! That call is rare, but it takes most registers, and Cranelift then stores and reloads on every turn of the loop
//! whatever must outlive it. Nothing does if it is put in globals first. This changes no result and no count, and it
//! makes tight loops up to 1.7 times as fast.

use super::globals::variable;
use std::collections::HashSet;
use wasm_encoder::{ConstExpr, GlobalSection, ValType};
use wasmparser::Operator;

const TYPES: [ValType; 5] = [ValType::I32, ValType::I64, ValType::F32, ValType::F64, ValType::V128];
/// Globals of each type. There are no more registers than this.
const PLACES: u32 = 16;
/// In a longer loop a few stores do not matter.
const MAX_INSTRUCTIONS: usize = 1000;

pub struct Shelved {
    pub local: u32,
    /// Counted from the shelf's first.
    pub global: u32,
}

pub fn define(globals: &mut GlobalSection) {
    for val_type in TYPES {
        let zero = match val_type {
            ValType::I32 => ConstExpr::i32_const(0),
            ValType::I64 => ConstExpr::i64_const(0),
            ValType::F32 => ConstExpr::f32_const(0.0.into()),
            ValType::F64 => ConstExpr::f64_const(0.0.into()),
            _ => ConstExpr::v128_const(0),
        };
        for _ in 0..PLACES {
            globals.global(variable(val_type), &zero);
        }
    }
}

/// The locals that a loop reads before it writes them. `code` begins just inside it. A loop that makes calls of its
/// own has nothing to gain.
pub fn shelved(code: &[Operator], type_of: impl Fn(u32) -> ValType) -> Vec<Shelved> {
    let mut shelved = Vec::new();
    let mut places_taken = [0; TYPES.len()];
    let mut seen = HashSet::new();
    let mut depth = 0;
    for (index, operator) in code.iter().enumerate().take(MAX_INSTRUCTIONS) {
        match *operator {
            Operator::LocalGet { local_index: local } if seen.insert(local) => {
                if let Some(kind) = TYPES.iter().position(|&val_type| val_type == type_of(local))
                    && places_taken[kind] < PLACES
                {
                    shelved.push(Shelved { local, global: kind as u32 * PLACES + places_taken[kind] });
                    places_taken[kind] += 1;
                }
            }
            Operator::LocalSet { local_index } | Operator::LocalTee { local_index } => _ = seen.insert(local_index),
            Operator::Call { .. } | Operator::CallIndirect { .. }
                if !matches!(code[index + 1], Operator::Unreachable) =>
            {
                break;
            }
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => depth += 1,
            Operator::End if depth == 0 => return shelved,
            Operator::End => depth -= 1,
            _ => {}
        }
    }
    Vec::new()
}
