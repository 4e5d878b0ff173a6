//! Packs assets as bytes for the C interface to unpack. `console/sdk/c/src/load` is the other half, and changing
//! either takes a new [`FORMAT`].

use pocket565_assets::font::Face;
use pocket565_assets::map::{Content, Layer, Map, Object, Placement, Properties, Shape, Tile, TileSet, Value};
use pocket565_assets::song::{Instrument, Score, Wave};
use std::collections::HashMap;

pub const FORMAT: u32 = 1;

/// All of a cart's assets.
#[derive(Default)]
pub struct Pack {
    pub bytes: Vec<u8>,
    /// Where each picture is, so that none is there twice.
    known_pixels: HashMap<Vec<u16>, usize>,
}

/// One asset. Every item in it starts at a multiple of four.
pub struct Writer<'a> {
    pack: &'a mut Pack,
    bytes: Vec<u8>,
}

impl Pack {
    /// Returns where it starts.
    pub fn add(&mut self, write: impl FnOnce(&mut Writer)) -> usize {
        let mut writer = Writer { pack: self, bytes: Vec::new() };
        write(&mut writer);
        let bytes = writer.bytes;
        self.bytes.extend(&bytes);
        self.bytes.len() - bytes.len()
    }
}

impl Writer<'_> {
    fn tag(&mut self, tag: &[u8; 4]) -> &mut Self {
        self.bytes.extend(tag);
        self
    }

    /// Only the low 32 bits.
    fn number(&mut self, number: impl Into<i64>) -> &mut Self {
        self.tag(&(number.into() as u32).to_le_bytes())
    }

    fn size(&mut self, size: usize) -> &mut Self {
        self.number(size as u32)
    }

    fn float(&mut self, number: f32) -> &mut Self {
        self.number(number.to_bits())
    }

    fn array(&mut self, bytes: &[u8]) -> &mut Self {
        self.size(bytes.len());
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.array(&[text.as_bytes(), b"\0"].concat())
    }

    fn pixels(&mut self, pixels: &[u16]) -> &mut Self {
        if !self.pack.known_pixels.contains_key(pixels) {
            let start = self.pack.add(|writer| _ = writer.array(bytemuck::cast_slice(pixels)));
            self.pack.known_pixels.insert(pixels.into(), start);
        }
        self.size(self.pack.known_pixels[pixels])
    }

    fn list<T>(&mut self, items: &[T], write: impl for<'w> Fn(&'w mut Self, &T) -> &'w mut Self) -> &mut Self {
        items.iter().fold(self.size(items.len()), write)
    }

    /// The pixels are padded already.
    pub fn sprite(&mut self, pixels: &[u16], width: usize) -> &mut Self {
        self.pixels(pixels).size(width)
    }

    pub fn font(&mut self, face: &Face, width: usize, height: usize) -> &mut Self {
        self.size(width).size(height).array(&face.columns);
        self.list(&face.runs, |writer, run| writer.number(u32::from(run.first)).number(run.count))
    }

    pub fn song(&mut self, score: &Score) -> &mut Self {
        let instruments = score.instruments();
        self.list(&instruments, Self::instrument).list(&score.voices, |writer, notes| {
            writer.list(notes, |writer, note| {
                let instrument = instruments.partition_point(|other| *other < note.instrument);
                writer.number(note.start).number(note.length).number(note.step).size(instrument)
            })
        });
        self.number(score.loop_start).number(score.end)
    }

    fn instrument(&mut self, instrument: &Instrument) -> &mut Self {
        let Instrument { wave, pulse_width, volume, attack, decay, sustain, release } = *instrument;
        let wave = match wave {
            Wave::Square => 0,
            Wave::Triangle => 1,
            Wave::Noise => 2,
        };
        self.number(pulse_width)
            .number(wave)
            .number(volume)
            .number(attack)
            .number(decay)
            .number(sustain)
            .number(release)
    }

    pub fn map(&mut self, map: &Map) -> &mut Self {
        self.number(map.tile_width).number(map.tile_height).list(&map.sets, Self::tile_set);
        self.number(map.bounds.x).number(map.bounds.y).number(map.bounds.width).number(map.bounds.height);
        self.list(map.background.as_slice(), |writer, &color| writer.number(color));
        self.properties(&map.properties).list(&map.layers, Self::layer)
    }

    fn tile_set(&mut self, set: &TileSet) -> &mut Self {
        self.text(&set.name).number(set.first).pixels(&set.pixels);
        self.number(set.offset_x).number(set.offset_y).number(set.overhang).list(&set.tiles, Self::tile)
    }

    fn tile(&mut self, Tile { id, start, width, height, details }: &Tile) -> &mut Self {
        self.number(*id).number(*start).number(*width).number(*height);
        self.text(&details.class).properties(&details.properties).list(&details.shapes, Self::object);
        self.list(&details.frames, |writer, frame| {
            writer.size(frame.index).number((frame.end >> 32) as u32).number(frame.end as u32)
        })
    }

    fn layer(&mut self, layer: &Layer) -> &mut Self {
        self.text(&layer.name).properties(&layer.properties).number(layer.is_visible);
        self.placement(&layer.across).placement(&layer.down).number(layer.tint).float(layer.opacity);
        match &layer.content {
            Content::Tiles(tiles) => {
                self.tag(b"tile").number(tiles.columns).number(tiles.rows).number(tiles.overhang);
                self.array(bytemuck::cast_slice(&tiles.cells))
            }
            Content::Objects { all, drawn } => {
                self.tag(b"objs").list(all, Self::object).list(drawn, |writer, &index| writer.size(index))
            }
            Content::Image { pixels, width, repeats_across, repeats_down } => {
                self.tag(b"imag").sprite(pixels, *width).number(*repeats_across).number(*repeats_down)
            }
            Content::Group(members) => self.tag(b"grp ").list(members, Self::layer),
        }
    }

    fn placement(&mut self, placement: &Placement) -> &mut Self {
        self.number(placement.offset).float(placement.parallax).float(placement.parallax_origin)
    }

    fn object(&mut self, object: &Object) -> &mut Self {
        self.number(object.id).text(&object.name).text(&object.class);
        self.number(object.x).number(object.y).number(object.width).number(object.height);
        self.float(object.rotation).float(object.opacity).number(object.is_visible).properties(&object.properties);
        match &object.shape {
            Shape::Rectangle => self.tag(b"rect"),
            Shape::Ellipse => self.tag(b"elli"),
            Shape::Capsule => self.tag(b"caps"),
            Shape::Point => self.tag(b"poin"),
            Shape::Polygon(points) => self.tag(b"gon ").list(points, Self::point),
            Shape::Polyline(points) => self.tag(b"line").list(points, Self::point),
            Shape::Text(text) => self.tag(b"text").text(text),
            Shape::Tile(cell) => self.tag(b"tile").number(*cell),
        }
    }

    fn point(&mut self, &[x, y]: &[i32; 2]) -> &mut Self {
        self.number(x).number(y)
    }

    fn properties(&mut self, properties: &Properties) -> &mut Self {
        self.list(&Vec::from_iter(properties), |writer, (name, value)| writer.text(name).value(value))
    }

    fn value(&mut self, value: &Value) -> &mut Self {
        match value {
            Value::Bool(flag) => self.tag(b"bool").number(*flag),
            Value::Int(number) => self.tag(b"int ").number(*number),
            Value::Float(number) => self.tag(b"real").float(*number),
            Value::Text(text) => self.tag(b"text").text(text),
            Value::Color(color) => self.tag(b"colr").number(*color),
            Value::Class(members) => self.tag(b"memb").properties(members),
            // C reads a list as a class whose members are numbered.
            Value::List(items) => {
                let members = items.iter().enumerate().map(|(index, item)| (index.to_string(), item.clone()));
                self.tag(b"memb").properties(&members.collect())
            }
        }
    }
}
