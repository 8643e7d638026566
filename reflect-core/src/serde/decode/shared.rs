//! Merging through a pointer whose target cannot be changed where it is, such as `Arc`.
//!
//! A lock or a `RefCell` is merged under its guard. Any other content is cloned, merged and put behind a new pointer.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use serde::de::{DeserializeSeed, Deserializer, Error};

use super::{Context, Fill, Make, lift};
use crate::serde::plan::{Form, Plan};
use crate::serde::record::{Field, Layout, Record, embedded_struct};
use crate::{Any, ErrorKind, Kind, Style, Type, Value, deep_equal};

/// A cell's address and type.
type Identity = (usize, Type);

/// A pointer to a cell, and the content that the cell is to get.
type Change = (Any<'static>, Any<'static>);

/// What one merge knows of the pointers on its way.
#[derive(Default)]
pub(in crate::serde) struct Sharing {
    /// Whether the value being filled is a new zero. That holds nothing of the caller's, and writes through no pointer.
    pub(super) fresh: Cell<bool>,
    /// Whether changes to shared cells wait for [`commit`](Self::commit).
    pub(in crate::serde) deferred: bool,
    /// The cells on the way here. Taking one of their locks again would never end.
    open: RefCell<Vec<Identity>>,
    pending: RefCell<Option<HashMap<Identity, Change>>>,
}

impl Sharing {
    /// Makes the deferred changes. It holds one lock at a time, so that their order does not matter.
    pub(in crate::serde) fn commit(self) -> crate::Result<()> {
        let mut pending = self
            .pending
            .into_inner()
            .into_iter()
            .flat_map(HashMap::into_values);
        pending
            .try_for_each(|(pointer, content)| pointer.value().lock_mut()?.value_mut().set(content))
    }
}

fn identity(cell: Value<'_>) -> Identity {
    (cell.address(), cell.ty())
}

/// Whether a merge may leave any of the value as it is.
fn has_parts_to_keep(mut value: Value<'_>, mut plan: &Plan) -> bool {
    loop {
        let (inner, next) = match plan.form {
            Form::Option if value.is_nil() => return false,
            Form::Option | Form::Boxed | Form::Shared => (value.elem(), plan.elem()),
            Form::Cell => return !plan.elem().form.is_scalar(),
            Form::Map => return !matches!(value.is_empty(), Ok(true)),
            Form::Enum => {
                return !value
                    .variant()
                    .is_ok_and(|variant| variant.style() == Style::Unit);
            }
            Form::Record => match (plan.record().layout, &*plan.record().fields) {
                // With the same size, it has no skipped field.
                (Layout::Newtype, [only]) if only.plan.ty.size() == plan.ty.size() => {
                    (only.of(value), only.plan)
                }
                _ => return plan.ty.size() > 0,
            },
            _ => return false,
        };
        let Ok(inner) = inner else { return true };
        (value, plan) = (inner, next);
    }
}

/// A copy of what a `pointer` leads to. In a new value a zero can stand in for a clone, unless it is seen to differ.
pub(super) fn copy(content: Value<'_>, pointer: Type, fresh: bool) -> crate::Result<Any<'static>> {
    content.to_any().or_else(|cause| {
        let ty = content.ty();
        let is_alike = |zero: &Any<'_>| {
            deep_equal(zero.value(), content.view())
                || ty
                    .zero()
                    .is_ok_and(|other| !deep_equal(zero.value(), other.value()))
        };
        fresh
            .then(|| ty.zero().ok())
            .flatten()
            .filter(is_alike)
            .ok_or_else(|| {
                let in_cell = pointer.elem().is_some_and(|elem| elem.kind() == Kind::Cell);
                let other = if in_cell {
                    ""
                } else {
                    " (a `Box`, or a lock behind the pointer, would not)"
                };
                let message =
                    format!("cannot merge into `{pointer}`, which takes a clone{other}: {cause}");
                crate::Error::new(cause.kind(), message)
            })
    })
}

/// The struct that an embedded field leads to.
pub(super) fn behind(mut value: Value<'_>) -> crate::Result<Value<'_>> {
    while value.kind() == Kind::Pointer {
        value = value.elem()?;
    }
    Ok(value)
}

/// Puts a struct behind the pointers of an embedded field of type `ty`.
pub(super) fn enclose(ty: Type, content: Any<'static>) -> crate::Result<Any<'static>> {
    match (ty.kind(), ty.elem()) {
        (Kind::Pointer, Some(target)) => ty.wrap(enclose(target, content)?),
        _ => Ok(content),
    }
}

impl Make<'_> {
    /// A copy of `content`, to which `pointer` leads, with the input merged into it.
    fn merged<'de, D: Deserializer<'de>>(
        self,
        content: Value<'_>,
        pointer: Type,
        input: D,
    ) -> Result<Any<'static>, D::Error> {
        if !has_parts_to_keep(content.view(), self.plan) {
            return self.deserialize(input);
        }
        let mut copy =
            self.context
                .lift(copy(content, pointer, self.context.sharing.fresh.get()))?;
        self.onto(copy.value_mut()).deserialize(input)?;
        Ok(copy)
    }
}

impl Fill<'_> {
    #[inline(never)]
    pub(super) fn shared<'de, D: Deserializer<'de>>(&mut self, input: D) -> Result<(), D::Error> {
        let (make, ty) = (self.make, self.make.plan.ty);
        let _level = make.descend()?;
        let new = match make.plan.elem().form {
            Form::Cell => self.cell(input)?,
            _ => Some(
                make.elem()
                    .merged(lift(self.value.view().elem())?, ty, input)?,
            ),
        };
        new.map_or(Ok(()), |content| {
            make.context
                .lift(ty.wrap(content).and_then(|new| self.value.set(new)))
        })
    }

    /// Merges into the cell behind this pointer, or else gives a new cell.
    fn cell<'de, D: Deserializer<'de>>(&self, input: D) -> Result<Option<Any<'static>>, D::Error> {
        let Make { plan, context } = self.make;
        let (open, cell) = (&context.sharing.open, lift(self.value.view().elem())?);
        let place = identity(cell.view());
        if open.borrow().contains(&place) {
            let cycle = format_args!(
                "cannot merge into a cycle: this `{}` leads back to itself",
                plan.ty
            );
            return Err(context.trail.harmless(Error::custom(cycle)));
        }
        let _level = self.make.elem().descend()?;
        open.borrow_mut().push(place);
        let merged = self.guarded(cell, input);
        open.borrow_mut().pop();
        merged
    }

    fn guarded<'de, D: Deserializer<'de>>(
        &self,
        cell: Value<'_>,
        input: D,
    ) -> Result<Option<Any<'static>>, D::Error> {
        let Make { plan, context } = self.make;
        let (sharing, content) = (&context.sharing, self.make.elem().elem());
        let mut guard = match cell.lock_mut() {
            // A `Cell` or an atomic lends only a copy.
            Err(error) if error.kind() == ErrorKind::Unaddressable => {
                return self
                    .make
                    .elem()
                    .merged(cell.view(), plan.ty, input)
                    .map(Some);
            }
            guard => context.lift(guard)?,
        };
        if !sharing.fresh.get() && !sharing.deferred {
            return content
                .onto(guard.value_mut())
                .deserialize(input)
                .map(|()| None);
        }
        let place = identity(cell.view());
        let leads_here = |pointer: &Any<'_>| identity(pointer.value().indirect()) == place;
        // The clone of a pinned box is another cell, and nobody else holds the first.
        let alias = (!sharing.fresh.get())
            .then(|| self.value.to_any().ok())
            .flatten()
            .filter(leads_here);
        let Some(alias) = alias else {
            return lift(
                cell.ty()
                    .wrap(content.merged(guard.value(), plan.ty, input)?),
            )
            .map(Some);
        };
        let earlier = sharing
            .pending
            .borrow_mut()
            .get_or_insert_default()
            .remove(&place);
        let draft = match earlier {
            Some((_, mut draft)) => content
                .onto(draft.value_mut())
                .deserialize(input)
                .map(|()| draft),
            None => content.merged(guard.value(), plan.ty, input),
        }?;
        sharing
            .pending
            .borrow_mut()
            .get_or_insert_default()
            .insert(place, (alias, draft));
        Ok(None)
    }
}

/// Copies of the structs that a record embeds through shared pointers. Each is made for the first of its keys.
///
/// A `route` is the indices that lead to an embedded struct.
pub(super) struct Drafts<'a> {
    pub(super) record: &'static Record,
    pub(super) target: Value<'a>,
    /// A row for each depth, in which a copy has the place of its first field.
    pub(super) copies: &'a mut Vec<Option<Any<'static>>>,
}

impl Drafts<'_> {
    fn position(&self, route: &[usize]) -> usize {
        let fields = &self.record.fields;
        (route.len() - 1) * fields.len()
            + fields
                .iter()
                .take_while(|field| !field.is_under(route))
                .count()
    }

    fn has(&self, route: &[usize]) -> bool {
        self.copies
            .get(self.position(route))
            .is_some_and(Option::is_some)
    }

    /// What lies at `path`, in the deepest copy that contains it.
    fn place(&mut self, path: &[usize]) -> crate::Result<Value<'_>> {
        let depth = (1..path.len())
            .rfind(|&depth| self.has(&path[..depth]))
            .unwrap_or(0);
        let position = (depth > 0).then(|| self.position(&path[..depth]));
        let copy = position.and_then(|position| self.copies[position].as_mut());
        copy.map_or(self.target.reborrow(), Any::value_mut)
            .field_by_index(&path[depth..])
    }

    /// The field, where it can be set.
    pub(super) fn field(&mut self, field: &Field, context: &Context) -> crate::Result<Value<'_>> {
        let path: Vec<usize> = field.path().collect();
        for route in (1..path.len()).map(|depth| &path[..depth]) {
            if self.has(route) {
                continue;
            }
            let (position, embedded) = (self.position(route), self.place(route)?);
            if let (ty, Some((_, true))) = (embedded.ty(), embedded_struct(embedded.ty())) {
                let copy = copy(behind(embedded)?, ty, context.sharing.fresh.get())?;
                self.copies
                    .resize_with(self.copies.len().max(position + 1), || None);
                self.copies[position] = Some(copy);
            }
        }
        self.place(&path)
    }

    /// Puts each copy behind a new pointer, the deepest first.
    pub(super) fn settle(mut self) -> crate::Result<()> {
        let fields = &self.record.fields;
        while let Some(last) = self.copies.pop() {
            let (Some(copy), position) = (last, self.copies.len()) else {
                continue;
            };
            let route: Vec<usize> = fields[position % fields.len()]
                .path()
                .take(position / fields.len() + 1)
                .collect();
            let mut place = self.place(&route)?;
            place.set(enclose(place.ty(), copy)?)?;
        }
        Ok(())
    }
}
