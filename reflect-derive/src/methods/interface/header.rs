//! The rules for the header of an interface's trait.

use syn::{ItemTrait, Path, TypeParamBound};

use crate::errors::Errors;

/// Supertraits that `Iface` has by itself, or exactly when its interface does.
const BUILT_IN: [&str; 4] = ["Send", "Sync", "Debug", "Unpin"];

/// Supertraits that are surely not interfaces, for which we can say more than the compiler would.
const STANDARD: [&str; 12] = [
    "Sized",
    "Clone",
    "Copy",
    "Default",
    "PartialEq",
    "Eq",
    "PartialOrd",
    "Ord",
    "Hash",
    "Display",
    "Iterator",
    "Any",
];

pub(super) fn check(item: &mut ItemTrait, errors: &mut Errors) {
    if let Some(unsafety) = item.unsafety.take() {
        let message = "any type whose methods match satisfies an interface, so it cannot be \
                       `unsafe`; remove `unsafe`";
        errors.on(unsafety, message);
    }
    for param in &item.generics.params {
        let message = "an interface cannot be generic; use a concrete type, or `Any`";
        errors.on(param, message);
    }
    if item.generics.params.is_empty()
        && let Some(clause) = item.generics.where_clause.take()
        && !clause.predicates.is_empty()
    {
        let message = "an interface takes no `where` clause; write supertraits after a colon";
        errors.on(clause, message);
    }
    for bound in std::mem::take(&mut item.supertraits) {
        match supertrait_mistake(&bound) {
            Some(message) => errors.on(bound, message),
            None => item.supertraits.push(bound),
        }
    }
}

/// Whether the bound looks like `Send`, `Sync`, `Debug` or `Unpin`.
pub(super) fn is_built_in(bound: &TypeParamBound) -> bool {
    matches!(bound, TypeParamBound::Trait(bound) if names_one_of(&bound.path, &BUILT_IN))
}

/// The message for a supertrait whose spelling shows that it is not allowed.
///
/// This only improves the error. The compiler decides what each remaining supertrait is.
fn supertrait_mistake(bound: &TypeParamBound) -> Option<String> {
    let TypeParamBound::Trait(bound) = bound else {
        return None;
    };
    let path = &bound.path;
    let last = path.segments.last()?;
    let rule = "a supertrait of an interface is another interface, `Send`, `Sync`, `Unpin` or \
                `Debug`; declare the methods that you need instead";
    let root = &path.segments[0].ident;
    let is_full_std_path = path.segments.len() > 2 && (root == "std" || root == "core");

    if !last.arguments.is_empty() || is_full_std_path && !names_one_of(path, &BUILT_IN) {
        Some(rule.to_owned())
    } else if names_one_of(path, &STANDARD) {
        let name = &last.ident;
        Some(format!("{rule}, or write `self::{name}` for your own"))
    } else {
        None
    }
}

/// Whether the path looks like one of these standard traits. `self::Hash` is the user's own.
fn names_one_of(path: &Path, names: &[&str]) -> bool {
    let (Some(first), Some(last)) = (path.segments.first(), path.segments.last()) else {
        return false;
    };
    let roots = ["std", "core", "fmt", "marker"];
    let may_be_std = path.segments.len() == 1 || roots.iter().any(|root| first.ident == root);
    may_be_std && names.iter().any(|name| last.ident == name)
}
