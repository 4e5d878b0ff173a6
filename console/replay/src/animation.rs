//! Writes ticks as a GIF.

use crate::Clip;
use crate::picture::difference;
use anyhow::Result;
use pocket565_sdk::{BLANK_FRAME, Color, Frame, HEIGHT, WIDTH, registers::TICKS_PER_SECOND};
use std::io::Write;

/// Viewers slow down any GIF frame shorter than a fiftieth of a second, so time goes in fiftieths.
const SLOTS_PER_SECOND: u64 = 50;
const HUNDREDTHS_PER_SLOT: u64 = 2;

/// A looping GIF that plays in real time. It stores only what changed, in constant memory.
pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    ticks: u64,
    /// Waits here until its length is known.
    latest: Box<Frame>,
    latest_slot: u64,
    /// What a viewer shows so far, if that is exact.
    shown: Option<Box<Frame>>,
}

impl<W: Write> GifWriter<W> {
    /// Writes the header.
    pub fn new(output: W) -> Result<Self> {
        let mut encoder = gif::Encoder::new(output, WIDTH as u16, HEIGHT as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, ticks: 0, latest: Box::new(BLANK_FRAME), latest_slot: 0, shown: None })
    }

    /// Adds one tick.
    pub fn add(&mut self, frame: &Frame) -> Result<()> {
        let slot = self.ticks * SLOTS_PER_SECOND / u64::from(TICKS_PER_SECOND);
        self.ticks += 1;
        if bytemuck::bytes_of(frame) != bytemuck::bytes_of(&*self.latest) {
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
            let (columns, rows) = match &self.shown {
                None => (0..=WIDTH - 1, 0..=HEIGHT - 1),
                Some(shown) => {
                    difference::<u16>(bytemuck::cast_slice(&shown[..]), bytemuck::cast_slice(&self.latest[..]))
                        .map_or((0..=0, 0..=0), |changed| (changed.columns, changed.rows))
                }
            };
            let (left, top) = (*columns.start() as u16, *rows.start() as u16);
            let (width, height) = (*columns.end() as u16 + 1 - left, *rows.end() as u16 + 1 - top);
            let colors = self.latest[rows].iter().map(|row| &row[columns.clone()]).collect::<Vec<_>>().concat();
            let exact = exact_frame(width, height, &colors);
            self.shown = exact.is_some().then(|| self.latest.clone());
            let frame = exact.unwrap_or_else(|| {
                let rgb: Vec<u8> = colors.iter().flat_map(|color| color.to_rgb()).collect();
                gif::Frame::from_rgb_speed(width, height, &rgb, 20)
            });
            let delay = (slots * HUNDREDTHS_PER_SLOT) as u16;
            self.encoder.write_frame(&gif::Frame { left, top, delay, dispose: gif::DisposalMethod::Keep, ..frame })?;
        }
        Ok(())
    }
}

/// A clip as a GIF file.
pub fn encode_gif(clip: &Clip) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut gif = GifWriter::new(&mut bytes)?;
    clip.play(|frame| gif.add(frame))?;
    gif.finish()?;
    Ok(bytes)
}

/// `None` if there are more than 256 colours.
fn exact_frame(width: u16, height: u16, colors: &[Color]) -> Option<gif::Frame<'static>> {
    let (mut palette, mut places) = (Vec::new(), vec![0u8; 1 << 16]);
    let mut indexes = vec![0; colors.len()];
    for (index, color) in indexes.iter_mut().zip(colors) {
        let place = &mut places[usize::from(color.0)];
        if palette.get(usize::from(*place)) != Some(color) {
            *place = u8::try_from(palette.len()).ok()?;
            palette.push(*color);
        }
        *index = *place;
    }
    let palette: Vec<u8> = palette.iter().flat_map(|color| color.to_rgb()).collect();
    Some(gif::Frame::from_palette_pixels(width, height, indexes, palette, None))
}
