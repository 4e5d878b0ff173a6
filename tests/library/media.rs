use crate::support::*;
use pocket565_core::timeline::{Script, Session};
use pocket565_replay::{GifWriter, encode_gif};
use pocket565_sdk::{BLANK_FRAME, Color, Frame, Screen};

/// Each picture that a viewer shows, and for how many hundredths of a second.
fn view(gif: &[u8]) -> Vec<(Vec<[u8; 3]>, u16)> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (mut canvas, mut shown) = (vec![[1; 3]; 160 * 128], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &color) in frame.buffer.iter().enumerate() {
            canvas[(top + index / width) * 160 + left + index % width] =
                frame.palette.as_ref().unwrap().as_chunks().0[usize::from(color)];
        }
        shown.push((canvas.clone(), frame.delay));
    }
    shown
}

fn gif_of<'a>(ticks: impl IntoIterator<Item = &'a Frame>) -> Vec<(Vec<[u8; 3]>, u16)> {
    let mut bytes = Vec::new();
    let mut gif = GifWriter::new(&mut bytes, 1).unwrap();
    ticks.into_iter().for_each(|frame| gif.add(frame).unwrap());
    gif.finish().unwrap();
    view(&bytes)
}

fn shaded(color: impl Fn(usize, usize) -> usize) -> Frame {
    let mut frame = BLANK_FRAME;
    Screen::new(&mut frame).shade(|x, y| Color(color(x, y) as u16));
    frame
}

fn rgb(frame: &Frame) -> Vec<[u8; 3]> {
    frame.as_flattened().iter().map(|color| color.to_rgb()).collect()
}

#[test]
fn a_gif_plays_in_real_time_at_fifty_frames_a_second_in_exact_colours() {
    let ticks: Vec<_> =
        (0..60).map(|tick| shaded(|x, y| if (x, y) == (tick, 9) { 1 } else { (x + y) % 255 * 257 })).collect();
    let shown = gif_of(&ticks);
    assert!(shown.len() == 50 && shown.iter().all(|frame| frame.1 == 2));
    let kept = ticks.iter().enumerate().filter(|(tick, _)| tick % 6 != 0);
    assert!(kept.zip(&shown).all(|((_, tick), frame)| rgb(tick) == frame.0));
}

#[test]
fn a_still_picture_is_one_frame_for_as_long_as_the_format_allows() {
    let delays: Vec<_> = gif_of(std::iter::repeat_n(&BLANK_FRAME, 60 * 700)).iter().map(|frame| frame.1).collect();
    assert_eq!(delays, [65_534, 4466]);
}

#[test]
fn too_many_colours_are_approximated_and_leave_no_trace() {
    let (rich, plain) = (shaded(|x, y| if y == 0 { x * 257 } else { x * 400 + y }), shaded(|x, _| x * 257));
    let shown = gif_of([&rich; 6].into_iter().chain([&plain; 6]));
    let error: usize =
        shown[0].0.as_flattened().iter().zip(rgb(&rich).as_flattened()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(error / (160 * 128 * 3) < 16 && shown[1].0 == rgb(&plain));
}

#[test]
fn a_gif_of_the_last_ticks_ends_on_the_screen() {
    let mut session = Session::new(&rom(&counter()), Script::new(0)).unwrap();
    (0..1000).for_each(|_| _ = session.tick(0).unwrap());
    let shown = view(&encode_gif(&session.clip(), 1).unwrap());
    assert_eq!((shown.len(), shown[0].0[0]), (500, Color(402).to_rgb()));
    assert!(shown[499].0 == rgb(&session.machine().registers().frame));
}
