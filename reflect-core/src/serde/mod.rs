//! Any serde format for any [`GoType`](crate::GoType), driven by tags as Go's `encoding/json` is.
//!
//! [`Encode`] makes a [`Value`] serialisable. A [`Decoder`] makes a new value, merges into one that
//! exists, or calls a method with arguments from data. Each takes the key of the tags to follow,
//! such as `"json"`, which says nothing about the format. [`wire`] describes what they write.
//!
//! Call `strict()` on both. Without it they guess as Go does: they pass over unknown keys, match
//! names in any case, fill in absent fields, and ignore `#[serde(...)]` attributes.
//!
//! ```
//! use gotype::serde::Decoder;
//! use gotype::{GoType, value_of};
//! use serde::de::value::{Error, MapDeserializer};
//!
//! #[derive(GoType)]
//! struct Server {
//!     #[go(tag(json = "name,omitempty"))]
//!     pub host: String,
//!     pub port: u16,
//! }
//!
//! let decoder = Decoder::new("json").strict();
//! let mut server = Server { host: "db".into(), port: 80 };
//! let input = |port: u32| MapDeserializer::<_, Error>::new([("port", port)].into_iter());
//! decoder.decode_into(value_of(&mut server), input(8080))?;
//! assert_eq!((server.host.as_str(), server.port), ("db", 8080));
//!
//! let error = decoder.decode_into(value_of(&mut server), input(70000)).unwrap_err();
//! assert_eq!(error.to_string(), "port: 70000 does not fit in u16");
//! # Ok::<(), Error>(())
//! ```
//!
//! | Tag | Effect |
//! |---|---|
//! | `"name"` | Renames a field or a variant |
//! | `"-"` | Leaves it out |
//! | `",omitempty"` | Leaves out `false`, 0, nil and what is empty, in human-readable formats |
//! | `",omitzero"` | Leaves out the [zero value](Value::is_zero), in human-readable formats |
//! | `",string"` | Writes a number, a `bool`, a string or an opaque value inside a string |
//! | `",default"` | Lets the field be absent in strict mode |
//!
//! Unexported fields are left out, and embedded structs are flattened. Everything else looks as
//! serde's derive makes it. Fields marked `#[go(redact)]` are encoded, but no error quotes them, or
//! a value that was given for something that contains them.

#![forbid(unsafe_code)]

// Writing and reading recurse, and the default depth must fit a thread's stack in a debug build too.
// So the functions that recurse are small, and inlining is forced only in optimised builds, where it
// does not make the frames larger.

mod arguments;
mod call;
mod checks;
mod decode;
mod decoder;
mod encode;
mod enum_plan;
mod flatten;
mod index_bits;
mod method_plan;
mod name_table;
mod omit;
mod plan;
mod quoted;
mod struct_plan;
mod tag_options;
mod tracker;
pub mod wire;

use serde::de::Deserializer;

pub use self::call::CallError;
pub use self::decoder::Decoder;
pub use self::encode::Encode;
use crate::{Any, Type, Value};

/// Reads a new value of type `ty`, as [`Decoder::decode`] does with the default options.
///
/// ```
/// let ty = gotype::Type::of::<Vec<u16>>();
/// let ports = gotype::serde::decode(ty, "json", serde_json::json!([80, 443]))?;
/// assert_eq!(ports.assert::<Vec<u16>>()?, [80, 443]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input is not a `ty`.
#[doc(alias = "Unmarshal")]
pub fn decode<'de, D: Deserializer<'de>>(
    ty: Type,
    key: &str,
    input: D,
) -> Result<Any<'static>, D::Error> {
    Decoder::new(key).decode(ty, input)
}

/// Merges the input into `target`, as [`Decoder::decode_into`] does with the default options.
///
/// ```
/// let mut days = 1u8..5;
/// gotype::serde::decode_into(gotype::value_of(&mut days), "json", serde_json::json!({"end": 9}))?;
/// assert_eq!(days, 1..9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `target` cannot be set, or the input does not fit it.
#[doc(alias = "Unmarshal")]
pub fn decode_into<'de, D: Deserializer<'de>>(
    target: Value<'_>,
    key: &str,
    input: D,
) -> Result<(), D::Error> {
    Decoder::new(key).decode_into(target, input)
}
