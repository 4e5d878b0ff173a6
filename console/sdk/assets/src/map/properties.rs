//! Custom properties.

use std::collections::BTreeMap;
use tiled::PropertyValue;

/// Stands in, as a file's name, for a colour that is not set.
pub(super) const UNSET: &str = "?unset";

pub type Properties = BTreeMap<String, Value>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i32),
    Float(f32),
    Text(String),
    Color(u16),
    Class(Properties),
    List(Vec<Value>),
}

/// Each source overrides those before it.
pub(super) fn merged(sources: &[&tiled::Properties]) -> Properties {
    let all: BTreeMap<_, _> = sources.iter().copied().flatten().collect();
    all.into_iter().filter_map(|(name, source)| Some((name.clone(), value(source)?))).collect()
}

fn value(source: &PropertyValue) -> Option<Value> {
    Some(match source {
        PropertyValue::BoolValue(flag) => Value::Bool(*flag),
        PropertyValue::IntValue(number) => Value::Int(*number),
        PropertyValue::ObjectValue(id) => Value::Int(*id as i32),
        PropertyValue::FloatValue(number) => Value::Float(*number),
        PropertyValue::FileValue(name) if name == UNSET => return None,
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => Value::Text(text.replace("\r\n", "\n")),
        PropertyValue::ColorValue(color) => Value::Color(super::color(*color)),
        PropertyValue::ClassValue { properties, .. } => Value::Class(merged(&[properties])),
        PropertyValue::ListValue(items) => Value::List(items.iter().filter_map(value).collect()),
    })
}
