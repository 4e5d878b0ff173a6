//! The crash screen.

use super::{ALARM, FAINT, INK, PAPER, wrap};
use crate::machine::Crash;
use crate::player::{Control, Controls};
use pocket565_sdk::{Font, Screen};

const MAX_LINES: usize = 11;

/// Draws the crash screen, with two lines that say what the player can do.
pub fn draw_crash(screen: &mut Screen, crash: &Crash, advice: [&str; 2]) {
    screen.clear(PAPER);
    screen.fill_rect(0, 0, Screen::WIDTH, 15, ALARM);
    screen.text(4, 4, format_args!("CRASH ON TICK {}", crash.tick), Font::REGULAR, INK);

    let places: Vec<_> = crash.functions.iter().map(|function| format!("in {function}")).collect();
    let cause = wrap(&crash.cause).into_iter().map(|line| (line, INK));
    let places = places.iter().flat_map(|place| wrap(place)).map(|line| (line, FAINT));
    for ((line, color), y) in cause.chain(places).take(MAX_LINES).zip((19..).step_by(7)) {
        screen.text(4, y, line, Font::SMALL, color);
    }

    screen.fill_rect(4, 97, 152, 1, FAINT);
    screen.text(4, 100, advice[0], Font::SMALL, INK);
    screen.text(4, 106, advice[1], Font::SMALL, INK);
}

pub fn draw_crash_with_keys(screen: &mut Screen, crash: &Crash, controls: &Controls) {
    let keys = |control| controls.keys.short_names_of(control).join(", ");
    let script = format!("{}: save this play as a script", keys(Control::Script));
    let retry = format!("{}: rewind   {}: reset", keys(Control::Rewind), keys(Control::Reset));
    draw_crash(screen, crash, [&script, &retry]);
}
