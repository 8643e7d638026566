//! A signature's lifetimes, in the forms that gotype compares and classifies.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::visit::Visit;
use syn::{Lifetime, Signature, Type, WherePredicate};

use crate::tokens::{is_static, lifetimes, substitute};

pub(super) struct Lifetimes {
    declared: Vec<Ident>,
    /// Some outlives another. A function pointer cannot say that, so all count as the first.
    merged: bool,
    receiver: Option<Ident>,
    in_params: Vec<Ident>,
}

/// The first bound that merging the lifetimes would not satisfy.
pub(super) fn unsupported_bound(signature: &Signature) -> Option<TokenStream> {
    let generics = &signature.generics;
    let is_static = |tokens: &dyn ToTokens| lifetimes(tokens).iter().any(is_static);
    let inline = generics
        .lifetimes()
        .find(|param| is_static(param))
        .map(ToTokens::to_token_stream);
    let mut predicates = generics
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates);
    let constrains = |predicate: &&WherePredicate| match predicate {
        WherePredicate::Lifetime(outlives) => is_static(outlives),
        other => lifetimes(other).iter().any(|name| {
            generics
                .lifetimes()
                .any(|param| param.lifetime.ident.unraw() == *name)
        }),
    };
    inline.or_else(|| predicates.find(constrains).map(ToTokens::to_token_stream))
}

/// The first macro in a signature that declares lifetimes. It could use them unseen, or change with their names.
pub(super) fn hiding_macro(signature: &Signature) -> Option<&syn::Macro> {
    struct Search<'a>(Option<&'a syn::Macro>);

    impl<'a> Visit<'a> for Search<'a> {
        fn visit_macro(&mut self, call: &'a syn::Macro) {
            self.0.get_or_insert(call);
        }

        fn visit_pat(&mut self, _: &'a syn::Pat) {}
    }

    signature.generics.lifetimes().next()?;
    let mut search = Search(None);
    search.visit_signature(signature);
    search.0
}

/// The first lifetime that [`Lifetimes`] would narrow to one of its instances. A method may be used so, but an
/// interface's caller may choose any instance.
pub(super) fn narrowed(signature: &Signature) -> Option<TokenStream> {
    let (generics, inputs) = (&signature.generics, lifetimes(&signature.inputs));
    let result = lifetimes(&signature.output);
    let inline = generics.lifetimes().find(|param| {
        let name = &param.lifetime.ident.unraw();
        !param.bounds.is_empty() || result.contains(name) && !inputs.contains(name)
    });
    let mut predicates = generics
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates);
    let outlives = predicates.find(|predicate| matches!(predicate, WherePredicate::Lifetime(_)));
    inline
        .map(ToTokens::to_token_stream)
        .or_else(|| outlives.map(ToTokens::to_token_stream))
}

impl Lifetimes {
    pub(super) fn new(
        signature: &Signature,
        receiver: Option<&Lifetime>,
        params: &[&Type],
    ) -> Self {
        let generics = &signature.generics;
        let mut predicates = generics
            .where_clause
            .iter()
            .flat_map(|clause| &clause.predicates);
        let merged = generics.lifetimes().any(|param| !param.bounds.is_empty())
            || predicates.any(|predicate| matches!(predicate, WherePredicate::Lifetime(_)));
        let declared = generics
            .lifetimes()
            .map(|param| param.lifetime.ident.clone())
            .collect();
        let mut this = Self {
            declared,
            merged,
            receiver: None,
            in_params: Vec::new(),
        };
        this.receiver = receiver.and_then(|lifetime| this.canonical(&lifetime.ident));
        for name in this.used(quote!(#(#params)*)) {
            if !this.in_params.contains(&name) {
                this.in_params.push(name);
            }
        }
        this
    }

    fn canonical(&self, name: &Ident) -> Option<Ident> {
        let own = self
            .declared
            .iter()
            .find(|declared| declared.unraw() == name.unraw())?;
        Some(if self.merged { &self.declared[0] } else { own }.clone())
    }

    fn used(&self, tokens: impl ToTokens) -> Vec<Ident> {
        lifetimes(tokens)
            .iter()
            .filter_map(|name| self.canonical(name))
            .collect()
    }

    /// Renames the declared lifetimes. One that only the result has can be `'static`.
    fn renamed(&self, ty: impl ToTokens, rename: impl Fn(Ident) -> TokenStream) -> TokenStream {
        substitute(ty, &|word, is_lifetime| {
            let name = self.canonical(word).filter(|_| is_lifetime)?;
            let constrained =
                self.in_params.contains(&name) || self.receiver.as_ref() == Some(&name);
            Some(if constrained {
                rename(name)
            } else {
                quote!(static)
            })
        })
    }

    /// The question for gotype's ladder: a function from one borrow to this type, with every lifetime that borrow's.
    pub(super) fn question(&self, ty: impl ToTokens) -> TokenStream {
        let ty = self.renamed(ty, |_| quote!(__go));
        quote!(for<'__go> fn(&'__go ()) -> #ty)
    }

    /// A type that two signatures share exactly when they match. The result is curried, so that the compiler gives its
    /// elided lifetimes, even hidden ones, to the receiver.
    pub(super) fn identity(&self, params: &[&Type], result: &TokenStream) -> TokenStream {
        let tick = |name: &Ident| Lifetime {
            apostrophe: name.span(),
            ident: name.clone(),
        };
        let binder = self.in_params.iter().map(tick);
        let receiver = self
            .receiver
            .as_ref()
            .filter(|name| self.in_params.contains(name))
            .map(tick);
        let params = params
            .iter()
            .map(|ty| self.renamed(ty, ToTokens::into_token_stream));
        let result = self.renamed(result, |name| {
            if self.receiver.as_ref() == Some(&name) {
                quote!(__go)
            } else {
                quote!(#name)
            }
        });
        quote!(for<#(#binder),*> fn(&#receiver (), #(#params),*) -> for<'__go> fn(&'__go ()) -> #result)
    }

    /// Whether a result that borrows may borrow from this parameter of a method that borrows `self`.
    pub(super) fn ties(&self, param: &Type, result: &TokenStream) -> bool {
        !self.used(param).is_empty() && (self.receiver.is_some() || !self.used(result).is_empty())
    }
}
