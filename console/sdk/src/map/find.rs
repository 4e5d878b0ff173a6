//! Finding things by name. These are `const`, so that a misspelt name in a `const` is a compile error.

use super::layer::{Content, LayerData};
use super::tile::{Cell, TileSet};
use super::{Object, Tile};
use crate::message::Message;

/// A path is a layer's name, after those of any groups around it, as in `backdrop/sky`.
pub const fn layer(layers: &'static [LayerData], path: &[u8]) -> Option<&'static LayerData> {
    let mut rest = layers;
    while let [layer, after @ ..] = rest {
        if are_equal(layer.name.as_bytes(), path) {
            return Some(layer);
        }
        rest = after;
    }
    rest = layers;
    while let [group, after @ ..] = rest {
        if let Content::Group(members) = group.content {
            let inner_path = match path.split_at_checked(group.name.len()) {
                Some((name, [b'/', inner @ ..])) if are_equal(name, group.name.as_bytes()) => inner,
                _ => path,
            };
            if let Some(layer) = layer(members, inner_path) {
                return Some(layer);
            }
        }
        rest = after;
    }
    None
}

pub const fn object(mut layers: &'static [LayerData], name: &str) -> Option<&'static Object> {
    while let [layer, after @ ..] = layers {
        if let Content::Objects { mut all, .. } = layer.content {
            while let [object, after @ ..] = all {
                if are_equal(object.name.as_bytes(), name.as_bytes()) {
                    return Some(object);
                }
                all = after;
            }
        } else if let Content::Group(members) = layer.content
            && let Some(object) = object(members, name)
        {
            return Some(object);
        }
        layers = after;
    }
    None
}

#[track_caller]
pub const fn tile(sets: &'static [TileSet], name: &str, id: u32) -> Tile {
    let mut rest = sets;
    while let [set, after @ ..] = rest {
        if are_equal(set.name.as_bytes(), name.as_bytes()) {
            // IDs rise, but may skip.
            let mut end = if (id as usize) < set.tiles.len() { id as usize + 1 } else { set.tiles.len() };
            while end > 0 {
                end -= 1;
                if set.tiles[end].id == id {
                    return super::tile::tile(sets, set.first + end as Cell, 0, 0);
                }
            }
        }
        rest = after;
    }
    Message::new("the map has no tile ").number(id as usize).text(" in a tile set \"").text(name).text("\"").panic()
}

#[track_caller]
pub const fn missing(kind: &str, name: &str) -> ! {
    Message::new("the map has no ").text(kind).text(" named \"").text(name).text("\"").panic()
}

pub const fn are_equal(a: &[u8], b: &[u8]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let mut index = 0;
    while index < a.len() && a[index] == b[index] {
        index += 1;
    }
    index == a.len()
}
