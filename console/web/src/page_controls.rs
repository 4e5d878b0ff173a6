//! How a page's controls differ from the desktop's.

use pocket565_core::player::{Control, Controls, Source};

/// A page cannot quit or make a GIF, and F3, F11 and F12 are the browser's.
const NEVER: [Control; 4] = [Control::Quit, Control::Gif, Control::Screenshot, Control::Fullscreen];
const TOOLS: [Control; 5] =
    [Control::FastForward, Control::Step, Control::QuickSave, Control::QuickLoad, Control::Meter];

/// In the order of the Gamepad standard's mapping.
const STANDARD_BUTTONS: [&str; 17] = [
    "South",
    "East",
    "West",
    "North",
    "LeftTrigger",
    "RightTrigger",
    "LeftTrigger2",
    "RightTrigger2",
    "Select",
    "Start",
    "LeftThumb",
    "RightThumb",
    "DPadUp",
    "DPadDown",
    "DPadLeft",
    "DPadRight",
    "Mode",
];

pub fn controls(has_tools: bool) -> Controls {
    const NOTHING: &[&str] = &[];
    let mut controls = Controls::default();
    for control in Control::all() {
        if NEVER.contains(&control) || (TOOLS.contains(&control) && !has_tools) {
            controls.keys.bind(control, NOTHING);
            controls.pad.bind(control, NOTHING);
        }
    }
    controls
}

pub fn pad_button(pad: usize, index: u32, is_standard: bool) -> Source {
    if is_standard {
        Source::PadButton { pad, name: STANDARD_BUTTONS.get(index as usize).copied(), number: None }
    } else {
        Source::PadButton { pad, name: None, number: Some(index + 1) }
    }
}
