//! What each key and pad button does.

use super::Source;
use pocket565_sdk::Button;

/// Something that a key or a pad button can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Control {
    Button(Button),
    Quit,
    Help,
    Fullscreen,
    Pause,
    Step,
    Rewind,
    FastForward,
    QuickSave,
    QuickLoad,
    Reset,
    Mute,
    Check,
    Gif,
    Script,
    Meter,
    Screenshot,
}

/// One row of the table of controls.
struct Row {
    control: Control,
    name: &'static str,
    keys: &'static [&'static str],
    pad: &'static [&'static str],
}

/// In the order of the help. Keys have the names of the W3C's `KeyboardEvent.code`.
const DEFAULTS: &[Row] = &[
    Row { control: Control::Button(Button::Up), name: "up", keys: &["ArrowUp", "KeyW"], pad: &["DPadUp"] },
    Row { control: Control::Button(Button::Down), name: "down", keys: &["ArrowDown", "KeyS"], pad: &["DPadDown"] },
    Row { control: Control::Button(Button::Left), name: "left", keys: &["ArrowLeft", "KeyA"], pad: &["DPadLeft"] },
    Row { control: Control::Button(Button::Right), name: "right", keys: &["ArrowRight", "KeyD"], pad: &["DPadRight"] },
    Row { control: Control::Button(Button::A), name: "a", keys: &["KeyZ", "Space"], pad: &["South", "1"] },
    Row { control: Control::Button(Button::B), name: "b", keys: &["KeyX"], pad: &["East", "2"] },
    Row { control: Control::Button(Button::Start), name: "start", keys: &["Enter"], pad: &["Start", "10"] },
    Row { control: Control::Button(Button::Select), name: "select", keys: &["ShiftRight"], pad: &["Select", "9"] },
    Row { control: Control::Quit, name: "quit", keys: &["Escape"], pad: &[] },
    Row { control: Control::Help, name: "help", keys: &["F1"], pad: &[] },
    Row { control: Control::Fullscreen, name: "fullscreen", keys: &["F11"], pad: &[] },
    Row { control: Control::Mute, name: "mute", keys: &["KeyM"], pad: &[] },
    Row { control: Control::Pause, name: "pause", keys: &["KeyP"], pad: &[] },
    Row { control: Control::Step, name: "step", keys: &["KeyN"], pad: &[] },
    Row { control: Control::Rewind, name: "rewind", keys: &["Backspace"], pad: &["LeftTrigger"] },
    Row { control: Control::FastForward, name: "fast-forward", keys: &["Tab"], pad: &["RightTrigger"] },
    Row { control: Control::QuickSave, name: "quick-save", keys: &["F5"], pad: &[] },
    Row { control: Control::QuickLoad, name: "quick-load", keys: &["F9"], pad: &[] },
    Row { control: Control::Reset, name: "reset", keys: &["F8"], pad: &[] },
    Row { control: Control::Check, name: "check", keys: &["F2"], pad: &[] },
    Row { control: Control::Gif, name: "gif", keys: &["F3"], pad: &[] },
    Row { control: Control::Script, name: "script", keys: &["F4"], pad: &[] },
    Row { control: Control::Screenshot, name: "screenshot", keys: &["F12"], pad: &[] },
    Row { control: Control::Meter, name: "meter", keys: &["F6"], pad: &[] },
];

impl Control {
    /// Every control, in the order of the help.
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|row| row.control)
    }

    /// Its name in the help and in settings.
    pub fn name(self) -> &'static str {
        DEFAULTS.iter().find(|row| row.control == self).expect("every control has a row").name
    }
}

/// A key's name as people write it: `Z` for `KeyZ`, `1` for `Digit1` and `Up` for `ArrowUp`.
pub fn short_name(name: &str) -> &str {
    ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}

/// The controls of one kind of device, by the names of its inputs.
#[derive(Default)]
pub struct Bindings {
    list: Vec<Binding>,
}

struct Binding {
    input: String,
    control: Control,
}

impl Bindings {
    /// Gives a control exactly these inputs, which any other control loses.
    pub fn bind(&mut self, control: Control, inputs: &[impl AsRef<str>]) {
        self.list.retain(|old| old.control != control);
        for input in inputs.iter().map(AsRef::as_ref) {
            self.list.retain(|old| old.input != input);
            self.list.push(Binding { input: input.into(), control });
        }
    }

    /// What an input does.
    pub fn control_of(&self, input: &str) -> Option<Control> {
        self.list.iter().find(|binding| binding.input == input).map(|binding| binding.control)
    }

    /// The inputs that do this.
    pub fn inputs_of(&self, control: Control) -> impl Iterator<Item = &str> {
        self.list.iter().filter(move |binding| binding.control == control).map(|binding| binding.input.as_str())
    }

    /// The same, as people write them.
    pub fn short_names_of(&self, control: Control) -> Vec<&str> {
        self.inputs_of(control).map(short_name).collect()
    }
}

/// The controls of the keyboard and of all pads.
pub struct Controls {
    /// By the names of keys, such as `KeyZ`.
    pub keys: Bindings,
    /// By the names of buttons, such as `South`, and by their numbers.
    pub pad: Bindings,
}

impl Default for Controls {
    fn default() -> Self {
        let mut controls = Self { keys: Bindings::default(), pad: Bindings::default() };
        for row in DEFAULTS {
            controls.keys.bind(row.control, row.keys);
            controls.pad.bind(row.control, row.pad);
        }
        controls
    }
}

impl Controls {
    /// What pressing this does.
    pub fn control_of(&self, source: &Source) -> Option<Control> {
        match source {
            Source::Key(name) => self.keys.control_of(name),
            Source::Stick { direction, .. } => Some(Control::Button(*direction)),
            Source::OnScreen(control) => Some(*control),
            // The number comes first: a button has one only where its name is a guess.
            Source::PadButton { name, number, .. } => {
                let by_number = number.and_then(|number| self.pad.control_of(&number.to_string()));
                by_number.or_else(|| self.pad.control_of((*name)?))
            }
        }
    }

    /// What pressing this does while Alt is held. The desktop's shortcuts do not reach the game,
    /// unless Alt is itself a control.
    pub fn control_with_alt(&self, source: &Source) -> Option<Control> {
        let alt_is_control = ["AltLeft", "AltRight"].iter().any(|alt| self.keys.control_of(alt).is_some());
        match source {
            Source::Key(name) if !alt_is_control => match name.as_str() {
                "Enter" | "NumpadEnter" => Some(Control::Fullscreen),
                "Tab" | "Space" | "F4" => None,
                _ => self.control_of(source),
            },
            _ => self.control_of(source),
        }
    }
}
