//! What generic types must satisfy in order to be `GoType`s.
//!
//! Bounding whole types would be exact, but never ends on recursive ones. So the bounds go on the type parameters and
//! associated types that they use, with what the well-known containers ask of theirs.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::visit::{self, Visit};
use syn::{GenericArgument, Generics, PathArguments, Type, TypePath, WherePredicate, parse_quote};

use crate::tokens::{find_word, free_lifetime, last_segment, names_type, peel};

pub(crate) struct Needs<'a> {
    /// The type that is being described, which needs no bound where it mentions itself.
    own: String,
    generics: &'a Generics,
    /// The associated types that are defined beside the visited ones, so that `Self::Item` can be looked through.
    pub(crate) associated: Vec<(&'a Ident, &'a Type)>,
    pub(crate) predicates: Vec<WherePredicate>,
}

fn spelling(tokens: impl ToTokens) -> String {
    tokens.into_token_stream().to_string().replace(' ', "")
}

impl<'a> Needs<'a> {
    pub(crate) fn new(own: impl ToTokens, generics: &'a Generics) -> Self {
        Self {
            own: spelling(own),
            generics,
            associated: Vec::new(),
            predicates: Vec::new(),
        }
    }

    fn params(&self) -> impl Iterator<Item = &'a Ident> + use<'a> {
        self.generics.type_params().map(|param| &param.ident)
    }

    /// Adds a bound, unless the type is concrete or has a lifetime that a `where` clause here could not name.
    pub(crate) fn require(&mut self, ty: Option<&Type>, bounds: &TokenStream) {
        let Some(ty) = ty.filter(|ty| free_lifetime(ty).is_none()) else {
            return;
        };
        if self.params().any(|param| find_word(ty, param).is_some())
            || find_word(ty, "Self").is_some()
        {
            let predicate: WherePredicate = parse_quote!(#ty: #bounds);
            if self
                .predicates
                .iter()
                .all(|known| spelling(known) != spelling(&predicate))
            {
                self.predicates.push(predicate);
            }
        }
    }

    /// Adds what the containers that we know by name ask of their arguments, and keeps those that must be `GoType`s.
    fn container(&mut self, name: &Ident, arguments: &mut Vec<&Type>) {
        let first = arguments.first().copied();
        match name.to_string().as_str() {
            "PhantomData" => arguments.clear(),
            name @ ("HashMap" | "IndexMap" | "HashSet" | "IndexSet") => {
                let hasher_at = if name.ends_with("Map") { 2 } else { 1 };
                let hasher = arguments.get(hasher_at).copied();
                self.require(first, &quote!(::core::hash::Hash + ::core::cmp::Eq));
                self.require(
                    hasher,
                    &quote!(::core::hash::BuildHasher + ::core::default::Default),
                );
                arguments.truncate(hasher_at);
            }
            "BTreeMap" | "BTreeSet" => self.require(first, &quote!(::core::cmp::Ord)),
            "Cell" | "RefCell" | "Mutex" | "RwLock" | "Weak" if may_be_unsized(self.generics) => {
                self.require(first, &quote!(::core::marker::Sized));
            }
            _ => {}
        }
    }
}

/// Whether some parameter is `?Sized`.
pub(crate) fn may_be_unsized(generics: &Generics) -> bool {
    let (params, _, clause) = generics.split_for_impl();
    spelling(quote!(#params #clause)).contains('?')
}

impl<'ast> Visit<'ast> for Needs<'_> {
    fn visit_type(&mut self, ty: &'ast Type) {
        let (Type::Path(TypePath { qself, path }), go_type) = (ty, quote!(__gotype::GoType)) else {
            return visit::visit_type(self, ty);
        };
        let (Some(first), Some(last)) = (path.segments.first(), path.segments.last()) else {
            return;
        };
        let of_self = match qself.as_ref().map(|qself| peel(&qself.ty)) {
            Some(inner) => last_segment(inner).is_some_and(|inner| inner.ident == "Self"),
            None => first.ident == "Self" && path.segments.len() > 1,
        };
        if let Some(at) = self
            .associated
            .iter()
            .position(|(name, _)| of_self && **name == last.ident)
        {
            let (_, definition) = self.associated.swap_remove(at);
            return self.visit_type(definition);
        }
        if qself.is_some()
            || path.leading_colon.is_none() && self.params().any(|param| *param == first.ident)
        {
            return self.require(Some(ty), &go_type);
        }
        let PathArguments::AngleBracketed(list) = &last.arguments else {
            return visit::visit_type(self, ty);
        };
        if spelling(ty) == self.own {
            return;
        }
        if last.ident == "Cow" {
            self.require(Some(ty), &go_type);
        }
        let arguments = list.args.iter().filter_map(|argument| match argument {
            GenericArgument::Type(ty) => Some(ty),
            _ => None,
        });
        let mut arguments = arguments.collect();
        self.container(&last.ident, &mut arguments);
        arguments
            .into_iter()
            .for_each(|argument| self.visit_type(argument));
    }

    fn visit_type_macro(&mut self, ty: &'ast syn::TypeMacro) {
        for param in self
            .params()
            .filter(|param| names_type(&ty.mac.tokens, param))
        {
            self.require(Some(&parse_quote!(#param)), &quote!(__gotype::GoType));
        }
    }

    /// The length of an array needs no bound.
    fn visit_expr(&mut self, _: &'ast syn::Expr) {}
}
