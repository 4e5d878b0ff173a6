//! Rewrites one function.

use super::charges::{Charge, charges};
use super::nans::exposed_results;
use super::{Copier, Globals, Layout};
use anyhow::Result;
use wasm_encoder::reencode::Reencode;
use wasm_encoder::{BlockType, BranchHint, Function, ValType};
use wasmparser::{FunctionBody, Operator};

/// Added to every function, after its own locals. Those that it does not use cost nothing.
const SPARE_LOCALS: [ValType; 5] = [ValType::I32, ValType::I64, ValType::F32, ValType::F64, ValType::V128];

pub struct Rewritten {
    pub function: Function,
    /// That each of the meter's branches is seldom taken.
    pub hints: Vec<BranchHint>,
}

pub fn rewrite(body: &FunctionBody, parameters: u32, layout: &Layout, globals: &Globals) -> Result<Rewritten> {
    let mut locals = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, val_type) = group?;
        locals.push((count, Copier.val_type(val_type)?));
    }
    let first_spare = parameters + locals.iter().map(|(count, _)| count).sum::<u32>();
    locals.extend(SPARE_LOCALS.map(|val_type| (1, val_type)));
    let mut writer = Writer { function: Function::new(locals), hints: Vec::new(), first_spare, depth: 0, layout };

    let code = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
    let charges = charges(&code);
    let exposed = exposed_results(&code);
    writer.load_counter();
    for (index, operator) in code.into_iter().enumerate() {
        writer.charge(charges[index]);
        writer.instruction(operator, globals)?;
        if let Some(shape) = exposed[index] {
            let spare = writer.spare(shape.val_type());
            shape.canonicalise(&mut writer.function.instructions(), spare);
        }
    }
    Ok(Rewritten { function: writer.function, hints: writer.hints })
}

/// Counts in a local, which can stay in a register, and in the global only across calls and returns.
struct Writer<'a> {
    function: Function,
    hints: Vec<BranchHint>,
    first_spare: u32,
    /// Of blocks. A branch this far out returns.
    depth: u32,
    layout: &'a Layout,
}

impl Writer<'_> {
    fn spare(&self, val_type: ValType) -> u32 {
        let place = SPARE_LOCALS.iter().position(|&spare| spare == val_type).expect("each number type has a spare");
        self.first_spare + place as u32
    }

    fn counter(&self) -> u32 {
        self.spare(ValType::I64)
    }

    fn load_counter(&mut self) {
        let counter = self.counter();
        self.function.instructions().global_get(self.layout.slice_left).local_set(counter);
    }

    fn store_counter(&mut self) {
        let counter = self.counter();
        self.function.instructions().local_get(counter).global_set(self.layout.slice_left);
    }

    fn charge(&mut self, charge: Charge) {
        let counter = self.counter();
        let length = self.spare(ValType::I32);
        let code = &mut self.function.instructions();
        if charge.cost > 0 {
            code.local_get(counter).i64_const(charge.cost as i64).i64_sub().local_set(counter);
        }
        if charge.by_length {
            code.local_tee(length);
            code.local_get(counter).local_get(length).i64_extend_i32_u().i64_sub().local_set(counter);
        }
        if charge.is_checked {
            code.local_get(counter).i64_const(0).i64_lt_s();
            self.hints.push(BranchHint { branch_func_offset: self.function.byte_len() as u32, branch_hint_value: 0 });
            let code = &mut self.function.instructions();
            code.if_(BlockType::Empty).local_get(counter).call(self.layout.next_slice).local_set(counter).end();
        }
    }

    fn instruction(&mut self, operator: Operator, globals: &Globals) -> Result<()> {
        let is_call = matches!(operator, Operator::Call { .. } | Operator::CallIndirect { .. });
        if is_call || self.may_return(&operator) {
            self.store_counter();
        }
        match operator {
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => self.depth += 1,
            Operator::End => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        let spare = self.spare(ValType::V128);
        let code = &mut self.function.instructions();
        match operator {
            Operator::GlobalGet { global_index } => globals.storage(global_index).get(code, global_index),
            Operator::GlobalSet { global_index } => globals.storage(global_index).set(code, global_index, spare),
            other => drop(self.function.instruction(&Copier.instruction(other)?)),
        }
        if is_call {
            self.load_counter();
        }
        Ok(())
    }

    fn may_return(&self, operator: &Operator) -> bool {
        match operator {
            Operator::Return => true,
            Operator::End => self.depth == 0,
            Operator::Br { relative_depth } | Operator::BrIf { relative_depth } => *relative_depth == self.depth,
            Operator::BrTable { targets } => {
                targets.targets().flatten().chain([targets.default()]).any(|target| target == self.depth)
            }
            _ => false,
        }
    }
}
