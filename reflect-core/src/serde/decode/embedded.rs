//! Merging into the fields of a struct that is embedded through a pointer such as `Arc`.
//!
//! Its keys are spread among those of the outer struct. So it is cloned for the first of them, and
//! is put behind a new pointer when the outer struct ends.
//!
//! A pointer that is not exported cannot be replaced. Its struct is changed in place instead, which
//! is possible only while no other pointer shares it.

use super::DecodeContext;
use super::shared::clone_content;
use crate::serde::flatten::Embedded;
use crate::serde::struct_plan::{FieldPlan, StructPlan};
use crate::{Any, Error, ErrorKind, Kind, Result, Type, Value};

/// The struct that an embedded field leads to.
pub(super) fn behind_pointers(mut value: Value<'_>) -> Result<Value<'_>> {
    while value.kind() == Kind::Pointer {
        value = value.elem()?;
    }
    Ok(value)
}

/// The struct that an embedded field leads to, for changing in place.
pub(super) fn behind_unique_pointers(mut value: Value<'_>) -> Result<Value<'_>> {
    while value.kind() == Kind::Pointer {
        let ty = value.ty();
        value = value.unique_elem().ok_or_else(|| {
            let message = format!(
                "cannot merge into the embedded `{ty}`: it is shared, and cannot be replaced \
                 since it is not exported; make the field `pub`, or mark it `#[go(export)]`"
            );
            Error::new(ErrorKind::Unexported, message)
        })?;
    }
    Ok(value)
}

/// Whether the struct behind this embedded field must be cloned before it is changed.
pub(super) fn needs_copy(mut field: Value<'_>, context: &DecodeContext) -> bool {
    let is_shared = Embedded::behind(field.ty()).is_some_and(|embedded| embedded.is_shared);
    if !is_shared || !field.can_set() {
        return false;
    }
    // For a repeated key, an earlier copy that nothing shares is changed again.
    !(context.is_repeat() && behind_unique_pointers(field.reborrow()).is_ok())
}

/// What lies at `path` inside `value`, through embedded pointers that nothing else shares.
fn descend<'v>(mut value: Value<'v>, path: &[usize]) -> Result<Value<'v>> {
    for &index in path {
        value = behind_unique_pointers(value)?.field(index)?;
    }
    Ok(value)
}

/// Puts a struct behind the pointers of an embedded field of type `ty`.
pub(super) fn wrap_in_pointers(ty: Type, content: Any<'static>) -> Result<Any<'static>> {
    match (ty.kind(), ty.elem()) {
        (Kind::Pointer, Some(target)) => ty.wrap(wrap_in_pointers(target, content)?),
        _ => Ok(content),
    }
}

/// The copies of the structs that `target` embeds through shared pointers.
///
/// A `path` is the indices that lead from `target` to a field.
pub(super) struct EmbeddedCopies<'a> {
    fields: &'static [FieldPlan],
    target: Value<'a>,
    /// A table with a row for each depth of embedding, and a column for each flattened field. A
    /// struct's copy is in the column of its first field.
    copies: &'a mut Vec<Option<Any<'static>>>,
}

impl<'a> EmbeddedCopies<'a> {
    pub(super) fn new(
        plan: &'static StructPlan,
        target: Value<'a>,
        copies: &'a mut Vec<Option<Any<'static>>>,
    ) -> Self {
        Self {
            fields: &plan.fields,
            target,
            copies,
        }
    }

    /// Where in the table the copy of the struct at `path` belongs.
    fn position_of(&self, path: &[usize]) -> usize {
        let row = path.len() - 1;
        let before = self.fields.iter();
        let column = before.take_while(|field| !field.path.starts_with(path));
        row * self.fields.len() + column.count()
    }

    /// The inverse of [`position_of`](Self::position_of).
    fn path_at(&self, position: usize) -> &'static [usize] {
        let (row, column) = (position / self.fields.len(), position % self.fields.len());
        &self.fields[column].path[..=row]
    }

    fn has_copy(&self, path: &[usize]) -> bool {
        let copy = self.copies.get(self.position_of(path));
        copy.is_some_and(Option::is_some)
    }

    /// What lies at `path`, in the deepest copy that contains it, or else in the target.
    fn place(&mut self, path: &[usize]) -> Result<Value<'_>> {
        let deepest = (1..path.len()).rfind(|&depth| self.has_copy(&path[..depth]));
        let Some(depth) = deepest else {
            return descend(self.target.reborrow(), path);
        };
        let position = self.position_of(&path[..depth]);
        let copy = self.copies[position].as_mut().expect("it was just found");
        descend(copy.value_mut(), &path[depth..])
    }

    /// The field, in a place where it can be set.
    pub(super) fn settable_field(
        &mut self,
        field: &FieldPlan,
        context: &DecodeContext,
    ) -> Result<Value<'_>> {
        for depth in 1..field.path.len() {
            let path = &field.path[..depth];
            if self.has_copy(path) {
                continue;
            }
            let position = self.position_of(path);
            let mut embedded = self.place(path)?;
            let ty = embedded.ty();
            if needs_copy(embedded.reborrow(), context) {
                let copy = clone_content(behind_pointers(embedded)?, ty, context)?;
                if self.copies.len() <= position {
                    self.copies.resize_with(position + 1, || None);
                }
                self.copies[position] = Some(copy);
            }
        }
        self.place(&field.path)
    }

    /// Puts each copy behind a new pointer, the deepest first.
    pub(super) fn store(mut self) -> Result<()> {
        while let Some(last) = self.copies.pop() {
            if let Some(copy) = last {
                let mut place = self.place(self.path_at(self.copies.len()))?;
                place.set(wrap_in_pointers(place.ty(), copy)?)?;
            }
        }
        Ok(())
    }
}
