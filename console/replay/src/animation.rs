//! Writes ticks as a GIF.

use crate::picture::{Difference, difference};
use anyhow::Result;
use pocket565_core::{machine::Instance, timeline::Clip};
use pocket565_sdk::{BLANK_FRAME, Color, Frame, HEIGHT, WIDTH, registers::TICKS_PER_SECOND};
use std::io::Write;

/// Viewers slow down any GIF frame shorter than a fiftieth of a second, so time goes in fiftieths.
const SLOTS_PER_SECOND: u64 = 50;
const HUNDREDTHS_PER_SLOT: u64 = 2;
/// From 1, the best, to 30, the fastest.
const QUANTISER_SPEED: i32 = 20;

/// A looping GIF that plays in real time. It stores only what changed, in constant memory.
pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    scale: u16,
    ticks: u64,
    /// Waits here until its length is known.
    latest: Box<Frame>,
    latest_slot: u64,
    /// What a viewer shows so far, if that is exact.
    shown: Option<Box<Frame>>,
}

impl<W: Write> GifWriter<W> {
    /// Writes the header of a GIF that is `scale` times as large as the screen.
    pub fn new(output: W, scale: usize) -> Result<Self> {
        let mut encoder = gif::Encoder::new(output, (WIDTH * scale).try_into()?, (HEIGHT * scale).try_into()?, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, scale: scale as u16, ticks: 0, latest: Box::new(BLANK_FRAME), latest_slot: 0, shown: None })
    }

    /// Adds one tick.
    pub fn add(&mut self, frame: &Frame) -> Result<()> {
        let slot = self.ticks * SLOTS_PER_SECOND / u64::from(TICKS_PER_SECOND);
        self.ticks += 1;
        if as_words(frame) != as_words(&self.latest) {
            self.write_latest(slot)?;
            *self.latest = *frame;
        }
        Ok(())
    }

    /// Writes the last frame and the trailer.
    pub fn finish(mut self) -> Result<()> {
        self.write_latest((self.ticks * SLOTS_PER_SECOND).div_ceil(TICKS_PER_SECOND.into()).max(1))?;
        Ok(self.encoder.into_inner()?.flush()?)
    }

    fn write_latest(&mut self, until_slot: u64) -> Result<()> {
        while self.latest_slot < until_slot {
            let slots = (until_slot - self.latest_slot).min(u64::from(u16::MAX) / HUNDREDTHS_PER_SLOT);
            self.latest_slot += slots;
            let delay = (slots * HUNDREDTHS_PER_SLOT) as u16;
            let frame = enlarged(self.next_frame(), self.scale);
            self.encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })?;
        }
        Ok(())
    }

    /// The part of the latest picture that a viewer does not show yet.
    fn next_frame(&mut self) -> gif::Frame<'static> {
        const EVERYTHING: Difference =
            Difference { count: WIDTH * HEIGHT, columns: 0..=WIDTH - 1, rows: 0..=HEIGHT - 1 };
        // A frame cannot be empty.
        const ONE_PIXEL: Difference = Difference { count: 0, columns: 0..=0, rows: 0..=0 };
        let Difference { columns, rows, .. } = match &self.shown {
            Some(shown) => difference(as_words(shown), as_words(&self.latest)).unwrap_or(ONE_PIXEL),
            None => EVERYTHING,
        };
        let left = *columns.start() as u16;
        let top = *rows.start() as u16;
        let width = *columns.end() as u16 + 1 - left;
        let height = *rows.end() as u16 + 1 - top;
        let mut colors = Vec::with_capacity(usize::from(width) * usize::from(height));
        for row in &self.latest[rows] {
            colors.extend_from_slice(&row[columns.clone()]);
        }
        let frame = match exact_frame(width, height, &colors) {
            Some(exact) => {
                self.shown = Some(self.latest.clone());
                exact
            }
            None => {
                self.shown = None;
                gif::Frame::from_rgb_speed(width, height, &to_rgb(&colors), QUANTISER_SPEED)
            }
        };
        gif::Frame { left, top, ..frame }
    }
}

fn enlarged(frame: gif::Frame<'static>, scale: u16) -> gif::Frame<'static> {
    if scale == 1 {
        return frame;
    }
    let mut indexes = Vec::new();
    for row in frame.buffer.chunks(frame.width.into()) {
        let wide: Vec<_> = row.iter().flat_map(|&index| std::iter::repeat_n(index, scale.into())).collect();
        indexes.extend(wide.repeat(scale.into()));
    }
    let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(|length| length * scale);
    gif::Frame { left, top, width, height, buffer: indexes.into(), ..frame }
}

/// Slices of plain numbers are compared in bulk.
fn as_words(frame: &Frame) -> &[u16] {
    bytemuck::cast_slice(frame)
}

fn to_rgb(colors: &[Color]) -> Vec<u8> {
    colors.iter().flat_map(|color| color.to_rgb()).collect()
}

/// A clip as a GIF file.
pub fn encode_gif(clip: &Clip<impl Instance>, scale: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut gif = GifWriter::new(&mut bytes, scale)?;
    clip.play(|frame| gif.add(frame))?;
    gif.finish()?;
    Ok(bytes)
}

/// `None` if there are more than 256 colours.
fn exact_frame(width: u16, height: u16, colors: &[Color]) -> Option<gif::Frame<'static>> {
    let mut palette = Vec::new();
    // Each colour's place in the palette, which only counts if the palette agrees.
    let mut places = vec![0u8; 1 << 16];
    let mut indexes = vec![0; colors.len()];
    for (index, color) in indexes.iter_mut().zip(colors) {
        let place = &mut places[usize::from(color.0)];
        if palette.get(usize::from(*place)) != Some(color) {
            *place = u8::try_from(palette.len()).ok()?;
            palette.push(*color);
        }
        *index = *place;
    }
    Some(gif::Frame::from_palette_pixels(width, height, indexes, to_rgb(&palette), None))
}
