//! Small schemas, and ways to combine them.

use schemars::{Schema, json_schema};
use serde_json::{Map, Number, Value};

/// The least number that rounds to infinity as an `f32`. The greatest `f32` is no use as a bound,
/// since its shortest decimal form is a little greater than it.
const F32_OVERFLOW: f64 = 3.402_823_567_797_336_6e38;

pub(super) fn anything() -> Schema {
    json_schema!({})
}

pub(super) fn null() -> Schema {
    json_schema!({"type": "null"})
}

pub(super) fn integer(min: i128, max: u128, nonzero: bool) -> Schema {
    // serde_json holds a number of more than 64 bits only as a float.
    let minimum = Number::from_i128(min).map_or(Value::from(min as f64), Value::from);
    let maximum = Number::from_u128(max).map_or(Value::from(max as f64), Value::from);
    let mut schema = json_schema!({"type": "integer", "minimum": minimum, "maximum": maximum});
    if nonzero && min == 0 {
        schema.insert("minimum".to_owned(), 1.into());
    } else if nonzero {
        schema.insert("not".to_owned(), json_schema!({"const": 0}).into());
    }
    schema
}

pub(super) fn float(max: f64) -> Schema {
    if max == f64::MAX {
        return json_schema!({"type": "number"});
    }
    json_schema!({
        "type": "number",
        "exclusiveMinimum": -F32_OVERFLOW,
        "exclusiveMaximum": F32_OVERFLOW,
    })
}

pub(super) fn character() -> Schema {
    json_schema!({"type": "string", "minLength": 1, "maxLength": 1})
}

pub(crate) fn nullable(schema: Schema) -> Schema {
    any_of(vec![schema, null()])
}

pub(super) fn any_of(mut alternatives: Vec<Schema>) -> Schema {
    match alternatives.len() {
        0 => json_schema!({"not": {}}),
        1 => alternatives.remove(0),
        _ => json_schema!({"anyOf": alternatives}),
    }
}

pub(super) fn list(element: Schema) -> Schema {
    json_schema!({"type": "array", "items": element})
}

pub(super) fn array(element: Schema, len: usize) -> Schema {
    json_schema!({"type": "array", "items": element, "minItems": len, "maxItems": len})
}

/// An array with exactly these elements.
pub(super) fn tuple(elements: Vec<Schema>) -> Schema {
    let len = elements.len();
    let mut schema = json_schema!({"type": "array", "minItems": len, "maxItems": len});
    // The keyword may not be empty.
    if len > 0 {
        let elements = elements.into_iter().map(Value::from).collect();
        schema.insert("prefixItems".to_owned(), elements);
    }
    schema
}

/// The properties of an object, as they are gathered.
#[derive(Default)]
pub(super) struct Properties {
    schemas: Map<String, Value>,
    required: Vec<String>,
}

impl Properties {
    pub(super) fn add(&mut self, name: &str, schema: Schema, is_required: bool) {
        self.schemas.insert(name.to_owned(), schema.into());
        if is_required {
            self.required.push(name.to_owned());
        }
    }

    /// An object that may have other properties too.
    pub(super) fn into_open_object(self) -> Schema {
        let mut schema = json_schema!({"type": "object", "properties": self.schemas});
        if !self.required.is_empty() {
            schema.insert("required".to_owned(), self.required.into());
        }
        schema
    }

    /// An object that has no other properties.
    pub(super) fn into_closed_object(self) -> Schema {
        let mut schema = self.into_open_object();
        schema.insert("additionalProperties".to_owned(), false.into());
        schema
    }
}

/// An object whose only property is `name`.
pub(super) fn only_property(name: &str, schema: Schema) -> Schema {
    let mut properties = Properties::default();
    properties.add(name, schema, true);
    properties.into_closed_object()
}

/// Gives the schema a doc comment, if there is one, as its description.
pub(super) fn described(mut schema: Schema, doc: &str) -> Schema {
    if !doc.is_empty() {
        schema.insert("description".to_owned(), doc.into());
    }
    schema
}
