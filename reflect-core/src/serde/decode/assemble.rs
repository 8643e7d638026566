//! Building a struct or a variant from fields that were read on their own.
//!
//! A `parent` is the indices that lead to an embedded struct; it is empty for the outer struct.

use std::borrow::Cow;

use super::DecodeContext;
use super::embedded::{behind_pointers, behind_unique_pointers, needs_copy, wrap_in_pointers};
use super::shared::clone_content;
use crate::serde::struct_plan::{FieldPlan, StructPlan};
use crate::{Any, Error, ErrorKind, Kind, Result, StructField, Type, Value};

/// The flattened fields of a struct, each with its value if the input had one.
pub(super) struct GatheredFields<'c> {
    fields: &'static [FieldPlan],
    values: &'c mut [Option<Any<'static>>],
    is_as_declared: bool,
    /// How many fields of the outer struct have been asked for.
    taken: usize,
    context: &'c DecodeContext,
}

impl<'c> GatheredFields<'c> {
    #[inline]
    pub(super) fn new(
        plan: &'static StructPlan,
        values: &'c mut [Option<Any<'static>>],
        context: &'c DecodeContext,
    ) -> Self {
        Self {
            fields: &plan.fields,
            values,
            is_as_declared: plan.is_as_declared,
            taken: 0,
            context,
        }
    }

    /// The value for the next declared field of the outer struct.
    #[inline(always)]
    pub(super) fn take(&mut self, field: StructField) -> Result<Any<'static>> {
        let index = self.taken;
        self.taken += 1;
        if self.is_as_declared
            && let Some(value) = self.values[index].take()
        {
            return Ok(value);
        }
        self.take_inside(field, &[])
    }

    /// The value for a declared field of the struct at `parent`.
    #[inline(never)]
    fn take_inside(&mut self, field: StructField, parent: &[usize]) -> Result<Any<'static>> {
        let path = match parent {
            [] => Cow::Borrowed(field.index()),
            _ => Cow::Owned([parent, field.index()].concat()),
        };
        let fields = self.fields;
        let Some(index) = fields.iter().position(|read| read.path.starts_with(&path)) else {
            return self.context.zero(field.ty()).map_err(|cause| {
                let name = field.name();
                cause.context(format_args!(
                    "the field `{name}` is left out, so it needs a zero"
                ))
            });
        };
        if *fields[index].path != *path {
            return self.build_embedded(field.ty(), &path);
        }
        if let Some(value) = self.values[index].take() {
            return Ok(value);
        }
        self.context.zero(field.ty()).map_err(|_| {
            let message = format!("missing field `{}`", fields[index].name);
            Error::new(ErrorKind::NotFound, message)
        })
    }

    /// A new value for the embedded field at `path`.
    fn build_embedded(&mut self, ty: Type, path: &[usize]) -> Result<Any<'static>> {
        if let (Kind::Pointer, Some(target)) = (ty.kind(), ty.elem()) {
            return ty.wrap(self.build_embedded(target, path)?);
        }
        let Ok(mut zero) = self.context.zero(ty) else {
            return ty.build(|field| self.take_inside(field, path));
        };
        self.set_given_fields(zero.value_mut(), path)?;
        Ok(zero)
    }

    /// Sets those fields of `target`, the struct at `parent`, that the input had.
    fn set_given_fields(&mut self, target: Value<'_>, parent: &[usize]) -> Result<()> {
        for (field, mut place) in target.fields()? {
            let path = [parent, field.index()].concat();
            let mut given = self.fields.iter().zip(&mut *self.values);
            let Some((read, value)) =
                given.find(|(read, value)| value.is_some() && read.path.starts_with(&path))
            else {
                continue;
            };
            if let Some(value) = value.take_if(|_| *read.path == *path) {
                place.set(value)?;
            } else if needs_copy(place.reborrow(), self.context) {
                let _scope = self.context.enter_new_value();
                let embedded = behind_pointers(place.view())?;
                let mut copy = clone_content(embedded, field.ty(), self.context)?;
                self.set_given_fields(copy.value_mut(), &path)?;
                place.set(wrap_in_pointers(field.ty(), copy)?)?;
            } else {
                self.set_given_fields(behind_unique_pointers(place)?, &path)?;
            }
        }
        Ok(())
    }
}
