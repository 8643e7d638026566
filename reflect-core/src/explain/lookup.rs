//! A field, a variant or a key that is not there.

use super::{plural, record_name};
use crate::base::suggest::hint;
use crate::error::error;
use crate::kernel::record::Record;
use crate::{Error, Kind, StructField, Type, Value, promote};

#[cold]
#[inline(never)]
pub(crate) fn no_field_at(ty: Type, record: &Record, index: usize) -> Error {
    let (name, count) = (record_name(ty, record), record.fields.len());
    error!(
        OutOfRange,
        "`{name}` has no field at index {index}; it has {count} field{}",
        plural(count)
    )
}

#[cold]
#[inline(never)]
pub(crate) fn no_field(ty: Type, record: &'static Record, name: &str) -> Error {
    let tied = promote::fields(ty.desc()).shallowest(|candidate| candidate == name);
    if !tied.is_empty() {
        let starts = |field: &StructField| {
            tied.iter()
                .any(|reached| reached.starts.contains(&field.index()[0]))
        };
        let ways: Vec<&str> = ty
            .fields()
            .filter(starts)
            .map(|field| field.name())
            .collect();
        return error!(
            Ambiguous,
            "the field `{name}` of `{ty}` is ambiguous: embedded fields tie for it, through `{}`; name one first",
            ways.join("` and `")
        );
    }
    let mut names: Vec<&str> = ty.visible_fields().map(|field| field.name()).collect();
    if ty.kind() == Kind::Enum {
        names.extend(record.iter().map(|field| field.name()));
    }
    error!(
        NotFound,
        "`{}` has no field `{name}`{}",
        record_name(ty, record),
        hint(name, names)
    )
}

#[cold]
#[inline(never)]
pub(crate) fn no_variant(ty: Type, name: &str) -> Error {
    error!(
        NotFound,
        "`{ty}` has no variant `{name}`{}",
        hint(name, ty.variants().map(|variant| variant.name()))
    )
}

#[cold]
#[inline(never)]
pub(crate) fn no_key(map: Value<'_>, key: Value<'_>) -> Error {
    /// A miss stays quick in a large map.
    const SEARCHED: usize = 64;
    let keys = map
        .view()
        .entries()
        .into_iter()
        .flatten()
        .take(SEARCHED)
        .filter_map(|entry| entry.0.text());
    let meant = key
        .view()
        .text()
        .filter(|_| !map.is_redacted())
        .and_then(|key| crate::nearest(key, keys));
    let meant = meant
        .map(|meant| format!("; did you mean {meant:?}?"))
        .unwrap_or_default();
    error!(NotFound, "{} has no key {key:?}{meant}", map.subject())
}
