//! Reading numbers, `bool`, `char` and text.

use std::fmt;

use serde::de::{Deserializer, Error, Expected, Unexpected, Visitor};

use super::{MergeSeed, NewSeed, to_format_error};
use crate::base::limits::clip;
use crate::serde::plan::Form;
use crate::serde::quoted;
use crate::{Any, Kind, Type};

/// Asks the format for the scalar that `form` names.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn deserialize_scalar<'de, D: Deserializer<'de>, V: Visitor<'de>>(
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

/// A format may give text as bytes.
pub(super) fn text_from_bytes<'b, E: Error>(
    bytes: &'b [u8],
    expected: &dyn Expected,
) -> Result<&'b str, E> {
    str::from_utf8(bytes).map_err(|_| E::invalid_value(Unexpected::Bytes(bytes), expected))
}

/// Sets a scalar in place.
pub(super) struct ScalarVisitor<'m, 'a>(pub(super) &'m mut MergeSeed<'a>);

impl ScalarVisitor<'_, '_> {
    /// Sets an integer type from a number of at most 64 bits, and says whether that worked.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_set_integer<N: TryInto<i64> + TryInto<u64>>(&mut self, number: N) -> bool {
        let target = &mut self.0.target;
        match target.kind() {
            kind if kind.is_int() => number.try_into().is_ok_and(|n| target.set_int(n).is_ok()),
            kind if kind.is_uint() => number.try_into().is_ok_and(|n| target.set_uint(n).is_ok()),
            _ => false,
        }
    }

    /// Sets any number type from any integer, or says why not.
    #[inline(never)]
    fn set_number<N, E: Error>(self, number: N, float: f64, found: Unexpected<'_>) -> Result<(), E>
    where
        N: Copy + fmt::Display + TryInto<i128> + TryInto<u128>,
    {
        let target = &mut self.0.target;
        let fits = match target.kind() {
            kind if kind.is_int() => number
                .try_into()
                .is_ok_and(|n| target.set_int128(n).is_ok()),
            kind if kind.is_uint() => number
                .try_into()
                .is_ok_and(|n| target.set_uint128(n).is_ok()),
            kind if kind.is_float() => target.set_float(float).is_ok(),
            _ => return Err(E::invalid_type(found, &self)),
        };
        if fits {
            Ok(())
        } else {
            Err(self.does_not_fit(&number))
        }
    }

    #[cold]
    fn does_not_fit<E: Error>(&self, number: &dyn fmt::Display) -> E {
        let ty = self.0.seed.plan.ty;
        E::custom(format_args!("{number} does not fit in {ty}"))
    }

    /// Sets an `f32` to a NaN with exactly these bits, which `set_float` could change.
    #[cold]
    fn set_nan(self, nan: f32) -> crate::Result<()> {
        let ty = self.0.seed.plan.ty;
        let new = if ty == Type::of::<f32>() {
            Any::new(nan)
        } else {
            ty.wrap(nan)?
        };
        self.0.target.set(new)
    }
}

impl Visitor<'_> for ScalarVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.seed.expecting(f)
    }

    #[inline]
    fn visit_bool<E: Error>(self, flag: bool) -> Result<(), E> {
        let set = self.0.target.set_bool(flag);
        set.map_err(|_| E::invalid_type(Unexpected::Bool(flag), &self))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_i64<E: Error>(mut self, number: i64) -> Result<(), E> {
        if self.try_set_integer(number) {
            return Ok(());
        }
        self.set_number(number, number as f64, Unexpected::Signed(number))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_u64<E: Error>(mut self, number: u64) -> Result<(), E> {
        if self.try_set_integer(number) {
            return Ok(());
        }
        self.set_number(number, number as f64, Unexpected::Unsigned(number))
    }

    fn visit_i128<E: Error>(self, number: i128) -> Result<(), E> {
        self.set_number(
            number,
            number as f64,
            Unexpected::Other("a 128-bit integer"),
        )
    }

    fn visit_u128<E: Error>(self, number: u128) -> Result<(), E> {
        self.set_number(
            number,
            number as f64,
            Unexpected::Other("a 128-bit integer"),
        )
    }

    #[inline]
    fn visit_f32<E: Error>(self, number: f32) -> Result<(), E> {
        if number.is_nan() && self.0.target.kind() == Kind::Float32 {
            return to_format_error(self.set_nan(number));
        }
        self.visit_f64(number.into())
    }

    #[inline]
    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        if self.0.target.set_float(number).is_ok() {
            Ok(())
        } else if self.0.target.kind().is_float() {
            Err(self.does_not_fit(&format_args!("{number:e}")))
        } else {
            Err(E::invalid_type(Unexpected::Float(number), &self))
        }
    }

    #[inline]
    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        // A new `String` gets exactly the room that it needs, and with no call to grow it.
        if let Some(place) = self.0.target.downcast_mut::<String>()
            && place.capacity() == 0
        {
            *place = text.to_owned();
            return Ok(());
        }
        match self.0.target.kind() {
            Kind::String => self.0.target.set_string(text).map_err(|_| {
                let ty = self.0.seed.plan.ty;
                E::custom(format_args!(
                    "cannot decode `{ty}`: nothing would own the text; use `String`"
                ))
            }),
            Kind::Char => match text.parse() {
                Ok(character) => to_format_error(self.0.target.set_char(character)),
                Err(_) => Err(E::invalid_value(Unexpected::Str(&clip(text)), &self)),
            },
            _ => Err(E::invalid_type(Unexpected::Str(&clip(text)), &self)),
        }
    }

    fn visit_string<E: Error>(self, text: String) -> Result<(), E> {
        match self.0.target.downcast_mut::<String>() {
            Some(place) => *place = text,
            None => self.visit_str(&text)?,
        }
        Ok(())
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<(), E> {
        let text = text_from_bytes(bytes, &self)?;
        self.visit_str(text)
    }
}

/// Makes an integer whose type has no zero to start from, such as a `NonZero`.
pub(super) struct IntegerVisitor<'c>(pub(super) NewSeed<'c>);

macro_rules! visit_integers {
    ($($visit:ident $ty:ty),*) => {$(
        fn $visit<E: Error>(self, number: $ty) -> Result<Any<'static>, E> {
            quoted::read(self.0.plan.ty, &number.to_string()).map_err(E::custom)
        }
    )*};
}

impl Visitor<'_> for IntegerVisitor<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    visit_integers!(visit_i64 i64, visit_u64 u64, visit_i128 i128, visit_u128 u128);
}

/// Reads a value from inside a string.
pub(super) struct QuotedVisitor<'c>(pub(super) NewSeed<'c>);

impl Visitor<'_> for QuotedVisitor<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} inside a string", self.0.plan.ty)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Any<'static>, E> {
        quoted::read(self.0.plan.ty, text).map_err(E::custom)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Any<'static>, E> {
        let text = text_from_bytes(bytes, &self)?;
        self.visit_str(text)
    }
}
