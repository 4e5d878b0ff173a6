//! Decides where a function's work is charged, and how much. Each stretch pays for itself as it begins.

use super::stretches::{Kind, Stretches, stretches};
use wasmparser::Operator;

/// Up to this cost a stretch is not worth an instruction to count it, and is paid for whether it runs or not.
const SMALL_STRETCH: u64 = 24;
/// A panic's call is not counted at all, so that the loop around it has no need to keep the count at hand.
const SMALL_DOOM: u64 = 100;
/// Even an empty loop takes a few cycles a turn.
const LEAST_CHARGE: u64 = 6;
/// A copy or a fill of up to this many bytes, if that is a constant, costs too little to measure as it runs.
const SHORT_BULK: u32 = 256;
/// Code this long takes well under a second, even on the way out of the deepest recursion.
const MAX_UNCHECKED_TAIL: usize = 1000;

/// What goes in before one instruction.
#[derive(Clone, Copy, Default)]
pub struct Charge {
    pub cost: u64,
    /// Whether the instruction's own last operand, a length in bytes, is charged too.
    pub by_length: bool,
    /// Whether to see that the slice has not run out. Anything that can repeat must pass one of these.
    pub is_checked: bool,
    pub begins_stretch: bool,
}

/// One for each instruction.
pub fn charges(code: &[Operator]) -> Vec<Charge> {
    let Stretches { list, of_instruction } = stretches(code);
    let mut charges = vec![Charge::default(); code.len()];
    let mut costs = vec![0; list.len()];
    for (index, operator) in code.iter().enumerate() {
        let cost = &mut costs[of_instruction[index]];
        *cost += cost_of(operator);
        match bulk_length(code, index) {
            Some(Length::Short(bytes)) => *cost += u64::from(bytes),
            Some(Length::Unknown) => charges[index] = Charge { by_length: true, is_checked: true, ..Charge::default() },
            None => {}
        }
        // Returning passes no check, so thousands of nested calls could each run a long tail unchecked.
        let is_call = matches!(operator, Operator::Call { .. } | Operator::CallIndirect { .. });
        if is_call && code.len() - index > MAX_UNCHECKED_TAIL && !matches!(code[index + 1], Operator::Unreachable) {
            charges[index + 1].is_checked = true;
        }
    }
    for (index, stretch) in list.iter().enumerate().rev() {
        let cost = costs[index];
        let charge = &mut charges[stretch.start];
        charge.begins_stretch = true;
        match stretch.kind {
            Kind::Repeated => {
                charge.cost = cost.max(LEAST_CHARGE);
                charge.is_checked = true;
            }
            Kind::After { earlier } if cost <= SMALL_STRETCH => costs[earlier] += cost,
            Kind::Doomed if cost <= SMALL_DOOM => {}
            Kind::After { .. } | Kind::Doomed => charge.cost = cost,
        }
    }
    charges
}

enum Length {
    Short(u32),
    Unknown,
}

/// `None` unless it is a bulk memory instruction.
fn bulk_length(code: &[Operator], index: usize) -> Option<Length> {
    if !matches!(code[index], Operator::MemoryCopy { .. } | Operator::MemoryFill { .. } | Operator::MemoryInit { .. }) {
        return None;
    }
    match code[..index].last() {
        Some(&Operator::I32Const { value }) if value as u32 <= SHORT_BULK => Some(Length::Short(value as u32)),
        _ => Some(Length::Unknown),
    }
}

/// One for most, and more for the few that take many cycles, so that any ordinary endless loop ends about as soon.
fn cost_of(operator: &Operator) -> u64 {
    use Operator::*;
    match operator {
        // These leave no machine code of their own.
        Block { .. } | Loop { .. } | Else | End | Nop | Unreachable => 0,
        LocalSet { .. } | LocalTee { .. } | I32Const { .. } | I64Const { .. } => 0,
        Call { .. } | BrTable { .. } => 10,
        CallIndirect { .. } => 20,
        I32DivS | I32DivU | I32RemS | I32RemU | I64DivS | I64DivU | I64RemS | I64RemU => 20,
        F32Div | F64Div | F32x4Div | F64x2Div | F32Sqrt | F64Sqrt | F32x4Sqrt | F64x2Sqrt => 20,
        MemoryCopy { .. } | MemoryFill { .. } | MemoryInit { .. } | TableGet { .. } | RefFunc { .. } => 50,
        MemoryGrow { .. } => 2000,
        _ => 1,
    }
}
