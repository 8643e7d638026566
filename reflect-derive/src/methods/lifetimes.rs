//! A signature's lifetimes, in the forms in which gotype compares and classifies types.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::visit::Visit;
use syn::{Lifetime, Signature, Type, WherePredicate};

use super::signature::{param_types, predicates, receiver_lifetime};
use crate::tokens::{Role, is_static, lifetimes, substitute};

/// The lifetimes that a method declares, and where it uses them.
///
/// A function pointer can have neither a bound between two lifetimes nor a lifetime that only its
/// result uses. So a method is described at one instance: if any of its lifetimes has a bound, all
/// are merged into the first, and one that no input uses is `'static`.
pub(super) struct Lifetimes {
    declared: Vec<Ident>,
    merged: bool,
    of_receiver: Option<Ident>,
    in_params: Vec<Ident>,
}

impl Lifetimes {
    pub(super) fn new(signature: &Signature) -> Self {
        let declared = signature.generics.lifetimes();
        let mut this = Self {
            declared: declared.map(|param| param.lifetime.ident.clone()).collect(),
            merged: outlives_bound(signature).is_some(),
            of_receiver: None,
            in_params: Vec::new(),
        };
        this.of_receiver = receiver_lifetime(signature).and_then(|it| this.canonical(&it.ident));
        for ty in param_types(signature) {
            for name in this.used_in(ty) {
                if !this.in_params.contains(&name) {
                    this.in_params.push(name);
                }
            }
        }
        this
    }

    /// The declared lifetime that this name stands for after merging, if it is a declared one.
    fn canonical(&self, name: &Ident) -> Option<Ident> {
        let mut declared = self.declared.iter();
        let own = declared.find(|declared| declared.unraw() == name.unraw())?;
        let canonical = if self.merged { &self.declared[0] } else { own };
        Some(canonical.clone())
    }

    fn used_in(&self, ty: impl ToTokens) -> Vec<Ident> {
        let names = lifetimes(ty);
        names.iter().filter_map(|it| self.canonical(it)).collect()
    }

    fn is_receivers(&self, name: &Ident) -> bool {
        self.of_receiver.as_ref() == Some(name)
    }

    /// Renames each declared lifetime that an input uses, and makes the others `'static`.
    fn renamed(&self, ty: impl ToTokens, rename: impl Fn(&Ident) -> TokenStream) -> TokenStream {
        substitute(ty, &|word, role| {
            if role != Role::Lifetime {
                return None;
            }
            let name = self.canonical(word)?;
            if self.in_params.contains(&name) || self.is_receivers(&name) {
                Some(rename(&name))
            } else {
                Some(quote!(static))
            }
        })
    }

    /// The type as the result of a function of one borrow, whose lifetime replaces each of the
    /// type's own. Elision extends that to lifetimes which an alias hides.
    pub(super) fn as_function_of_borrow(&self, ty: impl ToTokens) -> TokenStream {
        let ty = self.renamed(ty, |_| quote!(__go));
        quote!(for<'__go> fn(&'__go ()) -> #ty)
    }

    /// The method's function pointer type, with its receiver's type erased. Two signatures match
    /// exactly when these types are the same.
    pub(super) fn identity(
        &self,
        params: &[&Type],
        result: &TokenStream,
        is_async: bool,
    ) -> TokenStream {
        let rename = |name: &Ident| {
            if self.is_receivers(name) {
                quote!(__go)
            } else {
                quote!(#name)
            }
        };
        let others = self.in_params.iter().filter(|it| !self.is_receivers(it));
        let others = others.map(|name| Lifetime {
            apostrophe: name.span(),
            ident: name.clone(),
        });
        let params = params.iter().map(|ty| self.renamed(ty, rename));
        let result = self.renamed(result, rename);
        // A function pointer has no rule that gives the result's elided lifetimes to `self`.
        // `ResultFor` does that.
        let mut result = quote!(<fn(&()) -> #result as __go::ResultFor<'__go>>::Type);
        if is_async {
            result = quote!(__go::Erased<#result>);
        }
        quote!(for<'__go, #(#others),*> fn(__go::ErasedSelf<'__go>, #(#params),*) -> #result)
    }

    /// Whether the result of a method that borrows `self` may borrow from this parameter.
    pub(super) fn may_lend(&self, param: &Type, result: &TokenStream) -> bool {
        // With `&'a self`, an elided lifetime in the result is `'a` too.
        let result_has_named = self.of_receiver.is_some() || !self.used_in(result).is_empty();
        result_has_named && !self.used_in(param).is_empty()
    }
}

/// The first bound of the form `'a: 'b`.
fn outlives_bound(signature: &Signature) -> Option<TokenStream> {
    let mut declared = signature.generics.lifetimes();
    if let Some(param) = declared.find(|param| !param.bounds.is_empty()) {
        return Some(param.to_token_stream());
    }
    predicates(signature)
        .find(|predicate| matches!(predicate, WherePredicate::Lifetime(_)))
        .map(ToTokens::to_token_stream)
}

/// The first bound that merging the lifetimes would not satisfy: `'a: 'static`, or a bound on a
/// type that names a declared lifetime.
pub(super) fn unsupported_bound(signature: &Signature) -> Option<TokenStream> {
    let declared = || signature.generics.lifetimes();
    if let Some(param) = declared().find(|param| lifetimes(param).iter().any(is_static)) {
        return Some(param.to_token_stream());
    }
    let is_declared = |name: &Ident| declared().any(|param| param.lifetime.ident.unraw() == *name);
    predicates(signature)
        .find(|predicate| match predicate {
            WherePredicate::Lifetime(_) => lifetimes(predicate).iter().any(is_static),
            _ => lifetimes(predicate).iter().any(is_declared),
        })
        .map(ToTokens::to_token_stream)
}

/// The first macro in a signature that declares lifetimes. It could use them unseen, or expand
/// differently once they are renamed.
pub(super) fn hiding_macro(signature: &Signature) -> Option<&syn::Macro> {
    signature.generics.lifetimes().next()?;
    first_macro(signature)
}

/// The first macro in the types and the bounds of a signature.
pub(super) fn first_macro(signature: &Signature) -> Option<&syn::Macro> {
    struct Search<'a>(Option<&'a syn::Macro>);

    impl<'a> Visit<'a> for Search<'a> {
        fn visit_macro(&mut self, call: &'a syn::Macro) {
            self.0.get_or_insert(call);
        }

        /// A pattern is no part of the method's type.
        fn visit_pat(&mut self, _: &'a syn::Pat) {}
    }

    let mut search = Search(None);
    search.visit_signature(signature);
    search.0
}

/// The first lifetime or bound for which [`Lifetimes`] describes only one instance of the method.
/// That is not enough for an interface, whose caller may choose any instance.
pub(super) fn narrowed(signature: &Signature) -> Option<TokenStream> {
    let params = param_types(signature);
    let receiver = receiver_lifetime(signature);
    let in_inputs = lifetimes(quote!(#receiver #(#params)*));
    let in_result = lifetimes(&signature.output);
    let only_in_result = signature.generics.lifetimes().find(|param| {
        let name = param.lifetime.ident.unraw();
        in_result.contains(&name) && !in_inputs.contains(&name)
    });
    outlives_bound(signature).or_else(|| only_in_result.map(ToTokens::to_token_stream))
}
