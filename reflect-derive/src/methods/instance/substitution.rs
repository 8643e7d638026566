//! Putting arguments in place of a method's type and const parameters.

use proc_macro2::Ident;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, GenericArgument, Path, PathArguments, Type, parse_quote};

use super::bounds::{Bounds, trait_name};
use super::guess::{Arguments, ITERATORS};
use crate::methods::obstacles::Obstacle;
use crate::tokens::peel;

/// Visit each part of a signature with this, and then call [`finish`](Self::finish).
pub(super) struct Substitution<'a> {
    arguments: &'a Arguments,
    bounds: &'a Bounds,
    obstacle: Option<Obstacle>,
    /// How many `T::Name`s are being written out. A trait's arguments could lead back to one.
    depth: usize,
}

impl<'a> Substitution<'a> {
    pub(super) fn new(arguments: &'a Arguments, bounds: &'a Bounds) -> Self {
        Self {
            arguments,
            bounds,
            obstacle: None,
            depth: 0,
        }
    }

    pub(super) fn finish(self) -> Result<(), Obstacle> {
        self.obstacle.map_or(Ok(()), Err)
    }

    /// Writes `T::Name` as `<T as Trait>::Name`, since only a parameter can have the short form.
    fn qualify(&mut self, ty: &Type) -> Option<Type> {
        const DEEPEST: usize = 8;

        let Type::Path(syn::TypePath { qself: None, path }) = ty else {
            return None;
        };
        let mut segments = path.segments.iter();
        let (param, name) = (&segments.next()?.ident, segments.next()?);
        if path.leading_colon.is_some() || !self.arguments.has(param) {
            return None;
        }
        let declaring = self.declaring_trait(param, &name.ident);
        if let Some(of_trait) = declaring.filter(|_| self.depth < DEEPEST && segments.len() == 0) {
            return Some(parse_quote!(<#param as #of_trait>::#name));
        }
        let name = &name.ident;
        let reason = format!("the trait that declares `{param}::{name}` is not known");
        let fix = format!("write it as `<{param} as Trait>::{name}`");
        self.obstacle = Some(Obstacle::new(ty, reason).with_fix(fix));
        None
    }

    /// The trait that declares the associated type `name` of a parameter, if it is one of the
    /// standard library's. Any other may have the type from a supertrait, which a path cannot name.
    fn declaring_trait(&self, param: &Ident, name: &Ident) -> Option<Path> {
        const OPERATORS: [&str; 8] = ["Add", "Sub", "Mul", "Div", "Rem", "Neg", "Not", "Index"];

        self.bounds.on(param).into_iter().find_map(|bound| {
            let declares = match (&*name.to_string(), &*trait_name(&bound.path)) {
                ("Item", other) if ITERATORS.contains(&other) => {
                    return Some(parse_quote!(::core::iter::Iterator));
                }
                ("Item" | "IntoIter", "IntoIterator")
                | ("Error", "TryInto" | "TryFrom")
                | ("Err", "FromStr")
                | ("Target", "Deref")
                | ("Owned", "ToOwned") => true,
                ("Output", other) => OPERATORS.contains(&other),
                _ => false,
            };
            declares.then(|| without_bindings(&bound.path))
        })
    }
}

impl VisitMut for Substitution<'_> {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        if let Some(qualified) = self.qualify(ty) {
            *ty = qualified;
            self.depth += 1;
            visit_mut::visit_type_mut(self, ty);
            self.depth -= 1;
        } else if let Some(GenericArgument::Type(argument)) =
            lone_name(ty).and_then(|it| self.arguments.get(it))
        {
            *ty = argument;
        } else {
            visit_mut::visit_type_mut(self, ty);
        }
    }

    /// A const parameter between angle brackets is parsed as a type.
    fn visit_generic_argument_mut(&mut self, place: &mut GenericArgument) {
        if let GenericArgument::Type(ty) = place
            && let Some(argument) = lone_name(ty).and_then(|it| self.arguments.get(it))
        {
            *place = argument;
        } else {
            visit_mut::visit_generic_argument_mut(self, place);
        }
    }

    fn visit_expr_mut(&mut self, place: &mut Expr) {
        if let Expr::Path(path) = place
            && let Some(argument) = path.path.get_ident().and_then(|it| self.arguments.get(it))
            && let Ok(value) = syn::parse2(quote::quote!(#argument))
        {
            *place = value;
        } else {
            visit_mut::visit_expr_mut(self, place);
        }
    }
}

fn lone_name(ty: &Type) -> Option<&Ident> {
    match peel(ty) {
        Type::Path(path) if path.qself.is_none() => path.path.get_ident(),
        _ => None,
    }
}

/// The `T` and the `Name` of `T::Name` or of `<T as Trait>::Name`.
pub(super) fn projection(ty: &Type) -> Option<(&Ident, &Ident)> {
    let Type::Path(path) = peel(ty) else {
        return None;
    };
    let segments = &path.path.segments;
    let owner = match &path.qself {
        Some(qself) => lone_name(&qself.ty)?,
        None if segments.len() == 2 => &segments[0].ident,
        None => return None,
    };
    Some((owner, &segments.last()?.ident))
}

/// `Trait<X>` for `Trait<X, Name = Y>`.
fn without_bindings(path: &Path) -> Path {
    let mut path = path.clone();
    if let Some(last) = path.segments.last_mut()
        && let PathArguments::AngleBracketed(list) = &mut last.arguments
    {
        let is_binding = |argument: &GenericArgument| {
            matches!(
                argument,
                GenericArgument::AssocType(_) | GenericArgument::Constraint(_)
            )
        };
        let arguments = std::mem::take(&mut list.args).into_iter();
        list.args = arguments.filter(|it| !is_binding(it)).collect();
    }
    path
}
