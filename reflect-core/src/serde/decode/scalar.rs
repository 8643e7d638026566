//! Reading numbers, `bool`, `char` and text.

use std::fmt;

use serde::de::{Deserializer, Error, Unexpected, Visitor};

use super::{Fill, Form, Make, lift};
use crate::serde::quoted;
use crate::{Any, Kind};

/// Asks for the scalar that `form` names.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn request<'de, D: Deserializer<'de>, V: Visitor<'de>>(
    form: Form,
    input: D,
    visitor: V,
) -> Result<V::Value, D::Error> {
    match form {
        Form::Bool => input.deserialize_bool(visitor),
        Form::I8 => input.deserialize_i8(visitor),
        Form::I16 => input.deserialize_i16(visitor),
        Form::I32 => input.deserialize_i32(visitor),
        Form::I64 => input.deserialize_i64(visitor),
        Form::I128 => input.deserialize_i128(visitor),
        Form::U8 => input.deserialize_u8(visitor),
        Form::U16 => input.deserialize_u16(visitor),
        Form::U32 => input.deserialize_u32(visitor),
        Form::U64 => input.deserialize_u64(visitor),
        Form::U128 => input.deserialize_u128(visitor),
        Form::F32 => input.deserialize_f32(visitor),
        Form::F64 => input.deserialize_f64(visitor),
        Form::Char => input.deserialize_char(visitor),
        _ => input.deserialize_string(visitor),
    }
}

/// Sets a scalar where it is.
pub(super) struct Scalar<'f, 'a>(pub(super) &'f mut Fill<'a>);

impl Scalar<'_, '_> {
    /// Any integer, for any type.
    #[inline(never)]
    fn integer<N, E: Error>(self, number: N, float: f64, found: Unexpected<'_>) -> Result<(), E>
    where
        N: Copy + fmt::Display + TryInto<i128> + TryInto<u128>,
    {
        let value = &mut self.0.value;
        let fits = match value.kind() {
            kind if kind.is_int() => number.try_into().is_ok_and(|n| value.set_int128(n).is_ok()),
            kind if kind.is_uint() => number
                .try_into()
                .is_ok_and(|n| value.set_uint128(n).is_ok()),
            kind if kind.is_float() => value.set_float(float).is_ok(),
            _ => return Err(E::invalid_type(found, &self)),
        };
        if fits {
            Ok(())
        } else {
            Err(self.misfit(&number))
        }
    }

    #[cold]
    fn misfit<E: Error>(&self, number: &dyn fmt::Display) -> E {
        E::custom(format_args!(
            "{number} does not fit in {}",
            self.0.make.plan.ty
        ))
    }
}

impl Visitor<'_> for Scalar<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.make.expecting(f)
    }

    #[inline]
    fn visit_bool<E: Error>(self, flag: bool) -> Result<(), E> {
        self.0
            .value
            .set_bool(flag)
            .map_err(|_| E::invalid_type(Unexpected::Bool(flag), &self))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        if self.0.value.kind() == Kind::Int64 && self.0.value.set_int(number).is_ok() {
            return Ok(());
        }
        self.integer(number, number as f64, Unexpected::Signed(number))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        if self.0.value.kind() == Kind::Int64
            && i64::try_from(number).is_ok_and(|n| self.0.value.set_int(n).is_ok())
        {
            return Ok(());
        }
        self.integer(number, number as f64, Unexpected::Unsigned(number))
    }

    fn visit_i128<E: Error>(self, number: i128) -> Result<(), E> {
        self.integer(
            number,
            number as f64,
            Unexpected::Other("a 128-bit integer"),
        )
    }

    fn visit_u128<E: Error>(self, number: u128) -> Result<(), E> {
        self.integer(
            number,
            number as f64,
            Unexpected::Other("a 128-bit integer"),
        )
    }

    #[inline]
    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        self.0
            .value
            .set_float(number)
            .map_err(|_| match self.0.value.kind().is_float() {
                true => self.misfit(&format_args!("{number:e}")),
                false => E::invalid_type(Unexpected::Float(number), &self),
            })
    }

    #[inline]
    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let mut chars = text.chars();
        match self.0.value.kind() {
            Kind::String => self.0.value.set_string(text).map_err(|_| {
                let ty = self.0.make.plan.ty;
                E::custom(format_args!(
                    "cannot decode `{ty}`: nothing would own the text; use `String`"
                ))
            }),
            Kind::Char => match (chars.next(), chars.next()) {
                (Some(only), None) => lift(self.0.value.set_char(only)),
                _ => Err(E::invalid_value(Unexpected::Str(text), &self)),
            },
            _ => Err(E::invalid_type(Unexpected::Str(text), &self)),
        }
    }

    fn visit_string<E: Error>(self, text: String) -> Result<(), E> {
        match self.0.value.downcast_mut::<String>() {
            Some(place) => *place = text,
            None => self.visit_str(&text)?,
        }
        Ok(())
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<(), E> {
        let text =
            str::from_utf8(bytes).map_err(|_| E::invalid_value(Unexpected::Bytes(bytes), &self))?;
        self.visit_str(text)
    }
}

/// Makes an integer whose type has no zero to start from.
pub(super) struct Integer<'c>(pub(super) Make<'c>);

macro_rules! integers {
    ($($visit:ident $ty:ty),*) => {$(
        fn $visit<E: Error>(self, number: $ty) -> Result<Any<'static>, E> {
            quoted::read(self.0.plan.ty, &number.to_string()).map_err(E::custom)
        }
    )*};
}

impl Visitor<'_> for Integer<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    integers!(visit_i64 i64, visit_u64 u64, visit_i128 i128, visit_u128 u128);
}
