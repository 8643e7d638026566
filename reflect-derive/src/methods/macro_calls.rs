//! What is known of the methods that a macro call inside a block makes.
//!
//! The compiler expands the call only after `#[go_methods]` has run, so none of them is reflected.
//! They are recorded as left out, so that an interface's default body does not run in their place.

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::token::Brace;
use syn::{ImplItem, ItemImpl, Macro, Signature, Visibility};

use super::method::Unreflected;
use crate::tokens::plain_name;

const REASON: &str = "a method that a macro call makes cannot be reflected";

/// The records for each macro call in a block. `exports_all` says that it is marked `export`.
pub(super) fn left_out(item: &ItemImpl, exports_all: bool) -> Vec<Unreflected> {
    let mut found = Vec::new();
    for member in &item.items {
        let ImplItem::Macro(member) = member else {
            continue;
        };
        for (visibility, signature) in signatures_in(member.mac.tokens.clone()) {
            let exported = exports_all || matches!(visibility, Visibility::Public(_));
            found.push(Unreflected::new(&signature, REASON, exported));
        }
        // In a trait's `impl`, whatever the call makes belongs to that trait.
        if item.trait_.is_some() {
            found.extend(whole_call(&member.mac));
        }
    }
    found
}

/// A record that stands for every method that the call makes.
fn whole_call(call: &Macro) -> Option<Unreflected> {
    let name = plain_name(&call.path.segments.last()?.ident);
    Some(Unreflected {
        name: format!("{name}!"),
        reason: REASON.to_owned(),
        fix: String::new(),
        exported: false,
        has_receiver: true,
    })
}

/// The signatures that are written out in a macro's arguments, at any depth outside their bodies.
fn signatures_in(arguments: TokenStream) -> Vec<(Visibility, Signature)> {
    let mut found = Vec::new();
    let search = |input: ParseStream<'_>| {
        while !input.is_empty() {
            if method_head(&input.fork()).is_ok() {
                found.push(method_head(input)?);
                if input.peek(Brace) {
                    input.parse::<TokenTree>()?;
                }
            } else if let TokenTree::Group(group) = input.parse()? {
                found.extend(signatures_in(group.stream()));
            }
        }
        Ok(())
    };
    // The arguments need not be Rust, so an error does not discard what was found.
    let _ = search.parse2(arguments);
    found
}

fn method_head(input: ParseStream<'_>) -> syn::Result<(Visibility, Signature)> {
    Ok((input.parse()?, input.parse()?))
}
