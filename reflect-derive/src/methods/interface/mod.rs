//! `#[go_interface]`.
//!
//! Where it can, a check that fails also repairs the trait. The build fails anyway, and uses of the
//! interface then give no more errors.

mod default_body;
mod emit;
mod forward;
mod futures;
mod header;
mod members;
mod proxy;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::{Item, ItemTrait, Signature, TraitItem, TraitItemFn};

pub(super) use futures::take_async_trait;

use super::method::{Method, Unreflected};
use super::signature::Receiver;
use crate::attributes::{self, InterfaceMethodOptions, InterfaceOptions, Options};
use crate::errors::Errors;
use crate::text::Metadata;
use crate::tokens::plain_name;

/// A trait that has passed its checks, or has been repaired.
struct Interface<'a> {
    item: &'a ItemTrait,
    options: InterfaceOptions,
    metadata: Metadata,
    /// Sorted by name. A method's position here is that of its slot in an itab.
    methods: Vec<Method<'a>>,
    unreflected: Vec<Unreflected>,
}

pub(crate) fn expand(arguments: TokenStream, item: Item) -> TokenStream {
    let mut errors = Errors::default();
    let Item::Trait(mut item) = item else {
        let message = "`#[go_interface]` goes on a trait; for an `impl` block, use `#[go_methods]`";
        errors.at_keyword(&item, message);
        return quote!(#item #errors);
    };
    let options = InterfaceOptions::parse_with_arguments(arguments, &item.attrs, &mut errors);
    let name = plain_name(&item.ident);
    let span = item.ident.span();
    let metadata = Metadata::new(name, span, &options.tag, &item.attrs, &mut errors);
    attributes::strip(&mut item.attrs);

    header::check(&mut item, &mut errors);
    let members = members::check(&mut item, &mut errors);
    let methods = members
        .reflected
        .iter()
        .map(|(function, options)| method(&item, function, options, &mut errors))
        .collect();
    let has_dyn_type = item.generics.params.is_empty() && members.dyn_compatible;
    if !has_dyn_type {
        return quote!(#item #errors);
    }
    let interface = Interface {
        item: &item,
        options,
        metadata,
        methods,
        unreflected: members.unreflected,
    };
    let has_proxy = interface.options.proxy.is_set() && proxy::check(&interface, &mut errors);
    let code = interface.emit(has_proxy);
    let item = default_body::move_all(&interface);
    quote!(#item #errors #code)
}

fn method<'a>(
    item: &ItemTrait,
    function: &'a TraitItemFn,
    options: &InterfaceMethodOptions,
    errors: &mut Errors,
) -> Method<'a> {
    let TraitItemFn { sig, attrs, .. } = function;
    let InterfaceMethodOptions { tag, variadic, .. } = options;
    Method {
        optional: function.default.is_some(),
        sendness: futures::sendness(&item.ident, written(item, sig), &options.local),
        ..Method::new(sig, attrs, Receiver::of(sig, None), tag, variadic, errors)
    }
}

/// A method's signature as the trait has it. That of the model is an `async fn` if it is async at all.
fn written<'a>(item: &'a ItemTrait, of_model: &'a Signature) -> &'a Signature {
    let found = item.items.iter().find_map(|member| match member {
        TraitItem::Fn(function) if function.sig.ident == of_model.ident => Some(&function.sig),
        _ => None,
    });
    found.unwrap_or(of_model)
}

/// The name of the alias for the identity of the method in this slot.
fn identity_alias(slot: usize) -> Ident {
    format_ident!("__GoSignature{slot}")
}
