//! Layers. What a group does to those within it is worked into each of them.

use super::tile_sets::{Cell, Flips};
use super::{Bounds, Converter, Object, Properties, Shape, pixels, properties::merged};
use crate::image::{padded, rgb565};
use anyhow::{Context, Result, ensure};
use tiled::{ChunkData, LayerType, TileLayer};

pub struct Layer {
    pub name: String,
    pub properties: Properties,
    pub is_visible: bool,
    pub across: Placement,
    pub down: Placement,
    pub tint: u16,
    pub opacity: f32,
    pub content: Content,
}

pub struct Placement {
    pub offset: i32,
    pub parallax: f32,
    pub parallax_origin: f32,
}

pub enum Content {
    Tiles(Tiles),
    Objects { all: Vec<Object>, drawn: Vec<usize> },
    Image { pixels: Vec<u16>, width: usize, repeats_across: bool, repeats_down: bool },
    Group(Vec<Layer>),
}

pub struct Tiles {
    pub columns: i32,
    pub rows: i32,
    pub overhang: i32,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Style {
    offset: [f32; 2],
    parallax: [f32; 2],
    tint: [f32; 3],
    opacity: f32,
}

impl Style {
    const PLAIN: Self = Self { offset: [0.0; 2], parallax: [1.0; 2], tint: [1.0; 3], opacity: 1.0 };

    fn with(self, layer: &tiled::Layer) -> Self {
        let tint = layer.tint_color.map_or([255; 4], |tint| [tint.red, tint.green, tint.blue, tint.alpha]);
        let [red, green, blue, alpha] = tint.map(|level| f32::from(level) / 255.0);
        Self {
            offset: [self.offset[0] + layer.offset_x, self.offset[1] + layer.offset_y],
            parallax: [self.parallax[0] * layer.parallax_x, self.parallax[1] * layer.parallax_y],
            tint: [self.tint[0] * red, self.tint[1] * green, self.tint[2] * blue],
            opacity: self.opacity * layer.opacity * alpha,
        }
    }
}

impl<'a> Converter<'a> {
    /// The map in cells. An infinite one is as large as its tiles need.
    pub(super) fn cell_bounds(&self) -> Result<Bounds> {
        let mut places = Vec::new();
        used_cells(self.source.layers(), &mut places);
        let extent = |axis: usize, fixed: u32, tile_size: u32| {
            let used = places.iter().map(|place| place[axis]);
            let first = used.clone().min().unwrap_or(0);
            let end = used.max().map_or(fixed.into(), |last| last + 1);
            pixels(first.abs().max(end.abs()) as f32 * tile_size as f32).map(|_| (first as i32, (end - first) as i32))
        };
        let (x, width) = extent(0, self.source.width, self.source.tile_width)?;
        let (y, height) = extent(1, self.source.height, self.source.tile_height)?;
        Ok(Bounds { x, y, width, height })
    }

    pub(super) fn layers(
        &mut self,
        sources: impl Iterator<Item = tiled::Layer<'a>>,
        cells: Bounds,
    ) -> Result<Vec<Layer>> {
        self.members(sources, cells, Style::PLAIN)
    }

    fn members(
        &mut self,
        sources: impl Iterator<Item = tiled::Layer<'a>>,
        cells: Bounds,
        group: Style,
    ) -> Result<Vec<Layer>> {
        sources
            .map(|source| self.layer(&source, cells, group).with_context(|| format!("layer {:?}", source.name)))
            .collect()
    }

    fn layer(&mut self, source: &tiled::Layer<'a>, cells: Bounds, group: Style) -> Result<Layer> {
        let mode = &source.blend_mode;
        ensure!(mode == "normal", "the blend mode {mode:?} is not supported; choose Normal in the layer's properties");
        let style = group.with(source);
        let [mut x, mut y] = style.offset;
        let content = match source.layer_type() {
            LayerType::Tiles(layer) => {
                x += cells.x as f32 * self.source.tile_width as f32;
                y += cells.y as f32 * self.source.tile_height as f32;
                Content::Tiles(self.tiles(&layer, cells)?)
            }
            LayerType::Objects(layer) => {
                [x, y] = [0.0; 2];
                self.objects(&layer, style.offset)?
            }
            LayerType::Image(layer) => self.image_layer(&layer)?,
            LayerType::Group(layer) => Content::Group(self.members(layer.layers(), cells, style)?),
        };
        let [parallax_x, parallax_y] = style.parallax;
        ensure!(parallax_x.abs() <= 1000.0 && parallax_y.abs() <= 1000.0, "a parallax factor can be at most 1000");
        let origin_x = pixels(self.source.parallax_origin_x)? as f32;
        let origin_y = pixels(self.source.parallax_origin_y)? as f32;
        Ok(Layer {
            name: source.name.clone(),
            properties: merged(&[&source.properties]),
            is_visible: source.visible,
            across: Placement { offset: pixels(x)?, parallax: parallax_x, parallax_origin: origin_x },
            down: Placement { offset: pixels(y)?, parallax: parallax_y, parallax_origin: origin_y },
            tint: rgb565(style.tint.map(|share| (share * 255.0).round() as u8)),
            opacity: style.opacity,
            content,
        })
    }

    fn tiles(&mut self, source: &TileLayer<'a>, bounds: Bounds) -> Result<Tiles> {
        self.reserve(bounds.width as u64 * bounds.height as u64)?;
        if let TileLayer::Finite(layer) = source {
            // The parser does not count them, and panics when asked for one that is missing.
            let last =
                std::panic::catch_unwind(|| layer.get_tile_data(layer.width() as i32 - 1, layer.height() as i32 - 1));
            ensure!(last.is_ok(), "it has fewer cells than its size says");
        }
        let mut tiles = Tiles { columns: bounds.width, rows: bounds.height, overhang: 0, cells: Vec::new() };
        for y in bounds.y..bounds.y + bounds.height {
            for x in bounds.x..bounds.x + bounds.width {
                let Some(tile) = source.get_tile(x, y) else {
                    tiles.cells.push(0);
                    continue;
                };
                let set = &self.sets[tile.tileset_index()];
                let flips = Flips { across: tile.flip_h, down: tile.flip_v, diagonal: tile.flip_d };
                tiles.cells.push(set.cell(tile.id(), flips).with_context(|| format!("column {x}, row {y}"))?);
                tiles.overhang =
                    tiles.overhang.max(self.overhang(set, &set.tiles[set.index_of(tile.id())?], tile.flip_d));
            }
        }
        let order = self.source.render_order;
        ensure!(
            tiles.overhang == 0 || order == tiled::RenderOrder::RightDown,
            "tiles that can overlap cannot be drawn in the order {order}; choose Right Down in Map Properties"
        );
        Ok(tiles)
    }

    fn objects(&mut self, source: &tiled::ObjectLayer<'a>, offset: [f32; 2]) -> Result<Content> {
        let objects = source
            .objects()
            .map(|object| self.object(&object, offset).with_context(|| format!("object {}", object.id())));
        let all: Vec<_> = objects.collect::<Result<_>>()?;
        let is_drawn = |&index: &usize| all[index].is_visible && matches!(all[index].shape, Shape::Tile(_));
        let mut drawn: Vec<_> = (0..all.len()).filter(is_drawn).collect();
        if source.draw_order == tiled::DrawOrder::TopDown {
            drawn.sort_by(|&a, &b| source.object_data()[a].y.total_cmp(&source.object_data()[b].y));
        }
        Ok(Content::Objects { all, drawn })
    }

    fn image_layer(&mut self, source: &tiled::ImageLayer) -> Result<Content> {
        let Some(image) = &source.image else { return Ok(Content::Group(Vec::new())) };
        let image = self.image(image)?;
        self.reserve(image.pixels.len() as u64)?;
        let pixels = padded(&image.pixels)?;
        Ok(Content::Image {
            pixels,
            width: image.width,
            repeats_across: source.repeat_x,
            repeats_down: source.repeat_y,
        })
    }
}

/// Gathers the places of the tiles of infinite layers.
fn used_cells<'a>(layers: impl Iterator<Item = tiled::Layer<'a>>, places: &mut Vec<[i64; 2]>) {
    let [width, height] = [ChunkData::WIDTH, ChunkData::HEIGHT].map(|size| size as i32);
    for layer in layers {
        match layer.layer_type() {
            LayerType::Tiles(TileLayer::Infinite(layer)) => {
                for ((column, row), chunk) in layer.chunks() {
                    let within = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
                    let used = within.filter(|&(x, y)| chunk.get_tile(x, y).is_some());
                    places.extend(used.map(|(x, y)| [column * width + x, row * height + y].map(i64::from)));
                }
            }
            LayerType::Group(group) => used_cells(group.layers(), places),
            _ => {}
        }
    }
}
