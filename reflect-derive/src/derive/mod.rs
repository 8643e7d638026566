//! `#[derive(GoType)]`.

mod bounds;
mod check;
mod emit;
mod model;

use proc_macro2::TokenStream;
use quote::quote;

pub(crate) use emit::bare_record;

use crate::errors::Errors;

pub(crate) fn expand(input: &syn::DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let model = model::Model::parse(input, &mut errors);
    check::run(&model, &mut errors);
    let code = if errors.is_empty() {
        emit::descriptor(&model)
    } else {
        emit::stub(&model)
    };
    quote!(#errors #code)
}
