//! Tiles and their sets.

use super::{Object, Properties};
use crate::registers::TICKS_PER_SECOND;
use crate::sprite::{effects::Effects, grid::Grid};
use crate::{Hitbox, Sprite};

/// A place in a layer: 0 if it is empty, or else a tile's number in the map, under three bits for flips.
pub type Cell = u16;
pub const FLIP_X: Cell = 1 << 15;
pub const FLIP_Y: Cell = 1 << 14;
pub const TRANSPOSE: Cell = 1 << 13;
pub const NUMBER: Cell = TRANSPOSE - 1;

#[derive(Debug)]
#[doc(hidden)]
pub struct TileSet {
    pub name: &'static str,
    /// The number of its first tile.
    pub first: Cell,
    /// Every tile's pixels, one after another.
    pub pixels: &'static [crate::Color],
    pub offset_x: i32,
    pub offset_y: i32,
    /// How far any of its tiles can reach out of its cell.
    pub overhang: i32,
    /// The map's.
    pub cell_width: i32,
    pub cell_height: i32,
    pub tiles: &'static [TileData],
}

#[derive(Debug)]
#[doc(hidden)]
pub struct TileData {
    pub id: u32,
    /// In its set's pixels.
    pub start: i32,
    pub width: u16,
    pub height: u16,
    pub details: &'static Details,
}

/// What most tiles have none of.
#[derive(Debug)]
#[doc(hidden)]
pub struct Details {
    pub class: &'static str,
    pub properties: Properties,
    pub shapes: &'static [Object],
    pub frames: &'static [AnimationFrame],
}

#[derive(Debug)]
#[doc(hidden)]
pub struct AnimationFrame {
    /// Among its set's tiles.
    pub index: usize,
    /// In milliseconds from the start. As in Tiled, a frame of no length never ends, which is `u64::MAX`.
    pub end: u64,
}

/// A tile of a [`Map`](super::Map), flipped as it was found.
#[derive(Clone, Copy)]
pub struct Tile {
    /// The left edge of the cell that it was found in; 0 if it was in none.
    pub x: i32,
    /// The top edge of that cell.
    pub y: i32,
    /// The name of its tile set.
    pub set: &'static str,
    /// Its ID in that set, as Tiled shows it.
    pub id: u32,
    /// Its class in Tiled.
    pub class: &'static str,
    /// Its own properties, over those of its set.
    pub properties: Properties,
    /// What was drawn on it in Tiled's collision editor, from its top left corner and with no flips.
    pub shapes: &'static [Object],
    pub(super) sets: &'static [TileSet],
    pub(super) cell: Cell,
}

impl core::fmt::Debug for Tile {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(formatter, "tile {} of {:?} at ({}, {})", self.id, self.set, self.x, self.y)
    }
}

impl Tile {
    /// How it looks on a tick, if it is animated, or on any.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// # const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx"); let tick = 1;
    /// screen.sprite(2, 2, LEVEL.tile("tiles", 16).sprite(tick));
    /// ```
    pub const fn sprite(self, tick: u32) -> Sprite {
        let grid = set_of(self.sets, self.cell).grid(self.cell, tick);
        // Only the code for effects can read down a column.
        Sprite { grid, effects: if self.cell & TRANSPOSE != 0 { Some(Effects::NONE) } else { None } }
    }

    /// Its cell.
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// assert_eq!(LEVEL.tile("tiles", 0).hitbox(), Hitbox::new(0, 0, 8, 8));
    /// ```
    pub const fn hitbox(self) -> Hitbox {
        let set = set_of(self.sets, self.cell);
        Hitbox::new(self.x, self.y, set.cell_width, set.cell_height)
    }
}

/// The cell must not be empty.
#[inline]
#[doc(hidden)]
pub const fn tile(sets: &'static [TileSet], cell: Cell, x: i32, y: i32) -> Tile {
    let set = set_of(sets, cell);
    let data = set.data(cell);
    let Details { class, properties, shapes, .. } = *data.details;
    Tile { x, y, set: set.name, id: data.id, class, properties, shapes, sets, cell }
}

#[inline]
pub const fn set_of(sets: &'static [TileSet], cell: Cell) -> &'static TileSet {
    let mut index = sets.len() - 1;
    while sets[index].first > cell & NUMBER {
        index -= 1;
    }
    &sets[index]
}

impl TileSet {
    #[inline]
    const fn data(&self, cell: Cell) -> &'static TileData {
        &self.tiles[((cell & NUMBER) - self.first) as usize]
    }

    /// `None` unless the tile is of this set, and has no flips, no animation and no offset.
    #[inline(always)]
    pub(super) fn plain_grid(&self, cell: Cell) -> Option<Grid<'static>> {
        let data = self.tiles.get(usize::from(cell).wrapping_sub(self.first.into()))?;
        (data.details.frames.is_empty() && self.offset_x | self.offset_y == 0).then(|| self.grid_of(data))
    }

    #[inline(always)]
    const fn grid_of(&self, data: &TileData) -> Grid<'static> {
        let (width, height) = (data.width as i32, data.height as i32);
        Grid { pixels: self.pixels, hole: self.pixels[0], width, height, origin: data.start, right: 1, down: width }
    }

    pub(super) const fn grid(&self, cell: Cell, tick: u32) -> Grid<'static> {
        let mut data = self.data(cell);
        if let frames @ [.., last] = data.details.frames {
            let time = tick as u64 * 1000 / TICKS_PER_SECOND as u64 % last.end;
            let mut frame = 0;
            while frames[frame].end <= time {
                frame += 1;
            }
            data = &self.tiles[frames[frame].index];
        }
        let grid = self.grid_of(data);
        let grid = if cell & TRANSPOSE != 0 { grid.transposed() } else { grid };
        let grid = if cell & FLIP_X != 0 { grid.flip_x() } else { grid };
        if cell & FLIP_Y != 0 { grid.flip_y() } else { grid }
    }
}
