//! The crash screen.

use super::{ALARM, FAINT, INK, PAPER, wrap};
use crate::player::{Control, Controls};
use pocket565_machine::Crash;
use pocket565_sdk::{Font, Screen};

pub fn draw_crash(screen: &mut Screen, crash: &Crash, controls: &Controls) {
    screen.clear(PAPER);
    screen.fill_rect(0, 0, Screen::WIDTH, 15, ALARM);
    screen.text(4, 4, format_args!("CRASH ON TICK {}", crash.tick), Font::REGULAR, INK);
    for (line, y) in wrap(&crash.cause).iter().zip((21..106).step_by(7)) {
        screen.text(4, y, line, Font::SMALL, INK);
    }
    let keys = |control| controls.keys.inputs_of(control).join(", ");
    let advice = format_args!("{}: rewind   {}: reset", keys(Control::Rewind), keys(Control::Reset));
    screen.text(4, 111, advice, Font::SMALL, FAINT);
}
