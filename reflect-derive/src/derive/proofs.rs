//! The items with which a type proves its traits, and a generic type finds its own.
//!
//! gotype's `base/proofs.rs` explains the technique.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::{Generics, TypeParamBound, WherePredicate};

use super::model::Model;
use crate::attributes::TypeOptions;
use crate::tokens::{has_word, spelling};

/// How many parameters gotype's trait `Generic` has.
const MOST_PARAMS: usize = 4;

/// A trait that can be proved, by the names that gotype gives it.
struct Fact {
    marker: Ident,
    method: Ident,
    constant: Ident,
    bound: TokenStream,
    /// Whether a key claims it, so that nothing is left to prove.
    is_claimed: bool,
}

fn facts(options: &TypeOptions) -> [Fact; 5] {
    let fact = |marker: &str, name: &str, bound, is_claimed| Fact {
        marker: format_ident!("{marker}"),
        method: format_ident!("if_{name}"),
        constant: format_ident!("{}", name.to_uppercase()),
        bound,
        is_claimed,
    };
    let send = quote!(::core::marker::Send);
    let thread_safe = quote!(#send + ::core::marker::Sync);
    let claims_both = options.send.is_set() && options.sync.is_set();
    [
        fact(
            "IsClone",
            "clone",
            quote!(::core::clone::Clone),
            options.clone.is_set(),
        ),
        fact(
            "IsDefault",
            "default",
            quote!(::core::default::Default),
            options.default.is_set(),
        ),
        fact(
            "IsEq",
            "eq",
            quote!(::core::cmp::PartialEq),
            options.eq.is_set(),
        ),
        fact("IsSend", "send", send, options.send.is_set()),
        fact("IsThreadSafe", "thread_safe", thread_safe, claims_both),
    ]
}

/// The word in the names of gotype's functions that take a type with this many parameters.
fn arity(params: &[&Ident]) -> Option<&'static str> {
    match params {
        [] => None,
        [_] => Some("one"),
        _ => Some("several"),
    }
}

/// The method `GoType::__prove`. Every derived type has it, so it is kept short.
pub(super) fn method(generics: &Generics) -> TokenStream {
    let by_params = arity(&described_params(generics)).map(|arity| {
        let function = format_ident!("by_{arity}");
        quote!(<__GoWitness::Fact as __go::proofs::Fact>::#function::<Self, _>(__go_witness);)
    });
    quote! {
        fn __prove<__GoWitness: __go::proofs::Witness<Self>>(__go_witness: &mut __GoWitness) {
            __gotype::__show_known!(__go_witness);
            #by_params
        }
    }
}

/// The impl by which a type's traits follow from those of its parameters, if it has any.
pub(super) fn generic_impl(model: &Model<'_>, generics: &Generics) -> Option<TokenStream> {
    let described = described_params(generics);
    arity(&described)?;
    let slots = ["A", "B", "C", "D"].map(|name| format_ident!("{name}"));
    let types = described.iter().map(|param| quote!(#param));
    let types = types.chain(std::iter::repeat(quote!(())));
    let methods = facts(&model.options).into_iter();
    // `Clone` also leads to methods, so it is asked for even if a key claims it.
    let is_clone = |fact: &Fact| fact.marker == "IsClone";
    let methods = methods.filter(|fact| is_clone(fact) || !fact.is_claimed).map(|fact| {
        let gates = quote!(__gotype::__part_gates!(Self, __go::Cloneable));
        let blocks = is_clone(&fact).then(|| quote!(__go::proofs::Witness::if_methods(__go_witness, #gates);));
        let Fact {
            marker,
            method,
            constant,
            bound,
            ..
        } = fact;
        quote! {
            fn #method<__GoWitness: __go::proofs::Witness<Self>>(__go_witness: &mut __GoWitness)
            where
                #(#described: #bound),*
            {
                #blocks
                let __go_known = __go::proofs::Known::<Self>::#constant;
                __go::proofs::Proof::<Self, __go::proofs::#marker>::show(__go_known, __go_witness)
            }
        }
    });
    let own_type = model.static_type();
    let (params, _, bounds) = generics.split_for_impl();
    Some(quote! {
        #[automatically_derived]
        impl #params __go::proofs::Generic for #own_type #bounds {
            #(type #slots = #types;)*
            #(#methods)*
        }
    })
}

/// A call on `Extra` that adds a search for each trait which no key claims. `PartialEq` is left out
/// unless `with_eq`, so that it need not be linked.
pub(super) fn searches(model: &Model<'_>, with_eq: bool) -> Option<TokenStream> {
    let generics = super::bounds::generics(model);
    let function = format_ident!("infer_by_{}", arity(&described_params(&generics))?);
    let markers = facts(&model.options)
        .into_iter()
        .filter(|fact| !fact.is_claimed && (with_eq || fact.marker != "IsEq"))
        .map(|fact| fact.marker);
    Some(quote!(.inferring(&[#(__go::#function::<Self, __go::proofs::#markers>),*])))
}

/// Statements that add to `__go_found` the generic methods whose bounds can be proved.
pub(super) fn method_searches(model: &Model<'_>) -> TokenStream {
    let generics = super::bounds::generics(model);
    let described = described_params(&generics);
    let search = |entrance: TokenStream| quote!(__go::search_all(__go_found, __gotype::__part_gates!(Self, #entrance)););
    let mut searches = search(quote!(__go::Reflected));
    // Otherwise that entrance is open wherever this one is.
    if described.len() < generics.type_params().count() {
        searches.extend(search(quote!(__go::Plain)));
    }
    if let Some(arity) = arity(&described) {
        let function = format_ident!("by_{arity}");
        searches.extend(quote! {
            <__go::proofs::IsClone as __go::proofs::Fact>::#function::<Self, _>(
                &mut __go::MethodWitness(__go_found),
            );
        });
    }
    searches
}

/// The first few type parameters that must be `GoType`s, and so can be asked about their traits.
fn described_params(generics: &Generics) -> Vec<&Ident> {
    // The compiler checks an impl of `Generic` against its own bounds before it has resolved the
    // `<X as Trait>::Name`s in them, and fails if one does resolve.
    if has_word(&generics.where_clause, "as") {
        return Vec::new();
    }
    let is_go_type = |bound: &TypeParamBound| match bound {
        TypeParamBound::Trait(bound) => {
            let last = bound.path.segments.last();
            last.is_some_and(|last| last.ident == "GoType")
        }
        _ => false,
    };
    let is_bounded = |name: &Ident| {
        let mut predicates = generics.where_clause.iter().flat_map(|all| &all.predicates);
        predicates.any(|predicate| match predicate {
            WherePredicate::Type(predicate) => {
                *name == spelling(&predicate.bounded_ty) && predicate.bounds.iter().any(is_go_type)
            }
            _ => false,
        })
    };
    generics
        .type_params()
        .filter(|param| param.bounds.iter().any(is_go_type) || is_bounded(&param.ident))
        .map(|param| &param.ident)
        .take(MOST_PARAMS)
        .collect()
}
