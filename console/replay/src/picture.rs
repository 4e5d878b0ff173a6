//! PNG files, and how two pictures differ.

use anyhow::{Result, ensure};
use pocket565_sdk::{Color, Frame, HEIGHT, WIDTH};
use std::{fs::File, io::BufReader, ops::RangeInclusive, path::Path};

/// The keyword of a text chunk that tells a golden from a screenshot or a cart's art.
const GOLDEN_MARK: &str = "Pocket565 golden";

/// A screenful of opaque or, in a damaged golden, not so opaque pixels.
pub type Picture = Vec<[u8; 4]>;

pub fn from_frame(frame: &Frame) -> Picture {
    frame.as_flattened().iter().map(|color| color.to_rgb()).map(|[red, green, blue]| [red, green, blue, 255]).collect()
}

/// A frame as a PNG file, `scale` times as large as the screen.
pub fn encode_png(frame: &Frame, scale: usize) -> Result<Vec<u8>> {
    encode(WIDTH * scale, HEIGHT * scale, None, |x, y| frame[y / scale][x / scale].to_rgb())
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

/// The usual case, quickly: whether a file holds this frame in the form that `--update` writes.
pub fn is_plain_copy(path: &Path, frame: &Frame) -> Result<bool> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
    let info = reader.info();
    let is_plain = info.color_type == png::ColorType::Rgb && info.trns.is_none() && !info.interlaced;
    if !is_plain || info.size() != (WIDTH as u32, HEIGHT as u32) {
        return Ok(false);
    }
    for row in frame {
        if reader.next_row()?.is_none_or(|found| found.data() != row.map(Color::to_rgb).as_flattened()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Reads a PNG of any colour type, since an optimiser may have changed it.
pub fn read(path: &Path) -> Result<Picture> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    ensure!((width, height) == (WIDTH as u32, HEIGHT as u32), "it is {width}×{height}, not {WIDTH}×{HEIGHT}");
    let mut picture = vec![[0; 4]; WIDTH * HEIGHT];
    if reader.next_frame(picture.as_flattened_mut())?.color_type == png::ColorType::Rgba {
        return Ok(picture);
    }
    // Grey has filled only the first half, with two bytes a pixel.
    let (pixels, _) = picture.as_flattened().as_chunks();
    Ok(pixels[..WIDTH * HEIGHT].iter().map(|&[gray, alpha]| [gray, gray, gray, alpha]).collect())
}

pub struct Difference {
    pub count: usize,
    pub columns: RangeInclusive<usize>,
    pub rows: RangeInclusive<usize>,
}

/// Compares two screenfuls of any kind of pixel.
pub fn difference<T: PartialEq>(old: &[T], new: &[T]) -> Option<Difference> {
    let mut count = 0;
    let mut left = WIDTH;
    let mut right = 0;
    let mut top = HEIGHT;
    let mut bottom = 0;
    for (y, (old_row, new_row)) in old.chunks(WIDTH).zip(new.chunks(WIDTH)).enumerate() {
        if old_row == new_row {
            continue;
        }
        top = top.min(y);
        bottom = y;
        for x in (0..WIDTH).filter(|&x| old_row[x] != new_row[x]) {
            count += 1;
            left = left.min(x);
            right = right.max(x);
        }
    }
    (count > 0).then_some(Difference { count, columns: left..=right, rows: top..=bottom })
}

impl Difference {
    /// Whether a pixel is within this many of the rectangle round all that differs.
    fn is_near(&self, x: usize, y: usize, margin: usize) -> bool {
        let is_within = |range: &RangeInclusive<usize>, at| at + margin >= *range.start() && at <= range.end() + margin;
        is_within(&self.columns, x) && is_within(&self.rows, y)
    }
}

/// A PNG of expected | actual | difference, enlarged. The differing pixels are magenta, inside a yellow frame.
pub fn side_by_side(expected: &Picture, actual: &Picture, difference: &Difference) -> Result<Vec<u8>> {
    const ZOOM: usize = 3;
    const PANEL: usize = WIDTH + 4;
    const WHITE: [u8; 3] = [255; 3];
    const MAGENTA: [u8; 3] = [255, 0, 255];
    const YELLOW: [u8; 3] = [255, 255, 0];
    encode((2 * PANEL + WIDTH) * ZOOM, HEIGHT * ZOOM, None, |x, y| {
        let panel = x / ZOOM / PANEL;
        let x = x / ZOOM % PANEL;
        let y = y / ZOOM;
        if x >= WIDTH {
            return WHITE;
        }
        let old = expected[y * WIDTH + x];
        let new = actual[y * WIDTH + x];
        let [red, green, blue, _] = if panel == 0 { old } else { new };
        if panel < 2 {
            [red, green, blue]
        } else if old != new {
            MAGENTA
        } else if difference.is_near(x, y, 4) && !difference.is_near(x, y, 3) {
            YELLOW
        } else {
            let dim_gray = red / 10 + green / 6 + blue / 20;
            [dim_gray; 3]
        }
    })
}
