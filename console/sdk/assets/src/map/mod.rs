//! Maps from the Tiled editor. These types are the SDK's, before they are written into a cart.

mod layers;
mod objects;
mod properties;
mod tile_sets;

pub use layers::{Content, Layer, Placement, Tiles};
pub use objects::{Object, Shape};
pub use properties::{Properties, Value};
pub use tile_sets::{AnimationFrame, Cell, Details, Tile, TileSet};

use crate::Files;
use crate::image::{Image, rgb565};
use anyhow::{Context, Result, anyhow, ensure};
use std::io::Cursor;
use std::path::Path;

/// No place or size is further from zero than this, in pixels, so that sums of a few fit an `i32`.
const MAX_PLACE: f32 = 16_777_216.0;

pub struct Map {
    pub bounds: Bounds,
    pub tile_width: i32,
    pub tile_height: i32,
    pub background: Option<u16>,
    pub properties: Properties,
    pub sets: Vec<TileSet>,
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

pub fn read(path: &Path, files: &mut Files) -> Result<Map> {
    let source = parse(path, files)?;
    convert(&source, files).with_context(|| path.display().to_string())
}

fn parse(path: &Path, files: &mut Files) -> Result<tiled::Map> {
    match tiled::Loader::with_reader(Reader { files }).load_tmx_map(path) {
        Ok(map) => Ok(map),
        Err(tiled::Error::ResourceLoadingError { err, .. }) => Err(anyhow!("{err}")),
        Err(tiled::Error::InvalidEncodingFormat { .. }) => {
            Err(anyhow!("{}: its tile layer format is not supported; choose CSV in Map Properties", path.display()))
        }
        Err(error) => Err(anyhow!("{}, or a file that it names, is not as Tiled saves it: {error}", path.display())),
    }
}

struct Reader<'a> {
    files: &'a mut Files,
}

impl tiled::ResourceReader for Reader<'_> {
    type Resource = Cursor<String>;
    type Error = std::io::Error;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, Self::Error> {
        let mut read = || {
            let name = path.display();
            let text =
                String::from_utf8(self.files.read(path)?).with_context(|| format!("{name} is not UTF-8 text"))?;
            ensure!(
                !text.trim_start().starts_with('{'),
                "{name} is JSON, which is not supported; save it in Tiled's XML format"
            );
            Ok(text.split_inclusive('\n').map(for_the_parser).collect())
        };
        read().map(Cursor::new).map_err(|error: anyhow::Error| std::io::Error::other(format!("{error:#}")))
    }
}

/// Rewrites the two things that Tiled saves and the parser gets wrong.
fn for_the_parser(line: &str) -> String {
    if line.trim_start().starts_with("<object ") && !line.contains(" type=") {
        // This is Tiled 1.9's name for it, which would lose to the object's template.
        line.replacen(r#" class=""#, r#" type=""#, 1)
    } else {
        // A colour that is not set would be refused.
        line.replace(r#"type="color" value="""#, &format!(r#"type="file" value="{}""#, properties::UNSET))
    }
}

fn convert(source: &tiled::Map, files: &mut Files) -> Result<Map> {
    let orientation = source.orientation;
    ensure!(
        orientation == tiled::Orientation::Orthogonal,
        "{orientation} maps are not supported; choose Orthogonal in Map Properties"
    );
    let sizes = 1..=4096;
    ensure!(
        sizes.contains(&source.tile_width) && sizes.contains(&source.tile_height),
        "a tile's size must be from 1 to 4096"
    );
    let mut converter = Converter { source, files, sets: Vec::new(), source_sets: Vec::new(), bytes: 0 };
    for set in source.tilesets() {
        converter.set_index(set)?;
    }
    let cells = converter.cell_bounds()?;
    let layers = converter.layers(source.layers(), cells)?;
    let tile_width = source.tile_width as i32;
    let tile_height = source.tile_height as i32;
    Ok(Map {
        bounds: Bounds {
            x: cells.x * tile_width,
            y: cells.y * tile_height,
            width: cells.width * tile_width,
            height: cells.height * tile_height,
        },
        tile_width,
        tile_height,
        background: source.background_color.map(color),
        properties: properties::merged(&[&source.properties]),
        sets: converter.sets,
        layers,
    })
}

struct Converter<'a> {
    source: &'a tiled::Map,
    files: &'a mut Files,
    sets: Vec<TileSet>,
    /// What each of the `sets` was made from.
    source_sets: Vec<&'a tiled::Tileset>,
    /// Of pixels and cells, so far.
    bytes: u64,
}

impl Converter<'_> {
    /// Call it before making so many pixels or cells.
    fn reserve(&mut self, count: u64) -> Result<()> {
        self.bytes = self.bytes.saturating_add(count.saturating_mul(2));
        ensure!(self.bytes <= 12 << 20, "the map's pictures and cells take over 12 MiB, which is too much for a ROM");
        Ok(())
    }

    fn image(&mut self, source: &tiled::Image) -> Result<Image> {
        let mut image = Image::read(&source.source, self.files)?;
        if let Some(tiled::Color { red, green, blue, .. }) = source.transparent_colour {
            for pixel in &mut image.pixels {
                pixel.take_if(|color| *color == [red, green, blue]);
            }
        }
        Ok(image)
    }
}

fn color(color: tiled::Color) -> u16 {
    rgb565([color.red, color.green, color.blue])
}

/// To the nearest whole pixel.
fn pixels(place: f32) -> Result<i32> {
    ensure!(place.abs() <= MAX_PLACE, "{place} pixels is too far; the limit is {MAX_PLACE}");
    Ok((place + 0.5).floor() as i32)
}
