//! Writing structs, tuples and variants.

use serde::ser::{
    Error, Serialize, SerializeStruct, SerializeStructVariant, SerializeTuple,
    SerializeTupleStruct, SerializeTupleVariant, Serializer,
};

use super::part::{Field, VariantField};
use super::{ValueWriter, to_format_error};
use crate::serde::index_bits::IndexBits;
use crate::serde::struct_plan::{FieldPlan, StructForm, StructPlan};

/// The fields that one value leaves out.
///
/// They are judged once, before any is written. An atomic or a lock may change meanwhile, and the
/// format must get as many fields as it was told to expect.
#[derive(Default)]
struct OmittedFields {
    indices: IndexBits,
    count: usize,
}

impl ValueWriter<'_> {
    #[inline(never)]
    pub(super) fn write_struct<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let plan = self.plan.as_struct();
        if plan.form != StructForm::Named {
            return self.write_tuple(plan, output);
        }
        if !plan.is_as_declared || omits_fields(plan, &output) {
            return self.write_sparse_struct(plan, output);
        }
        let mut out = output.serialize_struct(plan.name, plan.fields.len())?;
        self.for_each_declared_field(
            plan,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |name, field| field.write_to(Field(&mut out, name)),
        )?;
        out.end()
    }

    /// Writes a struct that may leave fields out, or that flattens some.
    #[inline(never)]
    fn write_sparse_struct<S: Serializer>(
        &self,
        plan: &StructPlan,
        output: S,
    ) -> Result<S::Ok, S::Error> {
        let omitted = self.omitted_fields(plan, &output);
        let mut out = output.serialize_struct(plan.name, plan.fields.len() - omitted.count)?;
        self.for_each_field(plan, |index, name, field| {
            if omitted.indices.contains(index) {
                out.skip_field(name)
            } else {
                out.serialize_field(name, &field)
            }
        })?;
        out.end()
    }

    #[inline(never)]
    fn write_tuple<S: Serializer>(&self, plan: &StructPlan, output: S) -> Result<S::Ok, S::Error> {
        match (plan.form, plan.name) {
            (StructForm::Unit, "") => output.serialize_unit(),
            (StructForm::Unit, name) => output.serialize_unit_struct(name),
            (StructForm::EmptyNewtype, _) => {
                Err(Error::custom(plan.empty_newtype_message("encode")))
            }
            (StructForm::Newtype, _) if plan.is_quoted => {
                self.write_newtype(plan, |field| field.serialize(output))
            }
            (StructForm::Newtype, name) => {
                self.write_newtype(plan, |field| output.serialize_newtype_struct(name, field))
            }
            (_, "") => {
                let mut out = output.serialize_tuple(plan.fields.len())?;
                self.for_each_field(plan, |_, _, field| out.serialize_element(&field))?;
                out.end()
            }
            (_, name) => {
                let mut out = output.serialize_tuple_struct(name, plan.fields.len())?;
                self.for_each_field(plan, |_, _, field| out.serialize_field(&field))?;
                out.end()
            }
        }
    }

    #[inline(never)]
    pub(super) fn write_variant<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let variant = to_format_error(self.value.variant())?;
        let payload = match &self.plan.as_enum().variants[variant.index()] {
            Ok(plan) => &plan.payload,
            Err(cause) => {
                return Err(Error::custom(format_args!(
                    "cannot encode `{variant:?}`: {cause}"
                )));
            }
        };
        let index = variant.index() as u32;
        let is_plain = payload.is_as_declared && !omits_fields(payload, &output);
        let written = if payload.form == StructForm::Named && is_plain {
            self.write_named_payload(index, payload, output)
        } else {
            self.write_payload(index, payload, output)
        };
        written.map_err(|error| self.context.tracker.in_name(payload.name, error))
    }

    /// Writes a variant with named fields, none of which is left out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_named_payload<S: Serializer>(
        &self,
        index: u32,
        plan: &StructPlan,
        output: S,
    ) -> Result<S::Ok, S::Error> {
        let (enum_name, len) = (self.plan.as_enum().name, plan.fields.len());
        let mut out = output.serialize_struct_variant(enum_name, index, plan.name, len)?;
        self.for_each_declared_field(
            plan,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |name, field| field.write_to(VariantField(&mut out, name)),
        )?;
        out.end()
    }

    /// Writes any other variant.
    #[inline(never)]
    fn write_payload<S: Serializer>(
        &self,
        index: u32,
        plan: &StructPlan,
        output: S,
    ) -> Result<S::Ok, S::Error> {
        let (enum_name, name) = (self.plan.as_enum().name, plan.name);
        match plan.form {
            StructForm::Unit | StructForm::EmptyNewtype => {
                output.serialize_unit_variant(enum_name, index, name)
            }
            StructForm::Newtype => self.write_newtype(plan, |field| {
                output.serialize_newtype_variant(enum_name, index, name, field)
            }),
            StructForm::Positional => {
                let len = plan.fields.len();
                let mut out = output.serialize_tuple_variant(enum_name, index, name, len)?;
                self.for_each_field(plan, |_, _, field| out.serialize_field(&field))?;
                out.end()
            }
            StructForm::Named => {
                let omitted = self.omitted_fields(plan, &output);
                let len = plan.fields.len() - omitted.count;
                let mut out = output.serialize_struct_variant(enum_name, index, name, len)?;
                self.for_each_field(plan, |index, name, field| {
                    if omitted.indices.contains(index) {
                        out.skip_field(name)
                    } else {
                        out.serialize_field(name, &field)
                    }
                })?;
                out.end()
            }
        }
    }

    fn write_newtype<T, E: Error>(
        &self,
        plan: &StructPlan,
        write: impl FnOnce(&ValueWriter<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let (field, tracker) = (&plan.fields[0], &self.context.tracker);
        let _level = tracker.descend(E::custom)?;
        let written = write(&self.field(field)?);
        // The error is not recorded unless it must be redacted. A newtype adds no step to the path,
        // and a format may recover from the error, as TOML does when the field is `None`.
        if field.is_redacted {
            written.map_err(|error| tracker.in_field(plan, field, error))
        } else {
            written
        }
    }

    /// Gives `write` the position, the name and the value of each field.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_field<E: Error>(
        &self,
        plan: &StructPlan,
        mut write: impl FnMut(usize, &'static str, ValueWriter<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let tracker = &self.context.tracker;
        let _level = tracker.descend(E::custom)?;
        for (index, field) in plan.fields.iter().enumerate() {
            write(index, field.name, self.field(field)?)
                .map_err(|error| tracker.in_field(plan, field, error))?;
        }
        Ok(())
    }

    /// Gives `write` the name and the value of each field, if the plan has just the declared ones.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn for_each_declared_field<E: Error>(
        &self,
        plan: &StructPlan,
        mut write: impl FnMut(&'static str, ValueWriter<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let tracker = &self.context.tracker;
        let _level = tracker.descend(E::custom)?;
        let values = to_format_error(self.value.view().fields())?;
        for (field, (_, value)) in plan.fields.iter().zip(values) {
            write(field.name, self.child(value, field.plan))
                .map_err(|error| tracker.in_field(plan, field, error))?;
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn field<E: Error>(&self, field: &FieldPlan) -> Result<ValueWriter<'_>, E> {
        let value = to_format_error(field.value_in(self.value.view()))?;
        Ok(self.child(value, field.plan))
    }

    #[inline(never)]
    fn omitted_fields(&self, plan: &StructPlan, output: &impl Serializer) -> OmittedFields {
        let mut omitted = OmittedFields::default();
        if !omits_fields(plan, output) {
            return omitted;
        }
        for (index, field) in plan.fields.iter().enumerate() {
            if field.omission.is_possible()
                && let Ok(value) = field.value_in(self.value.view())
                && field.omission.applies_to(value)
            {
                omitted.indices.insert(index);
                omitted.count += 1;
            }
        }
        omitted
    }
}

/// Whether `omitempty` and `omitzero` apply.
///
/// A format that knows fields only by their order could not be read back with one left out. serde
/// does not say which formats those are, and the nearest question is `is_human_readable`.
#[inline]
fn omits_fields(plan: &StructPlan, output: &impl Serializer) -> bool {
    plan.may_omit && output.is_human_readable()
}
