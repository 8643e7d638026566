//! Reading an enum.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, VariantAccess, Visitor};

use super::structs::StructReader;
use super::{NewSeed, to_format_error};
use crate::serde::enum_plan::VariantPlan;
use crate::serde::struct_plan::{FieldPlan, StructForm};
use crate::serde::tracker::clip_key;
use crate::{Any, Value};

/// Merges into `target` or switches its variant, and gives nil. With no target, gives a new enum.
pub(super) struct EnumSeed<'a> {
    seed: NewSeed<'a>,
    target: Option<Value<'a>>,
}

impl<'a> EnumSeed<'a> {
    pub(super) fn new(seed: NewSeed<'a>, target: Option<Value<'a>>) -> Self {
        Self { seed, target }
    }

    fn read_payload<'de, A: VariantAccess<'de>>(
        mut self,
        plan: &'static VariantPlan,
        input: A,
    ) -> Result<Any<'static>, A::Error> {
        let VariantPlan { variant, payload } = plan;
        let is_active = |target: &&mut Value<'_>| {
            let active = target.variant();
            active.is_ok_and(|active| active.index() == variant.index())
        };
        let active = self.target.as_mut().filter(is_active).map(Value::reborrow);
        let merges = active.is_some();
        let mut reader = StructReader::new(payload, active, self.seed.context);
        match payload.form {
            StructForm::Unit | StructForm::EmptyNewtype => input.unit_variant(),
            StructForm::Newtype => input.newtype_variant_seed(&mut reader),
            StructForm::Positional => input.tuple_variant(payload.fields.len(), &mut reader),
            StructForm::Named => input.struct_variant(&payload.names.names, &mut reader),
        }?;
        if merges {
            return reader.commit().map(|()| Any::nil());
        }
        let new = reader.build(self.seed.plan.ty, Some(*variant))?;
        match &mut self.target {
            Some(target) => to_format_error(target.set(new)).map(|()| Any::nil()),
            None => Ok(new),
        }
    }
}

impl<'de> DeserializeSeed<'de> for EnumSeed<'_> {
    type Value = Any<'static>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let plan = self.seed.plan.as_enum();
        input.deserialize_enum(plan.name, &plan.names.names, self)
    }
}

impl<'de> Visitor<'de> for EnumSeed<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a variant of {}", self.seed.plan.ty)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, input: A) -> Result<Any<'static>, A::Error> {
        let tracker = &self.seed.context.tracker;
        let (plan, payload) = input.variant_seed(VariantNameSeed(self.seed))?;
        self.read_payload(plan, payload).map_err(|error| {
            let is_secret = |field: &FieldPlan| field.is_redacted || field.plan.holds_secret();
            if plan.payload.fields.iter().any(is_secret) {
                tracker.conceal(&format_args!("`{:?}`", plan.variant));
            }
            tracker.in_name(plan.payload.name, error)
        })
    }
}

/// Reads a variant's name or its index.
struct VariantNameSeed<'c>(NewSeed<'c>);

impl VariantNameSeed<'_> {
    #[cold]
    fn unknown<E: Error>(&self, name: &str) -> E {
        let plan = self.0.plan.as_enum();
        // Text that was given in place of the whole enum arrives here too, and may be its secret.
        let quoted = if self.0.plan.holds_secret() {
            String::new()
        } else {
            format!(" `{}`", clip_key(name).escape_debug())
        };
        self.0.context.tracker.safe_to_show(E::custom(format_args!(
            "unknown variant{quoted} of `{}`{}",
            plan.name,
            plan.names.hint(name)
        )))
    }
}

impl<'de> DeserializeSeed<'de> for VariantNameSeed<'_> {
    type Value = &'static VariantPlan;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl Visitor<'_> for VariantNameSeed<'_> {
    type Value = &'static VariantPlan;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name of a variant of {}", self.0.plan.as_enum().name)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self::Value, E> {
        let plan = self.0.plan.as_enum();
        let mut position = plan.names.find(name);
        if position.is_none() && !self.0.context.is_strict {
            position = plan.names.find_inexact(name);
        }
        let found = position.and_then(|position| plan.by_position(position));
        found.ok_or_else(|| self.unknown(name))
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<Self::Value, E> {
        self.visit_str(&String::from_utf8_lossy(name))
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<Self::Value, E> {
        let plan = self.0.plan.as_enum();
        let found = usize::try_from(index).ok().and_then(|i| plan.by_index(i));
        found.ok_or_else(|| E::custom(format_args!("unknown variant {index} of `{}`", plan.name)))
    }
}
