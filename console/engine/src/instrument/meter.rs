//! The meter's own functions and globals, and the entry points that set it.
//!
//! Work is granted in slices. The cart's code only counts down what is left of one, and calls `next_slice` below zero.

use super::{Layout, Sections, globals::variable, shelf};
use crate::outline::Outline;
use pocket565_core::machine::interface::{self, Stop};
use pocket565_core::machine::limits;
use wasm_encoder::ValType::{I32, I64};
use wasm_encoder::{BlockType, ConstExpr, ExportKind, Function, InstructionSink};

/// Under a millisecond of ordinary code, and under half a second of the slowest.
pub const SLICE: i64 = 4_000_000;

/// In the order of the [`Layout`].
pub(super) fn add_to(new: &mut Sections, layout: &Layout, outline: &Outline) {
    new.types.ty().function([], [I32]);
    new.types.ty().function([], [I64]);
    new.types.ty().function([I64], [I64]);

    new.functions.function(layout.takes_and_gives_i64).function(layout.gives_i32).function(layout.gives_i64);
    new.code.function(&next_slice(layout)).function(&power_on(layout, outline)).function(&tick(layout, outline));

    new.globals.global(variable(I64), &ConstExpr::i64_const(0));
    new.globals.global(variable(I64), &ConstExpr::i64_const(0));
    new.globals.global(variable(I32), &ConstExpr::i32_const(0));
    shelf::define(&mut new.globals);

    new.exports.export(interface::POWER_ON, ExportKind::Func, layout.power_on);
    new.exports.export(interface::TICK, ExportKind::Func, layout.tick);
    new.exports.export(interface::STOP, ExportKind::Global, layout.stop);
}

/// Takes what is left of the slice, which is less than nothing, and returns a new slice.
fn next_slice(layout: &Layout) -> Function {
    const LEFT: u32 = 0;
    const DONE: u32 = 1;
    let mut function = Function::new([(1, I64)]);
    let code = &mut function.instructions();
    code.global_get(layout.granted).local_get(LEFT).i64_sub().local_tee(DONE);
    code.i64_const(limits::CALL_WORK.units as i64).i64_gt_s();
    stop_if_so(code, layout, Stop::Work);
    code.call(Layout::IS_LATE);
    stop_if_so(code, layout, Stop::Time);
    code.local_get(DONE).i64_const(SLICE).i64_add().global_set(layout.granted);
    code.i64_const(SLICE).end();
    function
}

fn power_on(layout: &Layout, outline: &Outline) -> Function {
    let mut function = Function::new([]);
    let code = &mut function.instructions();
    for &entry in outline.start_up.iter().chain([&outline.console_v1]) {
        call_afresh(code, layout, entry);
    }
    code.end();
    function
}

fn tick(layout: &Layout, outline: &Outline) -> Function {
    let mut function = Function::new([]);
    let code = &mut function.instructions();
    call_afresh(code, layout, outline.tick);
    code.global_get(layout.granted).global_get(layout.slice_left).i64_sub().end();
    function
}

fn call_afresh(code: &mut InstructionSink, layout: &Layout, entry: u32) {
    code.i64_const(SLICE).global_set(layout.slice_left);
    code.i64_const(SLICE).global_set(layout.granted);
    code.i32_const(Stop::Cart as i32).global_set(layout.stop);
    code.call(Layout::function(entry));
}

fn stop_if_so(code: &mut InstructionSink, layout: &Layout, reason: Stop) {
    code.if_(BlockType::Empty).i32_const(reason as i32).global_set(layout.stop).unreachable().end();
}
