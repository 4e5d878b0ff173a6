//! The crash screen.

use super::{ALARM, FAINT, INK, PAPER, wrap};
use crate::machine::Crash;
use crate::player::{Control, Controls};
use pocket565_sdk::{Font, Screen};

const MAX_LINES: usize = 11;

pub fn draw_crash(screen: &mut Screen, crash: &Crash, controls: &Controls) {
    screen.clear(PAPER);
    screen.fill_rect(0, 0, Screen::WIDTH, 15, ALARM);
    screen.text(4, 4, format_args!("CRASH ON TICK {}", crash.tick), Font::REGULAR, INK);

    let places: Vec<_> = crash.functions.iter().map(|function| format!("in {function}")).collect();
    let cause = wrap(&crash.cause).into_iter().map(|line| (line, INK));
    let places = places.iter().flat_map(|place| wrap(place)).map(|line| (line, FAINT));
    for ((line, color), y) in cause.chain(places).take(MAX_LINES).zip((19..).step_by(7)) {
        screen.text(4, y, line, Font::SMALL, color);
    }

    let keys = |control| controls.keys.short_names_of(control).join(", ");
    screen.fill_rect(4, 97, 152, 1, FAINT);
    screen.text(4, 100, format_args!("{}: save this play as a script", keys(Control::Script)), Font::SMALL, INK);
    let advice = format_args!("{}: rewind   {}: reset", keys(Control::Rewind), keys(Control::Reset));
    screen.text(4, 106, advice, Font::SMALL, INK);
}
