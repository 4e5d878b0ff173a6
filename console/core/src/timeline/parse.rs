//! Reads `.play` files.

use super::{Check, Script};
use crate::lines;
use anyhow::{Context, Result, anyhow, bail, ensure};
use pocket565_sdk::{Button, registers::SAVE_SIZE};
use std::collections::BTreeSet;
use std::str::FromStr;

const MAX_TICKS: u32 = 100_000_000;
const MAX_NAME_LENGTH: usize = 200;
/// Of a mistake, in a message.
const MAX_QUOTED_LENGTH: usize = 40;

impl Script {
    /// Parses a script. An error starts with the line's number.
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser::default();
        for (line, number) in lines(text).zip(1..) {
            let code = line.split_once('#').map_or(line, |(code, _comment)| code);
            parser.command(code.trim(), number).context(number)?;
        }
        Ok(parser.script)
    }
}

#[derive(Default)]
struct Parser {
    script: Script,
    has_seed: bool,
    /// In lower case.
    check_names: BTreeSet<Box<str>>,
}

impl Parser {
    fn command(&mut self, code: &str, line: u32) -> Result<()> {
        let (command, rest) = code.split_once(char::is_whitespace).unwrap_or((code, ""));
        let rest = rest.trim_start();
        match command.to_ascii_lowercase().as_str() {
            "" => Ok(()),
            "seed" => self.seed(rest),
            "save" => self.save(rest),
            "wait" => self.hold(0, ticks(rest)?),
            "press" => {
                self.hold(buttons(rest)?, 1)?;
                self.hold(0, 1)
            }
            "hold" => match rest.rsplit_once(char::is_whitespace) {
                Some((held, count)) => self.hold(buttons(held)?, ticks(count)?),
                None => Err(expected("buttons and ticks, as in `hold up+a 30`", rest)),
            },
            "check" => self.check(rest, line),
            _ => Err(expected("seed, save, wait, press, hold or check", command)),
        }
    }

    fn seed(&mut self, word: &str) -> Result<()> {
        ensure!(!self.has_seed && self.script.ticks == 0, "expected one `seed` at most, before any tick");
        self.script.seed = number(word, "a seed from 0 to 18446744073709551615")?;
        self.has_seed = true;
        Ok(())
    }

    fn save(&mut self, word: &str) -> Result<()> {
        match hex::decode(word) {
            Ok(bytes) if (1..=SAVE_SIZE).contains(&bytes.len()) => self.script.set_save(&bytes),
            _ => bail!(expected("1 to 1024 bytes in hex, as in `save 0a00ff`", word)),
        }
        Ok(())
    }

    fn hold(&mut self, buttons: u8, ticks: u32) -> Result<()> {
        self.script.hold(buttons, ticks);
        ensure!(self.script.ticks <= MAX_TICKS, "expected at most 100,000,000 ticks in a script");
        Ok(())
    }

    fn check(&mut self, name: &str, line: u32) -> Result<()> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if !(1..=MAX_NAME_LENGTH).contains(&name.len()) || !name.bytes().all(is_allowed) {
            bail!(expected("a name of up to 200 letters (a to z), digits, `-` and `_`", name));
        }
        let is_new = self.check_names.insert(name.to_ascii_lowercase().into());
        ensure!(is_new, "expected a new name, but `{name}` is taken");
        self.script.checks.push(Check { name: name.into(), ticks: self.script.ticks, line });
        Ok(())
    }
}

fn number<T: FromStr>(word: &str, wanted: &str) -> Result<T> {
    match word.parse() {
        Ok(number) if !word.starts_with('+') => Ok(number),
        _ => Err(expected(wanted, word)),
    }
}

fn ticks(word: &str) -> Result<u32> {
    number(word, "a number of ticks, up to 100000000")
}

fn buttons(words: &str) -> Result<u8> {
    let mut bits = 0;
    for word in words.split('+').map(str::trim) {
        if word.contains(char::is_whitespace) {
            bail!(expected("buttons joined with `+`, as in `press up+a` or `hold up+a 30`", word));
        }
        match Button::ALL.into_iter().find(|button| button.name().eq_ignore_ascii_case(word)) {
            Some(button) => bits |= button.bit(),
            None => bail!(expected("up, down, left, right, a, b, start or select", word)),
        }
    }
    Ok(bits)
}

fn expected(what: &str, found: &str) -> anyhow::Error {
    if found.is_empty() {
        return anyhow!("expected {what}, found nothing");
    }
    let start: String = found.chars().take(MAX_QUOTED_LENGTH).collect();
    anyhow!("expected {what}, found `{}`", start.escape_debug())
}
