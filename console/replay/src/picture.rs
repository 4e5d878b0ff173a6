//! PNG files, and how two pictures differ.

use anyhow::{Result, ensure};
use pocket565_sdk::{Frame, HEIGHT, WIDTH};
use std::{fs::File, io::BufReader, ops::RangeInclusive, path::Path};

/// The keyword of a text chunk that tells a golden from a screenshot or a cart's art.
const GOLDEN_MARK: &str = "Pocket565 golden";

/// A screenful of opaque or, in a damaged golden, not so opaque pixels.
pub type Picture = Vec<[u8; 4]>;

pub fn from_frame(frame: &Frame) -> Picture {
    frame.as_flattened().iter().map(|color| color.to_rgb()).map(|[red, green, blue]| [red, green, blue, 255]).collect()
}

/// A frame as a 160×128 PNG file.
pub fn encode_png(frame: &Frame) -> Result<Vec<u8>> {
    encode(WIDTH, HEIGHT, None, |x, y| frame[y][x].to_rgb())
}

pub fn encode_golden(frame: &Frame) -> Result<Vec<u8>> {
    encode(WIDTH, HEIGHT, Some(GOLDEN_MARK), |x, y| frame[y][x].to_rgb())
}

pub fn was_written_as_golden(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let Ok(reader) = png::Decoder::new(BufReader::new(file)).read_info() else { return false };
    reader.info().uncompressed_latin1_text.iter().any(|chunk| chunk.keyword == GOLDEN_MARK)
}

fn encode(width: usize, height: usize, mark: Option<&str>, pixel: impl Fn(usize, usize) -> [u8; 3]) -> Result<Vec<u8>> {
    let pixels: Vec<_> = (0..width * height).map(|index| pixel(index % width, index / width)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Pixel art repeats itself exactly, which filters only hide from the compressor.
    encoder.set_filter(png::Filter::NoFilter);
    if let Some(mark) = mark {
        encoder.add_text_chunk(mark.into(), String::new())?;
    }
    encoder.write_header()?.write_image_data(pixels.as_flattened())?;
    Ok(bytes)
}

/// Reads a PNG of any colour type, since an optimiser may have changed it.
pub fn read(path: &Path) -> Result<Picture> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    ensure!((width, height) == (WIDTH as u32, HEIGHT as u32), "it is {width}×{height}, not {WIDTH}×{HEIGHT}");
    let mut bytes = vec![0; WIDTH * HEIGHT * 4];
    Ok(match reader.next_frame(&mut bytes)?.color_type {
        png::ColorType::Rgba => bytes.as_chunks().0.to_vec(),
        _ => bytes.as_chunks().0[..WIDTH * HEIGHT].iter().map(|&[gray, alpha]| [gray, gray, gray, alpha]).collect(),
    })
}

pub struct Difference {
    pub count: usize,
    pub columns: RangeInclusive<usize>,
    pub rows: RangeInclusive<usize>,
}

/// Compares two screenfuls of any kind of pixel.
pub fn difference<T: PartialEq>(a: &[T], b: &[T]) -> Option<Difference> {
    let (mut count, mut left, mut top, mut right, mut bottom) = (0, WIDTH, HEIGHT, 0, 0);
    for (y, (a, b)) in a.chunks(WIDTH).zip(b.chunks(WIDTH)).enumerate().filter(|(_, (a, b))| a != b) {
        for x in (0..WIDTH).filter(|&x| a[x] != b[x]) {
            (count, left, top, right, bottom) = (count + 1, left.min(x), top.min(y), right.max(x), y);
        }
    }
    (count > 0).then_some(Difference { count, columns: left..=right, rows: top..=bottom })
}

/// A PNG of expected | actual | difference, enlarged. The differing pixels are magenta, inside a yellow frame.
pub fn side_by_side(expected: &Picture, actual: &Picture, difference: &Difference) -> Result<Vec<u8>> {
    const ZOOM: usize = 3;
    const PANEL: usize = WIDTH + 4;
    let within = |range: &RangeInclusive<usize>, at: usize, margin: usize| {
        at + margin >= *range.start() && at <= range.end() + margin
    };
    let near = |x, y, margin| within(&difference.columns, x, margin) && within(&difference.rows, y, margin);
    encode((2 * PANEL + WIDTH) * ZOOM, HEIGHT * ZOOM, None, |x, y| {
        let (panel, x, y) = (x / ZOOM / PANEL, x / ZOOM % PANEL, y / ZOOM);
        if x >= WIDTH {
            return [255; 3];
        }
        let [old, new] = [expected, actual].map(|picture| picture[y * WIDTH + x]);
        match panel {
            0 => [old[0], old[1], old[2]],
            1 => [new[0], new[1], new[2]],
            _ if old != new => [255, 0, 255],
            _ if near(x, y, 4) && !near(x, y, 3) => [255, 255, 0],
            _ => [new[0] / 10 + new[1] / 6 + new[2] / 20; 3],
        }
    })
}
