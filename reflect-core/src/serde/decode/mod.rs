//! Reading a value.
//!
//! [`Fill`] merges into a value where it is, and is the usual way. [`Make`] gives a new one: a zero that is then
//! filled, or, for a type that has no zero or cannot be changed in place, one that is put together from its parts.

mod assemble;
mod container;
mod dynamic;
mod fields;
mod scalar;
mod shared;
mod variant;

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, Expected, Unexpected, Visitor};

use self::container::{Array, Elements, Entries, Nullable, QuotedNullable};
use self::fields::Fields;
use self::scalar::{Integer, Scalar};
use self::variant::Choice;
use super::plan::{Form, Plan, Start};
use super::quoted;
use super::trail::{Level, Trail};
use crate::{Any, Value};

pub(super) use self::fields::Key;
pub(super) use self::shared::Sharing;

/// The crate `toml` gives a date or a time as a map with this one key, and the text as its value.
const TOML_DATE: &str = "$__toml_private_datetime";

pub(super) struct Context {
    pub(super) trail: Trail,
    pub(super) deny_unknown_fields: bool,
    pub(super) human_readable: bool,
    pub(super) sharing: Sharing,
}

impl Context {
    /// For an error that is about the target, and quotes no input.
    fn lift<T, E: Error>(&self, result: crate::Result<T>) -> Result<T, E> {
        lift(result).map_err(|error| self.trail.harmless(error))
    }

    /// For input of the wrong form, which is named and not quoted.
    #[cold]
    fn mismatch<E: Error>(&self, found: Unexpected<'_>, expected: &dyn Expected) -> E {
        self.trail.harmless(E::invalid_type(found, expected))
    }

    #[cold]
    fn date<E: Error>(&self, expected: &dyn Expected) -> E {
        self.mismatch(Unexpected::Other("date or time"), expected)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn lift<T, E: Error>(result: crate::Result<T>) -> Result<T, E> {
    #[cold]
    #[inline(never)]
    fn convert<E: Error>(error: crate::Error) -> E {
        E::custom(error)
    }
    result.map_err(convert)
}

/// Reads a new value.
#[derive(Clone, Copy)]
pub(super) struct Make<'c> {
    pub(super) plan: &'static Plan,
    pub(super) context: &'c Context,
}

/// Merges into a value.
pub(super) struct Fill<'a> {
    value: Value<'a>,
    make: Make<'a>,
}

impl<'c> Make<'c> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn onto(self, value: Value<'c>) -> Fill<'c> {
        Fill { value, make: self }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(self, plan: &'static Plan) -> Self {
        Self { plan, ..self }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn elem(self) -> Self {
        self.of(self.plan.elem())
    }

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.plan.ty, f)
    }

    /// Keeps the value that was given for this place out of the error, if the place contains a redacted field.
    #[cold]
    pub(super) fn conceal<E>(self, error: E) -> E {
        if self.plan.holds_secret() {
            self.context
                .trail
                .conceal(&format_args!("`{}`", self.plan.ty));
        }
        error
    }

    /// Notes an error in this place, which is an element of a sequence.
    #[cold]
    pub(super) fn in_element<E: Error>(self, index: usize, error: E) -> E {
        self.context.trail.in_element(index, self.conceal(error))
    }

    /// Goes one level down, if this pointer, cell or `Option` counts as one.
    fn descend<E: Error>(self) -> Result<Option<Level<'c>>, E> {
        self.plan
            .nests
            .then(|| self.context.trail.descend(E::custom))
            .transpose()
    }

    /// Reads a value that does not start from a zero.
    #[inline(never)]
    fn whole<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        match self.plan.form {
            Form::Boxed | Form::Shared | Form::Cell | Form::Weak => self.wrapped(input),
            Form::Array => Array {
                target: None,
                make: self,
            }
            .deserialize(input),
            Form::Record => self.record(input),
            Form::Enum => Choice {
                target: None,
                make: self,
            }
            .deserialize(input),
            Form::Interface => input.deserialize_any(dynamic::Natural(self)),
            _ => self.leaf(input),
        }
    }

    fn wrapped<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let (_level, ty) = (self.descend()?, self.plan.ty);
        match self.plan.form {
            // As in serde, nothing would keep the target alive.
            Form::Weak => Optional(self.elem())
                .deserialize(input)
                .and_then(|_| lift(ty.zero())),
            _ => self
                .elem()
                .deserialize(input)
                .and_then(|content| lift(ty.wrap(content))),
        }
    }

    fn record<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let mut fields = Fields::new(self.plan.record(), None, self.context);
        fields.read(input)?;
        fields.build(self.plan.ty, None)
    }

    fn leaf<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let ty = self.plan.ty;
        let refuse =
            |why: &dyn fmt::Display| Error::custom(format_args!("cannot decode `{ty}`: {why}"));
        match self.plan.form {
            Form::Own => ty
                .own_deserialize(input)
                .unwrap_or_else(|| Err(refuse(&"it has `Serialize`, but no `Deserialize`"))),
            Form::Quoted => input.deserialize_str(Quoted(self)),
            Form::Unsupported => Err(refuse(&format_args!(
                "its kind is {}; tag the field `-`",
                ty.kind()
            ))),
            form if ty.kind().is_int() || ty.kind().is_uint() => {
                scalar::request(form, input, Integer(self))
            }
            _ => Err(refuse(
                &"it has no zero to start from, and may not be built; implement `Default`",
            )),
        }
    }

    fn onto_zero<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let mut value = lift(self.plan.ty.zero())?;
        self.onto(value.value_mut()).deserialize(input)?;
        Ok(value)
    }

    #[inline(never)]
    fn onto_sharing_zero<'de, D: Deserializer<'de>>(
        self,
        input: D,
    ) -> Result<Any<'static>, D::Error> {
        let fresh = &self.context.sharing.fresh;
        let before = fresh.replace(true);
        let made = self.onto_zero(input);
        fresh.set(before);
        made
    }
}

impl<'de> DeserializeSeed<'de> for Make<'_> {
    type Value = Any<'static>;

    #[inline(never)]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        use Form::{Interface, Own, Quoted, Shared, Unsupported, Weak};
        if matches!(
            self.plan.form,
            Own | Quoted | Shared | Weak | Interface | Unsupported
        ) {
            return self.whole(input);
        }
        match self.plan.start() {
            Start::Parts => self.whole(input),
            Start::Zero => self.onto_zero(input),
            Start::SharingZero => self.onto_sharing_zero(input),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Fill<'_> {
    type Value = ();

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deserialize<D: Deserializer<'de>>(mut self, input: D) -> Result<(), D::Error> {
        match self.make.plan.form {
            Form::I64 => input.deserialize_i64(Scalar(&mut self)),
            Form::Record => self.record(input),
            Form::List | Form::Set => input.deserialize_seq(Elements(&mut self)),
            form if form.is_scalar() => self.scalar(input),
            _ => self.other(input),
        }
    }
}

impl Fill<'_> {
    #[inline(never)]
    fn record<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let mut fields = Fields::new(
            self.make.plan.record(),
            Some(self.value.reborrow()),
            self.make.context,
        );
        fields.read(input)?;
        fields.settle()
    }

    #[inline(never)]
    fn scalar<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        scalar::request(self.make.plan.form, input, Scalar(self))
    }

    #[inline(never)]
    fn other<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let make = self.make;
        match make.plan.form {
            Form::Option if make.plan.quoted => {
                input.deserialize_option(QuotedNullable(Nullable(self)))
            }
            Form::Option => input.deserialize_option(Nullable(self)),
            Form::Shared => self.shared(input),
            Form::Map => input.deserialize_map(Entries(self)),
            Form::Boxed | Form::Cell => self.content(input),
            Form::Array if make.plan.elem().start() != Start::Parts => Array {
                target: Some(self.value.reborrow()),
                make,
            }
            .deserialize(input)
            .map(drop),
            Form::Enum => Choice {
                target: Some(self.value.reborrow()),
                make,
            }
            .deserialize(input)
            .map(drop),
            _ => make.whole(input).and_then(|new| lift(self.value.set(new))),
        }
    }

    /// Merges into the content of a pointer, a cell or an `Option`, which becomes `Some`.
    fn content<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let _level = self.make.descend()?;
        self.make
            .elem()
            .onto(lift(self.value.reborrow().elem_or_insert())?)
            .deserialize(input)
    }
}

/// Reads a value from inside a string.
struct Quoted<'c>(Make<'c>);

impl Visitor<'_> for Quoted<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} inside a string", self.0.plan.ty)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Any<'static>, E> {
        quoted::read(self.0.plan.ty, text).map_err(E::custom)
    }
}

/// Reads a new value, or nil for null.
pub(super) struct Optional<'c>(pub(super) Make<'c>);

impl<'de> DeserializeSeed<'de> for Optional<'_> {
    type Value = Any<'static>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        input.deserialize_option(self)
    }
}

impl<'de> Visitor<'de> for Optional<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} or null", self.0.plan.ty)
    }

    fn visit_none<E: Error>(self) -> Result<Any<'static>, E> {
        Ok(Any::nil())
    }

    fn visit_unit<E: Error>(self) -> Result<Any<'static>, E> {
        Ok(Any::nil())
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        self.0.deserialize(input)
    }
}
