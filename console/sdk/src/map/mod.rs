//! Maps from the Tiled editor.

mod draw;
mod find;
pub mod layer;
mod object;
mod properties;
mod slide;
pub mod tile;

pub use draw::Scenery;
pub use layer::Layer;
pub use object::{Object, Shape};
pub use properties::{Properties, Value};
pub use slide::Blocked;
pub use tile::Tile;

use crate::Color;
use layer::{Content, LayerData};
use tile::TileSet;

/// A level, made by [`include_map!`](crate::include_map!). Places and sizes are in pixels.
///
/// Asking for a name that it does not have panics, which in a `const` is a compile error.
///
/// ```
/// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
/// const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
/// const GROUND: Layer = LEVEL.layer("ground");
/// const SPARK: Tile = LEVEL.tile("tiles", 16);
///
/// let start = LEVEL.object("start");
/// screen.follow(start.x, start.y, LEVEL);
/// screen.map(0, 0, GROUND);
/// for enemy in LEVEL.objects("enemies") {
///     screen.rect(enemy.x, enemy.y, enemy.width, enemy.height, Color::RED);
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Map {
    /// Its left edge, which is 0 unless the map is infinite.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Of the whole map. An infinite one is as large as its tiles need.
    pub width: i32,
    /// Of the whole map.
    pub height: i32,
    /// Of one cell.
    pub tile_width: i32,
    /// Of one cell.
    pub tile_height: i32,
    /// Its background colour in Tiled, to clear the screen with.
    pub background: Option<Color>,
    /// Its custom properties.
    pub properties: Properties,
    #[doc(hidden)]
    pub layers: &'static [LayerData],
    #[doc(hidden)]
    pub sets: &'static [TileSet],
}

impl Map {
    /// The layer or group of this name, wherever it is. `"cave/ground"` tells two of one name apart by their groups.
    #[track_caller]
    pub const fn layer(&self, name: &str) -> Layer {
        match find::layer(self.layers, name.as_bytes()) {
            Some(data) => Layer::new(data),
            None => find::missing("layer", name),
        }
    }

    /// The objects of the object layer of this name.
    #[track_caller]
    pub const fn objects(&self, layer: &str) -> &'static [Object] {
        match find::layer(self.layers, layer.as_bytes()) {
            Some(LayerData { content: Content::Objects { all, .. }, .. }) => all,
            _ => find::missing("object layer", layer),
        }
    }

    /// The first object of this name, on any layer.
    #[track_caller]
    pub const fn object(&self, name: &str) -> &'static Object {
        match find::object(self.layers, name) {
            Some(object) => object,
            None => find::missing("object", name),
        }
    }

    /// A tile, by the name of its tile set and the ID that Tiled shows for it.
    #[track_caller]
    pub const fn tile(&self, set: &str, id: u32) -> Tile {
        find::tile(self.sets, set, id)
    }
}
