//! Reads controls.toml.

use anyhow::{Result, anyhow};
use pocket565_core::player::{Bindings, Control, Controls, short_name};
use pocket565_replay::files::read_text;
use serde::Deserialize;
use std::{collections::BTreeMap, path::Path};
use toml::Spanned;

const MAX_BUTTON_NUMBER: u32 = 128;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    keys: Table,
    pad: Table,
}

type Table = BTreeMap<String, Spanned<Words>>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
enum Words {
    One(Word),
    Many(Vec<Word>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Word {
    Text(String),
    Number(i64),
}

struct Mistake {
    /// In bytes from the start of the text.
    offset: usize,
    problem: String,
}

/// The defaults, changed by the file if it exists. The names are those that the keyboard and the pads can send.
pub fn read_controls(path: &Path, key_names: &[&str], pad_names: &[&str]) -> Result<Controls> {
    if !path.exists() {
        return Ok(Controls::default());
    }
    let text = read_text(path)?;
    parse(&text, key_names, pad_names).map_err(|Mistake { offset, problem }| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: {problem}", path.display())
    })
}

fn parse(text: &str, key_names: &[&str], pad_names: &[&str]) -> Result<Controls, Mistake> {
    let file: File = toml::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        Mistake { offset, problem: lookalike_on_line(text, offset).unwrap_or_else(|| error.message().into()) }
    })?;
    let key = |word: &str| named(word, key_names).ok_or("a key, such as Z, 1, Up, Space, ShiftLeft or F4");
    let pad_button = |word: &str| match word.parse() {
        Ok(number @ 1..=MAX_BUTTON_NUMBER) => Ok(number.to_string()),
        _ => named(word, pad_names).ok_or("a pad button, such as South, DPadUp, Start or a number from 1"),
    };
    let mut controls = Controls::default();
    rebind(&mut controls.keys, file.keys, key)?;
    rebind(&mut controls.pad, file.pad, pad_button)?;
    Ok(controls)
}

/// `input_of` gives a word's full name, or what was expected in its place.
fn rebind(
    bindings: &mut Bindings,
    table: Table,
    input_of: impl Fn(&str) -> Result<String, &'static str>,
) -> Result<(), Mistake> {
    let mut used = Vec::new();
    for (name, words) in table {
        let offset = words.span().start;
        let mistake = |problem: String| Mistake { offset, problem };
        let Some(control) = Control::all().find(|control| control.name().eq_ignore_ascii_case(&name)) else {
            let known: Vec<_> = Control::all().map(Control::name).collect();
            return Err(mistake(format!("expected one of {}, found `{name}`", known.join(", "))));
        };
        let first = used.len();
        for word in words.into_inner().into_texts() {
            let input =
                input_of(word.trim()).map_err(|wanted| mistake(format!("expected {wanted}, found `{word}`")))?;
            if used.contains(&input) {
                return Err(mistake(format!("`{word}` is used twice")));
            }
            used.push(input);
        }
        let mut inputs = used[first..].to_vec();
        // Naming the buttons of a known pad should not take the control away from a pad that has only numbers.
        let is_number = |input: &str| input.parse::<u32>().is_ok();
        if !inputs.is_empty() && !inputs.iter().any(|input| is_number(input)) {
            inputs.extend(bindings.inputs_of(control).filter(|input| is_number(input)).map(String::from));
        }
        bindings.bind(control, &inputs);
    }
    Ok(())
}

impl Words {
    fn into_texts(self) -> impl Iterator<Item = String> {
        let words = match self {
            Self::One(word) => vec![word],
            Self::Many(words) => words,
        };
        words.into_iter().map(|word| match word {
            Word::Text(text) => text,
            Word::Number(number) => number.to_string(),
        })
    }
}

fn named(word: &str, names: &[&str]) -> Option<String> {
    let is_meant = |name: &&&str| name.eq_ignore_ascii_case(word) || short_name(name).eq_ignore_ascii_case(word);
    names.iter().find(is_meant).map(|name| name.to_string())
}

/// Text pasted from a web page or a word processor looks right, and TOML's own message does not say why it is not.
fn lookalike_on_line(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    let code = text[start..].split(['\n', '#']).next()?;
    code.chars().find_map(|letter| {
        let (found, wanted) = match letter {
            '\u{a0}' | '\u{2007}' | '\u{202f}' => ("a no-break space", "an ordinary space"),
            '\u{200b}' | '\u{feff}' => ("an invisible character", "the line again"),
            '“' | '”' | '„' | '‘' | '’' => ("a curly quote", "a straight one"),
            _ if letter.is_whitespace() && !letter.is_ascii() => ("an unusual space", "an ordinary one"),
            _ => return None,
        };
        Some(format!("found {found} (U+{:04X}); type {wanted}", u32::from(letter)))
    })
}
