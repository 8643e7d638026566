//! A field, a variant or a key that is not there.

use core::fmt;

use super::{plural, record_name};
use crate::base::limits::clip;
use crate::base::prelude::*;
use crate::base::quoted::QuotedName;
use crate::base::suggest::{hint, nearest};
use crate::kernel::model::Record;
use crate::reflect::error::error;
use crate::reflect::promoted_fields;
use crate::{Error, ErrorKind, Kind, Type, Value};

#[cold]
#[inline(never)]
pub(crate) fn no_field_at(ty: Type, record: &'static Record, index: usize) -> Error {
    let count = record.fields().len();
    error!(
        OutOfRange,
        "`{}` has no field at index {index}; it has {count} field{}",
        record_name(ty, record),
        plural(count)
    )
}

#[inline]
pub(crate) fn no_field(ty: Type, record: &'static Record, name: &str) -> Error {
    let name = QuotedName::new(name);
    Error::missing_field(MissingField { ty, record, name })
}

/// A name that none of the fields of a struct or a variant has.
pub(crate) struct MissingField {
    ty: Type,
    record: &'static Record,
    name: QuotedName,
}

impl fmt::Display for MissingField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            ty,
            record,
            ref name,
        } = *self;
        let mut names: Vec<&str> = ty.visible_fields().map(|field| field.name()).collect();
        if ty.kind() == Kind::Enum {
            names.extend(record.iter().map(|field| field.name()));
        }
        let owner = record_name(ty, record);
        write!(
            f,
            "`{owner}` has no field {name}{}",
            hint(name.as_str(), names)
        )
    }
}

#[cold]
#[inline(never)]
pub(crate) fn tied_field(ty: Type, name: &str) -> Error {
    let name = name.to_owned();
    Error::lazy(ErrorKind::Ambiguous, move |f| {
        let tied = promoted_fields::fields(ty.desc()).shallowest(|candidate| candidate == name);
        let ways: Vec<&str> = ty
            .fields()
            .filter(|field| {
                tied.iter()
                    .any(|reached| reached.starts.contains(&field.index()[0]))
            })
            .map(|field| field.name())
            .collect();
        write!(
            f,
            "the field `{name}` of `{ty}` is ambiguous: embedded fields tie for it, through `{}`; \
             name one first",
            ways.join("` and `")
        )
    })
}

#[cold]
pub(crate) fn no_matching_field(ty: Type) -> Error {
    error!(NotFound, "`{ty}` has no one shallowest field that matches")
}

#[cold]
#[inline(never)]
pub(crate) fn no_variant(ty: Type, name: &str) -> Error {
    let name = QuotedName::new(name);
    error!(
        NotFound,
        "`{ty}` has no variant {name}{}",
        hint(name.as_str(), ty.variants().map(|variant| variant.name()))
    )
}

/// The key and the map are only borrowed, so this message cannot wait.
#[cold]
#[inline(never)]
pub(crate) fn no_key(map: Value<'_>, key: Value<'_>) -> Error {
    /// How many keys are searched for a suggestion, so that a miss stays quick in a large map.
    const SEARCHED: usize = 64;
    let entries = map.view().entries().into_iter().flatten();
    let keys = entries.take(SEARCHED).filter_map(|(key, _)| key.text());
    let text = key.view().text().filter(|_| !map.is_redacted());
    let suggestion = match text.and_then(|text| nearest(text, keys)) {
        Some(meant) => format!("; did you mean {meant:?}?"),
        None => String::new(),
    };
    let key = match key.view().text().filter(|_| !key.is_redacted()) {
        Some(text) => format!("{:?}", clip(text)),
        None => clip(&format!("{key:?}")).into_owned(),
    };
    let map = map.subject();
    error!(NotFound, "{map} has no key {key}{suggestion}")
}
