//! `#[go(serde)]`, and the record of a type's `#[serde(...)]` attributes.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, LitStr, Meta, Token, WherePredicate, parse_quote_spanned};

use super::model::Model;
use crate::attributes::{self, SerdeChoice};
use crate::tokens::{generated_at, plain_name};

/// The choice of a type that is written or read by its own impls, and a span at its key.
fn own_impls(model: &Model<'_>) -> Option<(SerdeChoice, Span)> {
    let (choice, key) = model.options.serde.as_ref()?;
    (*choice != SerdeChoice::Neither).then(|| (*choice, generated_at(key)))
}

/// A call on `Extra` that adds the type's own impls.
pub(super) fn hooks(model: &Model<'_>) -> Option<TokenStream> {
    let (choice, _) = own_impls(model)?;
    let this = model.self_type();
    let none = quote!(::core::option::Option::None);
    let serialize = match choice {
        SerdeChoice::Deserialize => none.clone(),
        _ => quote!(__go::Probe::<#this>::SERIALIZE),
    };
    let deserialize = match choice {
        SerdeChoice::Serialize => none.clone(),
        _ => quote!(__go::Probe::<#this>::DESERIALIZE),
    };
    Some(quote!(.opaque(#none, __go::SerdeHooks(#serialize, #deserialize))))
}

/// The impls that the type claims. Those of a generic type cannot be detected, so it claims both.
pub(super) fn bounds(model: &Model<'_>) -> Option<WherePredicate> {
    let (choice, span) = own_impls(model)?;
    match choice {
        SerdeChoice::Serialize => Some(parse_quote_spanned!(span=> Self: __go::Serialize)),
        SerdeChoice::Deserialize => Some(parse_quote_spanned!(span=> Self: __go::DeserializeOwned)),
        _ if model.is_generic() => {
            Some(parse_quote_spanned!(span=> Self: __go::Serialize + __go::DeserializeOwned))
        }
        _ => None,
    }
}

/// An item that compiles only if a type that is not generic has one of the impls. With neither it
/// would be written by its tags, and nobody would be told.
pub(super) fn has_some_impl(model: &Model<'_>) -> Option<TokenStream> {
    let (_, span) = own_impls(model).filter(|(choice, _)| *choice == SerdeChoice::Both)?;
    let this = model.self_type();
    Some(quote_spanned! {span=>
        const _: () = ::core::assert!(
            !__go::HAS_SERDE
                || __go::Probe::<#this>::SERIALIZE.is_some()
                || __go::Probe::<#this>::DESERIALIZE.is_some(),
            "a `#[go(serde)]` type needs `Serialize` or `Deserialize`; derive one, or remove `serde`"
        );
    })
}

/// Adds the `#[serde(...)]` entries of the type, its variants and its fields to its metadata.
/// gotype reads them in `serde_attributes.rs`, and states their grammar there.
pub(super) fn record_attributes(model: &mut Model<'_>) {
    let mut text = String::new();
    let mut record = |variant: Option<&str>, field: Option<&str>, attributes: &[Attribute]| {
        for (key, value) in entries_of(attributes) {
            for part in [variant, field, Some(&key), value.as_deref()] {
                match part {
                    Some(part) => text += &format!("{}:{part}", part.len()),
                    None => text.push(':'),
                }
            }
        }
    };
    record(None, None, &model.input.attrs);
    for field in &model.record.fields {
        record(None, Some(&field.metadata.name), &field.syntax.attrs);
    }
    for variant in &model.variants {
        let name = Some(variant.record.metadata.name.as_str());
        record(name, None, &variant.syntax.attrs);
        for field in &variant.record.fields {
            record(name, Some(&field.metadata.name), &field.syntax.attrs);
        }
    }
    if text.is_empty() {
        return;
    }
    let metadata = &mut model.record.metadata;
    metadata.add_hidden_pair("serde attributes", text);
    if model.options.serde.is_none() && !model.options.opaque.is_set() {
        metadata.add_hidden_pair("serde undecided", String::new());
    }
}

/// A key, and its value if it has one.
type Entry = (String, Option<String>);

fn entries_of(attributes: &[Attribute]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for attribute in attributes::named(attributes, "serde") {
        if let Meta::List(list) = &attribute.meta {
            read_list(list.tokens.clone(), "", &mut entries);
        }
    }
    entries
}

fn read_list(list: TokenStream, prefix: &str, entries: &mut Vec<Entry>) {
    for entry in attributes::entries(list) {
        // Mistakes in these attributes are for serde's derive to report.
        let _ = (|input: ParseStream<'_>| read_entry(input, prefix, entries)).parse2(entry);
    }
}

/// Reads one `key`, `key = value` or `key(...)`.
fn read_entry(input: ParseStream<'_>, prefix: &str, entries: &mut Vec<Entry>) -> syn::Result<()> {
    let name: Ident = syn::ext::IdentExt::parse_any(input)?;
    let key = format!("{prefix}{}", plain_name(&name));
    if input.peek(syn::token::Paren) {
        let list;
        syn::parenthesized!(list in input);
        read_list(list.parse()?, &format!("{key}."), entries);
    } else if input.parse::<Option<Token![=]>>()?.is_none() {
        entries.push((key, None));
    } else if let Some(text) = input.parse::<Option<LitStr>>()? {
        entries.push((key, Some(text.value())));
    } else {
        entries.push((key, Some(input.parse::<TokenStream>()?.to_string())));
    }
    Ok(())
}
