//! The SDK's SIMD code, in a ROM, against the model that its native code meets.

#[path = "../../console/sdk/tests/drawing/call.rs"]
#[allow(dead_code)]
mod call;
#[path = "../../console/sdk/tests/drawing/model/mod.rs"]
mod model;

use pocket565_engine::Machine;
use std::cell::RefCell;

thread_local! {
    static MACHINE: RefCell<Machine> = Machine::new(&crate::support::rom(include_bytes!("drawing.wasm")), 0).unwrap().into();
}

fn render(call: &call::Call) -> pocket565_sdk::Frame {
    let mut save = [0; _];
    save[..size_of_val(call)].copy_from_slice(bytemuck::bytes_of(call));
    MACHINE.with_borrow_mut(|machine| {
        machine.set_save(&save);
        machine.tick(0).unwrap();
        machine.registers().frame
    })
}
