//! A value whose kind an operation does not apply to.

use core::fmt::{self, Display};

use super::{is_underived, reads_text, unexported, unsettable};
use crate::kernel::model::{Shape, Subject, ValueFlags};
use crate::reflect::error::error;
use crate::{Error, ErrorKind, Kind};

/// What an operation applies to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Bool,
    Char,
    Signed,
    Unsigned,
    Float,
    Complex,
    String,
    Fields,
    Enum,
    List,
    ListOrSet,
    Bytes,
    Length,
    Map,
    MapOrSet,
    Wrapper,
    Cell,
    Func,
}

impl Wanted {
    /// Whether this is a sort of number, and `kind` is of that sort.
    pub(crate) fn admits(self, kind: Kind) -> bool {
        match self {
            Self::Signed => kind.is_int(),
            Self::Unsigned => kind.is_uint(),
            Self::Float => kind.is_float(),
            Self::Complex => kind.is_complex(),
            _ => false,
        }
    }
}

impl Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "a `bool`",
            Self::Char => "a `char`",
            Self::Signed => "a signed integer",
            Self::Unsigned => "an unsigned integer",
            Self::Float => "an `f32` or an `f64`",
            Self::Complex => "a complex number",
            Self::String => "a string",
            Self::Fields => "a struct, a tuple or an enum",
            Self::Enum => "an enum",
            Self::List => "an array or a slice",
            Self::ListOrSet => "an array, a slice or a set",
            Self::Bytes => "a contiguous list of `u8`",
            Self::Length => "a string or a container",
            Self::Map => "a map",
            Self::MapOrSet => "a map or a set",
            Self::Wrapper => "a pointer, an `Option`, a cell or an interface",
            Self::Cell => "a cell, a lock or a `Weak`",
            Self::Func => "a function or a bound method",
        })
    }
}

/// What the refused operation was to do, which decides some of the advice.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Read,
    Set,
    SetText,
}

#[cold]
#[inline(never)]
pub(crate) fn wrong_kind(subject: Subject, operation: &'static str, wanted: Wanted) -> Error {
    refuse_kind(subject, operation, wanted, Purpose::Read)
}

/// A setter for one kind, on a value that cannot be set or is of another.
#[cold]
#[inline(never)]
pub(crate) fn no_set(subject: Subject, operation: &'static str, wanted: Wanted) -> Error {
    if !subject.access().can_set() {
        return unsettable(subject, "set");
    }
    refuse_kind(subject, operation, wanted, Purpose::Set)
}

#[cold]
#[inline(never)]
pub(crate) fn no_set_string(subject: Subject) -> Error {
    if !subject.access().can_set() {
        return unsettable(subject, "set");
    }
    refuse_kind(subject, "`set_string`", Wanted::String, Purpose::SetText)
}

/// A value that is no integer of the wanted sort, or is one that needs 128 bits.
#[cold]
#[inline(never)]
pub(crate) fn no_integer(subject: Subject, operation: &'static str, wanted: Wanted) -> Error {
    if !wanted.admits(subject.access().kind()) {
        return wrong_kind(subject, operation, wanted);
    }
    error!(
        Overflow,
        "cannot read {subject} with {operation}: it does not fit in 64 bits; use the `128` form"
    )
}

/// A container that is of another kind, or is a user's and lies behind an unexported field.
#[cold]
#[inline(never)]
pub(crate) fn unopened(subject: Subject, operation: &'static str, wanted: Wanted) -> Error {
    let is_custom = match subject.ty().desc().shape() {
        Shape::List(ops) => ops.custom,
        Shape::Map(ops) => ops.custom,
        _ => false,
    };
    if is_custom && subject.access().has(ValueFlags::READ_ONLY) {
        return unexported(subject, "open");
    }
    wrong_kind(subject, operation, wanted)
}

#[cold]
#[inline(never)]
pub(crate) fn not_growable(subject: Subject, operation: &'static str) -> Error {
    let ty = subject.ty();
    error!(
        WrongKind,
        "cannot {operation} {subject}: `{ty}` is not a list that can change its length"
    )
    .found(ty)
}

fn refuse_kind(
    subject: Subject,
    operation: &'static str,
    wanted: Wanted,
    purpose: Purpose,
) -> Error {
    let ty = subject.ty();
    let kind = ty.kind();
    if kind == Kind::Invalid {
        return error!(Nil, "cannot use {operation} on nil: it needs {wanted}");
    }
    let error = Error::lazy(ErrorKind::WrongKind, move |f| {
        write!(f, "cannot use {operation} on {subject}: ")?;
        match subject.origin() {
            Some(_) => write!(f, "`{ty}`")?,
            None => f.write_str("it")?,
        }
        write!(f, " is of kind {kind}, and not {wanted}")?;
        f.write_str(match (kind, wanted) {
            _ if purpose == Purpose::SetText && reads_text(ty) => {
                "; `set_parsed` reads a value from text"
            }
            (Kind::Pointer, _) if ty.is_synthetic() => "; call `elem()` to reach what it points to",
            (Kind::Pointer | Kind::Option | Kind::Interface, _) => {
                "; `elem()` gives what is inside"
            }
            (Kind::Cell, _) => "; `borrow()` gives what is inside",
            (Kind::Opaque, _) if is_underived(ty) && purpose == Purpose::Read => {
                "; derive `GoType` for it to look inside, or take it whole with `downcast_ref`"
            }
            (Kind::Opaque, _) if is_underived(ty) => {
                "; derive `GoType` for it to look inside, or replace it whole with `set`"
            }
            (Kind::Opaque, _) if purpose != Purpose::Read => "; `set` replaces the value",
            (Kind::Opaque, _) => "; `downcast_ref` gives the value",
            (Kind::Map, _) => "; `entries` and `map_index` give what is inside",
            (_, Wanted::Unsigned) if kind.is_int() => "; use `int` and `set_int`",
            (_, Wanted::Signed) if kind.is_uint() => "; use `uint` and `set_uint`",
            _ => "",
        })
    });
    error.found(ty)
}
