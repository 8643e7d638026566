//! A value that cannot be assigned, asserted, converted, built or cloned.

use core::fmt;

use super::{distinguish, record_name};
use crate::base::limits::MAX_WRAPPERS;
use crate::base::platform::HashSet;
use crate::base::prelude::*;
use crate::kernel::model::{Desc, Record, RecordFlags, Refusal, Shape, TypeFlags};
use crate::reflect::error::error;
use crate::{Any, Error, ErrorKind, Kind, Type};

/// The kernel's refusal to make a value, in words.
#[cold]
#[inline(never)]
pub(crate) fn refused(refusal: Refusal) -> Error {
    match refusal {
        Refusal::NoZero(desc) => no_zero(Type::new(desc)),
        Refusal::NoClone(desc) => no_clone(Type::new(desc)),
        Refusal::Unbuildable(desc) => unbuildable(Type::new(desc)),
        Refusal::UnbuildableVariant(desc, index) => unbuildable_variant(desc, index as usize),
        Refusal::ContainsItself(desc) if contains_itself(desc) => error!(
            Unsupported,
            "`{}` contains itself; put the pointer in an `Option`",
            Type::new(desc)
        ),
        Refusal::ContainsItself(desc) => error!(
            Unsupported,
            "`{}` lies behind more than {MAX_WRAPPERS} wrappers, which is the limit; give a type on \
             the way a `Default`",
            Type::new(desc)
        ),
        Refusal::CloneOfBorrowed | Refusal::Borrowed => error!(
            Borrowed,
            "cannot clone a `RefCell` that is borrowed for writing"
        ),
        Refusal::Full(most) => error!(
            OutOfRange,
            "the list is full: its capacity is fixed at {most}"
        ),
        Refusal::Poisoned => error!(Poisoned, "a thread panicked while it held the lock"),
        Refusal::Unexported => error!(
            Unexported,
            "the value lies inside a field that is not exported"
        ),
        Refusal::Dangling => error!(Nil, "the target of a `Weak` has been dropped"),
        Refusal::Shared | Refusal::CopyOnly => error!(Unaddressable, "the value is shared"),
        Refusal::WrongKind => error!(WrongKind, "the value's kind does not allow that"),
    }
}

#[cold]
#[inline(never)]
pub(crate) fn mismatch(found: Type, wanted: Type) -> Error {
    if found.kind() == Kind::Invalid {
        return error!(Nil, "expected `{wanted}`, found nil")
            .expecting(wanted)
            .found(found);
    }
    let error = Error::lazy(ErrorKind::TypeMismatch, move |f| {
        let (found_name, wanted_name) = distinguish(found, wanted);
        write!(f, "expected `{wanted_name}`, found `{found_name}`")?;
        advise_on_mismatch(found, wanted, f)
    });
    error.expecting(wanted).found(found)
}

/// Whether the type is among its own parts, at any depth.
fn contains_itself(desc: &'static Desc) -> bool {
    let mut seen = HashSet::new();
    let mut pending = desc.parts();
    while let Some(part) = pending.pop() {
        if seen.insert(part.id()) {
            pending.extend(part.parts());
        }
    }
    seen.contains(&desc.id())
}

/// Whether every number of type `from` is also one of type `to`, so that `convert` loses nothing.
fn widens(from: Type, to: Type) -> bool {
    let (from_kind, to_kind) = (from.kind(), to.kind());
    let is_same_sort = [
        Kind::is_int,
        Kind::is_uint,
        Kind::is_float,
        Kind::is_complex,
    ]
    .iter()
    .any(|is_sort| is_sort(from_kind) && is_sort(to_kind));
    if is_same_sort {
        from.bits() <= to.bits()
    } else {
        from_kind.is_uint() && to_kind.is_int() && from.bits() < to.bits()
    }
}

fn advise_on_mismatch(found: Type, wanted: Type, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let is_convertible = found.convertible_to(wanted);
    let may_lose = found.bits().is_some() && wanted.bits().is_some() && !widens(found, wanted);
    f.write_str(match found.kind() {
        Kind::String if wanted.underlying() == Type::of::<&'static str>() => {
            "; a reference is only lent, so pass a literal as `Any::new(\"text\")`"
        }
        _ if found.desc().has(TypeFlags::HOLDS_BORROW) => {
            "; it holds a borrow, which cannot be stored"
        }
        Kind::String if reads_text(wanted) => "; `Type::parse` reads a value from text",
        _ if wanted.kind() == Kind::Opaque && wanted.desc().spelling().is_some() => {
            "; pass one with `Any::opaque`"
        }
        // Go's conversion reads the number as a code point, which is seldom what was meant.
        _ if is_scalar(found) && wanted.kind() == Kind::String => "; `to_string` gives its text",
        Kind::Int32 | Kind::Float64 if is_convertible && wanted.pkg_path().is_empty() => {
            let operation = if may_lose { "coerce" } else { "convert" };
            return write!(
                f,
                "; give a literal the suffix `{wanted}`, or use `{operation}`"
            );
        }
        _ if is_convertible && may_lose => {
            "; `coerce` changes one into the other if nothing is lost"
        }
        _ if is_convertible => "; `convert` changes one into the other",
        _ if wanted.elem() == Some(found) => match wanted.kind() {
            _ if wanted.is_synthetic() => "; pass it by `&mut`",
            Kind::Option => "; put it in `Some`, which `Type::wrap` does at run time",
            Kind::Pointer | Kind::Cell => "; `Type::wrap` makes one from its content",
            _ => "",
        },
        _ => "",
    })
}

/// `Any::assert` to a type that is no interface has failed.
#[cold]
pub(crate) fn no_assertion(any: &Any<'_>, wanted: Type) -> Error {
    let found = any.ty();
    let content = Type::new(any.desc());
    if any.desc().same(wanted.desc()) {
        // Cloning it has just failed; a second try gives the reason.
        let cause = any
            .operand()
            .to_any()
            .err()
            .unwrap_or_else(|| no_clone(wanted));
        let operation = error!(
            Unsupported,
            "cannot assert a borrowed `{found}` to an owned one (`downcast_ref` borrows it)"
        );
        return operation.caused_by(cause);
    }
    let is_borrowed_text =
        content.kind() == Kind::String && any.desc().has(TypeFlags::HOLDS_BORROW);
    let reason = if content.owned() == wanted || is_borrowed_text && wanted == Type::of::<String>()
    {
        "it is a borrow; call `into_owned()` first"
    } else {
        "the types differ"
    };
    let error = match any.is_nil() {
        true => error!(Nil, "cannot assert nil to `{wanted}`"),
        false => Error::lazy(ErrorKind::TypeMismatch, move |f| {
            let (from, to) = distinguish(found, wanted);
            write!(f, "cannot assert `{from}` to `{to}`: {reason}")
        }),
    };
    error.expecting(wanted).found(found)
}

#[cold]
#[inline(never)]
pub(crate) fn no_conversion(from: Type, to: Type) -> Error {
    let is_closed = to.desc().has(TypeFlags::SEALED)
        || to.kind() == Kind::Struct && !to.record().has(RecordFlags::BUILDABLE);
    let fix = match (from.kind(), to.kind()) {
        (a, b) if is_closed && a == b => return unbuildable(to),
        (Kind::Struct, Kind::Struct) => {
            "; the fields must all be exported, and agree in name, type and order"
        }
        (Kind::String, _) if reads_text(to) => "; `Type::parse` reads a value from text",
        (_, Kind::String) if is_scalar(from) => "; `to_string` gives its text",
        _ if to.is_trait_object() => "; write `register!(Type as dyn Trait)` to allow it",
        (_, Kind::Interface) => {
            "; the type does not implement the interface, and `assert_iface` says why"
        }
        (Kind::Pointer | Kind::Option | Kind::Interface, _) => "; `elem()` gives what is inside",
        _ => "",
    };
    error!(TypeMismatch, "Go has no such conversion{fix}")
        .expecting(to)
        .found(from)
}

/// Why a value may not be built from its parts: safety rule 7.
#[derive(Clone, Copy)]
enum Obstacle {
    Borrow,
    Unsized,
    UnexportedField(&'static str),
    SkippedField,
    NonExhaustive,
}

impl Obstacle {
    /// The obstacle, and the layer of the type that has it.
    fn of_type(ty: Type) -> (Self, Type) {
        let desc = ty.desc();
        if desc.has(TypeFlags::HOLDS_BORROW) {
            return (Self::Borrow, ty);
        }
        if desc.has(TypeFlags::UNSIZED) {
            return (Self::Unsized, ty);
        }
        let is_closed = |layer: &&'static Desc| !layer.own_record().has(RecordFlags::BUILDABLE);
        let layer = desc.layers().find(is_closed).unwrap_or(desc);
        (Self::of_record(layer.own_record()), Type::new(layer))
    }

    fn of_record(record: &'static Record) -> Self {
        match record.iter().find(|field| !field.desc().is_exported()) {
            Some(field) => Self::UnexportedField(field.name()),
            None if !record.has(RecordFlags::COMPLETE) => Self::SkippedField,
            None => Self::NonExhaustive,
        }
    }

    fn kind(self) -> ErrorKind {
        match self {
            Self::Borrow => ErrorKind::TypeMismatch,
            Self::UnexportedField(_) => ErrorKind::Unexported,
            _ => ErrorKind::Unsupported,
        }
    }

    fn describe(self, name: impl fmt::Display, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CLOSED: &str = "cannot be built field by field";
        match self {
            Self::Borrow => write!(f, "`{name}` is a borrow, which cannot be made or stored"),
            Self::Unsized => write!(f, "`{name}` cannot be owned"),
            Self::UnexportedField(field) => {
                write!(f, "`{name}` {CLOSED}: `{field}` is not exported")
            }
            Self::SkippedField => write!(f, "`{name}` {CLOSED}: a field is skipped"),
            Self::NonExhaustive => write!(f, "`{name}` {CLOSED}: it is `#[non_exhaustive]`"),
        }
    }

    /// What the author of a derived type can change.
    fn fix(self) -> Option<&'static str> {
        match self {
            Self::Borrow | Self::Unsized => None,
            Self::UnexportedField(_) => Some("make it `pub`"),
            Self::SkippedField => Some("export it, as `#[go(opaque)]` if need be"),
            Self::NonExhaustive => Some("remove that attribute"),
        }
    }
}

#[cold]
#[inline(never)]
pub(crate) fn unbuildable(ty: Type) -> Error {
    let (obstacle, layer) = Obstacle::of_type(ty);
    Error::lazy(obstacle.kind(), move |f| {
        obstacle.describe(layer, f)?;
        let Some(fix) = obstacle
            .fix()
            .filter(|_| layer.desc().has(TypeFlags::DERIVED))
        else {
            return Ok(());
        };
        write!(f, "; {fix}, or ")?;
        if ty.desc().hooks().default.is_none() && ty.desc().inferred().default.is_none() {
            write!(f, "{}, and ", giving(ty, "the type", "Default", "default"))?;
        }
        f.write_str("start from `Type::zero`")
    })
}

fn unbuildable_variant(desc: &'static Desc, index: usize) -> Error {
    let Shape::Variants(variants) = desc.shape() else {
        return unbuildable(Type::new(desc));
    };
    let record = &variants.list()[index].record;
    let obstacle = Obstacle::of_record(record);
    Error::lazy(obstacle.kind(), move |f| {
        obstacle.describe(record_name(Type::new(desc), record), f)?;
        write!(f, "; {}", obstacle.fix().unwrap_or_default())
    })
}

fn no_zero(ty: Type) -> Error {
    let fix = move || missing_trait(ty, "Default", "default");
    if ty.kind() != Kind::Struct && !ty.desc().has(TypeFlags::SEALED) {
        return error!(Unsupported, "`{ty}` has no zero value{}", fix());
    }
    let (obstacle, layer) = Obstacle::of_type(ty);
    let known = if ty.desc().spelling().is_some() {
        "known "
    } else {
        ""
    };
    Error::lazy(obstacle.kind(), move |f| {
        obstacle.describe(layer, f)?;
        write!(f, ", and it has no {known}`Default`{}", fix())
    })
}

#[cold]
#[inline(never)]
pub(crate) fn no_clone(ty: Type) -> Error {
    if ty.desc().has(TypeFlags::HOLDS_BORROW) {
        return error!(
            Unsupported,
            "`{ty}` holds a borrow, so it cannot be copied; copy what is inside it"
        );
    }
    error!(
        Unsupported,
        "`{ty}` cannot be cloned{}",
        missing_trait(ty, "Clone", "clone")
    )
}

#[cold]
#[inline(never)]
pub(crate) fn unmovable(cause: Error, wrapper: &'static Desc) -> Error {
    let wrapper = Type::new(wrapper);
    error!(
        Unsupported,
        "`{wrapper}` may have a destructor, so its field is cloned and not moved out"
    )
    .caused_by(cause)
}

fn missing_trait(ty: Type, name: &str, attribute: &str) -> String {
    if ty.desc().has(TypeFlags::DERIVED) {
        format!("; {}", giving(ty, "it", name, attribute))
    } else {
        unknown_trait(ty, name).map_or_else(String::new, |why| format!("; {why}"))
    }
}

/// Whether the type is opaque only because it is not a `GoType`.
pub(super) fn is_underived(ty: Type) -> bool {
    ty.desc().has(TypeFlags::UNDERIVED)
}

/// Why a trait is not known, for an opaque type that may have it all the same: the traits of an
/// unexported field are not sought, and those that depend on a type parameter may not be found.
pub(crate) fn unknown_trait(ty: Type, name: &str) -> Option<String> {
    let is_foreign = ty.kind() == Kind::Opaque
        && ty.desc().spelling().is_some()
        && !ty.desc().has(TypeFlags::DERIVED);
    let fix = if is_underived(ty) {
        "derive `GoType` for it, so that all its traits are known"
    } else {
        "an opaque value has only the traits that were proved where its type was written"
    };
    is_foreign.then(|| format!("no `{name}` is known for it; {fix}"))
}

/// How a derived type, called `it`, comes by a trait that reflection can see.
fn giving(ty: Type, it: &str, name: &str, attribute: &str) -> String {
    match ty.desc().spelling() {
        Some(_) => format!("give {it} `{name}` and, since it is generic, `#[go({attribute})]`"),
        None => format!("give {it} `{name}`"),
    }
}

/// Whether the type is not text, but has a `FromStr`.
pub(super) fn reads_text(ty: Type) -> bool {
    ty.kind() != Kind::String && ty.desc().making_hook(|layer| layer.hooks().parse).is_some()
}

fn is_scalar(ty: Type) -> bool {
    ty.bits().is_some() || matches!(ty.kind(), Kind::Bool | Kind::Char)
}
