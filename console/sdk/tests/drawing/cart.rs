//! A cart that draws the call in its save memory, so that the model can meet the SIMD code.
#![no_std]

#[allow(dead_code)]
mod call;

use pocket565_sdk::{Cart, Console, cart};

struct Drawer;

impl Cart for Drawer {
    fn boot(_: &mut Console) -> Self {
        Self
    }

    fn tick(&mut self, console: &mut Console) {
        let call: call::Call = bytemuck::pod_read_unaligned(&console.save[..size_of::<call::Call>()]);
        call.draw(&mut console.screen);
    }
}

cart!(Drawer);

#[cfg(all(target_family = "wasm", not(target_feature = "simd128")))]
compile_error!("without SIMD this cart would only test the native code again");
