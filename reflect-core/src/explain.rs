//! The messages of refusals. All are built out of line, so that the checks before them stay small.

use std::fmt::{self, Debug, Display};

use crate::error::{Report, error};
use crate::kernel::bits::{ADDR, POINTER, REDACT, RO};
use crate::kernel::desc::{BORROWS, DECLARED, Desc, SEALED, Shape, UNSIZED};
use crate::kernel::itab::Shortfall;
use crate::kernel::method_set::{Entry, Hidden, MethodSet};
use crate::kernel::record::Record;
use crate::kernel::signature::Signature;
use crate::kernel::value::Subject;
use crate::suggest::hint;
use crate::types::shorten;
use crate::{Error, ErrorKind, Kind, Param, Type, Value, promote};

/// `User.pin`, or the like.
impl Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(field) = self.origin() else { return write!(f, "this `{}`", self.ty()) };
        let inside = if Type::new(field.desc().ty) == self.ty() { "" } else { "a value inside " };
        match field.record().label().name() {
            "" => write!(f, "{inside}field `{}` of a tuple", field.name()),
            owner => write!(f, "{inside}`{owner}.{}`", field.name()),
        }
    }
}

/// Marks functions as unlikely, and keeps them out of their callers.
macro_rules! cold {
    ($($function:item)*) => { $(#[cold] #[inline(never)] $function)* };
}

cold! {
    /// Two types' names, in full if they would print alike.
    pub(crate) fn distinguish(a: Type, b: Type) -> (String, String) {
        if a == b || a.to_string() != b.to_string() { (a.to_string(), b.to_string()) } else { (format!("{a:#}"), format!("{b:#}")) }
    }

    pub(crate) fn during(cause: Error, operation: &str, subject: Subject) -> Error {
        cause.within(format_args!("cannot {operation} {subject}"))
    }

    pub(crate) fn unexported(subject: Subject, operation: &str) -> Error {
        let cause = if subject.origin().is_some_and(|field| !field.desc().is_exported()) {
            "the field is not exported; make it"
        } else {
            "it lies inside a field that is not exported; make that"
        };
        error!(Unexported, "cannot {operation} {subject}: {cause} `pub` or mark it `#[go(export)]`")
    }

    pub(crate) fn unaddressable(subject: Subject, operation: &str) -> Error {
        let fix = if subject.bits().only(POINTER | ADDR) == POINTER | ADDR {
            "it is the pointer itself; call `elem()` to reach what it points to"
        } else {
            "it is not addressable; start from `value_of(&mut x)`, and pass through no `view`, `&`, `Rc`, `Arc` or key"
        };
        error!(Unaddressable, "cannot {operation} {subject}: {fix}")
    }

    /// As in Go, a value that is both is reported as unexported.
    pub(crate) fn unsettable(subject: Subject, operation: &str) -> Error {
        if subject.bits().any(RO) { unexported(subject, operation) } else { unaddressable(subject, operation) }
    }

    pub(crate) fn no_set(subject: Subject, operation: &str, wanted: &str) -> Error {
        if subject.bits().can_set() { wrong_kind(subject, operation, wanted) } else { unsettable(subject, "set") }
    }

    pub(crate) fn wrong_kind(subject: Subject, operation: &str, wanted: &str) -> Error {
        let ty = subject.ty();
        let fix = match ty.kind() {
            Kind::Invalid => return error!(Nil, "cannot use {operation} on nil: it needs {wanted}"),
            Kind::Pointer | Kind::Option | Kind::Interface => "; `elem()` gives what is inside",
            Kind::Cell => "; `borrow()` gives what is inside",
            Kind::Opaque => "; `downcast_ref` gives the value",
            _ => "",
        };
        error!(WrongKind, "cannot use {operation} on {subject}: `{ty}` is of kind {}, and not {wanted}{fix}", ty.kind())
    }

    /// A container that is of another kind, or is a user's and lies behind an unexported field.
    pub(crate) fn unopened(subject: Subject, operation: &str, wanted: &str) -> Error {
        let custom = matches!(subject.ty().desc().shape, Shape::List(ops) if ops.custom)
            || matches!(subject.ty().desc().shape, Shape::Map(ops) if ops.custom);
        if custom && subject.bits().any(RO) { unexported(subject, "open") } else { wrong_kind(subject, operation, wanted) }
    }

    pub(crate) fn nil(subject: Subject) -> Error {
        match subject.bits().kind() {
            Kind::Option => error!(Nil, "cannot open {subject}: it is `None`; `elem_or_insert` and `path_or_insert` fill it"),
            Kind::Pointer => error!(Nil, "cannot open {subject}: its target has been dropped"),
            _ => error!(Nil, "cannot open {subject}: it is nil"),
        }
    }

    pub(crate) fn needs_guard(subject: Subject) -> Error {
        error!(Unaddressable, "cannot open {subject} with `elem`: it is shared, so it needs a guard; call `borrow()`")
    }

    pub(crate) fn overflow(subject: Subject, new: &dyn Debug) -> Error {
        let new = if subject.bits().any(REDACT) { "the number".into() } else { format!("{new:?}") };
        error!(Overflow, "cannot set {subject}: {new} does not fit in `{}`", subject.ty())
    }

    pub(crate) fn out_of_range(subject: Subject, index: &dyn Debug, len: usize) -> Error {
        error!(OutOfRange, "cannot reach {index:?} in {subject}: its length is {len}")
    }

    pub(crate) fn not_growable(subject: Subject, operation: &str) -> Error {
        error!(WrongKind, "cannot {operation} {subject}: `{}` is not a list that can change its length", subject.ty())
    }

    pub(crate) fn frozen_elements(subject: Subject, operation: &str) -> Error {
        error!(Unaddressable, "cannot {operation} {subject}: the elements of `{}` are shared; set the whole", subject.ty())
    }

    pub(crate) fn mismatch(found: Type, wanted: Type) -> Error {
        let (found_name, wanted_name) = distinguish(found, wanted);
        let fix = match found.kind() {
            Kind::Invalid => return error!(Nil, "expected `{wanted}`, found nil"),
            Kind::String if wanted.underlying() == Type::of::<&'static str>() => {
                "; a reference is only lent, so pass a literal as `Any::new(\"text\")`"
            }
            _ if found.desc().is(BORROWS) => "; it holds a borrow, which cannot be stored",
            _ if wanted.kind() == Kind::Opaque && wanted.desc().spelling.is_some() => "; pass one with `Any::opaque`",
            _ if found.convertible_to(wanted) => "; `convert` changes one into the other",
            _ if wanted.elem() == Some(found) && wanted.is_synthetic() => "; pass it by `&mut`",
            _ => "",
        };
        error!(TypeMismatch, "expected `{wanted_name}`, found `{found_name}`{fix}")
    }

    pub(crate) fn no_conversion(from: Type, to: Type) -> Error {
        let closed = to.desc().is(SEALED) || to.kind() == Kind::Struct && !to.record().buildable;
        if closed && from.kind() == to.kind() { unbuildable(to) } else { error!(TypeMismatch, "Go has no such conversion") }
    }

    pub(crate) fn no_downcast<T: ?Sized + 'static>(subject: Subject) -> Error {
        let (wanted, ty) = (shorten(std::any::type_name::<T>()), subject.ty());
        let content = if subject.bits().any(POINTER) { ty.elem().unwrap_or(ty) } else { ty };
        if subject.bits().any(RO) || content.desc().id == std::any::TypeId::of::<T>() {
            return unsettable(subject, "downcast");
        }
        error!(TypeMismatch, "cannot downcast {subject} to `{wanted}`: its type is `{ty:#}`")
    }

    pub(crate) fn no_field_at(ty: Type, record: &Record, index: usize) -> Error {
        error!(OutOfRange, "`{}` has no field {index}; it has {}", record_name(ty, record), record.fields.len())
    }

    pub(crate) fn no_field(ty: Type, record: &'static Record, name: &str) -> Error {
        let tied = promote::fields(ty.desc()).shallowest(|candidate| candidate == name);
        if !tied.is_empty() {
            let through = |reached: &&promote::Reached| ty.field(reached.index()[0]).map_or("", |field| field.name());
            let mut ways: Vec<&str> = tied.iter().map(through).collect();
            ways.dedup();
            return error!(
                Ambiguous,
                "the field `{name}` of `{ty}` is ambiguous: embedded fields tie for it, through `{}`; name one first",
                ways.join("` and `")
            );
        }
        let mut names: Vec<&str> = ty.visible_fields().map(|field| field.name()).collect();
        if ty.kind() == Kind::Enum {
            names.extend(record.iter().map(|field| field.name()));
        }
        error!(NotFound, "`{}` has no field `{name}`{}", record_name(ty, record), hint(name, names))
    }

    pub(crate) fn no_variant(ty: Type, name: &str) -> Error {
        error!(NotFound, "`{ty}` has no variant `{name}`{}", hint(name, ty.variants().map(|variant| variant.name())))
    }

    pub(crate) fn no_key(map: Value<'_>, key: Value<'_>) -> Error {
        /// A miss stays quick in a large map.
        const SEARCHED: usize = 64;
        let keys = map.view().entries().into_iter().flatten().take(SEARCHED).filter_map(|entry| entry.0.text());
        let meant = key.view().text().filter(|_| !map.is_redacted()).and_then(|key| crate::nearest(key, keys));
        let meant = meant.map(|meant| format!("; did you mean {meant:?}?")).unwrap_or_default();
        error!(NotFound, "{} has no key {key:?}{meant}", map.subject())
    }

    pub(crate) fn unbuildable(ty: Type) -> Error {
        let desc = ty.desc();
        match desc.layers().find(|layer| !layer.identity().buildable).unwrap_or(desc) {
            _ if desc.is(BORROWS) => error!(TypeMismatch, "`{ty}` is a borrow, which cannot be made or stored"),
            _ if desc.is(UNSIZED) => error!(Unsupported, "`{ty}` cannot be owned"),
            layer => closed(&Type::new(layer).to_string(), layer.identity()),
        }
    }

    pub(crate) fn unbuildable_variant(desc: &'static Desc, record: &'static Record) -> Error {
        closed(&record_name(Type::new(desc), record), record)
    }

    pub(crate) fn no_zero(ty: Type) -> Error {
        let fix = missing_trait(ty, "Default", "default");
        if ty.kind() != Kind::Struct && !ty.desc().is(SEALED) {
            return error!(Unsupported, "`{ty}` has no zero value{fix}");
        }
        let cause = unbuildable(ty);
        Error::new(cause.kind(), format!("{cause}, and it has no `Default`{fix}"))
    }

    pub(crate) fn no_clone(ty: Type) -> Error {
        match ty.desc().is(BORROWS) {
            true => error!(Unsupported, "`{ty}` holds a borrow, so it cannot be copied; copy what is inside it"),
            false => error!(Unsupported, "`{ty}` cannot be cloned{}", missing_trait(ty, "Clone", "clone")),
        }
    }

    pub(crate) fn no_receiver(subject: Subject, method: &Entry) -> Error {
        if subject.bits().any(RO) {
            return unexported(subject, &format!("call `{}` on", method.name));
        }
        error!(Unaddressable, "cannot call `{method}`: it takes `&mut self`, and {subject} is shared; start from `value_of(&mut x)`")
    }

    pub(crate) fn no_method(ty: Type, name: &str) -> Error {
        let set = MethodSet::of(ty.desc());
        if let Some(method) = set.methods.iter().find(|method| method.name == name) {
            let fix = if method.of_trait { "mark it or its block" } else { "make it `pub` or mark it" };
            return error!(Unexported, "cannot call `{method}`: the method is not exported; {fix} `#[go(export)]`");
        }
        let names = ty.pointer_to().methods().map(|method| method.name());
        let why = match set.hidden.iter().find(|hidden| hidden.0 == name) {
            Some((_, Hidden::Tie)) => {
                return error!(Ambiguous, "the method `{name}` of `{ty}` is ambiguous: two embedded fields or two traits have it");
            }
            Some((_, Hidden::BehindShared)) => {
                return error!(Unaddressable, "cannot call `{ty}.{name}`: it takes `&mut self`, and is embedded through a shared pointer");
            }
            None if ty.kind() == Kind::Invalid => return error!(Nil, "cannot call `{name}` on nil"),
            None if ty.func_by_name(name).is_some() => "; that function takes no `self`, so use `func_by_name`".into(),
            None if matches!(ty.kind(), Kind::Option | Kind::Interface) && names.len() == 0 => "; `elem()` gives what is inside".into(),
            None if ty.kind() == Kind::Cell => "; `borrow()` gives what is inside".into(),
            None if set.methods.is_empty() && ty.desc().is(DECLARED) => "; mark its `impl` block `#[go_methods]`".into(),
            None => hint(name, names),
        };
        error!(NotFound, "`{ty}` has no method `{name}`{why}")
    }

    pub(crate) fn arg_count(name: &dyn Display, signature: &'static Signature, names: &'static str, variadic: bool, given: usize) -> Error {
        let params: Vec<String> = Param::list(signature, names).map(|param| param.to_string()).collect();
        let (least, count) = if variadic { ("at least ", params.len() - 1) } else { ("", params.len()) };
        let plural = if count == 1 { "" } else { "s" };
        error!(ArgCount, "cannot call `{name}`: it takes {least}{count} argument{plural} ({}), but was given {given}", params.join(", "))
    }

    pub(crate) fn uncallable(name: &dyn Display, signature: &Signature) -> Error {
        let mut types = signature.params.iter().map(|param| param.ty).chain([signature.result]);
        let culprit = Type::new(types.find(|ty| ty.is(BORROWS)).unwrap_or(signature.result));
        error!(Unsupported, "cannot call `{name}` by name: `{culprit}` borrows in a way that an `Any` cannot carry; call it through an interface")
    }

    pub(crate) fn unsatisfied(ty: Type, interface: Type, shortfall: Shortfall) -> Report {
        let cause = match shortfall {
            Shortfall::Nil => return Report { kind: ErrorKind::Nil, message: format!("cannot assert nil to `{}`", interface.name()) },
            Shortfall::Missing(wanted) => {
                let set = MethodSet::behind(ty.desc()).0;
                let why = match set.hidden.iter().find(|hidden| hidden.0 == wanted.name()) {
                    Some((_, Hidden::Tie)) => "; two embedded fields or two traits tie for it",
                    Some((_, Hidden::BehindShared)) => "; it needs `&mut`, and is embedded through a shared pointer",
                    None if ty.kind() == Kind::Option => "; assert what is inside the `Option`",
                    None => "",
                };
                format!("missing method `{}` (`{wanted}`){why}", wanted.name())
            }
            Shortfall::Mismatched { wanted, found } => {
                let (have, want) = (found.desc.to_string(), wanted.to_string());
                let unnamed = |method| Type::of_method(method, None).to_string();
                let subtle = unnamed(found.desc) == unnamed(wanted) && found.desc.id != wanted.id;
                let note = if subtle { "; they differ in a lifetime, or in a type's module" } else { "" };
                format!("method `{}` has another signature: found `{have}`, expected `{want}`{note}", found.name)
            }
            Shortfall::Unexported(found) => format!(
                "method `{}` is not exported, so it satisfies only interfaces of `{}`; make it `pub` or mark it `#[go(export)]`",
                found.name, found.pkg_path
            ),
            Shortfall::NeedsPointer(found) => {
                format!("method `{}` needs `&mut self`; assert `Any::from(&mut x)` or an owned `Box` of it", found.name)
            }
            Shortfall::NeedsUnique(found) => format!("method `{}` needs `&mut self`, and the value is shared", found.name),
            Shortfall::NotThreadSafe(which) => format!(
                "the value is not known to be `{which}`; if it is, hold it in a `SyncAny`, or mark a generic type `#[go(send, sync)]`"
            ),
        };
        let kind = if matches!(shortfall, Shortfall::NotThreadSafe(_)) { ErrorKind::TypeMismatch } else { ErrorKind::MissingMethod };
        Report { kind, message: format!("cannot assert `{ty}` to `{}`: {cause}", interface.name()) }
    }
}

/// `Store::Disk` for a variant, and otherwise the type.
fn record_name(ty: Type, record: &Record) -> String {
    if ty.kind() == Kind::Enum { format!("{ty}::{}", record.label().name()) } else { ty.to_string() }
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
