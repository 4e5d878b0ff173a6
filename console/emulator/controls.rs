//! What each key and pad button does.

use anyhow::{Context, Result, anyhow};
use pocket565_replay::files::read_text;
use pocket565_sdk::Button;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde::de::value::{self, U32Deserializer};
use std::{collections::BTreeMap, fmt::Debug, ops::Range, path::Path};
use toml::Spanned;
use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Button(Button),
    Quit,
    Help,
    Pause,
    Step,
    Rewind,
    FastForward,
    QuickSave,
    QuickLoad,
    Reset,
    Mute,
    Fullscreen,
    Check,
    Gif,
    Screenshot,
}

impl Control {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        Button::ALL.into_iter().map(|button| (button.name(), Self::Button(button))).chain([
            ("quit", Self::Quit),
            ("help", Self::Help),
            ("fullscreen", Self::Fullscreen),
            ("pause", Self::Pause),
            ("step", Self::Step),
            ("rewind", Self::Rewind),
            ("fast-forward", Self::FastForward),
            ("quick-save", Self::QuickSave),
            ("quick-load", Self::QuickLoad),
            ("reset", Self::Reset),
            ("mute", Self::Mute),
            ("check", Self::Check),
            ("gif", Self::Gif),
            ("screenshot", Self::Screenshot),
        ])
    }
}

/// winit's names for keys, which the file and the help may shorten: `KeyZ` to `Z`.
const KEY_PREFIXES: [&str; 4] = ["Key", "Digit", "Arrow", ""];

#[derive(Default)]
pub struct Controls {
    keys: Vec<(KeyCode, Control)>,
    pad: Vec<(gilrs::Button, Control)>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    keys: Table,
    pad: Table,
}

type Table = BTreeMap<String, Spanned<Names>>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
enum Names {
    One(String),
    Many(Vec<String>),
}

/// Where in the text, and what.
type Mistake = (Range<usize>, String);

impl Controls {
    /// The defaults, changed by the file if it exists.
    pub fn load(path: Option<&Path>) -> Result<Self> {
        let mut controls = Self::default();
        controls.apply(include_str!("controls.toml")).context("the default controls")?;
        if let Some(path) = path.filter(|path| path.exists()) {
            controls.apply(&read_text(path)?).map_err(|error| anyhow!("{}:{error}", path.display()))?;
        }
        Ok(controls)
    }

    /// An error starts with the line's number.
    pub fn apply(&mut self, text: &str) -> Result<()> {
        let file = toml::from_str(text).map_err(|error| (error.span().unwrap_or_default(), error.message().into()));
        file.and_then(|File { keys, pad }| {
            rebind(&mut self.keys, keys, "a key, such as Z, 1, Up, Space, ShiftLeft or F4")?;
            rebind(&mut self.pad, pad, "a pad button, such as South, North, DPadUp, LeftTrigger or Start")
        })
        .map_err(|(span, problem)| {
            anyhow!("{}: {problem}", 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count())
        })
    }

    pub fn of_key(&self, key: KeyCode) -> Option<Control> {
        self.keys.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    pub fn of_pad_button(&self, button: gilrs::Button) -> Option<Control> {
        self.pad.iter().find(|binding| binding.0 == button).map(|binding| binding.1)
    }

    /// The keys of a control, as text.
    pub fn keys_of(&self, control: Control) -> String {
        let short = |name: String| KEY_PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix).map(String::from));
        let keys = self.keys.iter().filter(|binding| binding.1 == control);
        keys.filter_map(|binding| short(format!("{:?}", binding.0))).collect::<Vec<_>>().join(", ")
    }

    /// Each control's name, and its keys.
    pub fn list(&self) -> impl Iterator<Item = (&'static str, String)> {
        Control::all().map(|(name, control)| (name, self.keys_of(control)))
    }
}

/// A control in the table loses its old inputs, and an input in the table its old control.
fn rebind<T>(bindings: &mut Vec<(T, Control)>, table: Table, wanted: &str) -> Result<(), Mistake>
where
    T: DeserializeOwned + Debug + PartialEq,
{
    let mut new: Vec<(T, Control)> = Vec::new();
    for (name, inputs) in table {
        let span = inputs.span();
        let mistake = |problem: String| (span.clone(), problem);
        let (_, control) = Control::all().find(|known| known.0.eq_ignore_ascii_case(&name)).ok_or_else(|| {
            let known: Vec<_> = Control::all().map(|known| known.0).collect();
            mistake(format!("expected one of {}, found `{name}`", known.join(", ")))
        })?;
        bindings.retain(|old| old.1 != control);
        let inputs = match inputs.into_inner() {
            Names::One(input) => vec![input],
            Names::Many(inputs) => inputs,
        };
        for word in inputs {
            let input = named(&word).ok_or_else(|| mistake(format!("expected {wanted}, found `{word}`")))?;
            if new.iter().any(|other| other.0 == input) {
                return Err(mistake(format!("`{word}` is used twice")));
            }
            bindings.retain(|old| old.0 != input);
            new.push((input, control));
        }
    }
    bindings.extend(new);
    Ok(())
}

/// Searches all of an enum's variants, which serde can also make from their numbers, ignoring letter case.
fn named<T: DeserializeOwned + Debug>(word: &str) -> Option<T> {
    let mut all = (0..).map_while(|index| T::deserialize(U32Deserializer::<value::Error>::new(index)).ok());
    let names = KEY_PREFIXES.map(|prefix| format!("{prefix}{}", word.trim()));
    all.find(|input| names.iter().any(|name| name.eq_ignore_ascii_case(&format!("{input:?}"))))
}
