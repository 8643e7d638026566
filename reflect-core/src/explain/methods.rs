//! A method that cannot be called, or does not satisfy an interface.

use std::fmt::Display;

use super::{plural, unexported};
use crate::base::suggest::hint;
use crate::error::{Report, error};
use crate::kernel::bits::RO;
use crate::kernel::desc::{BORROWS, DECLARED};
use crate::kernel::itab::Shortfall;
use crate::kernel::method_set::{Entry, Hidden, MethodSet};
use crate::kernel::signature::Signature;
use crate::kernel::value::Subject;
use crate::{Error, ErrorKind, Kind, Param, Type};

#[cold]
#[inline(never)]
pub(crate) fn no_receiver(subject: Subject, method: &Entry) -> Error {
    if subject.bits().any(RO) {
        return unexported(subject, &format!("call `{}` on", method.name));
    }
    error!(
        Unaddressable,
        "cannot call `{method}`: it takes `&mut self`, and {subject} is shared; start from `value_of(&mut x)`"
    )
}

fn how_to_export(method: &Entry) -> &'static str {
    if method.block.of_trait {
        "mark it or its block `#[go(export)]`"
    } else {
        "make it `pub` or mark it `#[go(export)]`"
    }
}

/// The fix for a derived type that has no methods at all.
fn how_to_list(ty: Type) -> Option<&'static str> {
    let fix = match ty.desc().spelling {
        Some(_) => {
            "; mark its `impl` block `#[go_methods]` and, since it is generic, the type `#[go(methods)]`"
        }
        None => "; mark its `impl` block `#[go_methods]`",
    };
    let derived = ty.desc().is(DECLARED) && !ty.pkg_path().starts_with("std::");
    (derived && MethodSet::of(ty.desc()).methods.is_empty()).then_some(fix)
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
    let names = ty.pointer_to().methods().map(|method| method.name());
    let why = match set.hidden.iter().find(|hidden| hidden.0 == name) {
        Some((_, Hidden::Tie)) => {
            return error!(
                Ambiguous,
                "the method `{name}` of `{ty}` is ambiguous: two embedded fields or two traits have it"
            );
        }
        Some((_, Hidden::BehindShared)) => {
            return error!(
                Unaddressable,
                "cannot call `{ty}.{name}`: it takes `&mut self`, and is embedded through a shared pointer"
            );
        }
        Some((_, Hidden::NeedsStatic)) => {
            return error!(
                Unsupported,
                "cannot call `{ty}.{name}` by name: the interface value borrows, and a supertrait lets the default \
                 body take it to be `'static`; call the method on the value that `elem()` gives"
            );
        }
        None if ty.kind() == Kind::Invalid => return error!(Nil, "cannot call `{name}` on nil"),
        None if ty.func_by_name(name).is_some() => {
            "; that function takes no `self`, so use `func_by_name`".into()
        }
        None if matches!(ty.kind(), Kind::Option | Kind::Interface) && names.len() == 0 => {
            "; `elem()` gives what is inside".into()
        }
        None if ty.field_by_name(name).is_some() => {
            "; that is a field, so use `field_by_name`".into()
        }
        None if ty.kind() == Kind::Cell => "; `borrow()` gives what is inside".into(),
        None => how_to_list(ty).map_or_else(|| hint(name, names), String::from),
    };
    error!(NotFound, "`{ty}` has no method `{name}`{why}")
}

#[cold]
#[inline(never)]
pub(crate) fn arg_count(
    name: &dyn Display,
    signature: &'static Signature,
    names: &'static str,
    variadic: bool,
    given: usize,
) -> Error {
    let params: Vec<String> = Param::list(signature, names)
        .map(|param| param.to_string())
        .collect();
    let (least, count) = if variadic {
        ("at least ", params.len() - 1)
    } else {
        ("", params.len())
    };
    let plural = plural(count);
    error!(
        ArgCount,
        "cannot call `{name}`: it takes {least}{count} argument{plural} ({}), but was given {given}",
        params.join(", ")
    )
}

#[cold]
#[inline(never)]
pub(crate) fn uncallable(name: &dyn Display, signature: &Signature) -> Error {
    let mut types = signature
        .params
        .iter()
        .map(|param| param.ty)
        .chain([signature.result]);
    let culprit = Type::new(types.find(|ty| ty.is(BORROWS)).unwrap_or(signature.result));
    // Only a type that stands behind a reference can start so.
    let why = if ["[", "dyn "]
        .iter()
        .any(|start| culprit.to_string().starts_with(start))
    {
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
pub(crate) fn unsatisfied(ty: Type, interface: Type, shortfall: Shortfall) -> Report {
    let cause = match shortfall {
        Shortfall::Nil => {
            return Report {
                path: None,
                kind: ErrorKind::Nil,
                message: format!("cannot assert nil to `{}`", interface.name()),
            };
        }
        Shortfall::Missing(wanted) => {
            let set = MethodSet::behind(ty.desc()).0;
            let left_out = set
                .unreflected
                .iter()
                .find(|(method, _)| method.name == wanted.name());
            let left_out =
                left_out.map(|(method, _)| format!("; it is left out: {}", method.reason));
            let why = match set.hidden.iter().find(|hidden| hidden.0 == wanted.name()) {
                Some((_, Hidden::Tie)) => "; two embedded fields or two traits tie for it",
                Some((_, Hidden::BehindShared)) => {
                    "; it needs `&mut`, and is embedded through a shared pointer"
                }
                Some((_, Hidden::NeedsStatic)) => {
                    "; its default body needs a value that is `'static`"
                }
                None if ty.kind() == Kind::Option => "; assert what is inside the `Option`",
                None => how_to_list(
                    ty.elem()
                        .filter(|_| ty.kind() == Kind::Pointer)
                        .unwrap_or(ty),
                )
                .unwrap_or(""),
            };
            let why = left_out.as_deref().unwrap_or(why);
            format!("missing method `{}` (`{wanted}`){why}", wanted.name())
        }
        Shortfall::Mismatched { wanted, found } => {
            let (have, want) = (found.desc.to_string(), wanted.to_string());
            let unnamed = |method| Type::of_method(method, None).to_string();
            let subtle = unnamed(found.desc) == unnamed(wanted) && found.desc.id != wanted.id;
            let note = if subtle {
                "; they differ in a lifetime, or in a type's module"
            } else {
                ""
            };
            format!(
                "method `{}` has another signature: found `{have}`, expected `{want}`{note}",
                found.name
            )
        }
        Shortfall::Unexported(found) => format!(
            "method `{}` is not exported, so it satisfies only interfaces of `{}`; {}",
            found.name,
            found.block.pkg_path,
            how_to_export(found)
        ),
        Shortfall::UnreflectedOverride(method) => format!(
            "method `{}` is left out ({}), so the interface's default body would run in its place; make it a method \
             that can be reflected, or rename it",
            method.name, method.reason
        ),
        Shortfall::OverriddenHelper(method) => format!(
            "the type has its own `{}`, which the interface leaves out ({}), so the default body would run in its \
             place; make it a method of the interface, or remove the override",
            method.name, method.reason
        ),
        Shortfall::NeedsPointer(found) => {
            format!(
                "method `{}` needs `&mut self`; assert `Any::from(&mut x)` or an owned `Box` of it",
                found.name
            )
        }
        Shortfall::NeedsUnique(found) => format!(
            "method `{}` needs `&mut self`, and the value is shared",
            found.name
        ),
        Shortfall::NotThreadSafe(which) => format!(
            "the value is not known to be `{which}`; if it is, hold it in a `SyncAny`, or mark a generic type `#[go(send, sync)]`"
        ),
    };
    let kind = if matches!(shortfall, Shortfall::NotThreadSafe(_)) {
        ErrorKind::TypeMismatch
    } else {
        ErrorKind::MissingMethod
    };
    Report {
        path: None,
        kind,
        message: format!("cannot assert `{ty}` to `{}`: {cause}", interface.name()),
    }
}
