//! What is placed on an object layer.

use super::{Properties, Tile};
use crate::{Hitbox, Sprite};

/// An object of a [`Map`](super::Map). Its place and size are rounded to whole pixels.
#[derive(Clone, Copy, Debug)]
pub struct Object {
    /// Its ID in Tiled, which other objects' properties can point to.
    pub id: i32,
    /// Its name, which may be empty.
    pub name: &'static str,
    /// Its own class, or else its tile's.
    pub class: &'static str,
    /// Its left edge in the map, with its layer's offset.
    pub x: i32,
    /// Its top edge, also for a tile, which Tiled itself places by the bottom.
    pub y: i32,
    /// It is 0 for a point. A polygon or a polyline has the rectangle round its points.
    pub width: i32,
    /// As for the width.
    pub height: i32,
    /// How far it is then turned about its centre, clockwise in radians.
    pub rotation: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether Tiled shows it.
    pub is_visible: bool,
    /// What it is.
    pub shape: Shape,
    /// Its own properties, over those of its template and of its tile.
    pub properties: Properties,
}

/// What an [`Object`] is. Points are in the map, with the object's place and turn worked in.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Shape {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(&'static [(i32, i32)]),
    Polyline(&'static [(i32, i32)]),
    Text(&'static str),
    Tile(Tile),
}

impl Object {
    /// Its rectangle, before it is turned.
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// assert_eq!(LEVEL.object("start").hitbox().height, 14.0);
    /// ```
    pub const fn hitbox(&self) -> Hitbox {
        Hitbox::new(self.x, self.y, self.width, self.height)
    }

    /// How it looks on a tick if it is a tile, sized and turned as in Tiled, to draw at its `x` and `y`.
    ///
    /// ```
    /// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
    /// assert!(LEVEL.object("start").sprite(1).is_none());
    /// ```
    pub fn sprite(&self, tick: u32) -> Option<Sprite> {
        let Shape::Tile(tile) = self.shape else { return None };
        let sprite = tile.sprite(tick);
        let across = self.width as f32 / sprite.width() as f32;
        let down = self.height as f32 / sprite.height() as f32;
        Some(sprite.stretched(across, down).rotated(self.rotation).opacity(self.opacity))
    }
}
