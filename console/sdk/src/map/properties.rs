//! Custom properties.

use super::find::are_equal;
use crate::{Color, message::Message};

/// The custom properties of a map, a layer, a tile or an object.
///
/// ```
/// # use pocket565_sdk::*; const LEVEL: Map = include_map!("../../examples/lamplight/level.tmx");
/// let speed = LEVEL.objects("enemies")[0].properties.float("speed").unwrap_or(1.0);
/// assert!(LEVEL.tile("tiles", 0).properties.flag("solid"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Properties {
    /// Each name and its value, by name.
    pub all: &'static [(&'static str, Value)],
}

/// A property's value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Value {
    Bool(bool),
    /// Also the `id` of an object that a property points to.
    Int(i32),
    Float(f32),
    /// Also a file's path.
    Text(&'static str),
    Color(Color),
    Class(Properties),
    List(&'static [Value]),
}

impl Properties {
    /// The property of this name, whatever its type.
    pub const fn get(self, name: &str) -> Option<Value> {
        let mut rest = self.all;
        while let [(own_name, value), after @ ..] = rest {
            if are_equal(own_name.as_bytes(), name.as_bytes()) {
                return Some(*value);
            }
            rest = after;
        }
        None
    }

    /// Whether a `bool` is there and ticked. Like the methods below, it panics if the property has another type.
    #[track_caller]
    pub const fn flag(self, name: &str) -> bool {
        match self.get(name) {
            Some(Value::Bool(flag)) => flag,
            Some(_) => wrong_type(name, "bool"),
            None => false,
        }
    }

    /// An `int`.
    #[track_caller]
    pub const fn int(self, name: &str) -> Option<i32> {
        match self.get(name) {
            Some(Value::Int(number)) => Some(number),
            Some(_) => wrong_type(name, "int"),
            None => None,
        }
    }

    /// A `float` or an `int`.
    #[track_caller]
    pub const fn float(self, name: &str) -> Option<f32> {
        match self.get(name) {
            Some(Value::Float(number)) => Some(number),
            Some(Value::Int(number)) => Some(number as f32),
            Some(_) => wrong_type(name, "float"),
            None => None,
        }
    }

    /// A `string` or a `file`.
    #[track_caller]
    pub const fn text(self, name: &str) -> Option<&'static str> {
        match self.get(name) {
            Some(Value::Text(text)) => Some(text),
            Some(_) => wrong_type(name, "string"),
            None => None,
        }
    }

    /// A `color`, without its alpha.
    #[track_caller]
    pub const fn color(self, name: &str) -> Option<Color> {
        match self.get(name) {
            Some(Value::Color(color)) => Some(color),
            Some(_) => wrong_type(name, "color"),
            None => None,
        }
    }
}

/// Tiled makes each new property a string, which is easy to leave as it is.
#[cold]
#[track_caller]
const fn wrong_type(name: &str, wanted: &str) -> ! {
    Message::new("the property \"")
        .text(name)
        .text("\" is not of type ")
        .text(wanted)
        .text("; convert it in Tiled")
        .panic()
}
