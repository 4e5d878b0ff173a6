//! Decides where a function's work is charged, and how much.
//!
//! A charge pays ahead for the instructions that follow it, up to the end of its block, but for those that a later
//! charge takes over. No branch can enter such a stretch from outside, so nothing runs unpaid. What a branch skips
//! is paid for all the same, which is why no stretch is long.

use wasmparser::Operator;

/// A stretch is full at this cost.
const STRETCH: u64 = 200;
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
}

/// One for each instruction.
pub fn charges(code: &[Operator]) -> Vec<Charge> {
    let mut charges = vec![Charge::default(); code.len()];
    charges[0].is_checked = true;
    // The charge that pays for the current instruction, and the ones to go back to at the ends of blocks.
    let mut payer = 0;
    let mut outer_payers = Vec::new();
    for (index, operator) in code.iter().enumerate() {
        let length = bulk_length(code, index);
        // Mostly a panic, which the stretch around it should not pay for on every turn.
        let never_returns = matches!(code.get(index + 1), Some(Operator::Unreachable));
        let cost = match length {
            _ if never_returns => 0,
            Some(Length::Short(bytes)) => cost_of(operator) + u64::from(bytes),
            _ => cost_of(operator),
        };
        if cost > 0 && charges[payer].cost >= STRETCH {
            payer = index;
        }
        charges[payer].cost += cost;
        if let Some(Length::Unknown) = length {
            charges[index].by_length = true;
            charges[index].is_checked = true;
        }
        match operator {
            Operator::Block { .. } | Operator::If { .. } => outer_payers.push(payer),
            Operator::Loop { .. } => {
                outer_payers.push(payer);
                payer = index + 1;
                charges[payer].is_checked = true;
            }
            Operator::Else => payer = outer_payers.last().copied().unwrap_or(0),
            Operator::End => payer = outer_payers.pop().unwrap_or(0),
            // Returning passes no check, so thousands of nested calls could each run a long tail unchecked.
            Operator::Call { .. } | Operator::CallIndirect { .. } if code.len() - index > MAX_UNCHECKED_TAIL => {
                charges[index + 1].is_checked = !never_returns;
            }
            _ => {}
        }
    }
    for (index, charge) in charges.iter_mut().enumerate() {
        if index == 0 || matches!(code[index - 1], Operator::Loop { .. }) {
            charge.cost = charge.cost.max(LEAST_CHARGE);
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
