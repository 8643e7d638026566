//! Learning which `cfg` conditions hold.
//!
//! The compiler resolves the `cfg` and `cfg_attr` on an item before it runs an attribute macro, but
//! not those inside the item. So a macro that finds any calls itself again, with each condition
//! copied to a marker on the item: `#[__go_holds()] #[cfg_attr(unix, __go_holds(0))]`. The second
//! run receives the markers of the conditions that hold, and the empty one in any case.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::{Attribute, GenericParam, ImplItem, Item, Meta, Signature, Token, TraitItem};

use crate::attributes::{entries, named, of_input_mut};
use crate::errors::Errors;
use crate::tokens::is_word;

const MARKER: &str = "__go_holds";

/// The markers to put on an item, if it has conditions inside and this is the first run.
pub(super) fn markers(item: &mut Item) -> Option<TokenStream> {
    let is_second_run = named(own_attributes(item)?, MARKER).next().is_some();
    if is_second_run {
        return None;
    }
    let conditions = conditions(item);
    if conditions.is_empty() {
        return None;
    }
    let indices = (0..conditions.len()).map(syn::Index::from);
    Some(quote!(#[__go_holds()] #(#[cfg_attr(#conditions, __go_holds(#indices))])*))
}

/// Takes the markers off an item, expands each `cfg_attr` inside it, and removes what a `cfg`
/// leaves out. Returns an error for each `cfg_attr` that cannot be read.
pub(super) fn apply(item: &mut Item) -> Errors {
    let conditions = conditions(item);
    let Some(attributes) = own_attributes(item) else {
        return Errors::default();
    };
    let holding: Vec<String> = attributes
        .extract_if(.., |attribute| attribute.path().is_ident(MARKER))
        .filter_map(|marker| marker.parse_args::<syn::Index>().ok())
        .filter_map(|position| conditions.get(position.index as usize))
        .map(ToString::to_string)
        .collect();
    Resolver::run(item, |condition| holding.contains(&condition.to_string()))
}

/// The attributes of an `impl` block or a trait.
pub(super) fn own_attributes(item: &mut Item) -> Option<&mut Vec<Attribute>> {
    match item {
        Item::Impl(item) => Some(&mut item.attrs),
        Item::Trait(item) => Some(&mut item.attrs),
        _ => None,
    }
}

/// Every condition inside the item, once each, in the order in which the markers count them.
fn conditions(item: &Item) -> Vec<TokenStream> {
    let mut found: Vec<TokenStream> = Vec::new();
    // Taking each condition to hold uncovers those that are nested in a `cfg_attr`.
    Resolver::run(&mut item.clone(), |condition| {
        let text = condition.to_string();
        if !found.iter().any(|known| known.to_string() == text) {
            found.push(condition.clone());
        }
        true
    });
    found
}

/// Does to the inside of an item what the compiler would, given which conditions hold.
struct Resolver<F> {
    holds: F,
    errors: Errors,
}

impl<F: FnMut(&TokenStream) -> bool> Resolver<F> {
    fn run(item: &mut Item, holds: F) -> Errors {
        let errors = Errors::default();
        let mut resolver = Self { holds, errors };
        match item {
            Item::Impl(item) => item.items.retain_mut(|member| resolver.impl_item(member)),
            Item::Trait(item) => item.items.retain_mut(|member| resolver.trait_item(member)),
            _ => {}
        }
        resolver.errors
    }

    /// Resolves the member, and returns whether it stays.
    fn impl_item(&mut self, member: &mut ImplItem) -> bool {
        match member {
            ImplItem::Fn(function) => {
                self.signature(&mut function.sig);
                self.attributes(&mut function.attrs)
            }
            ImplItem::Const(constant) => self.attributes(&mut constant.attrs),
            ImplItem::Type(ty) => self.attributes(&mut ty.attrs),
            ImplItem::Macro(call) => self.attributes(&mut call.attrs),
            _ => true,
        }
    }

    /// Resolves the member, and returns whether it stays.
    fn trait_item(&mut self, member: &mut TraitItem) -> bool {
        match member {
            TraitItem::Fn(function) => {
                self.signature(&mut function.sig);
                self.attributes(&mut function.attrs)
            }
            TraitItem::Const(constant) => self.attributes(&mut constant.attrs),
            TraitItem::Type(ty) => self.attributes(&mut ty.attrs),
            TraitItem::Macro(call) => self.attributes(&mut call.attrs),
            _ => true,
        }
    }

    fn signature(&mut self, signature: &mut Signature) {
        for mut input in std::mem::take(&mut signature.inputs) {
            if self.attributes(of_input_mut(&mut input)) {
                signature.inputs.push(input);
            }
        }
        for mut param in std::mem::take(&mut signature.generics.params) {
            let attributes = match &mut param {
                GenericParam::Lifetime(param) => &mut param.attrs,
                GenericParam::Type(param) => &mut param.attrs,
                GenericParam::Const(param) => &mut param.attrs,
            };
            if self.attributes(attributes) {
                signature.generics.params.push(param);
            }
        }
    }

    /// Expands each `cfg_attr`, and returns whether every `cfg` holds.
    fn attributes(&mut self, attributes: &mut Vec<Attribute>) -> bool {
        let mut present = true;
        for attribute in std::mem::take(attributes) {
            let condition = condition(&attribute);
            match condition {
                Some(condition) if is_word(attribute.path(), "cfg_attr") => {
                    let mut content = self.expand(&attribute, &condition);
                    present &= self.attributes(&mut content);
                    attributes.extend(content);
                }
                Some(condition) => {
                    present &= (self.holds)(&condition);
                    attributes.push(attribute);
                }
                None => attributes.push(attribute),
            }
        }
        present
    }

    /// The attributes that a `cfg_attr` stands for.
    fn expand(&mut self, cfg_attr: &Attribute, condition: &TokenStream) -> Vec<Attribute> {
        if !(self.holds)(condition) {
            return Vec::new();
        }
        // One that is not understood may remove a method, so it must not be passed over.
        let Ok(content) = cfg_attr.parse_args_with(parse_after_condition) else {
            let message = "gotype cannot read this `cfg_attr`; write a condition and then \
                           attributes, separated by commas";
            self.errors.on(cfg_attr, message);
            return Vec::new();
        };
        let to_attribute = |meta| Attribute {
            meta,
            ..cfg_attr.clone()
        };
        content.into_iter().map(to_attribute).collect()
    }
}

/// The condition of a `cfg` or a `cfg_attr`. The compiler reports one that has none.
fn condition(attribute: &Attribute) -> Option<TokenStream> {
    let list = attribute.meta.require_list().ok()?;
    if !is_word(&list.path, "cfg") && !is_word(&list.path, "cfg_attr") {
        return None;
    }
    entries(list.tokens.clone()).into_iter().next()
}

/// Reads the inside of a `cfg_attr`, and returns its attributes.
fn parse_after_condition(input: ParseStream<'_>) -> syn::Result<Punctuated<Meta, Token![,]>> {
    while !input.is_empty() && !input.peek(Token![,]) {
        input.parse::<TokenTree>()?;
    }
    input.parse::<Token![,]>()?;
    Punctuated::parse_terminated(input)
}
