//! Telling values apart by where they are.

use crate::{Type, Value};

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
pub(super) fn is_unsized(ty: Type) -> bool {
    ty.owned() != ty
}
