//! Maps, layers and tiles.

use crate::arguments::{mutable, refuse, slice, text};
use crate::color::P565Color;
use crate::console::screen;
use crate::objects::P565Properties;
use crate::sealed::{Sealed, open, seal};
use crate::sprite::P565Sprite;
use pocket565_sdk::{Blocked, Hitbox, Layer, Map, Tile};
use std::ffi::c_char;
use std::mem::{MaybeUninit, zeroed};

/// The SDK's own part of a `P565Map`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565MapData {
    sealed: [MaybeUninit<u32>; 2],
}

impl Sealed for P565MapData {
    type Value = &'static Map;
    const NAME: &str = "map";
    const MARK: u32 = u32::from_le_bytes(*b"map ");
}

/// A layer or a group of a map.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Layer {
    sealed: [MaybeUninit<u32>; 2],
}

impl Sealed for P565Layer {
    type Value = *mut Layer;
    const NAME: &str = "layer";
    const MARK: u32 = u32::from_le_bytes(*b"layr");
}

/// The SDK's own part of a `P565Tile`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565TileData {
    sealed: [MaybeUninit<u32>; 15],
}

impl Sealed for P565TileData {
    type Value = Tile;
    const NAME: &str = "tile";
    const MARK: u32 = u32::from_le_bytes(*b"tile");
}

/// From a .tmx file. Places and sizes are in pixels, and a name that it lacks is a crash.
#[repr(C)]
pub struct P565Map {
    /// With `y`, 0 unless it is infinite.
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    tile_width: i32,
    tile_height: i32,
    /// Black if it has none.
    background: P565Color,
    properties: P565Properties,
    data: P565MapData,
}

/// A cell of a layer. An empty one has empty names and no properties.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Tile {
    exists: bool,
    /// With `y`, the top left corner of its cell.
    x: i32,
    y: i32,
    id: u32,
    set: *const c_char,
    class_name: *const c_char,
    properties: P565Properties,
    /// For `p565_tile_shape`.
    shape_count: usize,
    data: P565TileData,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Hitbox {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

/// Which sides met a solid tile.
#[repr(C)]
pub struct P565Blocked {
    left: bool,
    right: bool,
    above: bool,
    below: bool,
}

impl P565Map {
    pub fn new(map: &'static Map) -> Self {
        let Map { x, y, width, height, tile_width, tile_height, background, properties, .. } = *map;
        let background = background.unwrap_or_default().0;
        Self { x, y, width, height, tile_width, tile_height, background, properties: seal(properties), data: seal(map) }
    }

    pub fn open(&self, call: &str) -> &'static Map {
        open(call, &self.data)
    }
}

impl P565Layer {
    /// Each layer is kept once, with its changes, so C may copy these freely and has nothing to free.
    fn new(layer: Layer) -> Self {
        static mut KEPT: Vec<*mut Layer> = Vec::new();
        let kept = &raw mut KEPT;
        // SAFETY: there is one thread, and a layer is never freed. Each has a name of its own in the packed map.
        unsafe {
            if let Some(&known) = (*kept).iter().find(|&&known| (*known).name().as_ptr() == layer.name().as_ptr()) {
                return seal(known);
            }
            seal(*(*kept).push_mut(Box::into_raw(Box::new(layer))))
        }
    }

    fn open(self, call: &str) -> &'static mut Layer {
        // SAFETY: as above.
        unsafe { &mut **open(call, &self) }
    }
}

impl P565Tile {
    pub fn new(tile: Option<Tile>) -> Self {
        let Some(tile) = tile else {
            // SAFETY: zeros are valid for every field.
            return Self {
                set: c"".as_ptr(),
                class_name: c"".as_ptr(),
                properties: P565Properties::NONE,
                ..unsafe { zeroed() }
            };
        };
        Self {
            exists: true,
            x: tile.x,
            y: tile.y,
            id: tile.id,
            set: c_text(tile.set),
            class_name: c_text(tile.class),
            properties: seal(tile.properties),
            shape_count: tile.shapes.len(),
            data: seal(tile),
        }
    }

    pub fn open(&self, call: &str) -> Tile {
        if !self.exists {
            refuse(call, "the cell is empty; see to `exists` first");
        }
        *open(call, &self.data)
    }
}

impl P565Hitbox {
    fn hitbox(self) -> Hitbox {
        Hitbox { x: self.x, y: self.y, width: self.width, height: self.height }
    }
}

/// Every text in a packed map is followed by a zero.
pub fn c_text(text: &'static str) -> *const c_char {
    text.as_ptr().cast()
}

/// Draws every visible layer as Tiled saved it, given where the map's (0, 0) is.
#[unsafe(no_mangle)]
pub extern "C" fn p565_map(x: i32, y: i32, map: P565Map) {
    screen().map(x, y, map.open("p565_map"));
}

/// Draws one, with its changes.
#[unsafe(no_mangle)]
pub extern "C" fn p565_map_layer(x: i32, y: i32, layer: P565Layer) {
    screen().map(x, y, &*layer.open("p565_map_layer"));
}

/// Centres the camera on a point, without looking past the map's edges.
#[unsafe(no_mangle)]
pub extern "C" fn p565_follow(x: i32, y: i32, map: P565Map) {
    screen().follow(x, y, *map.open("p565_follow"));
}

/// The moment that animated tiles show, for the rest of the tick.
#[unsafe(no_mangle)]
pub extern "C" fn p565_set_animation_tick(tick: u32) {
    screen().set_animation_tick(tick);
}

/// Wherever it is; "cave/ground" tells two apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_layer(map: P565Map, name: *const c_char) -> P565Layer {
    // SAFETY: C's promise.
    let name = unsafe { text("p565_layer", name) };
    P565Layer::new(map.open("p565_layer").layer(&name))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_layer_properties(layer: P565Layer) -> P565Properties {
    seal(layer.open("p565_layer_properties").properties())
}

/// By its set's name and the ID that Tiled shows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_tile(map: P565Map, set: *const c_char, id: u32) -> P565Tile {
    // SAFETY: C's promise.
    let set = unsafe { text("p565_tile", set) };
    P565Tile::new(Some(map.open("p565_tile").tile(&set, id)))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_tile_sprite(tile: P565Tile, tick: u32) -> P565Sprite {
    seal(tile.open("p565_tile_sprite").sprite(tick))
}

/// The cell that holds this pixel.
#[unsafe(no_mangle)]
pub extern "C" fn p565_tile_at(layer: P565Layer, x: i32, y: i32) -> P565Tile {
    P565Tile::new(layer.open("p565_tile_at").tile_at(x, y))
}

/// Lists as many of the tiles under a hitbox as there is room for, and returns how many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_tiles_in(
    layer: P565Layer,
    hitbox: P565Hitbox,
    tiles: *mut P565Tile,
    room: usize,
) -> usize {
    // SAFETY: C's promise.
    unsafe { slice("p565_tiles_in", tiles, room) };
    let mut count = 0;
    for tile in layer.open("p565_tiles_in").tiles_in(hitbox.hitbox()).take(room) {
        // SAFETY: it is within the list.
        unsafe { tiles.add(count).write(P565Tile::new(Some(tile))) };
        count += 1;
    }
    count
}

/// A null tile empties the cell. The change lasts until `p565_reset_layer`, and `p565_map_layer` shows it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_set_tile_at(layer: P565Layer, x: i32, y: i32, tile: *const P565Tile) {
    // SAFETY: C's promise.
    let tile = unsafe { tile.as_ref() }.filter(|tile| tile.exists).map(|tile| tile.open("p565_set_tile_at"));
    layer.open("p565_set_tile_at").set_tile_at(x, y, tile);
}

/// Undoes its changes.
#[unsafe(no_mangle)]
pub extern "C" fn p565_reset_layer(layer: P565Layer) {
    layer.open("p565_reset_layer").reset();
}

/// Moves a hitbox as far as solid tiles allow. With a null `is_solid`, every tile is. It must not reset the layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_slide(
    layer: P565Layer,
    hitbox: *mut P565Hitbox,
    dx: f32,
    dy: f32,
    is_solid: Option<unsafe extern "C" fn(tile: *const P565Tile) -> bool>,
) -> P565Blocked {
    // SAFETY: C's promise, for both.
    let place = unsafe { mutable("p565_slide", hitbox) };
    let is_solid = |tile| is_solid.is_none_or(|is_solid| unsafe { is_solid(&P565Tile::new(Some(tile))) });
    let mut moved = place.hitbox();
    let Blocked { left, right, above, below } = layer.open("p565_slide").slide(&mut moved, dx, dy, is_solid);
    place.x = moved.x;
    place.y = moved.y;
    P565Blocked { left, right, above, below }
}

/// Whether they share more than an edge.
#[unsafe(no_mangle)]
pub extern "C" fn p565_overlaps(one: P565Hitbox, other: P565Hitbox) -> bool {
    one.hitbox().overlaps(other.hitbox())
}
