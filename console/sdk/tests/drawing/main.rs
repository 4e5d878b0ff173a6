//! The native drawing code against the model.

mod call;
mod model;

fn render(call: &call::Call) -> pocket565_sdk::Frame {
    let mut frame = pocket565_sdk::BLANK_FRAME;
    call.draw(&mut pocket565_sdk::Screen::new(&mut frame));
    frame
}
