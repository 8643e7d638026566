//! Learning which `cfg` conditions hold.
//!
//! The compiler settles the `cfg` and `cfg_attr` on an item before it runs an attribute macro, but not those inside the
//! item. So a macro that finds any calls itself again, with each condition copied to a `cfg_attr` on the item:
//! `#[__go_holds()] #[cfg_attr(unix, __go_holds(0))]`. The marks that arrive are the answer.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, FnArg, GenericParam, ImplItem, Item, Meta, Signature, TraitItem};

use crate::attributes::{entries, named};
use crate::tokens::is_word;

const MARK: &str = "__go_holds";

/// The marks to put on an item that has conditions inside, unless it has its answer.
pub(super) fn question(item: &mut Item) -> Option<TokenStream> {
    if !named(own_attributes(item)?, MARK).is_empty() {
        return None;
    }
    let asked = conditions(item);
    let indices = (0..asked.len()).map(syn::Index::from);
    (!asked.is_empty())
        .then(|| quote!(#[__go_holds()] #(#[cfg_attr(#asked, __go_holds(#indices))])*))
}

/// Takes the answer off an item, expands the `cfg_attr` inside it, and removes what a `cfg` leaves out.
pub(super) fn apply(item: &mut Item) {
    let Some(attributes) = own_attributes(item) else {
        return;
    };
    let marks = attributes.extract_if(.., |attribute| attribute.path().is_ident(MARK));
    let holding: Vec<usize> = marks
        .filter_map(|mark| mark.parse_args::<syn::Index>().ok())
        .map(|at| at.index as usize)
        .collect();
    let asked = conditions(item);
    let holds = |text: String| {
        holding
            .iter()
            .any(|&at| asked.get(at).is_some_and(|known| known.to_string() == text))
    };
    settle(item, &mut |condition| holds(condition.to_string()));
}

/// Every condition inside the item, once each, in the order that the marks count them.
fn conditions(item: &Item) -> Vec<TokenStream> {
    let mut found: Vec<TokenStream> = Vec::new();
    settle(&mut item.clone(), &mut |condition| {
        if found
            .iter()
            .all(|known| known.to_string() != condition.to_string())
        {
            found.push(condition.clone());
        }
        true
    });
    found
}

pub(super) fn own_attributes(item: &mut Item) -> Option<&mut Vec<Attribute>> {
    match item {
        Item::Impl(item) => Some(&mut item.attrs),
        Item::Trait(item) => Some(&mut item.attrs),
        _ => None,
    }
}

type Holds<'a> = dyn FnMut(&TokenStream) -> bool + 'a;

fn settle(item: &mut Item, holds: &mut Holds<'_>) {
    match item {
        Item::Impl(item) => item.items.retain_mut(|member| match member {
            ImplItem::Fn(function) => {
                settle_signature(&mut function.sig, holds);
                is_present(&mut function.attrs, holds)
            }
            ImplItem::Const(syn::ImplItemConst { attrs, .. })
            | ImplItem::Type(syn::ImplItemType { attrs, .. })
            | ImplItem::Macro(syn::ImplItemMacro { attrs, .. }) => is_present(attrs, holds),
            _ => true,
        }),
        Item::Trait(item) => item.items.retain_mut(|member| match member {
            TraitItem::Fn(function) => {
                settle_signature(&mut function.sig, holds);
                is_present(&mut function.attrs, holds)
            }
            TraitItem::Const(syn::TraitItemConst { attrs, .. })
            | TraitItem::Type(syn::TraitItemType { attrs, .. })
            | TraitItem::Macro(syn::TraitItemMacro { attrs, .. }) => is_present(attrs, holds),
            _ => true,
        }),
        _ => {}
    }
}

fn settle_signature(signature: &mut Signature, holds: &mut Holds<'_>) {
    let inputs = std::mem::take(&mut signature.inputs)
        .into_iter()
        .filter_map(|mut input| {
            let (FnArg::Receiver(syn::Receiver { attrs, .. })
            | FnArg::Typed(syn::PatType { attrs, .. })) = &mut input;
            is_present(attrs, holds).then_some(input)
        });
    signature.inputs = inputs.collect();
    let params = std::mem::take(&mut signature.generics.params)
        .into_iter()
        .filter_map(|mut param| {
            let (GenericParam::Lifetime(syn::LifetimeParam { attrs, .. })
            | GenericParam::Type(syn::TypeParam { attrs, .. })
            | GenericParam::Const(syn::ConstParam { attrs, .. })) = &mut param;
            is_present(attrs, holds).then_some(param)
        });
    signature.generics.params = params.collect();
}

/// Expands each `cfg_attr`, and tells whether every `cfg` holds. What is malformed is left for the compiler to report.
fn is_present(attributes: &mut Vec<Attribute>, holds: &mut Holds<'_>) -> bool {
    let (mut pending, mut present) = (std::mem::take(attributes), true);
    pending.reverse();
    while let Some(attribute) = pending.pop() {
        let Meta::List(list) = &attribute.meta else {
            attributes.push(attribute);
            continue;
        };
        let parts = entries(list.tokens.clone());
        let metas = || {
            parts[1..]
                .iter()
                .map(|meta| syn::parse2(meta.clone()).ok())
                .collect::<Option<Vec<Meta>>>()
        };
        match parts.first() {
            Some(condition) if is_word(&list.path, "cfg") => present &= holds(condition),
            Some(condition) if is_word(&list.path, "cfg_attr") => {
                if let Some(metas) = metas() {
                    let metas = if holds(condition) { metas } else { Vec::new() };
                    pending.extend(metas.into_iter().rev().map(|meta| Attribute {
                        meta,
                        ..attribute.clone()
                    }));
                    continue;
                }
            }
            _ => {}
        }
        attributes.push(attribute);
    }
    present
}
