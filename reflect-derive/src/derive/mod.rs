//! `#[derive(GoType)]`: parse into a model, check it, and emit a descriptor.
//!
//! Generated `unsafe` keeps call-site spans, so that it passes `#![forbid(unsafe_code)]` in the
//! user's crate. Whatever can fail to compile has the span of the user's own tokens.

mod bounds;
mod check;
mod descriptor;
mod impls;
mod lifetimes;
mod model;
mod probes;
mod proofs;
mod record;
mod serde;
mod variants;
mod view;

use proc_macro2::TokenStream;
use quote::quote;

pub(crate) use record::empty_record;

use crate::errors::Errors;

pub(crate) fn expand(written: &syn::DeriveInput) -> TokenStream {
    let lifetimes = lifetimes::Lifetimes::of(&written.generics);
    if lifetimes.is_empty() {
        return expand_static(written, written);
    }
    match lifetimes.static_instance(written) {
        Ok(input) => expand_static(&input, written),
        Err(error) => error.into_compile_error(),
    }
}

/// Expands `input`, which is the type as it is `written`, with `'static` for each lifetime.
fn expand_static(input: &syn::DeriveInput, written: &syn::DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let mut model = model::Model::parse(input, written, &mut errors);
    serde::record_attributes(&mut model);
    check::run(&model, &mut errors);
    let code = if errors.is_empty() {
        impls::emit(&model)
    } else {
        impls::emit_stub(&model)
    };
    quote!(#errors #code)
}
