//! Keeps every global that can change as integers, and exports them. JavaScript cannot read a `v128`, and may change
//! a NaN that it reads.

use super::Copier;
use anyhow::{Result, bail};
use pocket565_core::machine::interface;
use wasm_encoder::reencode::Reencode;
use wasm_encoder::{ConstExpr, ExportKind, ExportSection, GlobalSection, GlobalType, InstructionSink};
use wasmparser::{GlobalSectionReader, Operator, ValType};

/// A smaller starting value, or one that is not a multiple of 16, is no stack's top.
const LEAST_STACK: i32 = 1024;

pub struct Globals {
    storage: Vec<Storage>,
    count: u32,
    has_stack_pointer: bool,
}

/// How one of the ROM's globals is kept, under its old index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    /// As it was. A mutable reference is one of these, since no ROM may set it.
    Constant,
    Integer,
    F32Bits,
    F64Bits,
    /// The low half, with the high half in a new global.
    Halves {
        high: u32,
    },
}

impl Globals {
    pub fn new(types: &[wasmparser::GlobalType]) -> Self {
        let mut count = types.len() as u32;
        let storage = types.iter().map(|global| match global.content_type {
            _ if !global.mutable => Storage::Constant,
            ValType::Ref(_) => Storage::Constant,
            ValType::I32 | ValType::I64 => Storage::Integer,
            ValType::F32 => Storage::F32Bits,
            ValType::F64 => Storage::F64Bits,
            ValType::V128 => {
                count += 1;
                Storage::Halves { high: count - 1 }
            }
        });
        Self { storage: storage.collect(), count, has_stack_pointer: false }
    }

    /// With the high halves.
    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn has_stack_pointer(&self) -> bool {
        self.has_stack_pointer
    }

    pub fn storage(&self, index: u32) -> Storage {
        self.storage[index as usize]
    }

    pub fn define(&mut self, new: &mut GlobalSection, old: GlobalSectionReader) -> Result<()> {
        let i32_variable = variable(wasm_encoder::ValType::I32);
        let i64_variable = variable(wasm_encoder::ValType::I64);
        let mut high_halves = Vec::new();
        for (global, &storage) in old.into_iter().zip(&self.storage) {
            let global = global?;
            // With no imports, a starting value can only be one constant.
            let value = global.init_expr.get_operators_reader().read()?;
            // LLVM's linker makes the stack pointer the first global.
            if let (0, Storage::Integer, &Operator::I32Const { value }) = (new.len(), storage, &value) {
                self.has_stack_pointer = value >= LEAST_STACK && value % 16 == 0;
            }
            match (storage, value) {
                (Storage::Constant | Storage::Integer, _) => Copier.parse_global(new, global)?,
                (_, Operator::F32Const { value }) => {
                    new.global(i32_variable, &ConstExpr::i32_const(value.bits() as i32));
                }
                (_, Operator::F64Const { value }) => {
                    new.global(i64_variable, &ConstExpr::i64_const(value.bits() as i64));
                }
                (_, Operator::V128Const { value }) => {
                    new.global(i64_variable, &ConstExpr::i64_const(value.i128() as i64));
                    high_halves.push((value.i128() >> 64) as i64);
                }
                _ => bail!("a global does not start as a constant"),
            }
        }
        for half in high_halves {
            new.global(i64_variable, &ConstExpr::i64_const(half));
        }
        Ok(())
    }

    pub fn export(&self, exports: &mut ExportSection) {
        let can_change = |&index: &u32| self.storage.get(index as usize) != Some(&Storage::Constant);
        for (place, index) in (0..self.count).filter(can_change).enumerate() {
            exports.export(&interface::global(place), ExportKind::Global, index);
        }
    }
}

/// The type of a global that can change.
pub fn variable(val_type: wasm_encoder::ValType) -> GlobalType {
    GlobalType { val_type, mutable: true, shared: false }
}

impl Storage {
    pub fn get(self, code: &mut InstructionSink, index: u32) {
        code.global_get(index);
        match self {
            Self::Constant | Self::Integer => code,
            Self::F32Bits => code.f32_reinterpret_i32(),
            Self::F64Bits => code.f64_reinterpret_i64(),
            Self::Halves { high } => code.i64x2_splat().global_get(high).i64x2_replace_lane(1),
        };
    }

    /// `spare` is a `v128` local.
    pub fn set(self, code: &mut InstructionSink, index: u32, spare: u32) {
        match self {
            Self::Constant | Self::Integer => &mut *code,
            Self::F32Bits => code.i32_reinterpret_f32(),
            Self::F64Bits => code.i64_reinterpret_f64(),
            Self::Halves { high } => {
                code.local_tee(spare).i64x2_extract_lane(1).global_set(high).local_get(spare).i64x2_extract_lane(0)
            }
        };
        code.global_set(index);
    }
}
