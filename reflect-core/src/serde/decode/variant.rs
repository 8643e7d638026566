//! Reading an enum.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, VariantAccess, Visitor};

use super::assemble::GatheredFields;
use super::structs::StructReader;
use super::{NewSeed, to_format_error};
use crate::base::slots::with_slots;
use crate::serde::enum_plan::VariantPlan;
use crate::serde::struct_plan::{FieldPlan, StructForm, StructPlan};
use crate::serde::tracker::clip_key;
use crate::{Any, Value};

/// Where the enum that is read goes.
pub(super) enum Destination<'a> {
    /// It is merged into this one, or switches its variant.
    Merged(Value<'a>),
    /// It is added to this list. After an error, the list may end with one that is half read.
    Appended(Value<'a>),
    New(&'a mut Any<'static>),
}

pub(super) struct EnumSeed<'a> {
    seed: NewSeed<'a>,
    destination: Destination<'a>,
}

impl<'a> EnumSeed<'a> {
    #[inline]
    pub(super) fn new(seed: NewSeed<'a>, destination: Destination<'a>) -> Self {
        Self { seed, destination }
    }

    fn read_variant<'de, A: VariantAccess<'de>>(
        &mut self,
        plan: &'static VariantPlan,
        input: A,
    ) -> Result<(), A::Error> {
        let (seed, context) = (self.seed, self.seed.context);
        let is_active = |target: &Value<'_>| {
            let active = target.variant();
            active.is_ok_and(|active| active.index() == plan.variant.index())
        };
        let mut reader = match &mut self.destination {
            Destination::Merged(target) if is_active(target) => {
                StructReader::merging(&plan.payload, target.reborrow(), context)
            }
            Destination::Appended(list) if starts_from_zero(plan, seed) => {
                let last = context.about_target(list.append_variant(plan.variant))?;
                StructReader::filling_variant(&plan.payload, last, context)
            }
            _ => return self.build_variant(plan, input),
        };
        read_payload(&mut reader, &plan.payload, input)?;
        reader.commit()
    }

    /// Reads each field on its own, and only then makes the variant.
    #[inline(never)]
    fn build_variant<'de, A: VariantAccess<'de>>(
        &mut self,
        plan: &'static VariantPlan,
        input: A,
    ) -> Result<(), A::Error> {
        let (payload, context) = (&plan.payload, self.seed.context);
        with_slots(payload.fields.len(), |slots| {
            let mut reader = StructReader::gathering(payload, slots, context);
            read_payload(&mut reader, payload, input)?;
            self.store(plan, slots)
        })
    }

    /// Makes the variant from the fields that were read, and puts it where it goes.
    #[inline]
    fn store<E: Error>(
        &mut self,
        plan: &'static VariantPlan,
        fields: &mut [Option<Any<'static>>],
    ) -> Result<(), E> {
        let context = self.seed.context;
        let mut values = GatheredFields::new(&plan.payload, fields, context);
        let built = plan.variant.build(|field| values.take(field));
        let new = built.map_err(|error| context.tracker.here(E::custom(error)))?;
        match &mut self.destination {
            Destination::Merged(target) => to_format_error(target.set(new)),
            Destination::Appended(list) => to_format_error(list.append(new)),
            Destination::New(place) => {
                **place = new;
                Ok(())
            }
        }
    }
}

/// Whether a new variant can start with zero fields, which are then merged into.
#[inline]
fn starts_from_zero(plan: &VariantPlan, seed: NewSeed<'_>) -> bool {
    #[cold]
    fn try_zero(plan: &VariantPlan, seed: NewSeed<'_>) -> bool {
        let has_zero = |field: &FieldPlan| seed.with_plan(field.plan).starts_from_zero();
        // This runs a user's `Default`, so it must not run inside `get_or_init`.
        let found = plan.payload.is_as_declared
            && plan.payload.fields.iter().all(has_zero)
            && plan.variant.build(|field| field.ty().zero()).is_ok();
        *plan.has_zero.get_or_init(|| found)
    }

    match plan.has_zero.get() {
        _ if seed.context.is_nested() => false,
        Some(&known) => known,
        None => try_zero(plan, seed),
    }
}

#[inline]
fn read_payload<'de, A: VariantAccess<'de>>(
    reader: &mut StructReader<'_>,
    payload: &'static StructPlan,
    input: A,
) -> Result<(), A::Error> {
    match payload.form {
        StructForm::Unit | StructForm::EmptyNewtype => input.unit_variant(),
        StructForm::Newtype => input.newtype_variant_seed(reader),
        StructForm::Positional => input.tuple_variant(payload.fields.len(), reader),
        StructForm::Named => input.struct_variant(&payload.names.names, reader),
    }
}

impl<'de> DeserializeSeed<'de> for EnumSeed<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let plan = self.seed.plan.as_enum();
        input.deserialize_enum(plan.name, &plan.names.names, self)
    }
}

impl<'de> Visitor<'de> for EnumSeed<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a variant of {}", self.seed.plan.ty)
    }

    fn visit_enum<A: EnumAccess<'de>>(mut self, input: A) -> Result<(), A::Error> {
        let tracker = &self.seed.context.tracker;
        let (plan, payload) = input.variant_seed(VariantNameSeed(self.seed))?;
        self.read_variant(plan, payload).map_err(|error| {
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
