//! A value that cannot be assigned, converted, built or cloned.

use super::{distinguish, record_name};
use crate::ErrorKind::{Unexported, Unsupported};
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
        Kind::String if reads_text(wanted) => "; `Type::parse` reads a value from text",
        _ if wanted.kind() == Kind::Opaque && wanted.desc().spelling.is_some() => {
            "; pass one with `Any::opaque`"
        }
        // Go's conversion reads the number as a code point, which is seldom what was meant.
        _ if is_scalar(found) && wanted.kind() == Kind::String => "; `to_string` gives its text",
        Kind::Int32 | Kind::Float64
            if found.convertible_to(wanted) && wanted.pkg_path().is_empty() =>
        {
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
    error!(
        TypeMismatch,
        "expected `{wanted_name}`, found `{found_name}`{fix}"
    )
}

#[cold]
#[inline(never)]
pub(crate) fn no_conversion(from: Type, to: Type) -> Error {
    let closed = to.desc().is(SEALED) || to.kind() == Kind::Struct && !to.record().buildable;
    let fix = match (from.kind(), to.kind()) {
        (a, b) if closed && a == b => return unbuildable(to),
        (Kind::Struct, Kind::Struct) => {
            "; the fields must all be exported, and agree in name, type and order"
        }
        (Kind::String, _) if reads_text(to) => "; `Type::parse` reads a value from text",
        (_, Kind::String) if is_scalar(from) => "; `to_string` gives its text",
        (_, Kind::Interface) => {
            "; the type does not implement the interface, and `assert_iface` says why"
        }
        (Kind::Pointer | Kind::Option | Kind::Interface, _) => "; `elem()` gives what is inside",
        _ => "",
    };
    error!(TypeMismatch, "Go has no such conversion{fix}")
}

#[cold]
#[inline(never)]
pub(crate) fn unbuildable(ty: Type) -> Error {
    let (cause, opening) = why_unbuildable(ty);
    let Some(opening) = opening else { return cause };
    let default = match ty.desc().hooks.default {
        Some(_) => String::new(),
        None => format!("{}, and ", giving(ty, "the type", "Default", "default")),
    };
    Error::new(
        cause.kind(),
        format!("{cause}; {opening}, or {default}start from `Type::zero`"),
    )
}

/// The cause, and the change that would open a derived type.
fn why_unbuildable(ty: Type) -> (Error, Option<&'static str>) {
    let desc = ty.desc();
    match desc
        .layers()
        .find(|layer| !layer.identity().buildable)
        .unwrap_or(desc)
    {
        _ if desc.is(BORROWS) => (
            error!(
                TypeMismatch,
                "`{ty}` is a borrow, which cannot be made or stored"
            ),
            None,
        ),
        _ if desc.is(UNSIZED) => (error!(Unsupported, "`{ty}` cannot be owned"), None),
        layer => {
            let (cause, opening) = closed(&Type::new(layer).to_string(), layer.identity());
            (cause, layer.is(DECLARED).then_some(opening))
        }
    }
}

#[cold]
#[inline(never)]
pub(crate) fn unbuildable_variant(desc: &'static Desc, record: &'static Record) -> Error {
    let (cause, opening) = closed(&record_name(Type::new(desc), record), record);
    Error::new(cause.kind(), format!("{cause}; {opening}"))
}

#[cold]
#[inline(never)]
pub(crate) fn no_zero(ty: Type) -> Error {
    let fix = missing_trait(ty, "Default", "default");
    if ty.kind() != Kind::Struct && !ty.desc().is(SEALED) {
        return error!(Unsupported, "`{ty}` has no zero value{fix}");
    }
    let (cause, known) = (
        why_unbuildable(ty).0,
        if ty.desc().spelling.is_some() {
            "known "
        } else {
            ""
        },
    );
    Error::new(
        cause.kind(),
        format!("{cause}, and it has no {known}`Default`{fix}"),
    )
}

#[cold]
#[inline(never)]
pub(crate) fn no_clone(ty: Type) -> Error {
    match ty.desc().is(BORROWS) {
        true => error!(
            Unsupported,
            "`{ty}` holds a borrow, so it cannot be copied; copy what is inside it"
        ),
        false => error!(
            Unsupported,
            "`{ty}` cannot be cloned{}",
            missing_trait(ty, "Clone", "clone")
        ),
    }
}

#[cold]
#[inline(never)]
pub(crate) fn unmovable(cause: Error, wrapper: &'static Desc) -> Error {
    let wrapper = Type::new(wrapper);
    cause.context(format_args!(
        "`{wrapper}` may have a destructor, so its field is cloned and not moved out"
    ))
}

/// Why a record may not be built, by safety rule 7, and the change that would open it.
fn closed(name: &str, record: &'static Record) -> (Error, &'static str) {
    let refusal = |kind, why: &str| {
        Error::new(
            kind,
            format!("`{name}` cannot be built field by field: {why}"),
        )
    };
    match record.iter().find(|field| !field.desc().is_exported()) {
        Some(field) => (
            refusal(Unexported, &format!("`{}` is not exported", field.name())),
            "make it `pub`",
        ),
        None if !record.complete => (
            refusal(Unsupported, "a field is skipped"),
            "export it, as `#[go(opaque)]` if need be",
        ),
        None => (
            refusal(Unsupported, "it is `#[non_exhaustive]`"),
            "remove that attribute",
        ),
    }
}

fn missing_trait(ty: Type, name: &str, attribute: &str) -> String {
    if ty.desc().is(DECLARED) {
        format!("; {}", giving(ty, "it", name, attribute))
    } else {
        String::new()
    }
}

/// How a derived type, called `it`, comes by a trait that reflection can see.
fn giving(ty: Type, it: &str, name: &str, attribute: &str) -> String {
    match ty.desc().spelling {
        Some(_) => format!("give {it} `{name}` and, since it is generic, `#[go({attribute})]`"),
        None => format!("give {it} `{name}`"),
    }
}

/// Whether the type is not text, but has a `FromStr`.
pub(super) fn reads_text(ty: Type) -> bool {
    ty.kind() != Kind::String && ty.desc().builder(|layer| layer.hooks.parse).is_some()
}

fn is_scalar(ty: Type) -> bool {
    ty.bits().is_some() || matches!(ty.kind(), Kind::Bool | Kind::Char)
}
