//! `#[go_methods]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{ImplItem, Item, ItemImpl};

use super::block::strip_method;
use super::groups::Groups;
use super::header::{StaticBlock, check_owner};
use super::plan::{Planner, functions};
use crate::attributes::{self, BlockOptions, Options};
use crate::errors::Errors;
use crate::scope::enclose;

pub(crate) fn expand(arguments: TokenStream, item: Item) -> TokenStream {
    let mut errors = Errors::default();
    let Item::Impl(mut item) = item else {
        let message = "`#[go_methods]` goes on an `impl` block; for a trait, use `#[go_interface]`";
        errors.at_keyword(&item, message);
        return quote!(#item #errors);
    };
    check_owner(&item, &mut errors);
    // After any other mistake the block is still written, so that uses of the type give no more
    // errors.
    let is_describable = errors.is_empty();
    let code = describe(arguments, &item, &mut errors);
    let code = is_describable.then_some(code);
    strip(&mut item, &mut errors);
    quote!(#item #errors #code)
}

/// The items that give the block's methods to its type.
fn describe(arguments: TokenStream, written: &ItemImpl, errors: &mut Errors) -> TokenStream {
    let options = BlockOptions::parse_with_arguments(arguments, &written.attrs, errors);
    let block = StaticBlock::new(written);
    let plans = Planner::new(&block, &options).plan_all(errors);
    let items = Groups::new(&block.item, &options, &plans, errors).emit();
    let of_methods = functions(written).flat_map(|function| &function.attrs);
    let attributes = written.attrs.iter().chain(of_methods);
    enclose(&options.crate_path, attributes, &items)
}

/// Removes each `#[go(...)]` from the block.
fn strip(item: &mut ItemImpl, errors: &mut Errors) {
    attributes::strip(&mut item.attrs);
    for member in &mut item.items {
        let attributes = match member {
            ImplItem::Fn(function) => {
                strip_method(&mut function.attrs, &mut function.sig, errors);
                continue;
            }
            ImplItem::Const(constant) => &mut constant.attrs,
            ImplItem::Type(ty) => &mut ty.attrs,
            ImplItem::Macro(call) => &mut call.attrs,
            _ => continue,
        };
        for misplaced in attributes::strip(attributes) {
            let message =
                "only methods that are written out in the block are reflected; remove this";
            errors.on(misplaced, message);
        }
    }
}
