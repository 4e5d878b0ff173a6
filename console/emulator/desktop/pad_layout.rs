//! Works out which part of a pad an event came from, where gilrs does not know or is wrong.

use gilrs::{Button, Gamepad, MappingSource, ev::Code};

macro_rules! buttons {
    ($($button:ident)*) => {
        pub const PAD_BUTTON_NAMES: &[&str] = &[$(stringify!($button)),*];

        pub fn button_name(button: Button) -> Option<&'static str> {
            match button {
                $(Button::$button => Some(stringify!($button)),)*
                Button::Unknown => None,
            }
        }
    };
}

buttons! {
    South East North West C Z LeftTrigger LeftTrigger2 RightTrigger RightTrigger2 Select Start Mode LeftThumb RightThumb
    DPadUp DPadDown DPadLeft DPadRight
}

/// A d-pad's two buttons at the ends of one axis.
pub struct AxisEnds {
    pub low: Button,
    pub high: Button,
}

const HORIZONTAL: AxisEnds = AxisEnds { low: Button::DPadLeft, high: Button::DPadRight };
const VERTICAL: AxisEnds = AxisEnds { low: Button::DPadUp, high: Button::DPadDown };

/// gilrs drops the signs from mappings like `dpup:-a1,dpdown:+a1`, and reports the whole axis as one of the two buttons.
pub fn d_pad_axis(pad: &Gamepad, button: Button, code: Code) -> Option<AxisEnds> {
    const LINUX_X_AXIS: u32 = 0x3_0000;
    const LINUX_Y_AXIS: u32 = 0x3_0001;
    let is_axis = pad.deadzone(code).is_some();
    if !is_axis || !button.is_dpad() || pad.mapping_source() != MappingSource::SdlMappings {
        return None;
    }
    // The code comes first, because the database's entry for one common pad has its axes the wrong way round.
    match (code.into_u32(), button) {
        (LINUX_X_AXIS, _) => Some(HORIZONTAL),
        (LINUX_Y_AXIS, _) | (_, Button::DPadUp | Button::DPadDown) => Some(VERTICAL),
        _ => Some(HORIZONTAL),
    }
}

/// The button's place from 1, if neither the database nor the pad's driver knows the layout.
pub fn button_number(pad: &Gamepad, code: Code) -> Option<u32> {
    if pad.mapping_source() == MappingSource::SdlMappings {
        return None;
    }
    // Windows gives no id to the pads that it knows. Linux's drivers skip C, which plain numbering gives to the third.
    let is_known_to_windows = cfg!(windows) && pad.uuid() == [0; 16];
    let is_known_to_linux =
        cfg!(target_os = "linux") && pad.button_code(Button::South).is_some() && pad.button_code(Button::C).is_none();
    if is_known_to_windows || is_known_to_linux { None } else { number_of_code(code.into_u32()) }
}

/// gilrs packs a kind and an index into a code. No two systems use the same range for buttons.
fn number_of_code(code: u32) -> Option<u32> {
    let index = code & 0xffff;
    match (code >> 16, index) {
        // Windows counts from 0.
        (0, _) => Some(index + 1),
        // Linux gives the first sixteen to BTN_MISC, BTN_JOYSTICK or BTN_GAMEPAD, and the rest to BTN_TRIGGER_HAPPY.
        (1, 0x100..0x110 | 0x120..0x140) => Some(index % 16 + 1),
        (1, 0x2c0..0x300) => Some(index - 0x2c0 + 17),
        // macOS uses USB's page of buttons.
        (9, _) => Some(index),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_and_the_tenth_button_have_the_same_numbers_on_every_system() {
        for first in [0, 0x1_0100, 0x1_0120, 0x1_0130, 0x9_0001] {
            assert_eq!([first, first + 9].map(super::number_of_code), [Some(1), Some(10)], "{first:x}");
        }
        assert_eq!([0x1_02c0, 0x1_0220].map(super::number_of_code), [Some(17), None]);
    }
}
