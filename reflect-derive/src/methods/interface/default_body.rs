//! Making an interface's default bodies callable from `Iface`.
//!
//! `Iface` overrides every method, and an override cannot call the body that it overrides. A copy
//! of the body would have its own `static`s. So each body moves to a hidden method of the trait,
//! which both the visible method and `Iface` call.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};
use syn::{Attribute, FnArg, ItemTrait, Meta, Pat, Signature, TraitItem, TraitItemFn, parse_quote};

use super::Interface;
use crate::tokens::is_word;

/// The attributes that concern a body, and so are repeated on the hidden method.
const OF_BODY: [&str; 7] = [
    "allow",
    "warn",
    "deny",
    "forbid",
    "inline",
    "cold",
    "track_caller",
];

/// The interface's trait, with the body of each optional method moved to a hidden one.
pub(super) fn move_all(interface: &Interface<'_>) -> ItemTrait {
    let mut item = interface.item.clone();
    let mut hidden = Vec::new();
    for member in &mut item.items {
        let TraitItem::Fn(function) = member else {
            continue;
        };
        let mut methods = interface.methods.iter();
        let slot = methods.position(|method| method.signature.ident == function.sig.ident);
        if let Some(slot) = slot
            && function.default.is_some()
        {
            hidden.push(move_body(&item.ident, function, slot));
        }
    }
    item.items.extend(hidden.into_iter().map(TraitItem::Fn));
    item
}

/// A call of the default body of the method in this slot, with the arguments of `signature`.
pub(super) fn call(interface: &Ident, slot: usize, signature: &Signature) -> TokenStream {
    let name = hidden_name(slot);
    let arguments = signature.inputs.iter().map(|input| match input {
        FnArg::Receiver(syn::Receiver { self_token, .. }) => quote!(#self_token),
        FnArg::Typed(syn::PatType { pat, .. }) => quote!(#pat),
    });
    quote!(<Self as #interface>::#name(#(#arguments),*))
}

/// The signature with a distinct plain name for each parameter, so that all can be passed on. A
/// parameter keeps its name where it can, since the trait's documentation shows it.
pub(super) fn with_plain_params(signature: &Signature) -> Signature {
    let mut signature = signature.clone();
    let mut taken = Vec::new();
    for (index, input) in signature.inputs.iter_mut().enumerate() {
        match input {
            // In `mut self: &Self`, only the body needs the `mut`.
            FnArg::Receiver(receiver) if receiver.reference.is_none() => receiver.mutability = None,
            FnArg::Receiver(_) => {}
            FnArg::Typed(param) => {
                let mut name = match &*param.pat {
                    Pat::Ident(pattern) if !taken.contains(&pattern.ident) => pattern.ident.clone(),
                    _ => format_ident!("__go_{index}"),
                };
                name.set_span(Span::call_site());
                param.attrs.clear();
                param.pat = parse_quote!(#name);
                taken.push(name);
            }
        }
    }
    signature
}

fn hidden_name(slot: usize) -> Ident {
    format_ident!("__go_default_{slot}")
}

/// Makes `function` call a new hidden method, and returns that.
fn move_body(interface: &Ident, function: &mut TraitItemFn, slot: usize) -> TraitItemFn {
    for attribute in &mut function.attrs {
        allow_instead_of_expect(attribute);
    }
    let mut hidden = function.clone();
    hidden.sig.ident = hidden_name(slot);
    let is_of_body = |it: &Attribute| OF_BODY.iter().any(|name| is_word(it.path(), name));
    hidden.attrs.retain(is_of_body);
    hidden.attrs.push(parse_quote!(#[doc(hidden)]));

    function.sig = with_plain_params(&function.sig);
    let mut call = call(interface, slot, &function.sig);
    if function.sig.asyncness.is_some() {
        call.extend(quote!(.await));
        hidden.attrs.push(parse_quote!(#[allow(async_fn_in_trait)]));
    }
    // The trait itself may be deprecated.
    function.default = Some(parse_quote!({
        #[allow(deprecated)]
        #call
    }));
    hidden
}

/// An expected lint may fire in only one of the two methods, so both allow it instead.
fn allow_instead_of_expect(attribute: &mut Attribute) {
    if let Meta::List(list) = &attribute.meta
        && is_word(&list.path, "expect")
    {
        let lints = &list.tokens;
        *attribute = parse_quote!(#[allow(#lints)]);
    }
}
