//! Estimates how long a function takes to compile, since a small one can be shaped to take minutes and gigabytes.
//! It counts in place of timing, so that a ROM which loads on one computer loads on all.

use wasmparser::ValType::{F32, F64, V128};
use wasmparser::{FuncValidator, Operator, ValidatorResources};

#[derive(Default)]
pub struct Weight {
    branches: u64,
    calls: u64,
    floats: u64,
    deepest_stack: u32,
}

impl Weight {
    /// Takes each instruction just after the validator has.
    pub fn add(&mut self, operator: &Operator, function: &FuncValidator<ValidatorResources>) {
        self.deepest_stack = self.deepest_stack.max(function.operand_stack_height());
        match operator {
            Operator::BrTable { targets } => self.branches += u64::from(targets.len()) + 1,
            Operator::Block { .. } | Operator::If { .. } | Operator::BrIf { .. } => self.branches += 1,
            // The meter puts a call in each loop.
            Operator::Loop { .. } | Operator::Call { .. } | Operator::MemoryGrow { .. } => self.calls += 1,
            Operator::CallIndirect { .. } | Operator::TableGet { .. } | Operator::RefFunc { .. } => self.calls += 2,
            Operator::MemoryFill { .. } | Operator::MemoryCopy { .. } | Operator::MemoryInit { .. } => self.calls += 2,
            _ if matches!(function.get_operand_type(0), Some(Some(F32 | F64 | V128))) => self.floats += 1,
            _ => {}
        }
    }

    /// The compiler's work grows with a function's branches and calls times the values that may be live across them,
    /// and with the squares of its calls and of its floating-point instructions.
    pub fn total(&self, function: &FuncValidator<ValidatorResources>) -> u64 {
        let values = u64::from(function.len_locals() + self.deepest_stack);
        (1 + self.branches + self.calls) * values + self.calls * self.calls / 64 + self.floats * self.floats / 2048
    }
}
