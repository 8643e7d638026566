//! A value that cannot be assigned, converted, built or cloned.

use super::{distinguish, record_name};
use crate::error::error;
use crate::kernel::desc::{BORROWS, DECLARED, Desc, SEALED, UNSIZED};
use crate::kernel::record::Record;
use crate::{Error, Kind, Type};

#[cold]
#[inline(never)]
pub(crate) fn mismatch(found: Type, wanted: Type) -> Error {
    let (found_name, wanted_name) = distinguish(found, wanted);
    let fix = match found.kind() {
        Kind::Invalid => return error!(Nil, "expected `{wanted}`, found nil"),
        Kind::String if wanted.underlying() == Type::of::<&'static str>() => {
            "; a reference is only lent, so pass a literal as `Any::new(\"text\")`"
        }
        _ if found.desc().is(BORROWS) => "; it holds a borrow, which cannot be stored",
        _ if wanted.kind() == Kind::Opaque && wanted.desc().spelling.is_some() => "; pass one with `Any::opaque`",
        Kind::String if is_scalar(wanted) => "; `Type::parse` reads a value from text",
        // Go's conversion reads the number as a code point, which is seldom what was meant.
        _ if is_scalar(found) && wanted.kind() == Kind::String => "; `to_string` gives its text",
        Kind::Int32 | Kind::Float64 if found.convertible_to(wanted) && wanted.pkg_path().is_empty() => {
            &format!("; give a literal the suffix `{wanted}`, or use `convert`")
        }
        _ if found.convertible_to(wanted) => "; `convert` changes one into the other",
        _ if wanted.elem() == Some(found) => match wanted.kind() {
            _ if wanted.is_synthetic() => "; pass it by `&mut`",
            Kind::Option => "; put it in `Some`, which `Type::wrap` does at run time",
            Kind::Pointer | Kind::Cell => "; `Type::wrap` makes one from its content",
            _ => "",
        },
        _ => "",
    };
    error!(TypeMismatch, "expected `{wanted_name}`, found `{found_name}`{fix}")
}

#[cold]
#[inline(never)]
pub(crate) fn no_conversion(from: Type, to: Type) -> Error {
    let closed = to.desc().is(SEALED) || to.kind() == Kind::Struct && !to.record().buildable;
    let fix = match (from.kind(), to.kind()) {
        (a, b) if closed && a == b => return unbuildable(to),
        (Kind::Struct, Kind::Struct) => "; the fields must all be exported, and agree in name, type and order",
        (Kind::String, _) if is_scalar(to) => "; `Type::parse` reads a value from text",
        (_, Kind::String) if is_scalar(from) => "; `to_string` gives its text",
        (_, Kind::Interface) => "; the type does not implement the interface, and `assert_iface` says why",
        (Kind::Pointer | Kind::Option | Kind::Interface, _) => "; `elem()` gives what is inside",
        _ => "",
    };
    error!(TypeMismatch, "Go has no such conversion{fix}")
}

#[cold]
#[inline(never)]
pub(crate) fn unbuildable(ty: Type) -> Error {
    let desc = ty.desc();
    match desc.layers().find(|layer| !layer.identity().buildable).unwrap_or(desc) {
        _ if desc.is(BORROWS) => error!(TypeMismatch, "`{ty}` is a borrow, which cannot be made or stored"),
        _ if desc.is(UNSIZED) => error!(Unsupported, "`{ty}` cannot be owned"),
        layer => closed(&Type::new(layer).to_string(), layer.identity()),
    }
}

#[cold]
#[inline(never)]
pub(crate) fn unbuildable_variant(desc: &'static Desc, record: &'static Record) -> Error {
    closed(&record_name(Type::new(desc), record), record)
}

#[cold]
#[inline(never)]
pub(crate) fn no_zero(ty: Type) -> Error {
    let fix = missing_trait(ty, "Default", "default");
    if ty.kind() != Kind::Struct && !ty.desc().is(SEALED) {
        return error!(Unsupported, "`{ty}` has no zero value{fix}");
    }
    let cause = unbuildable(ty);
    Error::new(cause.kind(), format!("{cause}, and it has no `Default`{fix}"))
}

#[cold]
#[inline(never)]
pub(crate) fn no_clone(ty: Type) -> Error {
    match ty.desc().is(BORROWS) {
        true => error!(Unsupported, "`{ty}` holds a borrow, so it cannot be copied; copy what is inside it"),
        false => error!(Unsupported, "`{ty}` cannot be cloned{}", missing_trait(ty, "Clone", "clone")),
    }
}

#[cold]
#[inline(never)]
pub(crate) fn unmovable(cause: Error, wrapper: &'static Desc) -> Error {
    let wrapper = Type::new(wrapper);
    cause.within(format_args!("`{wrapper}` may have a destructor, so its field is cloned and not moved out"))
}

/// Why a record may not be built: safety rule 7.
fn closed(name: &str, record: &'static Record) -> Error {
    match record.iter().find(|field| !field.desc().is_exported()) {
        Some(field) => {
            error!(Unexported, "`{name}` cannot be built field by field: `{}` is not exported", field.name())
        }
        None if !record.complete => error!(Unsupported, "`{name}` cannot be built field by field: a field is skipped"),
        None => error!(Unsupported, "`{name}` cannot be built field by field: it is `#[non_exhaustive]`"),
    }
}

fn missing_trait(ty: Type, name: &str, attribute: &str) -> String {
    match (ty.desc().is(DECLARED), ty.desc().spelling) {
        (true, Some(_)) => format!("; give it `{name}` and, since it is generic, `#[go({attribute})]`"),
        (true, None) => format!("; give it `{name}`"),
        (false, _) => String::new(),
    }
}

fn is_scalar(ty: Type) -> bool {
    ty.bits().is_some() || matches!(ty.kind(), Kind::Bool | Kind::Char)
}
