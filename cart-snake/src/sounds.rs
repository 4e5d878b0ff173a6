//! What each event sounds like.

use crate::game::Event;
use pocket565_sdk::{Sound, Tone};

const fn note(hertz: u16, ticks: u16) -> Tone {
    Tone::square(hertz, ticks).volume(45).fade_to(15)
}

const fn bass(hertz: u16, ticks: u16) -> Tone {
    Tone::triangle(hertz, ticks).volume(90).fade_to(20)
}

struct Duet {
    tune: &'static [Tone],
    under: &'static [Tone],
}

const CHOSE: Duet = Duet { tune: &[note(784, 3)], under: &[] };
const STARTED: Duet =
    Duet { tune: &[note(392, 4), note(523, 4), note(659, 4), note(784, 10).fade_to(0)], under: &[bass(131, 22)] };
const ATE: Duet =
    Duet { tune: &[note(660, 2), note(880, 5).slide_to(1320)], under: &[Tone::noise(1500, 3).volume(30).fade_to(0)] };
const LOST: Duet = Duet {
    tune: &[Tone::rest(8), note(370, 9), note(311, 9), note(262, 26).slide_to(131).fade_to(0)],
    under: &[Tone::noise(500, 20).volume(90).fade_to(0).slide_to(80)],
};
const WON: Duet = Duet {
    tune: &[
        note(523, 7),
        note(659, 7),
        note(784, 7),
        note(1047, 14),
        note(880, 7),
        note(988, 7),
        note(1047, 36).fade_to(0),
    ],
    under: &[bass(131, 21), bass(175, 14), bass(196, 14), bass(262, 36).fade_to(0)],
};

pub fn play(sound: &mut Sound, event: Event) {
    let Duet { tune, under } = match event {
        Event::Chose => CHOSE,
        Event::Started => STARTED,
        Event::Ate => ATE,
        Event::Lost => LOST,
        Event::Won => WON,
    };
    sound.play_tune(0, tune);
    sound.play_tune(1, under);
}
