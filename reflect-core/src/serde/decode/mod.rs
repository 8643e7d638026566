//! Reading a value.
//!
//! [`MergeSeed`] merges the input into a value in place, and is the usual way. [`NewSeed`] gives a
//! new value: a zero that is then merged into, or, for a type that has no zero or cannot be changed
//! in place, one that is built from its parts.
//!
//! In an unoptimised build every local of a function has its own room on the stack, and input can
//! make these functions recurse 128 levels deep. So each branch of one is a function of its own.

mod absent;
mod assemble;
mod context;
mod dynamic;
mod embedded;
mod key;
mod map;
mod option;
mod scalar;
mod sequence;
mod shared;
mod structs;
mod variant;
mod zero;

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error};

use self::assemble::GatheredFields;
use self::dynamic::DynamicVisitor;
use self::map::MapVisitor;
use self::scalar::{IntegerVisitor, QuotedVisitor, ScalarVisitor, deserialize_scalar};
use self::sequence::{ArraySeed, ListVisitor};
use self::structs::StructReader;
use self::variant::{Destination, EnumSeed};
use super::plan::{Form, TypePlan};
use super::tracker::DepthGuard;
use crate::base::slots::with_slots;
use crate::{Any, Value};

pub(super) use self::absent::{may_be_absent, read_absent};
pub(super) use self::context::DecodeContext;
pub(super) use self::key::KeySeed;
pub(super) use self::option::NullableSeed;
pub(super) use self::zero::has_zero;

/// Turns an error of ours into the format's.
#[cfg_attr(not(debug_assertions), inline(always))]
fn to_format_error<T, E: Error>(result: crate::Result<T>) -> Result<T, E> {
    #[cold]
    #[inline(never)]
    fn convert<E: Error>(error: crate::Error) -> E {
        E::custom(error)
    }
    result.map_err(convert)
}

/// Reads a new value.
#[derive(Clone, Copy)]
pub(super) struct NewSeed<'c> {
    pub(super) plan: &'static TypePlan,
    pub(super) context: &'c DecodeContext,
}

/// Merges the input into `target`.
pub(super) struct MergeSeed<'a> {
    target: Value<'a>,
    seed: NewSeed<'a>,
}

impl<'c> NewSeed<'c> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn merging_into(self, target: Value<'c>) -> MergeSeed<'c> {
        MergeSeed { target, seed: self }
    }

    #[inline]
    fn with_plan(self, plan: &'static TypePlan) -> Self {
        Self { plan, ..self }
    }

    /// The seed for a container's content.
    #[inline]
    fn elem(self) -> Self {
        self.with_plan(self.plan.elem())
    }

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.plan.ty, f)
    }

    /// Keeps the input for this place out of the error, if the place contains a redacted field.
    #[cold]
    pub(super) fn conceal<E>(self, error: E) -> E {
        if self.plan.holds_secret() {
            let ty = self.plan.ty;
            self.context.tracker.conceal(&format_args!("`{ty}`"));
        }
        error
    }

    /// Records an error in this place, which is an element of a sequence.
    #[cold]
    pub(super) fn in_element<E: Error>(self, index: usize, error: E) -> E {
        self.context.tracker.in_element(index, self.conceal(error))
    }

    /// Goes one level down, if this pointer, cell or `Option` counts as a level.
    fn descend<E: Error>(self) -> Result<Option<DepthGuard<'c>>, E> {
        let tracker = &self.context.tracker;
        tracker.descend_if(self.plan.counts_as_level, E::custom)
    }

    /// Whether a new value starts as the type's zero, which is then merged into.
    #[inline]
    fn starts_from_zero(self) -> bool {
        use Form::{Interface, Own, Quoted, Shared, Unsupported, Weak};
        let is_replaced_whole = matches!(
            self.plan.form,
            Own | Quoted | Shared | Weak | Interface | Unsupported
        );
        !is_replaced_whole && self.context.has_zero(self.plan)
    }

    /// Reads a new value into `slot`. After an error, the slot may hold one that is half read.
    #[inline]
    fn read_into<'de, D: Deserializer<'de>>(
        self,
        slot: &mut Option<Any<'static>>,
        input: D,
    ) -> Result<(), D::Error> {
        if !self.starts_from_zero() {
            let new = self.read_from_parts(input);
            return new.map(|new| *slot = Some(new));
        }
        let value = self.put_zero(slot)?;
        let _scope = self.context.enter_new_value();
        self.merging_into(value).deserialize(input)
    }

    #[inline]
    fn put_zero<'s, E: Error>(self, slot: &'s mut Option<Any<'static>>) -> Result<Value<'s>, E> {
        let zero = to_format_error(self.context.zero(self.plan.ty))?;
        Ok(slot.insert(zero).value_mut())
    }

    #[inline]
    fn read_from_zero<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let mut value = to_format_error(self.context.zero(self.plan.ty))?;
        let _scope = self.context.enter_new_value();
        self.merging_into(value.value_mut()).deserialize(input)?;
        Ok(value)
    }

    /// Reads a value without starting from a zero.
    #[inline(never)]
    fn read_from_parts<'de, D: Deserializer<'de>>(
        self,
        input: D,
    ) -> Result<Any<'static>, D::Error> {
        match self.plan.form {
            Form::Boxed | Form::Shared | Form::Cell => self.read_wrapped(input),
            Form::Weak => self.read_nullable(input),
            Form::Array => ArraySeed::new(self, None).deserialize(input),
            Form::Struct => self.read_struct(input),
            Form::Enum => self.read_enum(input),
            Form::Interface if !self.plan.ty.is_trait_object() => {
                input.deserialize_any(DynamicVisitor(self))
            }
            _ => self.read_leaf(input),
        }
    }

    /// Reads the content of a pointer, a cell or a `Some`, and wraps it.
    fn read_wrapped<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let _level = self.descend()?;
        let content = self.elem().deserialize(input);
        content.and_then(|content| to_format_error(self.plan.ty.wrap(content)))
    }

    /// Reads a `Weak`, or a cell that is set once.
    fn read_nullable<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let _level = self.descend()?;
        let ty = self.plan.ty;
        let content = NullableSeed(self.elem()).deserialize(input)?;
        if ty.is_once() && !content.is_nil() {
            return to_format_error(ty.wrap(content));
        }
        // As in serde, a `Weak`'s content is dropped, since nothing would keep it alive.
        drop(content);
        to_format_error(ty.zero())
    }

    fn read_enum<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let mut new = Any::nil();
        EnumSeed::new(self, Destination::New(&mut new)).deserialize(input)?;
        Ok(new)
    }

    fn read_struct<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let (plan, context) = (self.plan.as_struct(), self.context);
        with_slots(plan.fields.len(), |slots| {
            StructReader::gathering(plan, slots, context).read(input)?;
            let mut values = GatheredFields::new(plan, slots, context);
            let built = self.plan.ty.build(|field| values.take(field));
            built.map_err(|error| context.tracker.here(Error::custom(error)))
        })
    }

    fn read_leaf<'de, D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let ty = self.plan.ty;
        let cause = match self.plan.form {
            Form::Own => match ty.own_deserialize(input) {
                Some(read) => return read,
                None => "it has `Serialize`, but no `Deserialize`".to_owned(),
            },
            // A format may limit the length of the text that `deserialize_str` gives.
            Form::Quoted => return input.deserialize_string(QuotedVisitor(self)),
            Form::Interface => {
                "the input does not name a type; decode a concrete type, and call `into_dyn`".into()
            }
            Form::Unsupported => format!("its kind is {}; tag the field `-`", ty.kind()),
            form if ty.kind().is_int() || ty.kind().is_uint() => {
                return deserialize_scalar(form, input, IntegerVisitor(self));
            }
            _ => "it has no zero to start from, and may not be built; implement `Default`".into(),
        };
        Err(Error::custom(format_args!("cannot decode `{ty}`: {cause}")))
    }
}

impl<'de> DeserializeSeed<'de> for NewSeed<'_> {
    type Value = Any<'static>;

    #[inline(never)]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        if self.starts_from_zero() {
            self.read_from_zero(input)
        } else {
            self.read_from_parts(input)
        }
    }
}

impl<'de> DeserializeSeed<'de> for MergeSeed<'_> {
    type Value = ();

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deserialize<D: Deserializer<'de>>(mut self, input: D) -> Result<(), D::Error> {
        match self.seed.plan.form {
            form if form.is_scalar() => deserialize_scalar(form, input, ScalarVisitor(&mut self)),
            Form::Struct => self.merge_struct(input),
            Form::List | Form::Set => input.deserialize_seq(ListVisitor(&mut self)),
            _ => self.merge_other(input),
        }
    }
}

impl MergeSeed<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn merge_struct<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let NewSeed { plan, context } = self.seed;
        let mut reader = StructReader::merging(plan.as_struct(), self.target.reborrow(), context);
        reader.read(input)?;
        reader.commit()
    }

    #[inline(never)]
    fn merge_other<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let seed = self.seed;
        match seed.plan.form {
            Form::Option => self.merge_option(input),
            Form::Shared => self.merge_shared(input),
            Form::Map => input.deserialize_map(MapVisitor(self)),
            Form::Boxed | Form::Cell => self.merge_content(input),
            Form::Array if seed.context.has_zero(seed.plan.elem()) => self.merge_array(input),
            Form::Enum => self.merge_enum(input),
            _ => self.replace(input),
        }
    }

    fn merge_array<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let array = ArraySeed::new(self.seed, Some(self.target.reborrow()));
        array.deserialize(input).map(drop)
    }

    fn merge_enum<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        EnumSeed::new(self.seed, Destination::Merged(self.target.reborrow())).deserialize(input)
    }

    fn replace<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let new = self.seed.read_from_parts(input)?;
        to_format_error(self.target.set(new))
    }

    /// Merges into the content of a pointer, a cell or an `Option`, which becomes `Some`.
    fn merge_content<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let _level = self.seed.descend()?;
        let content = to_format_error(self.target.reborrow().elem_or_insert())?;
        self.seed.elem().merging_into(content).deserialize(input)
    }
}
