//! Coercing to and from the types of serde_json.

use serde_json::{Map, Value as Json};

use super::{Coercion, is_sequence};
use crate::base::prelude::*;
use crate::{Any, Kind, Result, Type, Value};

impl Coercion {
    /// The JSON value that stands for nil, a scalar, a list or a map.
    pub(super) fn json(&mut self, value: Value<'_>) -> Result<Any<'static>> {
        let target = Type::of::<Json>();
        let content = match value.kind() {
            _ if value.is_nil() => return Ok(Any::new(Json::Null)),
            Kind::Option | Kind::Interface => return self.coerce(value.elem()?, target),
            Kind::Pointer if !value.ty().is_weak() => return self.coerce(value.elem()?, target),
            Kind::Map => self.coerce(value, Type::of::<Map<String, Json>>())?,
            kind if is_sequence(kind) => self.coerce(value, Type::of::<Vec<Json>>())?,
            _ => return value.convert(target),
        };
        // The content moves, so that nested lists are not copied once for each level.
        Ok(Any::new(match content.downcast::<Vec<Json>>() {
            Ok(array) => Json::Array(array),
            Err(object) => Json::Object(object.assert()?),
        }))
    }
}

/// The integer or the float in a `serde_json::Number`.
pub(super) fn number(value: &Value<'_>) -> Option<Any<'static>> {
    let number = value.downcast_ref::<serde_json::Number>()?;
    let plain = match number.as_i128() {
        Some(integer) => Any::new(integer),
        None => Any::new(number.as_f64()?),
    };
    Some(if value.is_redacted() {
        plain.into_redacted()
    } else {
        plain
    })
}
