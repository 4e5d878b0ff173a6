//! What each event sounds like.

use crate::game::Event;
use pocket565_sdk::{Sound, Tone};

const fn note(hertz: u16, ticks: u16) -> Tone {
    Tone::square(hertz, ticks).volume(45).fade_to(15)
}

const fn bass(hertz: u16, ticks: u16) -> Tone {
    Tone::triangle(hertz, ticks).volume(90).fade_to(20)
}

/// A tune, and what goes under it.
type Duet = [&'static [Tone]; 2];

const CHOSE: Duet = [&[note(784, 3)], &[]];
const STARTED: Duet = [&[note(392, 4), note(523, 4), note(659, 4), note(784, 10).fade_to(0)], &[bass(131, 22)]];
const ATE: Duet = [&[note(660, 2), note(880, 5).slide_to(1320)], &[Tone::noise(1500, 3).volume(30).fade_to(0)]];
const LOST: Duet = [
    &[Tone::rest(8), note(370, 9), note(311, 9), note(262, 26).slide_to(131).fade_to(0)],
    &[Tone::noise(500, 20).volume(90).fade_to(0).slide_to(80)],
];
const WON: Duet = [
    &[note(523, 7), note(659, 7), note(784, 7), note(1047, 14), note(880, 7), note(988, 7), note(1047, 36).fade_to(0)],
    &[bass(131, 21), bass(175, 14), bass(196, 14), bass(262, 36).fade_to(0)],
];

pub fn play(sound: &mut Sound, event: Event) {
    let [tune, under] = match event {
        Event::Chose => CHOSE,
        Event::Started => STARTED,
        Event::Ate => ATE,
        Event::Lost => LOST,
        Event::Won => WON,
    };
    sound.play_tune(0, tune);
    sound.play_tune(1, under);
}
