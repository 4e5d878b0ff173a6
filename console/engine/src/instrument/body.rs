//! Rewrites one function.

use super::charges::{Charge, charges};
use super::nans::exposed_results;
use super::shelf::{Shelved, shelved};
use super::{Copier, Globals, Layout, Marks};
use anyhow::Result;
use wasm_encoder::reencode::Reencode;
use wasm_encoder::{BlockType, BranchHint, Function, InstructionSink, ValType};
use wasmparser::{FunctionBody, Operator};

/// Added to every function, after its own locals. Those that it does not use cost nothing.
const SPARE_LOCALS: [ValType; 5] = [ValType::I32, ValType::I64, ValType::F32, ValType::F64, ValType::V128];
/// With more checks than this, a counter in a local makes a function slow to compile, by the square of their number.
const MAX_CHECKS_ON_A_LOCAL: usize = 500;

pub struct Rewritten {
    pub function: Function,
    /// That each of the meter's branches is seldom taken.
    pub hints: Vec<BranchHint>,
}

pub fn rewrite(
    body: &FunctionBody,
    parameters: &[wasmparser::ValType],
    layout: &Layout,
    globals: &Globals,
    mut marks: Option<&mut Marks>,
) -> Result<Rewritten> {
    let mut groups = Vec::new();
    let mut first_spare = 0;
    for &val_type in parameters {
        groups.push(Group { first: first_spare, val_type: Copier.val_type(val_type)? });
        first_spare += 1;
    }
    let mut locals = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, val_type) = group?;
        let val_type = Copier.val_type(val_type)?;
        locals.push((count, val_type));
        groups.push(Group { first: first_spare, val_type });
        first_spare += count;
    }
    let type_of = |local: u32| groups[groups.partition_point(|group| group.first <= local) - 1].val_type;
    locals.extend(SPARE_LOCALS.map(|val_type| (1, val_type)));

    let code = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
    let charges = charges(&code);
    let exposed = exposed_results(&code);
    let checks = charges.iter().filter(|charge| charge.is_checked).count();
    let counter = if checks <= MAX_CHECKS_ON_A_LOCAL { Counter::InLocal } else { Counter::InGlobal };
    let function = Function::new(locals);
    let mut writer = Writer { function, hints: Vec::new(), first_spare, counter, depth: 0, layout };
    writer.load_counter();
    for (index, operator) in code.iter().enumerate() {
        let begins_loop = matches!(code[..index].last(), Some(Operator::Loop { .. }));
        let shelved =
            if begins_loop && counter == Counter::InLocal { shelved(&code[index..], type_of) } else { Vec::new() };
        writer.charge(charges[index], &shelved);
        if let Some(marks) = &mut marks
            && charges[index].begins_stretch
        {
            marks.write_next(&mut writer.code());
        }
        writer.instruction(operator.clone(), globals)?;
        if let Some(shape) = exposed[index] {
            let spare = writer.spare(shape.val_type());
            shape.canonicalise(&mut writer.function.instructions(), spare);
        }
    }
    Ok(Rewritten { function: writer.function, hints: writer.hints })
}

/// Locals of one type, up to the next group.
struct Group {
    first: u32,
    val_type: ValType,
}

/// Where a function keeps what is left of the slice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Counter {
    /// Where it can stay in a register. It is in the global only across calls and returns.
    InLocal,
    InGlobal,
}

struct Writer<'a> {
    function: Function,
    hints: Vec<BranchHint>,
    first_spare: u32,
    counter: Counter,
    /// Of blocks. A branch this far out returns.
    depth: u32,
    layout: &'a Layout,
}

impl Writer<'_> {
    fn spare(&self, val_type: ValType) -> u32 {
        let place = SPARE_LOCALS.iter().position(|&spare| spare == val_type).expect("each number type has a spare");
        self.first_spare + place as u32
    }

    fn code(&mut self) -> InstructionSink<'_> {
        self.function.instructions()
    }

    fn get_counter(&mut self) -> InstructionSink<'_> {
        let local = self.spare(ValType::I64);
        let mut code = self.function.instructions();
        match self.counter {
            Counter::InLocal => code.local_get(local),
            Counter::InGlobal => code.global_get(self.layout.slice_left),
        };
        code
    }

    fn set_counter(&mut self) {
        let local = self.spare(ValType::I64);
        let mut code = self.function.instructions();
        match self.counter {
            Counter::InLocal => code.local_set(local),
            Counter::InGlobal => code.global_set(self.layout.slice_left),
        };
    }

    fn load_counter(&mut self) {
        if self.counter == Counter::InLocal {
            self.function.instructions().global_get(self.layout.slice_left);
            self.set_counter();
        }
    }

    fn store_counter(&mut self) {
        let global = self.layout.slice_left;
        if self.counter == Counter::InLocal {
            self.get_counter().global_set(global);
        }
    }

    fn charge(&mut self, charge: Charge, shelved: &[Shelved]) {
        if charge.cost > 0 {
            self.get_counter().i64_const(charge.cost as i64).i64_sub();
            self.set_counter();
        }
        if charge.by_length {
            let length = self.spare(ValType::I32);
            self.code().local_tee(length);
            self.get_counter().local_get(length).i64_extend_i32_u().i64_sub();
            self.set_counter();
        }
        if charge.is_checked {
            let Layout { next_slice, shelf, .. } = *self.layout;
            self.get_counter().i64_const(0).i64_lt_s();
            self.hints.push(BranchHint { branch_func_offset: self.function.byte_len() as u32, branch_hint_value: 0 });
            self.code().if_(BlockType::Empty);
            for &Shelved { local, global } in shelved {
                self.code().local_get(local).global_set(shelf + global);
            }
            self.get_counter().call(next_slice);
            self.set_counter();
            for &Shelved { local, global } in shelved {
                self.code().global_get(shelf + global).local_set(local);
            }
            self.code().end();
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
