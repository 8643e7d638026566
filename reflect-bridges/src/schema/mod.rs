//! JSON Schema 2020-12 for any [`Type`], as a [`Schema`] of schemars 1.
//!
//! ```
//! use gotype::{GoType, Type};
//! use serde_json::json;
//!
//! #[derive(GoType)]
//! struct Item {
//!     /// How many are left.
//!     pub count: u8,
//! }
//!
//! let schema = gotype_bridges::schema::of(Type::of::<Item>(), "json")?;
//! assert_eq!(
//!     schema.pointer("/properties/count"),
//!     Some(&json!({"description": "How many are left.", "type": "integer", "minimum": 0, "maximum": 255})),
//! );
//! # Ok::<(), gotype::Error>(())
//! ```

mod generator;
mod keywords;
mod own_serde;
mod text;

use gotype::serde::wire::WireType;
use gotype::{Result, Type};
use schemars::Schema;
use schemars::consts::meta_schemas::DRAFT2020_12;

pub(crate) use self::generator::Generator;
#[cfg(feature = "jsonrpsee")]
pub(crate) use self::keywords::nullable;

/// The schema of the JSON that a [strict](gotype::serde::Decoder::strict) decoder reads as a `ty`,
/// by the tags called `key`. What [`Encode`](gotype::serde::Encode) writes fits it too.
///
/// Doc comments become descriptions. Each struct and enum inside `ty` is defined once, under
/// `$defs`. A `#[go(serde)]` type is described by its `#[serde(...)]` attributes. What is
/// written by impls that cannot be known, as an opaque type is, may be anything.
///
/// ```
/// use gotype::Type;
/// use gotype_bridges::schema;
///
/// let ports = schema::of(Type::of::<Vec<u16>>(), "json")?.to_value();
/// assert_eq!(ports["items"]["maximum"], 65535);
/// assert!(schema::of(Type::of::<fn()>(), "json").is_err());
/// # Ok::<(), gotype::Error>(())
/// ```
///
/// # Errors
/// `Unsupported` if strict mode refuses the type, or if a part of it has no JSON form, as a
/// function and a map with structs for keys have none. The message has the path to that part.
pub fn of(ty: Type, key: &str) -> Result<Schema> {
    let root = WireType::of(ty, key);
    let mut generator = Generator::new("#/$defs/");
    let mut schema = root
        .check_strict()
        .and_then(|()| generator.root(root))
        .map_err(|cause| cause.context(format_args!("cannot make a schema for `{ty}`")))?;

    schema.insert("$schema".to_owned(), DRAFT2020_12.into());
    schema.insert("title".to_owned(), ty.to_string().into());
    let definitions = generator.into_definitions();
    if !definitions.is_empty() {
        schema.insert("$defs".to_owned(), definitions.into());
    }
    Ok(schema)
}
