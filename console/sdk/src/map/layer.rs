//! A layer, and looking up and changing its tiles.

use super::tile::{Cell, TileSet, tile};
use super::{Object, Properties, Tile};
use crate::sprite::grid::Grid;
use crate::{Color, Hitbox};
use core::ops::Range;

/// The groups that a layer is in have been worked into its offset, parallax, tint and opacity.
#[doc(hidden)]
pub struct LayerData {
    pub name: &'static str,
    pub properties: Properties,
    pub is_visible: bool,
    pub across: Placement,
    pub down: Placement,
    pub tint: Color,
    pub opacity: f32,
    pub content: Content,
}

#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Placement {
    pub offset: i32,
    pub parallax: f32,
    /// Where the middle of the screen is when parallax moves nothing.
    pub parallax_origin: f32,
}

#[doc(hidden)]
pub enum Content {
    Tiles(Tiles<'static>),
    /// Their places include the layer's offset. `drawn` holds the indexes of the tiles that show, from the back.
    Objects {
        all: &'static [Object],
        drawn: &'static [usize],
    },
    Image {
        grid: Grid<'static>,
        repeats_across: bool,
        repeats_down: bool,
    },
    Group(&'static [LayerData]),
}

#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Tiles<'a> {
    pub sets: &'static [TileSet],
    pub columns: Axis,
    pub rows: Axis,
    /// How far any of these tiles can reach out of its cell.
    pub overhang: i32,
    pub cells: &'a [Cell],
}

#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Axis {
    pub count: i32,
    /// Of a cell, in pixels.
    pub size: i32,
}

impl Axis {
    /// The cells that these pixels are in, counted from the layer's edge.
    pub(super) fn cells(self, pixels: Range<i64>) -> Range<i32> {
        let within = |pixel: i64| pixel.clamp(0, i64::from(self.count * self.size)) as u32;
        let (start, end) = (within(pixels.start), within(pixels.end));
        if start < end { (start / self.size as u32) as i32..end.div_ceil(self.size as u32) as i32 } else { 0..0 }
    }
}

/// One layer or group of a [`Map`](super::Map). Places are in the map's pixels, as if it were drawn at (0, 0).
///
/// The methods about tiles panic on any other kind of layer.
#[derive(Clone)]
pub struct Layer {
    pub(super) data: &'static LayerData,
    #[cfg(any(feature = "std", not(target_family = "wasm")))]
    changed: Option<Changed>,
}

#[cfg(any(feature = "std", not(target_family = "wasm")))]
#[derive(Clone)]
struct Changed {
    overhang: i32,
    cells: std::vec::Vec<Cell>,
}

impl Layer {
    pub(super) const fn new(data: &'static LayerData) -> Self {
        Self {
            data,
            #[cfg(any(feature = "std", not(target_family = "wasm")))]
            changed: None,
        }
    }

    /// Its name in Tiled.
    pub const fn name(&self) -> &'static str {
        self.data.name
    }

    /// Its custom properties.
    pub const fn properties(&self) -> Properties {
        self.data.properties
    }

    /// The tile whose cell holds this pixel.
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// let is_solid = LEVEL.layer("ground").tile_at(20, 120).is_some_and(|tile| tile.properties.flag("solid"));
    /// assert!(is_solid);
    /// ```
    #[track_caller]
    pub fn tile_at(&self, x: i32, y: i32) -> Option<Tile> {
        self.tiles_between(pixel(x), pixel(y)).next()
    }

    /// The tiles whose cells a hitbox overlaps, row by row.
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// let hero = LEVEL.object("start").hitbox();
    /// assert!(!LEVEL.layer("ground").tiles_in(hero).any(|tile| tile.class == "spikes"));
    /// ```
    #[track_caller]
    pub fn tiles_in(&self, hitbox: Hitbox) -> impl Iterator<Item = Tile> {
        let hitbox = with_area(hitbox);
        self.tiles_over(hitbox.x..hitbox.right(), hitbox.y..hitbox.bottom())
    }

    #[track_caller]
    pub(super) fn tiles_over(&self, across: Range<f32>, down: Range<f32>) -> impl Iterator<Item = Tile> {
        let pixels = |Range { start, end }: Range<f32>| {
            if start < end { libm::floorf(start + SLACK) as i64..libm::ceilf(end - SLACK) as i64 } else { 0..0 }
        };
        self.tiles_between(pixels(across), pixels(down))
    }

    /// All its tiles, row by row.
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// assert_eq!(LEVEL.layer("items").tiles().filter(|tile| tile.class == "spark").count(), 30);
    /// ```
    #[track_caller]
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.tiles_between(i64::MIN..i64::MAX, i64::MIN..i64::MAX)
    }

    /// Changes or empties the cell that holds this pixel, if the layer has one. It needs the `std` feature.
    ///
    /// Only this value changes, so keep it in your state and draw it from there. The map stays as it was, ready for
    /// the next game.
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// let mut ground = LEVEL.layer("ground");
    /// ground.set_tile_at(20, 120, None);
    /// ground.set_tile_at(20, 8, Some(LEVEL.tile("tiles", 15)));
    /// assert!(ground.tile_at(20, 120).is_none() && ground.tile_at(20, 8).unwrap().class == "spikes");
    /// ```
    #[cfg(any(feature = "std", not(target_family = "wasm")))]
    #[track_caller]
    pub fn set_tile_at(&mut self, x: i32, y: i32, tile: Option<Tile>) {
        use super::tile::{NUMBER, set_of};

        let Tiles { sets, columns, overhang, cells, .. } = *self.unchanged();
        let (found_columns, found_rows) = self.cells_between(pixel(x), pixel(y));
        if found_columns.is_empty() || found_rows.is_empty() {
            return;
        }
        let changed = self.changed.get_or_insert_with(|| Changed { overhang, cells: cells.into() });
        let mut cell = 0;
        if let Some(tile) = tile {
            // A tile of another map has another number here.
            let own = if core::ptr::eq(sets, tile.sets) { tile } else { super::find::tile(sets, tile.set, tile.id) };
            cell = own.cell & NUMBER | tile.cell & !NUMBER;
            changed.overhang = changed.overhang.max(set_of(sets, cell).overhang);
        }
        changed.cells[(found_rows.start * columns.count + found_columns.start) as usize] = cell;
    }

    /// Undoes every [`set_tile_at`](Self::set_tile_at).
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// let mut ground = LEVEL.layer("ground");
    /// ground.set_tile_at(20, 120, None);
    /// ground.reset();
    /// assert!(ground.tile_at(20, 120).is_some());
    /// ```
    pub fn reset(&mut self) {
        *self = Self::new(self.data);
    }

    #[track_caller]
    fn unchanged(&self) -> &'static Tiles<'static> {
        match &self.data.content {
            Content::Tiles(tiles) => tiles,
            _ => panic!("\"{}\" is not a tile layer", self.data.name),
        }
    }

    #[track_caller]
    pub(super) fn current(&self) -> Tiles<'_> {
        #[cfg(any(feature = "std", not(target_family = "wasm")))]
        if let Some(Changed { overhang, cells }) = &self.changed {
            return Tiles { overhang: *overhang, cells, ..*self.unchanged() };
        }
        *self.unchanged()
    }

    #[track_caller]
    fn cells_between(&self, across: Range<i64>, down: Range<i64>) -> (Range<i32>, Range<i32>) {
        let from_edge = |pixels: Range<i64>, placement: Placement| {
            pixels.start.saturating_sub(placement.offset.into())..pixels.end.saturating_sub(placement.offset.into())
        };
        let tiles = self.unchanged();
        (tiles.columns.cells(from_edge(across, self.data.across)), tiles.rows.cells(from_edge(down, self.data.down)))
    }

    #[track_caller]
    fn tiles_between(&self, across: Range<i64>, down: Range<i64>) -> impl Iterator<Item = Tile> {
        let tiles = self.current();
        let (columns, rows) = self.cells_between(across, down);
        rows.flat_map(move |row| {
            columns.clone().filter_map(move |column| {
                let cell = tiles.cells[(row * tiles.columns.count + column) as usize];
                let x = self.data.across.offset + column * tiles.columns.size;
                let y = self.data.down.offset + row * tiles.rows.size;
                (cell != 0).then(|| tile(tiles.sets, cell, x, y))
            })
        })
    }
}

/// An overlap of less than this is rounding, as when a hitbox that is 7.3 wide has stopped at a wall.
pub(super) const SLACK: f32 = 1.0 / 64.0;

/// A point, or a line, counts as a speck of the pixels that it is in.
pub(super) fn with_area(hitbox: Hitbox) -> Hitbox {
    Hitbox { width: hitbox.width.max(8.0 * SLACK), height: hitbox.height.max(8.0 * SLACK), ..hitbox }
}

fn pixel(place: i32) -> Range<i64> {
    i64::from(place)..i64::from(place) + 1
}
