//! Merging through a pointer whose target cannot be changed in place, such as `Arc`.
//!
//! A lock or a `RefCell` is merged under its guard. Any other content is cloned, merged and put
//! behind a new pointer.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use serde::de::{DeserializeSeed, Deserializer, Error};

use super::{DecodeContext, MergeSeed, NewSeed, to_format_error};
use crate::base::cycles::Ancestors;
use crate::base::limits::MAX_WRAPPERS;
use crate::serde::plan::{Form, TypePlan, is_unsized};
use crate::serde::struct_plan::StructForm;
use crate::{Any, ErrorKind, Kind, Style, Type, Value, deep_equal};

/// A cell's address and type.
type CellId = (usize, Type);

fn cell_id(cell: Value<'_>) -> CellId {
    (cell.address(), cell.ty())
}

/// The content that a shared cell is to get, once all the input has been read.
struct DeferredWrite {
    pointer: Any<'static>,
    content: Any<'static>,
}

/// What one merge knows of the cells behind shared pointers.
#[derive(Default)]
pub(in crate::serde) struct SharedCells {
    /// Whether changes to them wait for [`commit`](Self::commit).
    defers_writes: Cell<bool>,
    /// The cells on the way here. Taking one of their locks again would never end.
    open: Ancestors<CellId>,
    /// `None` until there is a write, since making a `HashMap` is not free.
    deferred: RefCell<Option<HashMap<CellId, DeferredWrite>>>,
}

impl SharedCells {
    pub(in crate::serde) fn defer_writes(&self) {
        self.defers_writes.set(true);
    }

    /// Makes the deferred writes. It holds one lock at a time, so their order does not matter.
    pub(in crate::serde) fn commit(&self) -> crate::Result<()> {
        for write in self.deferred.take().unwrap_or_default().into_values() {
            let cell = write.pointer.value();
            cell.lock_mut()?.value_mut().set(write.content)?;
        }
        Ok(())
    }

    fn take_deferred(&self, cell: CellId) -> Option<Any<'static>> {
        let write = self.deferred.borrow_mut().as_mut()?.remove(&cell)?;
        Some(write.content)
    }

    fn defer(&self, cell: CellId, write: DeferredWrite) {
        let mut deferred = self.deferred.borrow_mut();
        deferred.get_or_insert_default().insert(cell, write);
    }
}

/// Whether a merge may leave any of the value as it is.
fn has_parts_to_keep(mut value: Value<'_>, mut plan: &TypePlan, context: &DecodeContext) -> bool {
    for _ in 0..MAX_WRAPPERS {
        let (content, content_plan) = match plan.form {
            Form::Option if value.is_nil() => return false,
            Form::Option | Form::Boxed | Form::Shared => (value.elem(), plan.elem()),
            Form::Cell => return !plan.elem().form.is_scalar(),
            Form::Map => return !context.replaces_maps() && !matches!(value.is_empty(), Ok(true)),
            Form::Enum => {
                let variant = value.variant();
                return !variant.is_ok_and(|variant| variant.style() == Style::Unit);
            }
            Form::Struct => match (plan.as_struct().form, &*plan.as_struct().fields) {
                // If the field is as large as the struct, no skipped field holds anything.
                (StructForm::Newtype, [field]) if field.plan.ty.size() == plan.ty.size() => {
                    (field.value_in(value), field.plan)
                }
                _ => return plan.ty.size() > 0,
            },
            _ => return false,
        };
        let Ok(content) = content else { break };
        (value, plan) = (content, content_plan);
    }
    true
}

/// A clone of `content`, to which a pointer of type `pointer` leads.
pub(super) fn clone_content(
    content: Value<'_>,
    pointer: Type,
    context: &DecodeContext,
) -> crate::Result<Any<'static>> {
    context.count_clone(pointer)?;
    let cause = match content.to_any() {
        Ok(clone) => return Ok(clone),
        Err(cause) => cause,
    };
    if context.is_new()
        && let Some(zero) = zero_in_place_of(content, context)
    {
        return Ok(zero);
    }
    let leads_to_cell = pointer.elem().is_some_and(|elem| elem.kind() == Kind::Cell);
    let alternative = if leads_to_cell {
        ""
    } else {
        " (a `Box`, or a lock behind the pointer, would not)"
    };
    Err(cause.context(format_args!(
        "cannot merge into `{pointer}`, which takes a clone{alternative}"
    )))
}

/// A zero that can stand in for a clone of part of a new value, unless it is seen to differ.
fn zero_in_place_of(content: Value<'_>, context: &DecodeContext) -> Option<Any<'static>> {
    let ty = content.ty();
    let zero = context.zero(ty).ok()?;
    if deep_equal(zero.value(), content) {
        return Some(zero);
    }
    // If not even two zeros compare equal, the comparison says nothing about the content.
    let other_zero = context.zero(ty).ok()?;
    (!deep_equal(zero.value(), other_zero.value())).then_some(zero)
}

impl NewSeed<'_> {
    /// A copy of `content`, to which a `pointer` leads, with the input merged into it.
    fn merged_copy<'de, D: Deserializer<'de>>(
        self,
        content: Value<'_>,
        pointer: Type,
        input: D,
    ) -> Result<Any<'static>, D::Error> {
        let context = self.context;
        if !has_parts_to_keep(content.view(), self.plan, context) {
            return self.deserialize(input);
        }
        let mut copy = context.about_target(clone_content(content, pointer, context))?;
        self.merging_into(copy.value_mut()).deserialize(input)?;
        Ok(copy)
    }
}

impl MergeSeed<'_> {
    #[inline(never)]
    pub(super) fn merge_shared<'de, D: Deserializer<'de>>(
        &mut self,
        input: D,
    ) -> Result<(), D::Error> {
        let (seed, ty) = (self.seed, self.seed.plan.ty);
        let _level = seed.descend()?;
        // An earlier key made this pointer, so nobody can miss the old content. Cloning it again
        // for each repeat would take quadratic time. Text and slices cannot change their length, so
        // they are replaced.
        if seed.context.is_repeat()
            && !ty.elem().is_some_and(is_unsized)
            && let Some(content) = self.target.reborrow().unique_elem()
        {
            return seed.elem().merging_into(content).deserialize(input);
        }
        let content = to_format_error(self.target.view().elem())?;
        let new_content = match seed.plan.elem().form {
            Form::Cell => self.merge_cell(content, input)?,
            _ => Some(seed.elem().merged_copy(content, ty, input)?),
        };
        new_content.map_or(Ok(()), |content| self.point_to(content))
    }

    /// Replaces the target with a new pointer to `content`.
    fn point_to<E: Error>(&mut self, content: Any<'static>) -> Result<(), E> {
        let NewSeed { plan, context } = self.seed;
        let pointer = context.about_target(plan.ty.wrap(content))?;
        context.about_target(self.target.set(pointer))
    }

    /// Merges into the cell behind this pointer, or else gives a new cell to point to.
    fn merge_cell<'de, D: Deserializer<'de>>(
        &self,
        cell: Value<'_>,
        input: D,
    ) -> Result<Option<Any<'static>>, D::Error> {
        let NewSeed { plan, context } = self.seed;
        let Some(_entered) = context.shared_cells.open.enter(cell_id(cell.view())) else {
            return Err(context.tracker.safe_to_show(Error::custom(format_args!(
                "cannot merge into a cycle: this `{}` leads back to itself",
                plan.ty
            ))));
        };
        let _level = self.seed.elem().descend()?;
        self.merge_under_guard(cell, input)
    }

    fn merge_under_guard<'de, D: Deserializer<'de>>(
        &self,
        cell: Value<'_>,
        input: D,
    ) -> Result<Option<Any<'static>>, D::Error> {
        let NewSeed { plan, context } = self.seed;
        let (cell_seed, content_seed) = (self.seed.elem(), self.seed.elem().elem());
        let mut guard = match cell.lock_mut() {
            // A `Cell` or an atomic lends only a copy.
            Err(error) if error.kind() == ErrorKind::Unaddressable => {
                return cell_seed.merged_copy(cell.view(), plan.ty, input).map(Some);
            }
            guard => context.about_target(guard)?,
        };
        let cells = &context.shared_cells;
        if !context.is_new() && !cells.defers_writes.get() {
            let content = guard.value_mut();
            content_seed.merging_into(content).deserialize(input)?;
            return Ok(None);
        }

        let id = cell_id(cell.view());
        let Some(pointer) = self.pointer_for_deferred_write(id) else {
            let content = content_seed.merged_copy(guard.value(), plan.ty, input)?;
            return to_format_error(cell.ty().wrap(content)).map(Some);
        };
        let content = match cells.take_deferred(id) {
            Some(mut earlier) => {
                let content = earlier.value_mut();
                content_seed.merging_into(content).deserialize(input)?;
                earlier
            }
            None => content_seed.merged_copy(guard.value(), plan.ty, input)?,
        };
        cells.defer(id, DeferredWrite { pointer, content });
        Ok(None)
    }

    /// Another pointer to the cell, or `None` if the target is to get a new cell instead.
    fn pointer_for_deferred_write(&self, cell: CellId) -> Option<Any<'static>> {
        // A new value writes through no pointer, since its `Default` may share the cell.
        if self.seed.context.is_new() {
            return None;
        }
        // The clone of a pinned box leads to another cell, and nobody else holds the first.
        let pointer = self.target.to_any().ok()?;
        (cell_id(pointer.value().indirect()) == cell).then_some(pointer)
    }
}
