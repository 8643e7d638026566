//! A value that may not be used this way: its flags, its kind or its length are wrong.

use std::fmt::Debug;
use std::ops::Range;

use super::reads_text;
use crate::error::error;
use crate::kernel::bits::{EXCLUSIVE, POINTER, REDACT, RO, UNIQUE};
use crate::kernel::desc::{BORROWS, Shape};
use crate::kernel::value::Subject;
use crate::types::shorten;
use crate::{Error, Kind};

#[cold]
#[inline(never)]
pub(crate) fn unexported(subject: Subject, operation: &str) -> Error {
    let cause = if subject
        .origin()
        .is_some_and(|field| !field.desc().is_exported())
    {
        "the field is not exported; make it"
    } else {
        "it lies inside a field that is not exported; make that"
    };
    error!(
        Unexported,
        "cannot {operation} {subject}: {cause} `pub` or mark it `#[go(export)]`"
    )
}

#[cold]
#[inline(never)]
pub(crate) fn unaddressable(subject: Subject, operation: &str) -> Error {
    let access = subject.bits().only(POINTER | EXCLUSIVE);
    let fix = if access == POINTER | EXCLUSIVE {
        "it is the pointer itself; call `elem()` to reach what it points to"
    } else if access == UNIQUE && subject.ty().desc().is(BORROWS) {
        "it holds a borrow, so it is not addressable"
    } else if access == UNIQUE && subject.bits().kind() != Kind::Func {
        "what an interface holds is not addressable; hold a `Box` of it in the `Any`, or set the `Any` as a whole"
    } else {
        "it is not addressable; start from `value_of(&mut x)`, and pass through no `view`, `&`, `Rc`, `Arc` or key"
    };
    error!(Unaddressable, "cannot {operation} {subject}: {fix}")
}

/// As in Go, a value that is both is reported as unexported.
#[cold]
#[inline(never)]
pub(crate) fn unsettable(subject: Subject, operation: &str) -> Error {
    if subject.bits().any(RO) {
        unexported(subject, operation)
    } else {
        unaddressable(subject, operation)
    }
}

#[cold]
#[inline(never)]
pub(crate) fn no_set(subject: Subject, operation: &str, wanted: &str) -> Error {
    if subject.bits().can_set() {
        wrong_kind(subject, operation, wanted)
    } else {
        unsettable(subject, "set")
    }
}

#[cold]
#[inline(never)]
pub(crate) fn wrong_kind(subject: Subject, operation: &str, wanted: &str) -> Error {
    let ty = subject.ty();
    let fix = match ty.kind() {
        Kind::Invalid => return error!(Nil, "cannot use {operation} on nil: it needs {wanted}"),
        _ if operation == "`set_string`" && reads_text(ty) => {
            "; `set_parsed` reads a value from text"
        }
        Kind::Pointer if ty.is_synthetic() => "; call `elem()` to reach what it points to",
        Kind::Pointer | Kind::Option | Kind::Interface => "; `elem()` gives what is inside",
        Kind::Cell => "; `borrow()` gives what is inside",
        Kind::Opaque if operation.starts_with("`set_") => "; `set` replaces the value",
        Kind::Opaque => "; `downcast_ref` gives the value",
        Kind::Map => "; `entries` and `map_index` give what is inside",
        kind if kind.is_int() && wanted.ends_with("integer") => "; use `int` and `set_int`",
        kind if kind.is_uint() && wanted.ends_with("integer") => "; use `uint` and `set_uint`",
        _ => "",
    };
    let it = if subject.origin().is_some() {
        format!("`{ty}`")
    } else {
        "it".into()
    };
    error!(
        WrongKind,
        "cannot use {operation} on {subject}: {it} is of kind {}, and not {wanted}{fix}",
        ty.kind()
    )
}

/// A container that is of another kind, or is a user's and lies behind an unexported field.
#[cold]
#[inline(never)]
pub(crate) fn unopened(subject: Subject, operation: &str, wanted: &str) -> Error {
    let custom = matches!(subject.ty().desc().shape, Shape::List(ops) if ops.custom)
        || matches!(subject.ty().desc().shape, Shape::Map(ops) if ops.custom);
    if custom && subject.bits().any(RO) {
        unexported(subject, "open")
    } else {
        wrong_kind(subject, operation, wanted)
    }
}

#[cold]
#[inline(never)]
pub(crate) fn nil(subject: Subject) -> Error {
    match subject.bits().kind() {
        Kind::Option => {
            error!(
                Nil,
                "cannot open {subject}: it is `None`; `elem_or_insert` and `path_or_insert` fill it"
            )
        }
        Kind::Pointer => error!(Nil, "cannot open {subject}: its target has been dropped"),
        _ => error!(Nil, "cannot open {subject}: it is nil"),
    }
}

#[cold]
#[inline(never)]
pub(crate) fn needs_guard(subject: Subject) -> Error {
    error!(
        Unaddressable,
        "cannot open {subject} with `elem`: it is shared, so it needs a guard; call `borrow()`"
    )
}

#[cold]
#[inline(never)]
pub(crate) fn overflow(subject: Subject, new: &dyn Debug) -> Error {
    let new = if subject.bits().any(REDACT) {
        "the number".into()
    } else {
        format!("{new:?}")
    };
    error!(
        Overflow,
        "cannot set {subject}: {new} does not fit in `{}`",
        subject.ty()
    )
}

#[cold]
#[inline(never)]
pub(crate) fn out_of_range(subject: Subject, index: &dyn Debug, len: usize) -> Error {
    error!(
        OutOfRange,
        "cannot reach index {index:?} in {subject}: its length is {len}"
    )
}

#[cold]
#[inline(never)]
pub(crate) fn bad_range(subject: Subject, range: Range<usize>, len: usize) -> Error {
    error!(
        OutOfRange,
        "cannot slice {subject} at {range:?}: its length is {len}"
    )
}

#[cold]
#[inline(never)]
pub(crate) fn not_growable(subject: Subject, operation: &str) -> Error {
    error!(
        WrongKind,
        "cannot {operation} {subject}: `{}` is not a list that can change its length",
        subject.ty()
    )
}

#[cold]
#[inline(never)]
pub(crate) fn frozen_elements(subject: Subject, operation: &str) -> Error {
    error!(
        Unaddressable,
        "cannot {operation} {subject}: the elements of `{}` are shared; set the whole",
        subject.ty()
    )
}

#[cold]
#[inline(never)]
pub(crate) fn no_downcast<T: ?Sized + 'static>(subject: Subject) -> Error {
    let (wanted, ty) = (shorten(std::any::type_name::<T>()), subject.ty());
    let content = if subject.bits().any(POINTER) {
        ty.elem().unwrap_or(ty)
    } else {
        ty
    };
    if subject.bits().any(RO) || content.desc().id == std::any::TypeId::of::<T>() {
        return unsettable(subject, "downcast");
    }
    error!(
        TypeMismatch,
        "cannot downcast {subject} to `{wanted}`: its type is `{ty:#}`"
    )
}
