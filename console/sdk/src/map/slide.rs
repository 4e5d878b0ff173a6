//! Moving among solid tiles.

use super::layer::{SLACK, with_area};
use super::{Layer, Tile};
use crate::Hitbox;
use core::ops::Range;

/// Which sides of a hitbox met a solid tile in [`Layer::slide`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Blocked {
    pub left: bool,
    pub right: bool,
    pub above: bool,
    pub below: bool,
}

impl Layer {
    /// Moves a hitbox across and then down, each as far as the cells of solid tiles allow. No speed takes it through
    /// one, and a tile that it is already in does not hold it. Outside the layer nothing is solid.
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// let mut hero = LEVEL.object("start").hitbox();
    /// let blocked = LEVEL.layer("ground").slide(&mut hero, 1.25, 4.0, |tile| tile.properties.flag("solid"));
    /// assert!(blocked.below && !blocked.right);
    /// ```
    #[track_caller]
    pub fn slide(&self, hitbox: &mut Hitbox, dx: f32, dy: f32, is_solid: impl Fn(Tile) -> bool) -> Blocked {
        let tiles = self.current();
        let Hitbox { width, height, .. } = with_area(*hitbox);

        let across = Move { start: hitbox.x, size: width, distance: dx };
        let walls = self.tiles_over(across.sweep(), hitbox.y..hitbox.y + height).filter(|&tile| is_solid(tile));
        let stop_x = across.stop(walls.map(|tile| tile.x), tiles.columns.size);
        hitbox.x = stop_x.unwrap_or(across.end());

        let down = Move { start: hitbox.y, size: height, distance: dy };
        let floors = self.tiles_over(hitbox.x..hitbox.x + width, down.sweep()).filter(|&tile| is_solid(tile));
        let stop_y = down.stop(floors.map(|tile| tile.y), tiles.rows.size);
        hitbox.y = stop_y.unwrap_or(down.end());

        Blocked {
            left: stop_x.is_some() && dx < 0.0,
            right: stop_x.is_some() && dx > 0.0,
            above: stop_y.is_some() && dy < 0.0,
            below: stop_y.is_some() && dy > 0.0,
        }
    }
}

/// Along one axis.
#[derive(Clone, Copy)]
struct Move {
    start: f32,
    size: f32,
    distance: f32,
}

impl Move {
    fn end(self) -> f32 {
        if self.distance.is_nan() { self.start } else { self.start + self.distance }
    }

    /// What the leading edge passes over, and enough more that the least move finds a wall that it touches.
    fn sweep(self) -> Range<f32> {
        if self.distance > 0.0 {
            self.start + self.size - SLACK..self.end() + self.size + 2.0 * SLACK
        } else if self.distance < 0.0 {
            self.end() - 2.0 * SLACK..self.start + SLACK
        } else {
            0.0..0.0
        }
    }

    /// Where the nearest of these cells that lies ahead stops it.
    fn stop(self, cells: impl Iterator<Item = i32>, cell_size: i32) -> Option<f32> {
        if self.distance > 0.0 {
            let ahead = cells.map(|cell| cell as f32).filter(|&edge| edge >= self.start + self.size - SLACK);
            ahead.reduce(f32::min).map(|edge| edge - self.size)
        } else {
            cells.map(|cell| (cell + cell_size) as f32).filter(|&edge| edge <= self.start + SLACK).reduce(f32::max)
        }
    }
}
