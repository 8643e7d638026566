//! From Rust values to the guest's.

use std::sync::{Arc, RwLock};

use gotype::{Any, Error, ErrorKind, Handle, Kind, Result, Style, SyncAny, Type, Value, value_of};

use super::object::{field_names, visible_field};
use super::{Data, Guest, Object, Shape, deeper, text};

/// What a first look at a value finds.
pub(super) enum Peek<G> {
    /// It has no parts, and has been copied.
    Scalar(G),
    Object(Shape, Type),
    /// It lies in a lock or behind a `Weak`, which only a handle may open.
    Guarded,
}

/// Looks through options, interfaces and pointers, as far as a nil, a lock or a `Weak`.
pub(super) fn open(mut value: Value<'_>) -> Result<Value<'_>> {
    let mut depth = 0;
    while matches!(value.kind(), Kind::Option | Kind::Interface | Kind::Pointer)
        && !value.is_nil()
        && !value.ty().is_weak()
    {
        depth = deeper(depth)?;
        value = value.elem()?;
    }
    Ok(value)
}

pub(super) fn peek<G: Guest>(value: Value<'_>) -> Result<Peek<G>> {
    let value = open(value)?;
    if value.is_redacted() {
        let message = format!("this `{}` is redacted, so it cannot be read", value.ty());
        return Err(Error::new(ErrorKind::Unexported, message));
    }
    if let Some(data) = scalar(&value) {
        return Ok(Peek::Scalar(G::from_data(data)));
    }
    let ty = value.ty();
    let object = |shape| Ok(Peek::Object(shape, ty));
    let data = match value.kind() {
        Kind::Invalid | Kind::Option | Kind::Interface => Data::Nil,
        Kind::Tuple if value.num_field() == 0 => Data::Nil,
        Kind::Cell if value.is_nil() => Data::Nil,
        Kind::Pointer | Kind::Cell => return Ok(Peek::Guarded),
        Kind::Struct => return object(Shape::Record),
        Kind::Tuple => return object(Shape::Tuple),
        Kind::Array | Kind::Slice => return object(Shape::List),
        Kind::Set => return object(Shape::Set),
        Kind::Map => return object(Shape::Map),
        Kind::Enum => match value.variant()? {
            variant if variant.style() == Style::Unit => Data::Text(variant.name().into()),
            _ => return object(Shape::Enum),
        },
        Kind::Opaque if (ty.pkg_path(), ty.name()) == ("serde_json", "Number") => {
            return json_number(&value);
        }
        _ => match value.own_display() {
            Some(own) if ty.pointer_to().num_method() == 0 => Data::Text(own.to_string().into()),
            _ => return object(Shape::Plain),
        },
    };
    Ok(Peek::Scalar(G::from_data(data)))
}

/// A JSON number is opaque. It becomes a float if it is written as one, and else an integer.
fn json_number<G: Guest>(number: &Value<'_>) -> Result<Peek<G>> {
    let is_float = number
        .own_display()
        .is_some_and(|text| text.to_string().contains(['.', 'e', 'E']));
    let target = if is_float {
        Type::of::<f64>()
    } else {
        Type::of::<i128>()
    };
    peek(number.coerce(target)?.value())
}

/// A copy of a number, a `bool`, a `char` or a short text. It is `None` for anything else.
#[cfg(feature = "minijinja")]
#[inline]
pub(crate) fn small_scalar<G: Guest>(value: Value<'_>) -> Option<G> {
    const MAX_TEXT_BYTES: usize = 256;
    match scalar(&value) {
        _ if value.is_redacted() => None,
        Some(Data::Text(text)) if text.len() > MAX_TEXT_BYTES => None,
        data => data.map(G::from_data),
    }
}

#[inline]
fn scalar<'v, G>(value: &'v Value<'_>) -> Option<Data<'v, G>> {
    Some(match value.kind() {
        Kind::String => Data::Text(value.str().ok()?.into()),
        Kind::Bool => Data::Bool(value.bool().ok()?),
        Kind::Char => Data::Char(value.char().ok()?),
        kind if kind.is_int() => Data::Int(value.int128().ok()?),
        kind if kind.is_uint() => Data::Uint(value.uint128().ok()?),
        kind if kind.is_float() => Data::Float(value.float().ok()?),
        _ => return None,
    })
}

/// The guest's value for the place that `handle` names.
pub(crate) fn resolve<G: Guest>(mut handle: Handle) -> Result<G> {
    // A handle has a limit on its steps, so this ends.
    loop {
        match handle.read(peek)? {
            Peek::Scalar(scalar) => return Ok(scalar),
            Peek::Object(shape, ty) => {
                return Ok(G::from_data(Data::Object(Object::new(handle, shape, ty))));
            }
            Peek::Guarded => match handle.elem() {
                Ok(content) => handle = content,
                Err(error) if error.kind() == ErrorKind::Nil => return Ok(G::from_data(Data::Nil)),
                Err(error) => return Err(error),
            },
        }
    }
}

/// As [`resolve`], for a part that has just been found. The error `Nil` then cannot mean that the way
/// to it is gone, but only that it is an unset `OnceLock`, so it becomes the guest's nil.
pub(super) fn resolve_part<G: Guest>(part: Handle) -> Result<G> {
    match resolve(part) {
        Err(error) if error.kind() == ErrorKind::Nil => Ok(G::from_data(Data::Nil)),
        outcome => outcome,
    }
}

/// Whether a value of this type may be kept in a handle.
pub(super) fn is_thread_safe(ty: Type) -> bool {
    ty.assignable_to(Type::of::<SyncAny>())
}

pub(super) fn into_sync(value: Any<'_>) -> Result<SyncAny> {
    let mut holder = SyncAny::default();
    value_of(&mut holder).elem()?.set(value)?;
    Ok(holder)
}

/// A handle to a value that belongs to the guest, which may therefore change it.
pub(super) fn adopt(value: Any<'_>) -> Result<Handle> {
    let pointer = value.into_owned()?.into_pointer()?;
    Ok(Handle::new(Arc::new(RwLock::new(into_sync(pointer)?))))
}

/// A copy that outlives the borrow of `value`.
///
/// A clone keeps its methods. It is read-only, since a write to it would not reach the original.
/// What cannot be cloned is copied part by part, into the guest's own lists and maps.
pub(super) fn copy<G: Guest>(value: Value<'_>, depth: usize) -> Result<G> {
    if let Peek::Scalar(scalar) = peek(value.view())? {
        return Ok(scalar);
    }
    if let Ok(clone) = value.to_any().and_then(into_sync) {
        return resolve(Handle::new(Arc::new(clone)));
    }
    copy_parts(value, deeper(depth)?)
}

/// A copy of an object that the guest may change.
#[cfg(feature = "rhai")]
pub(crate) fn writable_copy<G: Guest>(object: &Object) -> Result<G> {
    resolve(object.read(|value| adopt(value.to_any()?))?)
}

fn copy_parts<G: Guest>(value: Value<'_>, depth: usize) -> Result<G> {
    let data = match value.kind() {
        // To wait for a lock here could deadlock, since the caller's handle may hold it.
        Kind::Cell => return copy(value.borrow()?.value(), depth),
        Kind::Pointer if value.ty().is_weak() => return copy(value.borrow()?.value(), depth),
        Kind::Option | Kind::Interface | Kind::Pointer => return copy(value.elem()?, depth),
        Kind::Array | Kind::Slice | Kind::Set => {
            let elements = value.iter()?.map(|element| copy(element, depth));
            Data::List(elements.collect::<Result<_>>()?)
        }
        Kind::Tuple => {
            let fields = value.fields()?.map(|(_, field)| copy(field, depth));
            Data::List(fields.collect::<Result<_>>()?)
        }
        Kind::Map => {
            let copy_entry = |(key, value)| Ok((copy(key, depth)?, copy(value, depth)?));
            Data::Map(value.entries()?.map(copy_entry).collect::<Result<_>>()?)
        }
        Kind::Struct => return copy_fields(&value, depth),
        Kind::Enum => {
            let variant = value.variant()?;
            let payload = match visible_field(value.view(), "0") {
                Some(only) if variant.fields().len() == 1 => copy(only, depth)?,
                _ => copy_fields(&value, depth)?,
            };
            Data::Map(vec![(text(variant.name()), payload)])
        }
        _ => Data::Text(value.display_exported().to_string().into()),
    };
    Ok(G::from_data(data))
}

fn copy_fields<G: Guest>(record: &Value<'_>, depth: usize) -> Result<G> {
    let mut fields = Vec::new();
    for name in field_names(record)? {
        let field = record.view().field_by_name(name)?;
        fields.push((text(name), copy(field, depth)?));
    }
    Ok(G::from_data(Data::Map(fields)))
}
