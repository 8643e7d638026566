//! Types with lifetime parameters.
//!
//! Such a type is described twice. Its *static instance*, with `'static` for each lifetime, is
//! derived as any other type is. Its *view* serves every instance, and only for reading.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::{DeriveInput, GenericParam, Generics, TypeParamBound, WherePredicate};

use crate::tokens::{Role, has_word, lifetimes, plain_name, substitute};

/// The lifetime parameters of a type.
pub(super) struct Lifetimes(Vec<String>);

impl Lifetimes {
    pub(super) fn of(generics: &Generics) -> Self {
        let params = generics.lifetimes();
        Self(params.map(|it| plain_name(&it.lifetime.ident)).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn contains(&self, name: &Ident) -> bool {
        self.0.contains(&plain_name(name))
    }

    fn are_named_in(&self, tokens: impl ToTokens) -> bool {
        lifetimes(tokens).iter().any(|name| self.contains(name))
    }

    /// Whether a field's type mentions one of them, as `Self` does.
    pub(super) fn occur_in(&self, ty: &syn::Type) -> bool {
        self.are_named_in(ty) || has_word(ty, "Self")
    }

    /// The tokens, with `'static` for each of these lifetimes.
    pub(super) fn erase(&self, tokens: impl ToTokens) -> TokenStream {
        substitute(tokens, &|name, role| {
            let is_erased = role == Role::Lifetime && self.contains(name);
            is_erased.then(|| Ident::new("static", name.span()).into_token_stream())
        })
    }

    /// The declaration of the static instance, as if it had no lifetime parameters.
    pub(super) fn static_instance(&self, written: &DeriveInput) -> syn::Result<DeriveInput> {
        let mut input = written.clone();
        let params = std::mem::take(&mut input.generics.params).into_iter();
        input.generics.params = params
            .filter(|param| !matches!(param, GenericParam::Lifetime(_)))
            .collect();
        if let Some(clause) = &mut input.generics.where_clause {
            let predicates = std::mem::take(&mut clause.predicates).into_iter();
            clause.predicates = predicates
                .filter(|predicate| !matches!(predicate, WherePredicate::Lifetime(_)))
                .collect();
        }
        syn::parse2(self.erase(input))
    }

    /// Whether a trait bound names one of them. A view would need that bound both for `'a` and for
    /// `'static`, and the compiler cannot choose between two such.
    pub(super) fn are_in_trait_bounds(&self, generics: &Generics) -> bool {
        let is_trait = |bound: &&TypeParamBound| matches!(bound, TypeParamBound::Trait(_));
        let mut declared = generics.type_params().flat_map(|param| &param.bounds);
        let mut predicates = generics.where_clause.iter().flat_map(|all| &all.predicates);
        declared.any(|bound| is_trait(&bound) && self.are_named_in(bound))
            || predicates.any(|predicate| {
                let WherePredicate::Type(predicate) = predicate else {
                    return false;
                };
                let ty = &predicate.bounded_ty;
                let mut traits = predicate.bounds.iter().filter(is_trait);
                traits.any(|bound| self.are_named_in(quote!(#ty #bound)))
            })
    }
}
