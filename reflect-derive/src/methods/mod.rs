//! `#[go_methods]` and `#[go_interface]`, which both turn signatures into a block of methods.

mod block;
mod classify;
mod descriptor;
mod futures;
mod groups;
mod growth;
mod header;
pub(crate) mod implementation;
mod instance;
pub(crate) mod interface;
mod lifetimes;
mod macro_calls;
mod method;
mod obstacles;
mod plan;
mod resolve_cfg;
mod signature;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Item;

use crate::attributes::{BlockOptions, Options};
use crate::errors::Errors;

/// Runs `expand`, the attribute macro called `name`, on an item whose `cfg`s have been resolved.
pub(crate) fn run(
    name: &str,
    expand: fn(TokenStream, Item) -> TokenStream,
    arguments: TokenStream,
    input: TokenStream,
) -> TokenStream {
    let mut item: Item = match syn::parse2(input.clone()) {
        Ok(item) => item,
        Err(error) => {
            // The item is kept, so that its uses give no more errors.
            let error = error.into_compile_error();
            return quote!(#input #error);
        }
    };
    if let Some(async_trait) = interface::take_async_trait(&mut item) {
        let again = run_again(name, &arguments, &mut item);
        return quote!(#async_trait #again #item);
    }
    if let Some(markers) = resolve_cfg::markers(&mut item) {
        let again = run_again(name, &arguments, &mut item);
        return quote!(#again #markers #input);
    }
    let errors = resolve_cfg::apply(&mut item);
    let code = expand(arguments, item);
    quote!(#errors #code)
}

/// The attribute that runs the macro called `name` a second time.
fn run_again(name: &str, arguments: &TokenStream, item: &mut Item) -> TokenStream {
    let attributes = resolve_cfg::own_attributes(item).map_or(&[][..], |own| own);
    // Only the path of gotype is needed now. The second run reports any mistake.
    let ignored = &mut Errors::default();
    let options = BlockOptions::parse_with_arguments(arguments.clone(), attributes, ignored);
    let crate_path = options.crate_path;
    let name = format_ident!("{name}");
    quote!(#[#crate_path::#name(#arguments)])
}
