//! Having the compiler classify a method's parameters and its result.
//!
//! A macro cannot see through an alias, so the choice is made by autoref specialisation: gotype
//! implements a method for `&&&Classify<T>`, for `&&Classify<T>` and so on, each for other `T`s,
//! and method resolution takes the first impl that applies. A call with fewer `&` starts at an impl
//! of lower priority. None of this code runs; only the types of its values are used.
//!
//! A first call splits a type into its references and wrappers, the *leaf* inside them, and any
//! error type. Further calls classify the leaf and the error.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{ReturnType, Type, parse_quote};

use super::method::Method;
use crate::tokens::{free_lifetime, last_segment, peel, words};
use crate::walk;

/// A closure that never runs, whose result's type describes the method's parameters and result.
pub(super) fn prototype(method: &Method<'_>) -> TokenStream {
    let mut result = match &method.signature.output {
        ReturnType::Type(_, ty) => result(method, ty),
        ReturnType::Default => result(method, &parse_quote!(())),
    };
    if method.is_async() {
        result = quote!(__go::awaited(#result));
    }
    let params = method.params.iter().map(|ty| param(method, ty));
    quote!(|| __go::prototype((#result, #(#params,)*)))
}

pub(super) fn param(method: &Method<'_>, ty: &Type) -> TokenStream {
    let subject = method.lifetimes.as_function_of_borrow(ty);
    let may_be_async = match &method.signature.output {
        _ if method.is_async() => true,
        ReturnType::Type(_, result) => method.exported && may_be_iterator(result),
        ReturnType::Default => false,
    };
    let leaf = leaf(method, ty, may_be_async && free_lifetime(ty).is_some());
    quote! {{
        let __go_form = &(&&&&__go::Classify::<#subject>::NEW).__go_param();
        __go_form.param(#leaf)
    }}
}

fn result(method: &Method<'_>, ty: &Type) -> TokenStream {
    let subject = method.lifetimes.as_function_of_borrow(ty);
    let question = quote!(__go::Classify::<#subject>::NEW);
    let whole = returned(method, ty, &question);
    if !method.exported || !may_be_iterator(ty) {
        return whole;
    }
    // The impls of highest priority find a boxed future. An `async fn` gives one as it is.
    let priority = if method.is_async() {
        quote!(&&)
    } else {
        quote!(&&&&&)
    };
    let item = returned(method, ty, &quote!(__go_items.0));
    quote! {{
        let __go_items = &(#priority #question).__go_items();
        __go_items.iterator(#whole, #item)
    }}
}

/// Whether to ask the compiler for the type's items, or for its output if it is a boxed future. That
/// costs build time.
fn may_be_iterator(ty: &Type) -> bool {
    const CONTAINERS: [&str; 3] = ["Option", "Result", "Vec"];
    let is_container = |last: &syn::PathSegment| CONTAINERS.iter().any(|name| last.ident == name);
    matches!(peel(ty), Type::Path(_) | Type::Macro(_))
        && !last_segment(ty).is_some_and(is_container)
        && !is_plainly_go_type(ty)
}

/// Classifies what `question` asks about: the result of type `ty`, or one of its items.
fn returned(method: &Method<'_>, ty: &Type, question: &TokenStream) -> TokenStream {
    let leaf = leaf(method, ty, false);
    // The impls of highest priority describe an error, and a tuple that borrows, in full.
    let form_priority = match method.growth {
        Some(growth) if growth.occurs_beside_borrow(ty) => quote!(&),
        _ => quote!(&&&&),
    };
    let error_priority = match method.growth {
        Some(growth) if growth.occurs_in(ty) => quote!(&&),
        _ => quote!(&&&&),
    };
    quote! {{
        let __go_form = &(#form_priority #question).__go_result();
        __go_form.result(#leaf, (#error_priority __go_form.2).__go_error())
    }}
}

/// Describes the leaf. Whatever in it is not a `GoType` is opaque, with the traits that it has.
/// `may_be_kept` says that it is lent to a future.
fn leaf(method: &Method<'_>, ty: &Type, may_be_kept: bool) -> TokenStream {
    match method.growth {
        // A type that cannot be passed, since only one with a size can be opaque.
        Some(growth) if growth.occurs_in_borrowed_slice(ty) => quote!((&__go_form.1).__go_leaf()),
        // An opaque type.
        Some(growth) if growth.occurs_in(ty) => {
            let steps = walk::steps_of_leaf();
            quote!((&&__go_form.1).__go_leaf().__go_walk() #steps)
        }
        // The walk costs build time.
        _ if is_plainly_go_type(ty) => quote!((&&&__go_form.1).__go_leaf()),
        _ => {
            let steps = walk::steps(ty, true);
            let walk = if may_be_kept {
                quote!(__go_walk_kept)
            } else {
                quote!(__go_walk)
            };
            quote!(__go_form.1.#walk().__go_step() #steps .__go_end())
        }
    }
}

pub(super) fn is_plainly_go_type(ty: &Type) -> bool {
    const PLAIN: [&str; 25] = [
        "bool", "char", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64",
        "u128", "usize", "f32", "f64", "str", "String", "Vec", "Option", "Result", "Box", "Any",
        "Self", "mut",
    ];
    let is_plain = |word| PLAIN.iter().any(|plain| word == plain);
    words(ty).iter().all(is_plain)
}
