//! `#[go_methods]` and `#[go_interface]`, which both turn signatures into a block of methods.

mod block;
mod configure;
mod forward;
pub(crate) mod implementation;
pub(crate) mod interface;
mod lifetimes;
mod method;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Item;

use crate::attributes::{self, Options};
use crate::errors::Errors;

/// Runs the attribute macro `name`, as `expand`, on the item as it is compiled.
pub(crate) fn run(
    name: &str,
    expand: fn(TokenStream, Item) -> TokenStream,
    arguments: TokenStream,
    input: TokenStream,
) -> TokenStream {
    // After bad syntax the item is kept, so that its uses give no more errors.
    let mut item: Item = match syn::parse2(input.clone()) {
        Ok(item) => item,
        Err(error) => return [input, error.into_compile_error()].into_iter().collect(),
    };
    if let (Some(marks), Some(own)) = (
        configure::question(&mut item),
        configure::own_attributes(&mut item),
    ) {
        // The second run reports any mistake.
        let krate = Options::parse(
            arguments.clone(),
            own,
            &attributes::BLOCK,
            &mut Errors::default(),
        )
        .krate();
        let name = format_ident!("{name}");
        return quote!(#[#krate::#name(#arguments)] #marks #input);
    }
    configure::apply(&mut item);
    expand(arguments, item)
}
