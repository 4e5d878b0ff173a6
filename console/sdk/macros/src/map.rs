//! A map, as code. Pixels are in `const` items, so that the linker keeps one copy for all the maps that share them.

use crate::pictures::array;
use pocket565_assets::Files;
use pocket565_assets::map::*;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::collections::HashMap;
use std::path::Path;

pub fn expand(path: &Path, files: &mut Files) -> anyhow::Result<TokenStream> {
    let map = read(path, files)?;
    let Map { bounds: Bounds { x, y, width, height }, tile_width, tile_height, .. } = map;
    let mut writer = Writer { tile_width, tile_height, items: Vec::new(), known_details: HashMap::new() };
    let sets = writer.list(&map.sets, Writer::tile_set);
    let layers = writer.list(&map.layers, Writer::layer);
    let background = match map.background {
        Some(color) => quote!(::core::option::Option::Some(Color(#color))),
        None => quote!(::core::option::Option::None),
    };
    let properties = properties(&map.properties);
    let items = writer.items;
    Ok(quote!({
        #(#items)*
        static SETS: &[TileSet] = #sets;
        static LAYERS: &[LayerData] = #layers;
        Map {
            x: #x, y: #y, width: #width, height: #height, tile_width: #tile_width, tile_height: #tile_height,
            background: #background, properties: #properties, layers: LAYERS, sets: SETS,
        }
    }))
}

struct Writer {
    tile_width: i32,
    tile_height: i32,
    items: Vec<TokenStream>,
    /// Most tiles have the same details as many others.
    known_details: HashMap<String, TokenStream>,
}

impl Writer {
    fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T) -> TokenStream) -> TokenStream {
        let items = items.iter().map(|item| write(self, item));
        quote!(&[#(#items),*])
    }

    fn constant(&mut self, its_type: TokenStream, value: TokenStream) -> TokenStream {
        let name = format_ident!("PART_{}", self.items.len());
        self.items.push(quote!(const #name: &#its_type = &#value;));
        quote!(#name)
    }

    fn pixels(&mut self, pixels: &[u16]) -> TokenStream {
        self.constant(quote!([Color]), array(pixels, quote!(Color)))
    }

    fn tile_set(&mut self, set: &TileSet) -> TokenStream {
        let TileSet { name, first, offset_x, offset_y, overhang, .. } = set;
        let pixels = self.pixels(&set.pixels);
        let tiles = self.list(&set.tiles, Self::tile);
        let Self { tile_width, tile_height, .. } = self;
        quote!(TileSet {
            name: #name, first: #first, pixels: #pixels, offset_x: #offset_x, offset_y: #offset_y, overhang: #overhang,
            cell_width: #tile_width, cell_height: #tile_height, tiles: #tiles,
        })
    }

    fn tile(&mut self, Tile { id, start, width, height, details }: &Tile) -> TokenStream {
        let class = &details.class;
        let properties = properties(&details.properties);
        let shapes = details.shapes.iter().map(object);
        let frames = details
            .frames
            .iter()
            .map(|AnimationFrame { index, end }| quote!(AnimationFrame { index: #index, end: #end }));
        let details = quote!(Details { class: #class, properties: #properties, shapes: &[#(#shapes),*], frames: &[#(#frames),*] });
        let key = details.to_string();
        if !self.known_details.contains_key(&key) {
            let name = self.constant(quote!(Details), details);
            self.known_details.insert(key.clone(), name);
        }
        let details = &self.known_details[&key];
        quote!(TileData { id: #id, start: #start, width: #width, height: #height, details: #details })
    }

    fn layer(&mut self, layer: &Layer) -> TokenStream {
        let Layer { name, is_visible, tint, .. } = layer;
        let properties = properties(&layer.properties);
        let across = placement(&layer.across);
        let down = placement(&layer.down);
        let opacity = float(layer.opacity);
        let content = self.content(&layer.content);
        quote!(LayerData {
            name: #name, properties: #properties, is_visible: #is_visible, across: #across, down: #down,
            tint: Color(#tint), opacity: #opacity, content: #content,
        })
    }

    fn content(&mut self, content: &Content) -> TokenStream {
        match content {
            Content::Tiles(Tiles { columns, rows, overhang, cells }) => {
                let cells = self.constant(quote!([u16]), array(cells, quote!(u16)));
                let Self { tile_width, tile_height, .. } = self;
                quote!(Content::Tiles(Tiles {
                    sets: SETS, overhang: #overhang, cells: #cells,
                    columns: Axis { count: #columns, size: #tile_width }, rows: Axis { count: #rows, size: #tile_height },
                }))
            }
            Content::Objects { all, drawn } => {
                let all = all.iter().map(object);
                quote!(Content::Objects { all: &[#(#all),*], drawn: &[#(#drawn),*] })
            }
            Content::Image { pixels, width, repeats_across, repeats_down } => {
                let pixels = self.pixels(pixels);
                quote!(Content::Image { grid: Grid::new(#pixels, #width), repeats_across: #repeats_across, repeats_down: #repeats_down })
            }
            Content::Group(members) => {
                let members = self.list(members, Self::layer);
                quote!(Content::Group(#members))
            }
        }
    }
}

fn placement(placement: &Placement) -> TokenStream {
    let offset = placement.offset;
    let parallax = float(placement.parallax);
    let origin = float(placement.parallax_origin);
    quote!(Placement { offset: #offset, parallax: #parallax, parallax_origin: #origin })
}

fn object(object: &Object) -> TokenStream {
    let Object { id, name, class, x, y, width, height, is_visible, .. } = object;
    let points = |points: &[[i32; 2]]| {
        let points = points.iter().map(|[x, y]| quote!((#x, #y)));
        quote!(&[#(#points),*])
    };
    let shape = match &object.shape {
        Shape::Rectangle => quote!(Rectangle),
        Shape::Ellipse => quote!(Ellipse),
        Shape::Capsule => quote!(Capsule),
        Shape::Point => quote!(Point),
        Shape::Polygon(corners) => variant(quote!(Polygon), points(corners)),
        Shape::Polyline(corners) => variant(quote!(Polyline), points(corners)),
        Shape::Text(text) => quote!(Text(#text)),
        Shape::Tile(cell) => quote!(Tile(tile(SETS, #cell, 0, 0))),
    };
    let rotation = float(object.rotation);
    let opacity = float(object.opacity);
    let properties = properties(&object.properties);
    quote!(Object {
        id: #id, name: #name, class: #class, x: #x, y: #y, width: #width, height: #height, rotation: #rotation,
        opacity: #opacity, is_visible: #is_visible, shape: Shape::#shape, properties: #properties,
    })
}

fn properties(properties: &Properties) -> TokenStream {
    let names = properties.keys();
    let values = properties.values().map(value);
    quote!(Properties { all: &[#((#names, #values)),*] })
}

fn value(property: &Value) -> TokenStream {
    match property {
        Value::Bool(flag) => quote!(Value::Bool(#flag)),
        Value::Int(number) => quote!(Value::Int(#number)),
        Value::Float(number) => variant(quote!(Value::Float), float(*number)),
        Value::Text(text) => quote!(Value::Text(#text)),
        Value::Color(color) => quote!(Value::Color(Color(#color))),
        Value::Class(members) => variant(quote!(Value::Class), properties(members)),
        Value::List(items) => {
            let items = items.iter().map(value);
            quote!(Value::List(&[#(#items),*]))
        }
    }
}

fn variant(name: TokenStream, content: TokenStream) -> TokenStream {
    quote!(#name(#content))
}

/// By its bits, since infinity has no literal and clippy objects to a literal that is near π.
fn float(number: f32) -> TokenStream {
    let bits = number.to_bits();
    quote!(f32::from_bits(#bits))
}
