//! Go's conversions.

use super::assign::assign;
use super::error::error;
use super::explain;
use super::make::rename;
use crate::base::prelude::*;
use crate::kernel::model::{RecordFlags, Shape, Text, TypeFlags, ValueFlags};
use crate::{Any, Kind, Result, Type, Value};

/// The ways in which one type converts to another.
#[derive(Clone, Copy)]
enum Conversion {
    /// The same value, perhaps under another name.
    Rename,
    ToInterface,
    Number,
    Complex,
    /// From text, or from a slice, to an owned form of the same.
    StandIn,
    CodePointToText,
    TextToBytes,
    TextToChars,
    BytesToText,
    CharsToText,
    /// From a slice to an array or to another sort of slice, one element at a time.
    Elements,
    Fields,
}

fn conversion(from: Type, to: Type) -> Option<Conversion> {
    if to.kind() == Kind::Interface && !(to.is_trait_object() && from == to) {
        return from.assignable_to(to).then_some(Conversion::ToInterface);
    }
    if from == to {
        return Some(Conversion::Rename);
    }
    let bare = Type::new(to.desc().constructible().ok()?);
    let whole = |kind: Kind| kind.is_integer() || kind == Kind::Char;
    let real = |kind: Kind| kind.is_integer() || kind.is_float();
    let (byte, rune) = (Some(Type::of::<u8>()), Some(Type::of::<char>()));
    let to_text = matches!(bare.desc().shape(), Shape::Text(Text::String | Text::Cow));
    let to_list = matches!(bare.desc().shape(), Shape::List(ops) if ops.grow.is_some());
    Some(match (from.kind(), to.kind()) {
        _ if from.underlying() == bare => Conversion::Rename,
        (a, b) if real(a) && real(b) || whole(a) && whole(b) => Conversion::Number,
        (a, b) if a.is_complex() && b.is_complex() => Conversion::Complex,
        (a, _) if to_text && whole(a) => Conversion::CodePointToText,
        (Kind::String, _) if to_text => Conversion::StandIn,
        (Kind::String, _) if to_list && to.elem() == byte => Conversion::TextToBytes,
        (Kind::String, _) if to_list && to.elem() == rune => Conversion::TextToChars,
        (Kind::Slice, _) if to_text && from.elem() == byte => Conversion::BytesToText,
        (Kind::Slice, _) if to_text && from.elem() == rune => Conversion::CharsToText,
        (Kind::Slice, _) if from.owned() == bare => Conversion::StandIn,
        (Kind::Slice, b) if (to_list || b == Kind::Array) && from.elem() == to.elem() => {
            Conversion::Elements
        }
        (Kind::Struct, Kind::Struct) if fields_agree(from, to) => Conversion::Fields,
        _ => return None,
    })
}

fn fields_agree(from: Type, to: Type) -> bool {
    let shape = |ty: Type| {
        ty.fields().map(|field| {
            (
                field.name(),
                field.ty(),
                field.is_exported(),
                field.is_anonymous(),
            )
        })
    };
    from.record().has(RecordFlags::COMPLETE)
        && to.record().has(RecordFlags::BUILDABLE)
        && shape(from).eq(shape(to))
}

impl Type {
    /// Whether [`Value::convert`] applies, though it may still refuse a particular value.
    ///
    /// Beside [assignable](Self::assignable_to) types, these convert: types with one underlying type; any two integers
    /// or floats; complex numbers; integers and `char`; an integer or a `char` to a string; strings and lists of `u8`
    /// or `char`; a slice to an array or a growable list of the same elements; and structs whose fields, all exported,
    /// agree in name, type and order.
    #[doc(alias = "ConvertibleTo")]
    #[must_use]
    pub fn convertible_to(self, target: Type) -> bool {
        conversion(self, target).is_some()
    }
}

/// # Go's conversions
impl Value<'_> {
    /// A copy of the value as another type, by [Go's rules](Type::convertible_to).
    ///
    /// Integers truncate, as with `as`. Where Go leaves the result open, a float saturates and NaN is 0.
    ///
    /// ```
    /// let byte = gotype::value_of(&300i64).convert(gotype::Type::of::<u8>())?;
    /// assert_eq!(byte.assert::<u8>()?, 44); // `coerce` would refuse
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `TypeMismatch`; `Unexported`; `Parse` for bytes that are not UTF-8; `OutOfRange` for a slice shorter than the
    /// array; `Overflow` for 0 to a `NonZero` and a number that is no `char`; `Unsupported` where `Clone` is lacking.
    #[doc(alias = "Convert", alias = "CanConvert")]
    pub fn convert(&self, target: Type) -> Result<Any<'static>> {
        let (from, to) = (self.ty(), target);
        let redacted = self.access().flags().only(ValueFlags::REDACTED);
        let attempt = || {
            self.check_passable()?;
            let how = conversion(from, to).ok_or_else(|| explain::no_conversion(from, to))?;
            apply(how, self.view(), to).map(|made| made.with_flags(redacted))
        };
        attempt().map_err(|cause| {
            let (from, to) = explain::distinguish(from, to);
            cause.context(format_args!("cannot convert `{from}` to `{to}`"))
        })
    }
}

fn apply(how: Conversion, value: Value<'_>, target: Type) -> Result<Any<'static>> {
    let bare = target.underlying();
    let text = |text: String| assigned(Any::new(text), bare);
    let made = match how {
        Conversion::Rename if target.is_synthetic() => return Err(explain::unbuildable(target)),
        Conversion::Rename
            if value.ty() == target && (target == bare || target.desc().clone_hook().is_some()) =>
        {
            return value.to_any();
        }
        Conversion::Rename => value.underlying().to_any(),
        Conversion::ToInterface => return assigned(value.interface()?, target),
        Conversion::Number => number(&value, bare),
        Conversion::Complex => {
            let ((re, im), mut made) = (value.complex()?, bare.zero()?);
            let round = |x: f64| {
                if bare.kind() == Kind::Complex64 {
                    f64::from(x as f32)
                } else {
                    x
                }
            };
            made.value_mut()
                .set_complex(round(re), round(im))
                .map(|()| made)
        }
        Conversion::StandIn => assigned(value.underlying().interface()?, bare),
        Conversion::CodePointToText => text(
            code_point(&value)?
                .unwrap_or(char::REPLACEMENT_CHARACTER)
                .into(),
        ),
        Conversion::TextToBytes if bare == Type::of::<Vec<u8>>() => {
            Ok(Any::new(value.str()?.as_bytes().to_vec()))
        }
        Conversion::TextToBytes => bare.collect(value.str()?.bytes()),
        Conversion::TextToChars => bare.collect(value.str()?.chars()),
        Conversion::BytesToText => {
            let bytes = value
                .iter()?
                .map(|byte| byte.uint().map(|byte| byte as u8))
                .collect::<Result<_>>()?;
            text(
                String::from_utf8(bytes)
                    .map_err(|why| error!(Parse, "the bytes are not UTF-8: {why}"))?,
            )
        }
        Conversion::CharsToText => text(value.iter()?.map(|c| c.char()).collect::<Result<_>>()?),
        Conversion::Elements => bare.collect(value.iter()?.take(bare.len().unwrap_or(usize::MAX))),
        Conversion::Fields => {
            bare.build(|field| value.view().field_by_index(field.index())?.interface())
        }
    };
    rename(made?, target.desc())
}

/// The value as an assignment to `target` makes it.
fn assigned(value: Any<'_>, target: Type) -> Result<Any<'static>> {
    Ok(assign(value, target.desc())?.into_any())
}

fn no_scalar_value(value: &Value<'_>) -> crate::Error {
    let number = value.to_string();
    error!(Overflow, "{number} is not a Unicode scalar value")
}

/// The bits of an integer or a `char`, extended by its sign.
fn whole(value: &Value<'_>) -> Result<u128> {
    match value.kind() {
        Kind::Char => value.char().map(u128::from),
        kind if kind.is_int() => value.int128().map(|n| n as u128),
        _ => value.uint128(),
    }
}

fn code_point(value: &Value<'_>) -> Result<Option<char>> {
    Ok(u32::try_from(whole(value)?).ok().and_then(char::from_u32))
}

fn number(value: &Value<'_>, target: Type) -> Result<Any<'static>> {
    macro_rules! cast {
        ($($kind:ident $ty:ty),*) => {
            match target.kind() {
                $(Kind::$kind => Any::new(match value.kind() {
                    kind if kind.is_float() => value.float()? as $ty,
                    kind if kind.is_int() => value.int128()? as $ty,
                    _ => whole(value)? as $ty,
                }),)*
                _ => Any::new(code_point(value)?.ok_or_else(|| no_scalar_value(value))?),
            }
        };
    }
    #[allow(
        clippy::unnecessary_cast,
        reason = "each cast is needed for some target"
    )]
    let plain = cast!(
        Int isize, Int8 i8, Int16 i16, Int32 i32, Int64 i64, Int128 i128, Uint usize, Uint8 u8, Uint16 u16, Uint32 u32,
        Uint64 u64, Uint128 u128, Float32 f32, Float64 f64
    );
    if target.desc().has(TypeFlags::NONZERO) {
        target.parse(&plain.to_string())
    } else {
        Ok(plain)
    }
}
