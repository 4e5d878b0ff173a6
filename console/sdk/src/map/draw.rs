//! Draws maps and layers as Tiled shows them.

use super::layer::{Content, LayerData, Placement, Tiles};
use super::tile::{Cell, TRANSPOSE, TileSet, set_of};
use super::{Layer, Map};
use crate::sprite::effects::{self, Effects};
use crate::sprite::grid::Grid;
use crate::{Color, Screen, Sprite};

/// What [`Screen::map`] can draw: a [`Map`], a [`Layer`], or a reference to one.
pub trait Scenery {
    #[doc(hidden)]
    fn draw_on(&self, screen: &mut Screen, x: i32, y: i32);
}

impl Scenery for Map {
    fn draw_on(&self, screen: &mut Screen, x: i32, y: i32) {
        screen.draw_layers(x, y, self.layers);
    }
}

impl Scenery for Layer {
    fn draw_on(&self, screen: &mut Screen, x: i32, y: i32) {
        match self.data.content {
            Content::Tiles(_) => screen.draw_tiles(x, y, self.data, self.current()),
            _ => screen.draw_layer(x, y, self.data),
        }
    }
}

impl<T: Scenery> Scenery for &T {
    fn draw_on(&self, screen: &mut Screen, x: i32, y: i32) {
        T::draw_on(self, screen, x, y);
    }
}

impl Screen<'_> {
    /// Draws a layer, a group or a whole map, given where the map's (0, 0) is. Of objects, only tiles are drawn.
    /// A layer that is hidden in Tiled is drawn only when it is the one that is asked for.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// # const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// screen.map(0, 0, LEVEL.layer("ground"));
    /// ```
    pub fn map(&mut self, x: i32, y: i32, scenery: impl Scenery) {
        scenery.draw_on(self, x, y);
    }

    /// Centres the camera on a point, as nearly as it can without looking past the map's edges.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// # const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// screen.follow(200, 0, LEVEL);
    /// assert_eq!(screen.camera(), (120, 0));
    /// ```
    pub fn follow(&mut self, x: i32, y: i32, map: Map) {
        let within = |target: i32, start: i32, length: i32, view: i32| {
            if length < view {
                start - (view - length) / 2
            } else {
                target.saturating_sub(view / 2).clamp(start, start + length - view)
            }
        };
        self.set_camera(within(x, map.x, map.width, Self::WIDTH), within(y, map.y, map.height, Self::HEIGHT));
    }

    /// Shows animated tiles as they are on this tick, for the rest of the present one: in a pause, say.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// let ticks_of_play = 100;
    /// screen.set_animation_tick(ticks_of_play);
    /// ```
    pub fn set_animation_tick(&mut self, tick: u32) {
        self.animation_tick = tick;
    }

    fn draw_layers(&mut self, x: i32, y: i32, layers: &[LayerData]) {
        for layer in layers.iter().filter(|layer| layer.is_visible) {
            self.draw_layer(x, y, layer);
        }
    }

    fn draw_layer(&mut self, x: i32, y: i32, layer: &LayerData) {
        match layer.content {
            Content::Tiles(tiles) => self.draw_tiles(x, y, layer, tiles),
            Content::Objects { all, drawn } => {
                let (left, top) = self.corner_of(x, y, layer);
                for object in drawn.iter().map(|&index| &all[index]) {
                    if let Some(sprite) = object.sprite(self.animation_tick) {
                        self.sprite_on_frame(
                            left + i64::from(object.x),
                            top + i64::from(object.y),
                            &layer.styled(sprite),
                        );
                    }
                }
            }
            Content::Image { grid, repeats_across, repeats_down } => {
                let (left, top) = self.corner_of(x, y, layer);
                let Grid { width, height, .. } = grid;
                let sprite = layer.styled(grid.sprite());
                for y in copies(top, height, repeats_down, Self::HEIGHT) {
                    for x in copies(left, width, repeats_across, Self::WIDTH) {
                        self.sprite_on_frame(x, y, &sprite);
                    }
                }
            }
            Content::Group(members) => self.draw_layers(x, y, members),
        }
    }

    fn draw_tiles(&mut self, x: i32, y: i32, layer: &LayerData, tiles: Tiles) {
        let (left, top) = self.corner_of(x, y, layer);
        let margin = i64::from(tiles.overhang);
        let clip = self.clip;
        let columns = tiles.columns.cells(clip.left as i64 - left - margin..clip.right as i64 - left + margin);
        let rows = tiles.rows.cells(clip.top as i64 - top - margin..clip.bottom as i64 - top + margin);
        let effects = layer.effects();
        for row in rows {
            let cells =
                &tiles.cells[(row * tiles.columns.count) as usize..][columns.start as usize..columns.end as usize];
            let x = left + i64::from(columns.start * tiles.columns.size);
            self.draw_row(x, top + i64::from((row + 1) * tiles.rows.size), cells, &tiles, effects.as_ref());
        }
    }

    #[inline(never)]
    fn draw_row(&mut self, mut left: i64, bottom: i64, cells: &[Cell], tiles: &Tiles, effects: Option<&Effects>) {
        let Some(mut set) = tiles.sets.first() else { return };
        for &cell in cells {
            if cell != 0 {
                // Most tiles are plain, and of the same set as the one before.
                let plain = set.plain_grid(cell).filter(|_| effects.is_none());
                if !plain.is_some_and(|grid| self.try_blit_unclipped(left, bottom - i64::from(grid.height), &grid)) {
                    set = set_of(tiles.sets, cell);
                    self.draw_tile(left, bottom, set, cell, effects);
                }
            }
            left += i64::from(tiles.columns.size);
        }
    }

    /// A tile stands on the bottom left corner of its cell.
    #[inline(never)]
    fn draw_tile(&mut self, left: i64, bottom: i64, set: &TileSet, cell: Cell, effects: Option<&Effects>) {
        let grid = set.grid(cell, self.animation_tick);
        let x = left + i64::from(set.offset_x);
        let y = bottom + i64::from(set.offset_y - grid.height);
        if effects.is_some() || cell & TRANSPOSE != 0 {
            effects::draw(self, x, y, &grid, effects.unwrap_or(&Effects::NONE));
        } else {
            self.blit(x, y, &grid);
        }
    }

    /// Where a layer's own (0, 0) is on the frame.
    fn corner_of(&self, x: i32, y: i32, layer: &LayerData) -> (i64, i64) {
        let (x, y) = self.on_frame(x, y);
        (layer.across.on_frame(x, Self::WIDTH), layer.down.on_frame(y, Self::HEIGHT))
    }
}

impl Placement {
    fn on_frame(self, map_edge: i64, view: i32) -> i64 {
        let scrolled = (i64::from(view / 2) - map_edge) as f64 - f64::from(self.parallax_origin);
        map_edge + i64::from(self.offset) + libm::floor(scrolled * (1.0 - f64::from(self.parallax)) + 0.5) as i64
    }
}

impl LayerData {
    fn styled(&self, sprite: Sprite) -> Sprite {
        let sprite = if self.tint == Color::WHITE { sprite } else { sprite.tinted(self.tint) };
        if self.opacity == 1.0 { sprite } else { sprite.opacity(self.opacity) }
    }

    fn effects(&self) -> Option<Effects<'static>> {
        self.styled(Grid::EMPTY.sprite()).effects
    }
}

/// Where each copy of an image starts on one axis.
fn copies(start: i64, length: i32, repeats: bool, view: i32) -> impl Iterator<Item = i64> {
    let places = if repeats { -(-start).rem_euclid(length.into())..view.into() } else { start..start + 1 };
    places.step_by(length as usize)
}
