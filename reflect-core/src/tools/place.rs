//! Telling values apart by where they are.

use crate::{Kind, Type, Value};

/// What makes a value the same one as another, and not merely equal to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    address: usize,
    /// A struct and its first field have one address.
    ty: Type,
    /// So may two slices of different lengths.
    len: Option<usize>,
}

impl Place {
    pub(super) fn of(value: &Value<'_>) -> Self {
        let ty = value.ty();
        Self {
            address: value.address(),
            ty,
            len: is_unsized(ty).then(|| value.len().ok()).flatten(),
        }
    }
}

/// Whether this is `str`, `[T]`, `Path` or `OsStr`.
#[inline]
pub(super) fn is_unsized(ty: Type) -> bool {
    ty.owned() != ty
}

/// The `T` of a `&mut T` at the root of a value, and any other value as it is.
pub(super) fn behind_reference(value: Value<'_>) -> Value<'_> {
    let ty = value.ty();
    let is_reference = |target: Type| target.pointer_to() == ty;
    if value.kind() == Kind::Pointer && ty.elem().is_some_and(is_reference) {
        value.indirect()
    } else {
        value
    }
}
