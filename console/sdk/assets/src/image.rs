//! PNG files, and the SDK's layout of pixels.

use crate::Files;
use anyhow::{Context, Result, ensure};
use std::{io::Cursor, path::Path};

/// 8 MiB, which is half of a cart's memory.
pub const MAX_PIXELS: usize = 4 << 20;
/// The SDK reads sixteen pixels at a time, so it wants this many holes before and after them.
pub const PADDING: usize = 16;

pub type Rgb = [u8; 3];

pub struct Image {
    pub width: usize,
    pub height: usize,
    /// `None` where it is less than half opaque.
    pub pixels: Vec<Option<Rgb>>,
}

impl Image {
    pub fn read(path: &Path, files: &mut Files) -> Result<Self> {
        let bytes = files.read(path)?;
        ensure!(bytes.starts_with(b"\x89PNG"), "{} is not a PNG file; save it as one", path.display());
        Self::decode(&bytes).with_context(|| path.display().to_string())
    }

    fn decode(png: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        ensure!(u64::from(width) * u64::from(height) <= MAX_PIXELS as u64, "{width}×{height} pixels do not fit a ROM");
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let channels = reader.next_frame(&mut bytes)?.color_type.samples();
        let pixels = bytes.chunks(channels).map(|pixel| match *pixel {
            [gray, 128..=255] => Some([gray; 3]),
            [red, green, blue, 128..=255] => Some([red, green, blue]),
            _ => None,
        });
        Ok(Self { width: width as usize, height: height as usize, pixels: pixels.collect() })
    }

    /// The pixels of a part that lies within it, row by row.
    pub fn part(&self, x: usize, y: usize, width: usize, height: usize) -> impl Iterator<Item = Option<Rgb>> {
        (y..y + height).flat_map(move |row| &self.pixels[row * self.width + x..][..width]).copied()
    }
}

pub fn rgb565([red, green, blue]: Rgb) -> u16 {
    u16::from(red >> 3) << 11 | u16::from(green >> 2) << 5 | u16::from(blue >> 3)
}

/// The pixels in RGB565, between paddings. A colour that they do not use stands for their holes.
pub fn padded(pixels: &[Option<Rgb>]) -> Result<Vec<u16>> {
    let mut is_used = vec![false; 1 << 16];
    for &color in pixels.iter().flatten() {
        is_used[usize::from(rgb565(color))] = true;
    }
    let hole = is_used.iter().position(|is_used| !is_used).context("a picture can use at most 65,535 colours")? as u16;
    let colors = pixels.iter().map(|color| color.map_or(hole, rgb565));
    Ok([hole; PADDING].into_iter().chain(colors).chain([hole; PADDING]).collect())
}
