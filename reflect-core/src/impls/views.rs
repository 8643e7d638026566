//! Seeing a `str`, a `[T]` or a `Path` in a value that holds one.

use crate::base::kind::Kind;
use crate::kernel::model::{Desc, GoType, Shape, TypeFlags, Value};

impl Desc {
    /// Whether this is a composite with no name of its own, such as `Vec<T>`.
    pub(crate) fn is_unnamed(&'static self) -> bool {
        self.kind() != Kind::Opaque && self.own_record().name().text().is_empty()
    }

    /// Whether this is a transparent type around one that has a name. As in Go, the two are then not
    /// assignable to each other.
    pub(crate) fn wraps_named_type(&'static self) -> bool {
        !self.underlying().same(self) && !self.underlying().is_unnamed()
    }
}

impl<'a> Value<'a> {
    /// Whether this is a `Box`, an `Rc` or the like of a `str`.
    pub(crate) fn points_to_str(&self) -> bool {
        matches!(self.shape(), Shape::Pointer(ops) if (ops.elem)().same(str::__TYPE_DESC))
    }

    /// The text of a value of kind `String`, or of a pointer to a `str`.
    #[inline(never)]
    pub(crate) fn text(self) -> Option<&'a str> {
        if self.points_to_str() {
            return self.deref().ok()?.own_text();
        }
        self.own_text()
    }

    /// The `str`, `[T]` or the like that this value may stand in for, if `target` is such a type.
    #[inline]
    pub(crate) fn view_as(self, target: &'static Desc) -> Option<Self> {
        let view = target.extra().unsized_ops?.view;
        let mut value = self.target();
        if let Shape::Pointer(ops) = value.shape()
            && (ops.elem)().has(TypeFlags::UNSIZED)
        {
            value = value.deref().ok()?;
        }
        if value.desc().same(target) {
            return Some(value);
        }
        if value.desc().wraps_named_type() {
            return None;
        }
        view(value)
    }
}
