//! Writing the `Variants` of an enum.
//!
//! The layout of an enum is not known, so its table has functions that `match` on a value.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::model::Model;
use super::record::full_record;

pub(super) fn table(model: &Model<'_>) -> TokenStream {
    let this = model.self_type();
    let records = model
        .variants
        .iter()
        .map(|variant| full_record(model, &variant.record, |_| quote!(0)));
    let discriminants = discriminants(model);
    let active = active_variant(model);
    let address = field_address(model);
    let build = build_variant(model);
    quote! {
        __go::Variants::new::<#this>(
            &const { [#(__go::VariantDesc::new(#records, #discriminants)),*] },
            #active,
            #address,
            #build,
        )
    }
}

/// Each variant's discriminant, as an `i128`. One that is not written follows the one before it.
fn discriminants(model: &Model<'_>) -> Vec<TokenStream> {
    let integer = discriminant_type(model);
    let mut last_written = None;
    let mut steps_since = 0;
    let mut all = Vec::new();
    for variant in &model.variants {
        if let Some((_, value)) = &variant.syntax.discriminant {
            let value = model.resolve_self(value);
            let typed = quote!(::core::convert::identity::<::core::primitive::#integer>(#value));
            last_written = Some(quote!((#typed as ::core::primitive::i128)));
            steps_since = 0;
        }
        let steps = Literal::usize_unsuffixed(steps_since);
        all.push(match &last_written {
            Some(written) => quote!(#written.wrapping_add(#steps)),
            None => steps.into_token_stream(),
        });
        steps_since += 1;
    }
    all
}

/// The integer type in `#[repr(...)]`, or else `isize`.
fn discriminant_type(model: &Model<'_>) -> Ident {
    let is_integer = |word: &Ident| word.to_string().starts_with(['i', 'u']);
    let written = model.repr().into_iter().find(is_integer);
    written.unwrap_or_else(|| format_ident!("isize"))
}

/// A closure from a value to the index of its variant.
fn active_variant(model: &Model<'_>) -> TokenStream {
    let this = model.self_type();
    let arms = model.variants.iter().enumerate().map(|(index, variant)| {
        let name = &variant.syntax.ident;
        quote!(#this::#name { .. } => #index,)
    });
    quote!(|__go_value| match *__go_value { #(#arms)* })
}

/// A closure from a value and the index of a field of its variant to that field's address.
fn field_address(model: &Model<'_>) -> TokenStream {
    let this = model.self_type();
    let mut arms = Vec::new();
    for variant in &model.variants {
        let name = &variant.syntax.ident;
        for (index, field) in variant.record.shown().enumerate() {
            let member = &field.member;
            arms.push(quote! {
                (#this::#name { #member: __go_field, .. }, #index) =>
                    ::core::ptr::from_ref(__go_field).cast(),
            });
        }
    }
    quote! {
        |__go_value, __go_index| match (__go_value, __go_index) {
            #(#arms)*
            _ => ::core::unreachable!()
        }
    }
}

/// A closure that writes the variant with some index, made of the given fields. It is called only
/// for a variant that is buildable.
fn build_variant(model: &Model<'_>) -> TokenStream {
    let this = model.self_type();
    let mut arms = Vec::new();
    for (index, variant) in model.variants.iter().enumerate() {
        if variant.record.is_buildable() {
            let name = &variant.syntax.ident;
            let members = variant.record.shown().map(|field| &field.member);
            arms.push(quote!(#index => #this::#name { #(#members: __go_fields.field()),* },));
        }
    }
    if arms.is_empty() {
        return quote!(|_, _, _| ::core::unreachable!());
    }
    quote! {
        |__go_index, __go_fields, __go_out| {
            __go_out.write(match __go_index { #(#arms)* _ => ::core::unreachable!() });
        }
    }
}
