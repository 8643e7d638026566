//! From the guest's values to Rust's, where nothing is lost.

use std::collections::BTreeMap;
use std::fmt::Display;

use gotype::{Any, Error, ErrorKind, Kind, Result, StructField, Style, SyncAny, Type, Variant};

use super::object::{field_name, is_newtype};
use super::{Data, Guest, deeper, not_found};

/// Makes a value of type `ty`, or of its owned form, from one of the guest's.
pub(crate) fn build<G: Guest>(given: &G, ty: Type) -> Result<Any<'static>> {
    build_at(given, ty, 0)
}

/// As [`build`], but text may stand for any key, since a guest's map may have no other keys.
pub(super) fn build_key<G: Guest>(given: &G, ty: Type, depth: usize) -> Result<Any<'static>> {
    let is_integer = ty.kind().is_int() || ty.kind().is_uint();
    match given.to_data()? {
        Data::Text(text) if is_integer || ty.kind() == Kind::Bool => ty.parse(&text),
        _ => build_at(given, ty, depth),
    }
}

fn build_at<G: Guest>(given: &G, ty: Type, depth: usize) -> Result<Any<'static>> {
    let (ty, depth) = (ty.owned(), deeper(depth)?);
    match (given.to_data()?, ty.kind()) {
        (Data::Object(object), _) => object.read(|value| value.coerce(ty)),
        (Data::Nil, Kind::Option | Kind::Interface) => Any::nil().value().coerce(ty),
        (_, Kind::Option | Kind::Pointer | Kind::Cell) => {
            ty.wrap(build_at(given, element_type(ty), depth)?)
        }
        _ if ty.underlying() != ty => ty.wrap(build_at(given, ty.underlying(), depth)?),

        (Data::List(_), Kind::Interface) => {
            let list = build_at(given, Type::of::<Vec<SyncAny>>(), depth)?;
            list.value().coerce(ty)
        }
        (Data::Map(_), Kind::Interface) => {
            let map = build_at(given, Type::of::<BTreeMap<String, SyncAny>>(), depth)?;
            map.value().coerce(ty)
        }
        (Data::List(elements), Kind::Array | Kind::Slice | Kind::Set) => list(&elements, ty, depth),
        (Data::Map(entries), Kind::Map) => map(&entries, ty, depth),
        (Data::Nil, Kind::Tuple) if ty.num_field() == 0 => ty.zero(),
        (data, Kind::Struct | Kind::Tuple) => {
            let mut fields = field_values(&data, ty, ty.fields().collect(), depth)?;
            ty.build(|field| Ok(fields.take(field)))
        }
        (Data::Text(name), Kind::Enum) => unit_variant(ty, &name),
        (Data::Map(entries), Kind::Enum) if entries.len() == 1 => {
            let (name, payload) = &entries[0];
            let variant = find_variant(ty, &field_name(name).unwrap_or_default())?;
            variant_with(variant, payload, depth)
        }
        (Data::Text(text), Kind::Opaque) => ty.parse(&text),
        (data, _) => scalar(data, ty),
    }
}

fn element_type(container: Type) -> Type {
    container.elem().unwrap_or(container)
}

fn scalar<G>(data: Data<'_, G>, ty: Type) -> Result<Any<'static>> {
    // An interface keeps the type that is chosen here, so an integer is an `i64` if it can be.
    let natural = match data {
        Data::Nil => Any::nil(),
        Data::Bool(flag) => Any::new(flag),
        Data::Int(number) => i64::try_from(number).map_or_else(|_| Any::new(number), Any::new),
        Data::Uint(number) => i64::try_from(number).map_or_else(|_| Any::new(number), Any::new),
        Data::Float(number) => Any::new(number),
        Data::Char(character) => Any::new(character),
        Data::Text(text) => Any::new(text.into_owned()),
        Data::List(_) => return Err(mismatch(ty, "a list cannot stand for it")),
        Data::Map(_) | Data::Object(_) => return Err(mismatch(ty, "this map cannot stand for it")),
    };
    natural.value().coerce(ty)
}

fn list<G: Guest>(elements: &[G], ty: Type, depth: usize) -> Result<Any<'static>> {
    let mut built = Vec::with_capacity(elements.len());
    for (index, element) in elements.iter().enumerate() {
        let element = build_at(element, element_type(ty), depth);
        built.push(element.map_err(|cause| cause.context(format_args!("element {index}")))?);
    }
    check_none_merged(ty.collect(built)?, elements.len())
}

fn map<G: Guest>(entries: &[(G, G)], ty: Type, depth: usize) -> Result<Any<'static>> {
    let mut map = ty.zero()?;
    // A map of the user's own may have entries by default.
    map.value_mut().clear()?;
    for (key, value) in entries {
        let key = build_key(key, ty.key().unwrap_or(ty), depth)?;
        let value = build_at(value, element_type(ty), depth)?;
        map.value_mut().set_map_index(key, value)?;
    }
    check_none_merged(map, entries.len())
}

fn check_none_merged(built: Any<'static>, given: usize) -> Result<Any<'static>> {
    let kept = built.value().len()?;
    if kept != given {
        let cause = format!("{given} entries were given, and it would keep {kept}");
        return Err(mismatch(built.ty(), &cause));
    }
    Ok(built)
}

fn find_variant(ty: Type, name: &str) -> Result<Variant> {
    ty.variant_by_name(name).ok_or_else(|| {
        let known: Vec<_> = ty.variants().map(|variant| variant.name()).collect();
        not_found(ty, "variant", name, &known)
    })
}

fn unit_variant(ty: Type, name: &str) -> Result<Any<'static>> {
    find_variant(ty, name)?.build(|_| {
        let cause = format!("`{name}` has fields; give a map from that name to them");
        Err(mismatch(ty, &cause))
    })
}

fn variant_with<G: Guest>(variant: Variant, payload: &G, depth: usize) -> Result<Any<'static>> {
    if is_newtype(variant) {
        return variant.build(|field| build_at(payload, field.ty(), depth));
    }
    let owner = format!("{variant:?}");
    let declared = variant.fields().collect();
    let mut fields = field_values(&payload.to_data()?, &owner, declared, depth)?;
    variant.build(|field| Ok(fields.take(field)))
}

/// A value for each field of a struct, a tuple or a variant.
struct FieldValues(Vec<Any<'static>>);

impl FieldValues {
    fn take(&mut self, field: StructField) -> Any<'static> {
        std::mem::take(&mut self.0[field.index()[0]])
    }
}

/// Reads the `declared` fields from a map by name, or, if they have no names, from a list.
fn field_values<G: Guest>(
    data: &Data<'_, G>,
    owner: impl Display,
    declared: Vec<StructField>,
    depth: usize,
) -> Result<FieldValues> {
    let is_hidden = |field: &StructField| !field.is_exported() || field.is_redacted();
    if declared.iter().any(is_hidden) {
        let cause = "it has hidden fields; get one from a method instead";
        return Err(mismatch(owner, cause));
    }
    let names: Vec<_> = declared.iter().map(|field| field.name()).collect();
    let style = match names.first() {
        Some(&"0") => Style::Tuple,
        _ => Style::Named,
    };

    let mut given = vec![None; declared.len()];
    match (data, style) {
        (Data::List(elements), Style::Tuple) if elements.len() == declared.len() => {
            given = elements.iter().map(Some).collect();
        }
        (Data::Map(entries), _) => {
            for (key, value) in entries {
                let name = field_name(key).unwrap_or_default();
                let Some(position) = names.iter().position(|known| *known == name) else {
                    return Err(not_found(owner, "field", &name, &names));
                };
                given[position] = Some(value);
            }
        }
        (_, Style::Tuple) => {
            let cause = format!("give a list of length {}", declared.len());
            return Err(mismatch(owner, &cause));
        }
        _ => return Err(mismatch(owner, "give a map of its fields")),
    }

    let mut values = Vec::with_capacity(declared.len());
    for (field, given) in declared.iter().zip(given) {
        let name = field.name();
        values.push(match given {
            Some(value) => build_at(value, field.ty(), depth)
                .map_err(|cause| cause.context(format_args!("field `{name}` of `{owner}`")))?,
            None if field.ty().kind() == Kind::Option => Any::nil().value().coerce(field.ty())?,
            None => return Err(mismatch(owner, &format!("the field `{name}` is missing"))),
        });
    }
    Ok(FieldValues(values))
}

#[cold]
fn mismatch(target: impl Display, cause: &str) -> Error {
    let message = format!("cannot make a `{target}`: {cause}");
    Error::new(ErrorKind::TypeMismatch, message)
}
