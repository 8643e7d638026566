//! A value that may not be used this way: its flags, its state or its length are wrong.

use core::any::{TypeId, type_name};
use core::fmt::{Debug, Display};
use core::ops::Range;
use core::ptr::from_ref;

use super::{Wanted, wrong_kind};
use crate::kernel::model::{Refusal, Subject, TypeFlags, ValueFlags};
use crate::kernel::table::Cache;
use crate::reflect::error::error;
use crate::reflect::types::shorten;
use crate::{Error, Kind, Type};

#[cold]
#[inline(never)]
pub(crate) fn unexported(
    subject: Subject,
    operation: impl Display + Send + Sync + 'static,
) -> Error {
    let cause = match subject.origin() {
        Some(field) if !field.desc().is_exported() => "the field is not exported; make it",
        _ => "it lies inside a field that is not exported; make that",
    };
    error!(
        Unexported,
        "cannot {operation} {subject}: {cause} `pub` or mark it `#[go(export)]`"
    )
}

#[cold]
#[inline(never)]
pub(crate) fn unaddressable(subject: Subject, operation: &'static str) -> Error {
    let flags = subject.access().flags().only(ValueFlags::MUT_REF);
    let is_unique = flags == ValueFlags::UNIQUE;
    let fix = if flags == ValueFlags::MUT_REF {
        "it is the pointer itself; call `elem()` to reach what it points to"
    } else if subject.desc().has(TypeFlags::HOLDS_BORROW) {
        "it holds a borrow, so it is not addressable"
    } else if is_unique && subject.access().kind() != Kind::Func {
        "what an interface holds is not addressable; hold a `Box` of it in the `Any`, or set the `Any` \
         as a whole"
    } else {
        "it is not addressable; start from `value_of(&mut x)`, and pass through no `view`, `&`, `Rc`, \
         `Arc` or key"
    };
    error!(Unaddressable, "cannot {operation} {subject}: {fix}")
}

/// As in Go, a value that is both is reported as unexported.
#[cold]
#[inline(never)]
pub(crate) fn unsettable(subject: Subject, operation: &'static str) -> Error {
    if subject.access().has(ValueFlags::READ_ONLY) {
        unexported(subject, operation)
    } else {
        unaddressable(subject, operation)
    }
}

/// A value that is unexported or is a bound method.
#[cold]
#[inline(never)]
pub(crate) fn not_passable(subject: Subject) -> Error {
    match subject.method() {
        Some(method) if !subject.access().has(ValueFlags::READ_ONLY) => error!(
            Unsupported,
            "the bound method `{method}` can be called, but not passed on"
        ),
        _ => unexported(subject, "use"),
    }
}

#[cold]
pub(crate) fn shared_pointee(ty: Type) -> Error {
    error!(
        Unaddressable,
        "cannot point to a shared `{ty}`; call `into_owned()` first"
    )
}

/// A walk meets `None` all the time, so this error is made once for each field and type.
#[inline(never)]
pub(crate) fn nil(subject: Subject) -> Error {
    static ERRORS: Cache<Error, 128> = Cache::new();
    let field = subject.origin().map_or(0, |field| {
        from_ref(&field.record().fields()[field.index()]).addr()
    });
    let make = move || match subject.access().kind() {
        Kind::Option => error!(
            Nil,
            "cannot open {subject}: it is `None`; `elem_or_insert` and `path_or_insert` fill it"
        ),
        Kind::Pointer => error!(Nil, "cannot open {subject}: its target has been dropped"),
        _ => error!(Nil, "cannot open {subject}: it is nil"),
    };
    Error::cached(ERRORS.get_or((subject.desc().address(), field), make))
}

#[cold]
#[inline(never)]
pub(crate) fn needs_guard(subject: Subject) -> Error {
    error!(
        Unaddressable,
        "cannot open {subject} with `elem`: it is shared, so it needs a guard; call `borrow()`"
    )
}

/// A cell, a lock or a `Weak` that did not lend its content.
#[cold]
#[inline(never)]
pub(crate) fn unopened_cell(subject: Subject, refusal: Refusal) -> Error {
    match refusal {
        Refusal::Unexported => unexported(subject, "open"),
        Refusal::Shared => unaddressable(subject, "write through"),
        Refusal::Dangling => nil(subject),
        Refusal::Borrowed => error!(
            Borrowed,
            "cannot borrow {subject}: it is already borrowed or locked"
        ),
        Refusal::Poisoned => error!(
            Poisoned,
            "cannot open {subject}: a thread panicked while it held the lock"
        ),
        Refusal::CopyOnly => error!(
            Unaddressable,
            "cannot borrow {subject}: a `Cell` or an atomic lends only a copy, and only of a `Copy` \
             value; reach it through `&mut` and call `elem`"
        ),
        _ => wrong_kind(subject, "`borrow`", Wanted::Cell),
    }
}

#[cold]
#[inline(never)]
pub(crate) fn overflow(subject: Subject, new: impl Debug + Send + Sync + 'static) -> Error {
    let ty = subject.ty();
    let error = match subject.access().has(ValueFlags::REDACTED) {
        true => error!(
            Overflow,
            "cannot set {subject}: the number does not fit in `{ty}`"
        ),
        false => error!(
            Overflow,
            "cannot set {subject}: {new:?} does not fit in `{ty}`"
        ),
    };
    error.expecting(ty)
}

#[cold]
#[inline(never)]
pub(crate) fn out_of_range(
    subject: Subject,
    index: impl Display + Send + Sync + 'static,
    len: usize,
) -> Error {
    error!(
        OutOfRange,
        "cannot reach index {index} in {subject}: its length is {len}"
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
pub(crate) fn frozen_elements(subject: Subject, operation: &'static str) -> Error {
    error!(
        Unaddressable,
        "cannot {operation} {subject}: the elements of `{}` are shared; set the whole",
        subject.ty()
    )
}

#[cold]
#[inline(never)]
pub(crate) fn no_downcast<T: ?Sized + 'static>(subject: Subject) -> Error {
    let is_that_type = subject.desc().id() == TypeId::of::<T>();
    if is_that_type || subject.access().has(ValueFlags::READ_ONLY) {
        return unsettable(subject, "downcast");
    }
    let (wanted, ty) = (type_name::<T>(), subject.ty());
    error!(
        TypeMismatch,
        "cannot downcast {subject} to `{}`: its type is `{ty:#}`",
        shorten(wanted)
    )
    .found(ty)
}
