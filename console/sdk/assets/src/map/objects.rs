//! Objects. Tiled turns each about the point that it is placed by; here all are placed by their top left corner and
//! turned about their centre, as sprites are.

use super::tile_sets::{Cell, Flips};
use super::{Converter, Properties, pixels, properties::merged};
use anyhow::{Result, ensure};
use tiled::{ObjectAlignment, ObjectShape};

pub struct Object {
    pub id: i32,
    pub name: String,
    pub class: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub rotation: f32,
    pub opacity: f32,
    pub is_visible: bool,
    pub shape: Shape,
    pub properties: Properties,
}

pub enum Shape {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Vec<[i32; 2]>),
    Polyline(Vec<[i32; 2]>),
    Text(String),
    Tile(Cell),
}

impl Object {
    /// Any but a tile. `offset` is its layer's.
    pub(super) fn plain(source: &tiled::ObjectData, offset: [f32; 2]) -> Result<Self> {
        let points = |points: &[(f32, f32)]| -> Result<Vec<_>> {
            let in_map = points.iter().map(|&(x, y)| turned(source, offset, [x, y]));
            in_map.map(|[x, y]| Ok([pixels(x)?, pixels(y)?])).collect()
        };
        let (shape, size) = match &source.shape {
            ObjectShape::Rect { width, height } => (Shape::Rectangle, [*width, *height]),
            ObjectShape::Ellipse { width, height } => (Shape::Ellipse, [*width, *height]),
            ObjectShape::Capsule { width, height } => (Shape::Capsule, [*width, *height]),
            ObjectShape::Text { text, width, height, .. } => {
                (Shape::Text(text.replace("\r\n", "\n")), [*width, *height])
            }
            ObjectShape::Point(..) => (Shape::Point, [0.0; 2]),
            ObjectShape::Polygon { points: corners } => (Shape::Polygon(points(corners)?), [0.0; 2]),
            ObjectShape::Polyline { points: corners } => (Shape::Polyline(points(corners)?), [0.0; 2]),
        };
        let mut object = Self::placed(source, offset, shape, size, [0.0; 2])?;
        if let Shape::Polygon(points) | Shape::Polyline(points) = &object.shape {
            let on = |axis: usize| points.iter().map(move |point| point[axis]);
            [object.x, object.y] = [0, 1].map(|axis| on(axis).min().unwrap_or(0));
            object.width = on(0).max().unwrap_or(0) - object.x;
            object.height = on(1).max().unwrap_or(0) - object.y;
            object.rotation = 0.0;
        }
        Ok(object)
    }

    /// `corner` is from the point that it is placed by to its top left corner, before it is turned.
    fn placed(
        source: &tiled::ObjectData,
        offset: [f32; 2],
        shape: Shape,
        size: [f32; 2],
        corner: [f32; 2],
    ) -> Result<Self> {
        let [width, height] = size;
        let [corner_x, corner_y] = corner;
        let [center_x, center_y] = turned(source, offset, [corner_x + width / 2.0, corner_y + height / 2.0]);
        Ok(Self {
            id: source.id() as i32,
            name: source.name.clone(),
            class: source.user_type.clone(),
            x: pixels(center_x - width / 2.0)?,
            y: pixels(center_y - height / 2.0)?,
            width: pixels(width)?,
            height: pixels(height)?,
            rotation: source.rotation.to_radians(),
            opacity: source.opacity,
            is_visible: source.visible,
            shape,
            properties: merged(&[&source.properties]),
        })
    }
}

/// Where a point of the object is in the map.
fn turned(source: &tiled::ObjectData, [offset_x, offset_y]: [f32; 2], [x, y]: [f32; 2]) -> [f32; 2] {
    let (sine, cosine) = f64::from(source.rotation).to_radians().sin_cos();
    let (sine, cosine) = (sine as f32, cosine as f32);
    [offset_x + source.x + (x * cosine - y * sine), offset_y + source.y + (x * sine + y * cosine)]
}

impl<'a> Converter<'a> {
    pub(super) fn object(&mut self, source: &tiled::Object<'a>, offset: [f32; 2]) -> Result<Object> {
        let Some(placed) = source.get_tile() else { return Object::plain(source, offset) };
        let is_mirrored_by_size =
            matches!(source.shape, ObjectShape::Rect { width, height } if width < 0.0 || height < 0.0);
        ensure!(
            !placed.flip_d && !is_mirrored_by_size,
            "a diagonal flip or a negative size is not supported; turn or flip it in Tiled"
        );
        let source_set = placed.get_tileset();
        let index = self.set_index(source_set)?;
        let set = &self.sets[index];
        let tile = &set.tiles[set.index_of(placed.id())?];
        let cell = set.cell(placed.id(), Flips { across: placed.flip_h, down: placed.flip_v, diagonal: false })?;

        let [tile_width, tile_height] = [tile.width, tile.height].map(f32::from);
        let [width, height] = match source.shape {
            ObjectShape::Rect { width, height } if width > 0.0 && height > 0.0 => [width, height],
            _ => [tile_width, tile_height],
        };
        let [share_x, share_y] = anchor(source_set.object_alignment);
        let corner_x = width * (set.offset_x as f32 / tile_width - share_x);
        let corner_y = height * (set.offset_y as f32 / tile_height - share_y);
        let mut object = Object::placed(source, offset, Shape::Tile(cell), [width, height], [corner_x, corner_y])?;
        if object.class.is_empty() {
            object.class = tile.details.class.clone();
        }
        object.properties = tile.details.properties.clone().into_iter().chain(object.properties).collect();
        Ok(object)
    }
}

/// The point that a tile is placed by, as shares of its width and its height.
fn anchor(alignment: ObjectAlignment) -> [f32; 2] {
    match alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}
