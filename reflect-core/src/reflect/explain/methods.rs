//! A method that cannot be called, or does not satisfy an interface.

use core::fmt;

use super::{plural, unexported};
use crate::base::prelude::*;
use crate::base::quoted::QuotedName;
use crate::base::suggest::hint;
use crate::kernel::dispatch::{Candidate, Hidden, MethodSet, Shortfall, backend};
use crate::kernel::model::{
    MethodDesc, MethodEntry, MethodFlags, Signature, Subject, TypeFlags, Unreflected, ValueFlags,
};
use crate::reflect::arguments::FunctionName;
use crate::reflect::error::error;
use crate::{Error, ErrorKind, Kind, Param, Type};

/// `User.greet` for a method, and `User::new` for a function.
impl fmt::Display for MethodEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_receiver = self.desc.has(MethodFlags::HAS_RECEIVER);
        let separator = if has_receiver { "." } else { "::" };
        write!(f, "{}{separator}{}", Type::new(self.owner), self.name)
    }
}

/// The operation of calling the method with this name, as it reads after "cannot".
struct Calling(&'static str);

impl fmt::Display for Calling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "call `{}` on", self.0)
    }
}

#[cold]
#[inline(never)]
pub(crate) fn no_receiver(subject: Subject, method: &'static MethodEntry) -> Error {
    if subject.access().has(ValueFlags::READ_ONLY) {
        return unexported(subject, Calling(method.name));
    }
    if method.consumes() && method.desc.signature.must_await() {
        return super::must_await(FunctionName::Method(method));
    }
    if method.consumes() {
        return error!(
            Unsupported,
            "cannot call `{method}` through a borrow: it consumes `self`; use `Any::into_call`"
        );
    }
    if method.desc.has(MethodFlags::TAKES_ARC) {
        return error!(
            TypeMismatch,
            "cannot call `{method}`: it takes `self: Arc<Self>`, and was reached through a `{}`; \
             start from `value_of(&arc)`, and do not step into the `Arc`",
            subject.ty()
        );
    }
    error!(
        Unaddressable,
        "cannot call `{method}`: it takes `&mut self`, and {subject} is shared; start from \
         `value_of(&mut x)`"
    )
}

/// Why nothing is registered, and what to do about it.
pub(crate) fn empty_registry() -> String {
    format!(
        "the registry is empty: either `main` has not started, or the backend `{}` gathers nothing \
         on this platform, and gotype needs its other one",
        backend::FEATURE
    )
}

fn how_to_export(method: &MethodEntry) -> &'static str {
    match method.block.trait_name {
        Some(_) => "mark it or its block `#[go(export)]`",
        None => "make it `pub` or mark it `#[go(export)]`",
    }
}

/// Why a type may have methods that gotype does not know of, as the end of a message.
fn why_unlisted(ty: Type, set: &MethodSet) -> Option<String> {
    let is_derived = ty.desc().has(TypeFlags::DERIVED) && !ty.pkg_path().starts_with("std::");
    let is_generic = ty.desc().spelling().is_some();
    if set.left_out.lacks_registry {
        Some(format!("; {}", empty_registry()))
    } else if !is_derived || !set.methods.is_empty() {
        None
    } else if is_generic {
        let fix = "; mark its `impl` block `#[go_methods]` and, if that has bounds which this instance \
                   meets, name the instance in `register!`";
        Some(fix.into())
    } else {
        Some("; mark its `impl` block `#[go_methods]`".into())
    }
}

fn why_hidden(set: &MethodSet, name: &str) -> Option<Hidden> {
    let mut hidden = set.left_out.hidden.iter();
    hidden
        .find(|(hidden, _)| *hidden == name)
        .map(|&(_, why)| why)
}

#[cold]
#[inline(never)]
pub(crate) fn no_method(ty: Type, name: &str) -> Error {
    let set = MethodSet::of(ty.desc());
    if let Some(method) = set.methods.iter().find(|method| method.name == name) {
        return error!(
            Unexported,
            "cannot call `{method}`: the method is not exported; {}",
            how_to_export(method)
        );
    }
    let hidden = why_hidden(set, name);
    let obstructed = set.obstructed().find(|method| method.name == name);
    if let Some(Unreflected {
        name, reason, fix, ..
    }) = obstructed.filter(|_| hidden.is_none())
    {
        return error!(Unsupported, "cannot call `{ty}.{name}`: {reason}; {fix}");
    }
    let name = QuotedName::new(name);
    match hidden {
        Some(Hidden::Consuming) => error!(
            Unsupported,
            "cannot call `{ty}.{}`: it consumes an embedded field, so it is not promoted; call it \
             on that field with `Any::into_call`",
            name.as_str()
        ),
        Some(Hidden::Tie) => error!(
            Ambiguous,
            "the method {name} of `{ty}` is ambiguous: two embedded fields or two traits have it"
        ),
        Some(Hidden::BehindShared) => error!(
            Unaddressable,
            "cannot call `{ty}.{}`: it takes `&mut self`, and is embedded through a shared pointer",
            name.as_str()
        ),
        Some(Hidden::NeedsStatic) => error!(
            Unsupported,
            "cannot call `{ty}.{}` by name: the interface value borrows, and a bound may let the \
             default body take it to be `'static`; call the method on the value that `elem()` gives",
            name.as_str()
        ),
        Some(Hidden::NeedsOwnArc) => error!(
            Unsupported,
            "cannot call `{ty}.{}`: it takes `self: Arc<Self>`, so it is not promoted; call it on \
             the embedded field",
            name.as_str()
        ),
        None if ty.kind() == Kind::Invalid => error!(Nil, "cannot call {name} on nil"),
        None => error!(
            NotFound,
            "`{ty}` has no method {name}{}",
            advice_on_name(ty, set, name.as_str())
        ),
    }
}

/// The end of the message for a name that is no method of the type.
fn advice_on_name(ty: Type, set: &MethodSet, name: &str) -> String {
    let names = ty.pointer_to().methods().map(|method| method.name());
    if ty.func_by_name(name).is_some() {
        "; that function takes no `self`, so use `func_by_name`".into()
    } else if matches!(ty.kind(), Kind::Option | Kind::Interface) && names.len() == 0 {
        "; `elem()` gives what is inside".into()
    } else if ty.field_by_name(name).is_some() {
        "; that is a field, so use `field_by_name`".into()
    } else if super::is_underived(ty) {
        "; it is opaque, so derive `GoType` for it and mark its `impl` `#[go_methods]`".into()
    } else if ty.kind() == Kind::Cell {
        "; `borrow()` gives what is inside".into()
    } else {
        why_unlisted(ty, set).unwrap_or_else(|| hint(name, names))
    }
}

#[cold]
#[inline(never)]
pub(crate) fn arg_count(name: FunctionName, method: &'static MethodDesc, given: usize) -> Error {
    let (at_least, count) = match method.signature.params.len() {
        count if method.has(MethodFlags::VARIADIC) => ("at least ", count - 1),
        count => ("", count),
    };
    let params = || Param::list(method.signature, method.param_names());
    let params = Vec::from_iter(params().map(|param| param.to_string())).join(", ");
    error!(
        ArgCount,
        "cannot call `{name}`: it takes {at_least}{count} argument{} ({params}), but was given \
         {given}",
        plural(count)
    )
}

#[cold]
#[inline(never)]
pub(crate) fn uncallable(name: FunctionName, signature: &Signature) -> Error {
    let mut params = signature.params.iter().map(|param| param.ty);
    let culprit = params.find(|ty| ty.has(TypeFlags::HOLDS_BORROW));
    let culprit = Type::new(culprit.unwrap_or(signature.output()));
    // Nothing is known of such a type but its name. Only one behind a reference can start so.
    let spelling = culprit.to_string();
    let why = if spelling.starts_with('[') || spelling.starts_with("dyn ") {
        "has no fixed size and is not a `GoType`"
    } else {
        "borrows in a way that an `Any` cannot carry"
    };
    error!(
        Unsupported,
        "cannot call `{name}` by name: `{culprit}` {why}; call it through an interface"
    )
}

#[cold]
#[inline(never)]
pub(crate) fn unsatisfied(ty: Type, interface: Type, shortfall: Shortfall) -> Error {
    let name = interface.name();
    let kind = match shortfall {
        Shortfall::Nil => ErrorKind::Nil,
        Shortfall::NotThreadSafe(_) => ErrorKind::TypeMismatch,
        _ => ErrorKind::MissingMethod,
    };
    let message = match cause_of(ty, shortfall) {
        Some(cause) => format!("cannot assert `{ty}` to `{name}`: {cause}"),
        None => format!("cannot assert nil to `{name}`"),
    };
    Error::new(kind, message).expecting(interface).found(ty)
}

/// The cause and the fix. Nil needs neither.
fn cause_of(ty: Type, shortfall: Shortfall) -> Option<String> {
    Some(match shortfall {
        Shortfall::Nil => return None,
        Shortfall::Missing(wanted) => {
            let name = wanted.name().text();
            format!(
                "missing method `{name}` (`{wanted}`){}",
                why_missing(ty, name)
            )
        }
        Shortfall::Mismatched(wanted, found) => format!(
            "method `{}` has another signature: found `{}`, expected `{wanted}`{}",
            found.name,
            found.desc,
            unseen_difference(wanted, found.desc)
        ),
        Shortfall::Unexported(found) => format!(
            "method `{}` is not exported, so it satisfies only interfaces of `{}`; {}",
            found.name,
            found.block.pkg_path,
            how_to_export(found)
        ),
        Shortfall::ByNameOnly(found) => format!(
            "method `{}` {}, so it can only be called by name; give it the interface's signature, \
             or rename it",
            found.name,
            if found.consumes() {
                "consumes `self`"
            } else {
                "is generic, or has an `impl Trait`"
            }
        ),
        Shortfall::UnreflectedOverride(call) if call.is_macro_call() => format!(
            "the methods that `{}` makes in its `impl` of the trait are left out, so a default body \
             could run in the place of one; write them out, or have the macro write the whole block",
            call.name
        ),
        Shortfall::UnreflectedOverride(method) => format!(
            "method `{}` is left out ({}), so the interface's default body would run in its place; \
             make it a method that can be reflected, or rename it",
            method.name, method.reason
        ),
        Shortfall::OverriddenHelper(method) => format!(
            "the type has its own `{}`, which the interface leaves out ({}), so the default body \
             would run in its place; make it a method of the interface, or remove the override",
            method.name, method.reason
        ),
        Shortfall::NeedsPointer(found) => format!(
            "method `{}` needs `&mut self`; assert `Any::from(&mut x)` or an owned `Box` of it",
            found.name
        ),
        Shortfall::NeedsUnique(found) => {
            format!(
                "method `{}` needs `&mut self`, and the value is shared",
                found.name
            )
        }
        Shortfall::LocalFuture(found) => format!(
            "method `{}` must have a future that is `Send`, but {}; hold nothing that is not `Send` \
             across an `await`, or mark the interface's method `#[go(local)]`",
            found.name,
            super::futures::why_local(found)
        ),
        Shortfall::NotThreadSafe(lacking) => format!(
            "the value is not known to be `{}`; if it is, hold it in a `SyncAny`, or mark a generic \
             type `#[go(send, sync)]`",
            if lacking.has(TypeFlags::SEND) {
                "Send"
            } else {
                "Sync"
            }
        ),
    })
}

/// The end of the message for a method that an interface wants and the type lacks.
fn why_missing(ty: Type, name: &str) -> String {
    let set = Candidate::new(ty.desc()).set;
    let mut unreflected = set.left_out.unreflected.iter();
    if let Some((method, _)) = unreflected
        .find(|(method, _)| method.name == name && method.flags.has(MethodFlags::HAS_RECEIVER))
    {
        return format!("; it is left out: {}", method.reason);
    }
    match why_hidden(set, name) {
        Some(Hidden::Tie) => "; two embedded fields or two traits tie for it".into(),
        Some(Hidden::BehindShared) => {
            "; it needs `&mut`, and is embedded through a shared pointer".into()
        }
        Some(Hidden::NeedsStatic) => "; its default body needs a value that is `'static`".into(),
        Some(Hidden::Consuming) => "; it consumes an embedded field".into(),
        Some(Hidden::NeedsOwnArc) => "; it takes `self: Arc<Self>`, so it is not promoted".into(),
        None if ty.kind() == Kind::Option => "; assert what is inside the `Option`".into(),
        None => {
            let pointee = ty.elem().filter(|_| ty.kind() == Kind::Pointer);
            why_unlisted(pointee.unwrap_or(ty), set).unwrap_or_default()
        }
    }
}

/// A note for two signatures that differ, and yet print alike.
fn unseen_difference(wanted: &'static MethodDesc, found: &'static MethodDesc) -> &'static str {
    let spell = |method| Type::of_method(method, None).to_string();
    if found.id != wanted.id && spell(found) == spell(wanted) {
        "; they differ in a lifetime, or in a type's module"
    } else {
        ""
    }
}
