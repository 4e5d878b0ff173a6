//! Unpacks a map. Fields are read in the order in which they are written here.

use super::{Reader, grid, keep};
use pocket565_sdk::built::*;

pub fn map(reader: &mut Reader) -> Map {
    let tile_width = reader.signed();
    let tile_height = reader.signed();
    let sets = reader.list(|reader| tile_set(reader, tile_width, tile_height));
    let context = Context { sets, tile_width, tile_height };
    Map {
        x: reader.signed(),
        y: reader.signed(),
        width: reader.signed(),
        height: reader.signed(),
        tile_width,
        tile_height,
        background: reader.list(Reader::color).first().copied(),
        properties: properties(reader),
        layers: reader.list(|reader| layer(reader, context)),
        sets,
    }
}

#[derive(Clone, Copy)]
struct Context {
    sets: &'static [TileSet],
    tile_width: i32,
    tile_height: i32,
}

fn tile_set(reader: &mut Reader, cell_width: i32, cell_height: i32) -> TileSet {
    TileSet {
        name: reader.text(),
        first: reader.number() as u16,
        pixels: reader.pixels(),
        offset_x: reader.signed(),
        offset_y: reader.signed(),
        overhang: reader.signed(),
        cell_width,
        cell_height,
        tiles: reader.list(tile_data),
    }
}

fn tile_data(reader: &mut Reader) -> TileData {
    TileData {
        id: reader.number(),
        start: reader.signed(),
        width: reader.number() as u16,
        height: reader.number() as u16,
        details: keep(Details {
            class: reader.text(),
            properties: properties(reader),
            shapes: reader.list(|reader| object(reader, &[])),
            frames: reader.list(|reader| AnimationFrame {
                index: reader.size(),
                end: u64::from(reader.number()) << 32 | u64::from(reader.number()),
            }),
        }),
    }
}

fn layer(reader: &mut Reader, context: Context) -> LayerData {
    LayerData {
        name: reader.text(),
        properties: properties(reader),
        is_visible: reader.flag(),
        across: placement(reader),
        down: placement(reader),
        tint: reader.color(),
        opacity: reader.float(),
        content: content(reader, context),
    }
}

fn placement(reader: &mut Reader) -> Placement {
    Placement { offset: reader.signed(), parallax: reader.float(), parallax_origin: reader.float() }
}

fn content(reader: &mut Reader, context: Context) -> Content {
    match reader.tag() {
        b"tile" => Content::Tiles(Tiles {
            sets: context.sets,
            columns: Axis { count: reader.signed(), size: context.tile_width },
            rows: Axis { count: reader.signed(), size: context.tile_height },
            overhang: reader.signed(),
            cells: reader.array(),
        }),
        b"objs" => Content::Objects {
            all: reader.list(|reader| object(reader, context.sets)),
            drawn: reader.list(Reader::size),
        },
        b"imag" => Content::Image { grid: grid(reader), repeats_across: reader.flag(), repeats_down: reader.flag() },
        _ => Content::Group(reader.list(|reader| layer(reader, context))),
    }
}

fn object(reader: &mut Reader, sets: &'static [TileSet]) -> Object {
    Object {
        id: reader.signed(),
        name: reader.text(),
        class: reader.text(),
        x: reader.signed(),
        y: reader.signed(),
        width: reader.signed(),
        height: reader.signed(),
        rotation: reader.float(),
        opacity: reader.float(),
        is_visible: reader.flag(),
        properties: properties(reader),
        shape: shape(reader, sets),
    }
}

fn shape(reader: &mut Reader, sets: &'static [TileSet]) -> Shape {
    let point = |reader: &mut Reader| (reader.signed(), reader.signed());
    match reader.tag() {
        b"rect" => Shape::Rectangle,
        b"elli" => Shape::Ellipse,
        b"caps" => Shape::Capsule,
        b"poin" => Shape::Point,
        b"gon " => Shape::Polygon(reader.list(point)),
        b"line" => Shape::Polyline(reader.list(point)),
        b"text" => Shape::Text(reader.text()),
        _ => Shape::Tile(tile(sets, reader.number() as u16, 0, 0)),
    }
}

fn properties(reader: &mut Reader) -> Properties {
    Properties { all: reader.list(|reader| (reader.text(), value(reader))) }
}

fn value(reader: &mut Reader) -> Value {
    match reader.tag() {
        b"bool" => Value::Bool(reader.flag()),
        b"int " => Value::Int(reader.signed()),
        b"real" => Value::Float(reader.float()),
        b"text" => Value::Text(reader.text()),
        b"colr" => Value::Color(reader.color()),
        _ => Value::Class(properties(reader)),
    }
}
