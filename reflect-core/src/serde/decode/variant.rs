//! Reading an enum.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, VariantAccess, Visitor};

use super::fields::Fields;
use super::{Make, lift};
use crate::serde::record::{Choices, Layout, Record};
use crate::serde::trail::clipped;
use crate::{Any, Value, Variant};

/// Merges into `target` or switches its variant, and gives nil. With no target, it gives a new enum.
pub(super) struct Choice<'a> {
    pub(super) target: Option<Value<'a>>,
    pub(super) make: Make<'a>,
}

impl<'de> DeserializeSeed<'de> for Choice<'_> {
    type Value = Any<'static>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let choices = self.make.plan.choices();
        input.deserialize_enum(choices.name, &choices.names.list, self)
    }
}

impl<'de> Visitor<'de> for Choice<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a variant of {}", self.make.plan.ty)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, input: A) -> Result<Any<'static>, A::Error> {
        let trail = &self.make.context.trail;
        let ((variant, record), payload) = input.variant_seed(Name(self.make))?;
        self.payload(*variant, record, payload).map_err(|error| {
            if record
                .fields
                .iter()
                .any(|field| field.redacted || field.plan.holds_secret())
            {
                trail.conceal(&format_args!("`{variant:?}`"));
            }
            trail.in_name(record.name, error)
        })
    }
}

impl Choice<'_> {
    fn payload<'de, A: VariantAccess<'de>>(
        mut self,
        variant: Variant,
        record: &'static Record,
        input: A,
    ) -> Result<Any<'static>, A::Error> {
        let active = self.target.as_mut().filter(|target| {
            target
                .variant()
                .is_ok_and(|old| old.index() == variant.index())
        });
        let merges = active.is_some();
        let mut fields = Fields::new(record, active.map(Value::reborrow), self.make.context);
        match record.layout {
            Layout::Unit | Layout::Hollow => input.unit_variant(),
            Layout::Newtype => input.newtype_variant_seed(&mut fields),
            Layout::Positional => input.tuple_variant(record.fields.len(), &mut fields),
            Layout::Named => input.struct_variant(&record.names.list, &mut fields),
        }?;
        if merges {
            return fields.settle().map(|()| Any::nil());
        }
        let new = fields.build(self.make.plan.ty, Some(variant))?;
        match &mut self.target {
            Some(target) => lift(target.set(new)).map(|()| Any::nil()),
            None => Ok(new),
        }
    }
}

/// Reads a variant's name or its index.
struct Name<'c>(Make<'c>);

impl Name<'_> {
    fn at(&self, index: usize) -> Option<&'static (Variant, Record)> {
        self.0.plan.choices().by_index.get(index)?.as_ref()
    }
}

impl<'de> DeserializeSeed<'de> for Name<'_> {
    type Value = &'static (Variant, Record);

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Name<'_> {
    type Value = &'static (Variant, Record);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name of a variant of {}", self.0.plan.choices().name)
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Self::Value, E> {
        let Choices {
            name,
            names,
            indices,
            ..
        } = self.0.plan.choices();
        names
            .find(key)
            .and_then(|found| self.at(indices[found]))
            .ok_or_else(|| {
                // Text that was given for the whole enum arrives here too.
                let given = if self.0.plan.holds_secret() {
                    String::new()
                } else {
                    format!(" `{}`", clipped(key).escape_debug())
                };
                self.0.context.trail.harmless(E::custom(format_args!(
                    "unknown variant{given} of `{name}`{}",
                    names.hint(key)
                )))
            })
    }

    fn visit_bytes<E: Error>(self, key: &[u8]) -> Result<Self::Value, E> {
        self.visit_str(&String::from_utf8_lossy(key))
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<Self::Value, E> {
        let found = usize::try_from(index).ok().and_then(|index| self.at(index));
        found.ok_or_else(|| {
            E::custom(format_args!(
                "unknown variant {index} of `{}`",
                self.0.plan.choices().name
            ))
        })
    }
}
