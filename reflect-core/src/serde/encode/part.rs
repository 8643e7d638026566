//! Handing a field or an element to the format.
//!
//! A scalar goes as its own Rust type, as it would from serde's derive. The format then writes it
//! with no further call back into this module.

use serde::ser::{
    Error, Serialize, SerializeSeq, SerializeStruct, SerializeStructVariant, Serializer,
};

use super::{ValueWriter, to_format_error};
use crate::{Kind, Type, Value};

/// A place in the output that takes one value.
pub(super) trait Sink {
    type Ok;
    type Error: Error;

    fn put<T: ?Sized + Serialize>(self, value: &T) -> Result<Self::Ok, Self::Error>;
}

/// The whole of a serializer's output.
pub(super) struct Whole<S>(pub(super) S);

/// The next element of a sequence.
pub(super) struct Element<'o, O>(pub(super) &'o mut O);

/// The field of a struct that has this name.
pub(super) struct Field<'o, O>(pub(super) &'o mut O, pub(super) &'static str);

/// The same, in a variant.
pub(super) struct VariantField<'o, O>(pub(super) &'o mut O, pub(super) &'static str);

impl<S: Serializer> Sink for Whole<S> {
    type Ok = S::Ok;
    type Error = S::Error;

    #[inline]
    fn put<T: ?Sized + Serialize>(self, value: &T) -> Result<S::Ok, S::Error> {
        value.serialize(self.0)
    }
}

impl<O: SerializeSeq> Sink for Element<'_, O> {
    type Ok = ();
    type Error = O::Error;

    #[inline]
    fn put<T: ?Sized + Serialize>(self, value: &T) -> Result<(), O::Error> {
        self.0.serialize_element(value)
    }
}

impl<O: SerializeStruct> Sink for Field<'_, O> {
    type Ok = ();
    type Error = O::Error;

    #[inline]
    fn put<T: ?Sized + Serialize>(self, value: &T) -> Result<(), O::Error> {
        self.0.serialize_field(self.1, value)
    }
}

impl<O: SerializeStructVariant> Sink for VariantField<'_, O> {
    type Ok = ();
    type Error = O::Error;

    #[inline]
    fn put<T: ?Sized + Serialize>(self, value: &T) -> Result<(), O::Error> {
        self.0.serialize_field(self.1, value)
    }
}

/// A value that is known to be no scalar.
struct Composite<'a>(ValueWriter<'a>);

impl Serialize for Composite<'_> {
    #[inline]
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.0.write_composite(output)
    }
}

impl ValueWriter<'_> {
    /// Gives the value to `sink`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_to<S: Sink>(self, sink: S) -> Result<S::Ok, S::Error> {
        if self.plan.form.is_scalar() {
            write_scalar(&self.value, sink)
        } else {
            sink.put(&Composite(self.child(self.value.view(), self.plan)))
        }
    }
}

/// Writes a value whose form is a scalar. The casts lose nothing: they restore its own width.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_scalar<S: Sink>(value: &Value<'_>, sink: S) -> Result<S::Ok, S::Error> {
    match value.kind() {
        Kind::Bool => sink.put(&to_format_error(value.bool())?),
        Kind::Int8 => sink.put(&(to_format_error(value.int())? as i8)),
        Kind::Int16 => sink.put(&(to_format_error(value.int())? as i16)),
        Kind::Int32 => sink.put(&(to_format_error(value.int())? as i32)),
        Kind::Int64 | Kind::Int => sink.put(&to_format_error(value.int())?),
        Kind::Int128 => sink.put(&to_format_error(value.int128())?),
        Kind::Uint8 => sink.put(&(to_format_error(value.uint())? as u8)),
        Kind::Uint16 => sink.put(&(to_format_error(value.uint())? as u16)),
        Kind::Uint32 => sink.put(&(to_format_error(value.uint())? as u32)),
        Kind::Uint64 | Kind::Uint => sink.put(&to_format_error(value.uint())?),
        Kind::Uint128 => sink.put(&to_format_error(value.uint128())?),
        Kind::Float32 => sink.put(&to_format_error(exact_f32(value.view()))?),
        Kind::Float64 => sink.put(&to_format_error(value.float())?),
        Kind::Char => sink.put(&to_format_error(value.char())?),
        _ => sink.put(to_format_error(value.str())?),
    }
}

/// Reads an `f32` with all its bits. Widening it to an `f64` could change those of a NaN.
fn exact_f32(value: Value<'_>) -> crate::Result<f32> {
    if let Some(&plain) = value.downcast_ref::<f32>() {
        return Ok(plain);
    }
    let wide = value.float()?;
    if wide.is_nan() {
        value.convert(Type::of::<f32>())?.assert()
    } else {
        Ok(wide as f32)
    }
}
