//! Writes `.play` files.

use super::Script;
use pocket565_sdk::Button;
use std::fmt;

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "seed {}", self.seed)?;
        let mut checks = self.checks.iter().peekable();
        let mut saves = self.saves.iter().peekable();
        let mut changes = self.buttons.iter().peekable();
        let mut buttons = 0;
        let mut now = 0;
        loop {
            while let Some(check) = checks.next_if(|check| check.ticks == now) {
                writeln!(f, "check {}", check.name)?;
            }
            if let Some(save) = saves.next_if(|save| save.ticks == now) {
                write_save(f, &save.value)?;
            }
            if now == self.ticks {
                return Ok(());
            }
            if let Some(change) = changes.next_if(|change| change.ticks == now) {
                buttons = change.value;
            }
            let next_check = checks.peek().map_or(self.ticks, |check| check.ticks);
            let next_save = saves.peek().map_or(self.ticks, |save| save.ticks);
            let next_change = changes.peek().map_or(self.ticks, |change| change.ticks);
            let next = next_check.min(next_save).min(next_change);
            write_hold(f, buttons, next - now)?;
            now = next;
        }
    }
}

fn write_save(f: &mut fmt::Formatter, bytes: &[u8]) -> fmt::Result {
    if bytes.is_empty() { writeln!(f, "save 00") } else { writeln!(f, "save {}", hex::encode(bytes)) }
}

fn write_hold(f: &mut fmt::Formatter, buttons: u8, ticks: u32) -> fmt::Result {
    if buttons == 0 {
        return writeln!(f, "wait {ticks}");
    }
    let held: Vec<_> = Button::ALL.into_iter().filter(|button| buttons & button.bit() != 0).map(Button::name).collect();
    writeln!(f, "hold {} {ticks}", held.join("+"))
}
