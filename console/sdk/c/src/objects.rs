//! A map's objects, and custom properties.

use crate::arguments::{refuse, text};
use crate::color::P565Color;
use crate::map::{P565Map, P565Tile, c_text};
use crate::sealed::{Sealed, open, seal};
use crate::shapes::P565Point;
use crate::sprite::P565Sprite;
use pocket565_sdk::{Object, Properties, Shape, Value};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// Custom properties. Asking for one as the wrong type is a crash.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Properties {
    sealed: [MaybeUninit<u32>; 3],
}

impl Sealed for P565Properties {
    type Value = Properties;
    const NAME: &str = "set of properties";
    const MARK: u32 = u32::from_le_bytes(*b"prop");
}

impl P565Properties {
    /// cbindgen:ignore
    pub const NONE: Self = seal(Properties { all: &[] });
}

/// The SDK's own part of a `P565Object`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565ObjectData {
    sealed: [MaybeUninit<u32>; 2],
}

impl Sealed for P565ObjectData {
    type Value = &'static Object;
    const NAME: &str = "object";
    const MARK: u32 = u32::from_le_bytes(*b"objt");
}

#[repr(C)]
#[allow(non_camel_case_types)]
pub enum P565Shape {
    P565_SHAPE_RECTANGLE,
    P565_SHAPE_ELLIPSE,
    P565_SHAPE_CAPSULE,
    P565_SHAPE_POINT,
    P565_SHAPE_POLYGON,
    P565_SHAPE_POLYLINE,
    P565_SHAPE_TEXT,
    P565_SHAPE_TILE,
}

#[repr(C)]
pub struct P565Object {
    id: i32,
    name: *const c_char,
    class_name: *const c_char,
    /// With `y`, always its top left corner.
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    /// Clockwise about its centre, in radians.
    rotation: f32,
    opacity: f32,
    is_visible: bool,
    shape: P565Shape,
    /// Empty unless it is a text.
    text: *const c_char,
    /// For `p565_object_point`.
    point_count: usize,
    properties: P565Properties,
    data: P565ObjectData,
}

impl P565Object {
    fn new(object: &'static Object) -> Self {
        let Object { id, name, class, x, y, width, height, rotation, opacity, is_visible, shape, properties } = *object;
        Self {
            id,
            name: c_text(name),
            class_name: c_text(class),
            x,
            y,
            width,
            height,
            rotation,
            opacity,
            is_visible,
            shape: match shape {
                Shape::Rectangle => P565Shape::P565_SHAPE_RECTANGLE,
                Shape::Ellipse => P565Shape::P565_SHAPE_ELLIPSE,
                Shape::Capsule => P565Shape::P565_SHAPE_CAPSULE,
                Shape::Point => P565Shape::P565_SHAPE_POINT,
                Shape::Polygon(_) => P565Shape::P565_SHAPE_POLYGON,
                Shape::Polyline(_) => P565Shape::P565_SHAPE_POLYLINE,
                Shape::Text(_) => P565Shape::P565_SHAPE_TEXT,
                Shape::Tile(_) => P565Shape::P565_SHAPE_TILE,
            },
            text: if let Shape::Text(text) = shape { c_text(text) } else { c"".as_ptr() },
            point_count: points(object).len(),
            properties: seal(properties),
            data: seal(object),
        }
    }
}

fn points(object: &Object) -> &'static [(i32, i32)] {
    if let Shape::Polygon(points) | Shape::Polyline(points) = object.shape { points } else { &[] }
}

fn item<T>(call: &str, list: &'static [T], index: usize) -> &'static T {
    list.get(index)
        .unwrap_or_else(|| refuse(call, format_args!("there is no item {index} in a list of {}", list.len())))
}

/// The first of that name, on any layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_object(map: P565Map, name: *const c_char) -> P565Object {
    // SAFETY: C's promise.
    let name = unsafe { text("p565_object", name) };
    P565Object::new(map.open("p565_object").object(&name))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_object_count(map: P565Map, layer: *const c_char) -> usize {
    // SAFETY: C's promise.
    let layer = unsafe { text("p565_object_count", layer) };
    map.open("p565_object_count").objects(&layer).len()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_object_at(map: P565Map, layer: *const c_char, index: usize) -> P565Object {
    // SAFETY: C's promise.
    let layer = unsafe { text("p565_object_at", layer) };
    P565Object::new(item("p565_object_at", map.open("p565_object_at").objects(&layer), index))
}

/// A corner of a polygon or a polyline, in the map.
#[unsafe(no_mangle)]
pub extern "C" fn p565_object_point(object: P565Object, index: usize) -> P565Point {
    let (x, y) = *item("p565_object_point", points(open("p565_object_point", &object.data)), index);
    P565Point { x, y }
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_object_tile(object: P565Object) -> P565Tile {
    P565Tile::new(if let Shape::Tile(tile) = open("p565_object_tile", &object.data).shape { Some(tile) } else { None })
}

/// Of a tile object, sized and turned as in Tiled.
#[unsafe(no_mangle)]
pub extern "C" fn p565_object_sprite(object: P565Object, tick: u32) -> P565Sprite {
    let sprite = open("p565_object_sprite", &object.data).sprite(tick);
    seal(sprite.unwrap_or_else(|| refuse("p565_object_sprite", "the object is not a tile")))
}

/// From Tiled's collision editor.
#[unsafe(no_mangle)]
pub extern "C" fn p565_tile_shape(tile: P565Tile, index: usize) -> P565Object {
    P565Object::new(item("p565_tile_shape", tile.open("p565_tile_shape").shapes, index))
}

/// False if it is missing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_property_flag(properties: P565Properties, name: *const c_char) -> bool {
    // SAFETY: C's promise.
    let name = unsafe { text("p565_property_flag", name) };
    open("p565_property_flag", &properties).flag(&name)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_property_int(properties: P565Properties, name: *const c_char, if_missing: i32) -> i32 {
    // SAFETY: C's promise.
    let name = unsafe { text("p565_property_int", name) };
    open("p565_property_int", &properties).int(&name).unwrap_or(if_missing)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_property_float(properties: P565Properties, name: *const c_char, if_missing: f32) -> f32 {
    // SAFETY: C's promise.
    let name = unsafe { text("p565_property_float", name) };
    open("p565_property_float", &properties).float(&name).unwrap_or(if_missing)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_property_color(
    properties: P565Properties,
    name: *const c_char,
    if_missing: P565Color,
) -> P565Color {
    // SAFETY: C's promise.
    let name = unsafe { text("p565_property_color", name) };
    open("p565_property_color", &properties).color(&name).map_or(if_missing, |color| color.0)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_property_text(
    properties: P565Properties,
    name: *const c_char,
    if_missing: *const c_char,
) -> *const c_char {
    // SAFETY: C's promise.
    let name = unsafe { text("p565_property_text", name) };
    open("p565_property_text", &properties).text(&name).map_or(if_missing, c_text)
}

/// Of a class, or of a list, whose items are named "0", "1" and so on. There are none if it is missing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_property_members(properties: P565Properties, name: *const c_char) -> P565Properties {
    // SAFETY: C's promise.
    let name = unsafe { text("p565_property_members", name) };
    match open("p565_property_members", &properties).get(&name) {
        Some(Value::Class(members)) => seal(members),
        Some(_) => refuse("p565_property_members", format_args!("{name:?} is neither a class nor a list")),
        None => P565Properties::NONE,
    }
}
