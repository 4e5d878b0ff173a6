//! Reads `.play` files.

use crate::{Check, Script, files::read_text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use pocket565_sdk::{Button, registers::SAVE_SIZE};
use std::{collections::HashSet, path::Path};

const MAX_TICKS: u32 = 100_000_000;
const MAX_NAME_LENGTH: usize = 200;

impl Script {
    /// Reads a script. An error names the file, the line and what was expected.
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path)?).map_err(|error| anyhow!("{}:{error:#}", path.display()))
    }

    /// Parses a script. An error starts with the line's number.
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser::default();
        // A lone carriage return ends a line too, or a comment would swallow the commands after it.
        for (line, number) in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..) {
            let code = line.split('#').next().unwrap_or_default().trim();
            parser.command(code, number).context(number)?;
        }
        Ok(parser.script)
    }
}

#[derive(Default)]
struct Parser {
    script: Script,
    seeded: bool,
    names: HashSet<Box<str>>,
}

impl Parser {
    fn command(&mut self, code: &str, line: u32) -> Result<()> {
        let (command, rest) = code.split_once(char::is_whitespace).unwrap_or((code, ""));
        let rest = rest.trim_start();
        match command.to_ascii_lowercase().as_str() {
            "" => {}
            "seed" => {
                ensure!(!self.seeded && self.script.ticks == 0, "expected one `seed` at most, before any tick");
                self.script.seed =
                    number(rest).ok_or_else(|| expected("a seed from 0 to 18446744073709551615", rest))?;
                self.seeded = true;
            }
            "save" => {
                let bytes = hex::decode(rest).ok().filter(|bytes| (1..=SAVE_SIZE).contains(&bytes.len()));
                self.script
                    .set_save(&bytes.ok_or_else(|| expected("1 to 1024 bytes in hex, as in `save 0a00ff`", rest))?);
            }
            "wait" => self.hold(0, ticks(rest)?)?,
            "press" => {
                self.hold(buttons(rest)?, 1)?;
                self.hold(0, 1)?;
            }
            "hold" => {
                let parts = rest.rsplit_once(char::is_whitespace);
                let (held, count) = parts.ok_or_else(|| expected("buttons and ticks, as in `hold up+a 30`", rest))?;
                self.hold(buttons(held)?, ticks(count)?)?;
            }
            "check" => {
                let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
                if !(1..=MAX_NAME_LENGTH).contains(&rest.len()) || !rest.bytes().all(allowed) {
                    bail!(expected("a name of up to 200 letters (a to z), digits, `-` and `_`", rest));
                }
                ensure!(
                    self.names.insert(rest.to_ascii_lowercase().into()),
                    "expected a new name, but `{rest}` is taken"
                );
                self.script.checks.push(Check { name: rest.into(), ticks: self.script.ticks, line });
            }
            _ => bail!(expected("seed, save, wait, press, hold or check", command)),
        }
        Ok(())
    }

    fn hold(&mut self, buttons: u8, ticks: u32) -> Result<()> {
        self.script.hold(buttons, ticks);
        ensure!(self.script.ticks <= MAX_TICKS, "expected at most 100,000,000 ticks in a script");
        Ok(())
    }
}

fn number<T: std::str::FromStr>(word: &str) -> Option<T> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn ticks(word: &str) -> Result<u32> {
    number(word).ok_or_else(|| expected("a number of ticks, up to 100000000", word))
}

fn buttons(words: &str) -> Result<u8> {
    words.split('+').map(str::trim).try_fold(0, |bits, word| {
        if word.contains(char::is_whitespace) {
            bail!(expected("buttons joined with `+`, as in `press up+a` or `hold up+a 30`", word));
        }
        let button = Button::ALL.into_iter().find(|button| button.name().eq_ignore_ascii_case(word));
        Ok(bits | button.ok_or_else(|| expected("up, down, left, right, a, b, start or select", word))?.bit())
    })
}

fn expected(what: &str, found: &str) -> anyhow::Error {
    match found.chars().take(40).collect::<String>() {
        start if start.is_empty() => anyhow!("expected {what}, found nothing"),
        start => anyhow!("expected {what}, found `{}`", start.escape_debug()),
    }
}
