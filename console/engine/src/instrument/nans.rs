//! Makes NaNs canonical. Processors disagree on the sign and the payload of the NaN that arithmetic gives.

use wasm_encoder::{Ieee32, Ieee64, InstructionSink, ValType};
use wasmparser::Operator;

const NAN_32: u32 = 0x7fc0_0000;
const NAN_64: u64 = 0x7ff8_0000_0000_0000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    F32,
    F64,
    F32x4,
    F64x2,
}

impl Shape {
    pub fn val_type(self) -> ValType {
        match self {
            Self::F32 => ValType::F32,
            Self::F64 => ValType::F64,
            Self::F32x4 | Self::F64x2 => ValType::V128,
        }
    }

    /// Replaces the value on the stack, by way of a spare local of its type.
    pub fn canonicalise(self, code: &mut InstructionSink, spare: u32) {
        code.local_tee(spare);
        match self {
            Self::F32 => code.f32_const(Ieee32::new(NAN_32)),
            Self::F64 => code.f64_const(Ieee64::new(NAN_64)),
            Self::F32x4 => code.v128_const(bytemuck::cast([NAN_32; 4])),
            Self::F64x2 => code.v128_const(bytemuck::cast([NAN_64; 2])),
        };
        // Only a NaN differs from itself.
        code.local_get(spare).local_get(spare);
        match self {
            Self::F32 => code.f32_eq().select(),
            Self::F64 => code.f64_eq().select(),
            Self::F32x4 => code.f32x4_eq().v128_bitselect(),
            Self::F64x2 => code.f64x2_eq().v128_bitselect(),
        };
    }
}

/// For each instruction, the shape of its result if that must be made canonical. A result that goes straight into
/// more arithmetic need not be, since arithmetic treats all NaNs alike.
pub fn exposed_results(code: &[Operator]) -> Vec<Option<Shape>> {
    use Operator::*;
    let mut exposed = vec![None; code.len()];
    // The instructions that made the values on top of the operand stack, as far down as that is plain to see.
    let mut makers = Vec::new();
    for (index, operator) in code.iter().enumerate() {
        if let Some(Arithmetic { operands, takes, gives }) = arithmetic(operator) {
            for maker in makers.drain(makers.len().saturating_sub(operands)..) {
                if exposed[maker] == Some(takes) {
                    exposed[maker] = None;
                }
            }
            exposed[index] = gives;
        } else {
            match operator {
                LocalGet { .. } | GlobalGet { .. } => {}
                I32Const { .. } | F32Const { .. } | F64Const { .. } | V128Const { .. } => {}
                F32Load { .. } | F64Load { .. } | V128Load { .. } => drop(makers.pop()),
                _ => {
                    makers.clear();
                    continue;
                }
            }
        }
        makers.push(index);
    }
    exposed
}

/// An instruction that cannot tell one NaN from another.
struct Arithmetic {
    operands: usize,
    takes: Shape,
    /// `None` for a comparison.
    gives: Option<Shape>,
}

fn arithmetic(operator: &Operator) -> Option<Arithmetic> {
    use Operator::*;
    use Shape::*;
    let unary = |takes, gives| Some(Arithmetic { operands: 1, takes, gives: Some(gives) });
    let binary = |shape| Some(Arithmetic { operands: 2, takes: shape, gives: Some(shape) });
    let comparison = |takes| Some(Arithmetic { operands: 2, takes, gives: None });
    match operator {
        F32Sqrt | F32Ceil | F32Floor | F32Trunc | F32Nearest => unary(F32, F32),
        F64Sqrt | F64Ceil | F64Floor | F64Trunc | F64Nearest => unary(F64, F64),
        F32x4Sqrt | F32x4Ceil | F32x4Floor | F32x4Trunc | F32x4Nearest => unary(F32x4, F32x4),
        F64x2Sqrt | F64x2Ceil | F64x2Floor | F64x2Trunc | F64x2Nearest => unary(F64x2, F64x2),
        F32DemoteF64 => unary(F64, F32),
        F64PromoteF32 => unary(F32, F64),
        F32x4DemoteF64x2Zero => unary(F64x2, F32x4),
        F64x2PromoteLowF32x4 => unary(F32x4, F64x2),
        F32Add | F32Sub | F32Mul | F32Div | F32Min | F32Max => binary(F32),
        F64Add | F64Sub | F64Mul | F64Div | F64Min | F64Max => binary(F64),
        F32x4Add | F32x4Sub | F32x4Mul | F32x4Div | F32x4Min | F32x4Max => binary(F32x4),
        F64x2Add | F64x2Sub | F64x2Mul | F64x2Div | F64x2Min | F64x2Max => binary(F64x2),
        F32Eq | F32Ne | F32Lt | F32Gt | F32Le | F32Ge => comparison(F32),
        F64Eq | F64Ne | F64Lt | F64Gt | F64Le | F64Ge => comparison(F64),
        _ => None,
    }
}
