//! Tile sets. Each tile's pixels are cut out and stored together, so margins and collections end here.

use super::{Converter, Object, Properties, pixels, properties::merged};
use crate::image::{PADDING, Rgb, padded};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;

/// 0 if it is empty, or else a tile's number in the map, under three bits for flips.
pub type Cell = u16;
const MAX_TILES: usize = (1 << 13) - 1;

pub struct TileSet {
    pub name: String,
    pub first: Cell,
    pub pixels: Vec<u16>,
    pub offset_x: i32,
    pub offset_y: i32,
    pub overhang: i32,
    /// By ID.
    pub tiles: Vec<Tile>,
}

pub struct Tile {
    pub id: u32,
    pub start: i32,
    pub width: u16,
    pub height: u16,
    pub details: Details,
}

#[derive(Default)]
pub struct Details {
    pub class: String,
    pub properties: Properties,
    pub shapes: Vec<Object>,
    pub frames: Vec<AnimationFrame>,
}

pub struct AnimationFrame {
    pub index: usize,
    pub end: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Flips {
    pub across: bool,
    pub down: bool,
    pub diagonal: bool,
}

impl TileSet {
    pub(super) fn index_of(&self, id: u32) -> Result<usize> {
        let index = self.tiles.binary_search_by_key(&id, |tile| tile.id).ok();
        index.with_context(|| format!("the tile set {:?} has no tile {id}; erase it in Tiled", self.name))
    }

    pub(super) fn cell(&self, id: u32, flips: Flips) -> Result<Cell> {
        let flips = Cell::from(flips.across) << 15 | Cell::from(flips.down) << 14 | Cell::from(flips.diagonal) << 13;
        Ok(flips | (self.first + self.index_of(id)? as Cell))
    }
}

impl<'a> Converter<'a> {
    /// Converts the set if it is new, as one that only a template names can be.
    pub(super) fn set_index(&mut self, source: &'a tiled::Tileset) -> Result<usize> {
        // A template in another folder names the same file by another path.
        let file = |set: &tiled::Tileset| set.source.canonicalize().ok().filter(|_| set.source != self.source.source);
        let is_same = |known: &tiled::Tileset| {
            std::ptr::eq(known, source) || (file(source).is_some() && file(known) == file(source))
        };
        if let Some(index) = self.source_sets.iter().position(|&known| is_same(known)) {
            return Ok(index);
        }
        let set = self.tile_set(source).with_context(|| format!("tile set {:?}", source.name))?;
        self.sets.push(set);
        self.source_sets.push(source);
        Ok(self.sets.len() - 1)
    }

    fn tile_set(&mut self, source: &'a tiled::Tileset) -> Result<TileSet> {
        ensure!(
            source.tile_render_size == tiled::TileRenderSize::Tile && source.fill_mode == tiled::FillMode::Stretch,
            "tiles cannot be fitted to the grid; choose Tile Size and Stretch in Tileset Properties"
        );
        let mut pixels = Vec::new();
        let tiles = match &source.image {
            Some(image) => self.cut_sheet(source, image, &mut pixels)?,
            None => self.collect_images(source, &mut pixels)?,
        };
        let tiles_before: usize = self.sets.iter().map(|set| set.tiles.len()).sum();
        ensure!(
            tiles_before + tiles.len() <= MAX_TILES,
            "a map's sets can have at most {MAX_TILES} tiles; crop the picture"
        );
        let mut set = TileSet {
            name: source.name.clone(),
            first: tiles_before as Cell + 1,
            pixels: padded(&pixels)?,
            offset_x: self::pixels(source.offset_x as f32)?,
            offset_y: self::pixels(source.offset_y as f32)?,
            overhang: 0,
            tiles,
        };
        let overhangs =
            set.tiles.iter().flat_map(|tile| [false, true].map(|diagonal| self.overhang(&set, tile, diagonal)));
        set.overhang = overhangs.max().unwrap_or(0);
        for index in 0..set.tiles.len() {
            let id = set.tiles[index].id;
            set.tiles[index].details = self.details(source, &set, id).with_context(|| format!("tile {id}"))?;
        }
        Ok(set)
    }

    /// How far a tile reaches out of its cell, on any side.
    pub(super) fn overhang(&self, set: &TileSet, tile: &Tile, is_on_its_side: bool) -> i32 {
        let [width, height] =
            if is_on_its_side { [tile.height, tile.width] } else { [tile.width, tile.height] }.map(i32::from);
        let excess = (width - self.source.tile_width as i32).max(height - self.source.tile_height as i32);
        excess.max(0) + set.offset_x.abs().max(set.offset_y.abs())
    }

    /// As in Tiled, the picture decides how many tiles there are, whatever size it had when the set was saved.
    fn cut_sheet(
        &mut self,
        set: &tiled::Tileset,
        image: &tiled::Image,
        pixels: &mut Vec<Option<Rgb>>,
    ) -> Result<Vec<Tile>> {
        let sheet = self.image(image)?;
        self.reserve(sheet.pixels.len() as u64)?;
        let [width, height, margin, spacing] =
            [set.tile_width, set.tile_height, set.margin, set.spacing].map(|size| size as usize);
        let starts = |size: usize, length: usize| {
            (margin..).step_by(size + spacing).take_while(move |start| start + size <= length)
        };
        let columns = starts(width, sheet.width).count();
        ensure!(
            columns == set.columns as usize,
            "it was saved with {} columns, but its picture now has {columns}; open the map in Tiled, adjust the tiles and save",
            set.columns
        );
        let mut tiles = Vec::new();
        for y in starts(height, sheet.height) {
            for x in starts(width, sheet.width) {
                tiles.push(bare_tile(tiles.len() as u32, pixels.len(), width, height)?);
                pixels.extend(sheet.part(x, y, width, height));
            }
        }
        Ok(tiles)
    }

    fn collect_images(&mut self, set: &tiled::Tileset, pixels: &mut Vec<Option<Rgb>>) -> Result<Vec<Tile>> {
        let mut tiles = Vec::new();
        for (id, tile) in set.tiles().collect::<BTreeMap<_, _>>() {
            let (Some(source), Some(part)) = (&tile.image, tile.image_rect) else { continue };
            let image = self.image(source)?;
            let [x, y, mut width, mut height] =
                [part.x, part.y, part.width, part.height].map(|size| size.max(0) as usize);
            if [part.x, part.y, part.width, part.height] == [0, 0, source.width, source.height] {
                (width, height) = (image.width, image.height);
            }
            ensure!(x + width <= image.width && y + height <= image.height, "tile {id} lies outside its picture");
            self.reserve((width * height) as u64)?;
            tiles.push(bare_tile(id, pixels.len(), width, height)?);
            pixels.extend(image.part(x, y, width, height));
        }
        Ok(tiles)
    }

    fn details(&mut self, source: &tiled::Tileset, set: &TileSet, id: u32) -> Result<Details> {
        let Some(tile) = source.get_tile(id) else {
            return Ok(Details { properties: merged(&[&source.properties]), ..Details::default() });
        };
        let mut frames = Vec::new();
        let mut end = 0u64;
        for frame in tile.animation.iter().flatten() {
            end = if frame.duration == 0 { u64::MAX } else { end.saturating_add(frame.duration.into()) };
            let index = set.index_of(frame.tile_id)?;
            let [own, shown] =
                [set.index_of(id)?, index].map(|index| (set.tiles[index].width, set.tiles[index].height));
            ensure!(
                own == shown,
                "its frame {} has another size, which is not supported; pad the pictures alike",
                frame.tile_id
            );
            frames.push(AnimationFrame { index, end });
        }
        let shapes = tile.collision.iter().flat_map(|layer| layer.object_data());
        Ok(Details {
            class: tile.user_type.clone(),
            properties: merged(&[&source.properties, &tile.properties]),
            shapes: shapes.map(|shape| Object::plain(shape, [0.0; 2])).collect::<Result<_>>()?,
            frames,
        })
    }
}

fn bare_tile(id: u32, pixels_before: usize, width: usize, height: usize) -> Result<Tile> {
    ensure!((1..=4096).contains(&width) && (1..=4096).contains(&height), "a tile's size must be from 1 to 4096");
    let start = (PADDING + pixels_before) as i32;
    Ok(Tile { id, start, width: width as u16, height: height as u16, details: Details::default() })
}
