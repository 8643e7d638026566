//! The bounds under which a generic type is a `GoType`.

use quote::{quote, quote_spanned};
use syn::visit::Visit;
use syn::{Generics, WherePredicate, parse_quote, parse_quote_spanned};

use super::model::Model;
use crate::needs::{Needs, may_be_unsized};
use crate::tokens::generated_at;

pub(super) fn generics(model: &Model<'_>) -> Generics {
    let own = &model.input.generics;
    let mut predicates = model
        .options
        .bound
        .clone()
        .unwrap_or_else(|| inferred(model));
    let params = own.type_params().map(|param| &param.ident);
    predicates.extend(params.map(|param| -> WherePredicate { parse_quote!(#param: 'static) }));
    if let Some(last) = model.record.fields.last().filter(|_| may_be_unsized(own)) {
        let last = &last.syntax.ty;
        predicates.push(parse_quote!(#last: ::core::marker::Sized));
        predicates.push(parse_quote!(Self: ::core::marker::Sized));
    }
    for key in model.options.keys() {
        let span = generated_at(key);
        let bound = match key.to_string().as_str() {
            "clone" => quote_spanned!(span=> ::core::clone::Clone),
            "default" => quote_spanned!(span=> ::core::default::Default),
            "eq" => quote_spanned!(span=> ::core::cmp::PartialEq),
            "send" => quote_spanned!(span=> ::core::marker::Send),
            "sync" => quote_spanned!(span=> ::core::marker::Sync),
            "methods" => quote_spanned!(span=> __go::Methods),
            "sequence" => quote_spanned!(span=> __gotype::container::Sequence),
            "map" => quote_spanned!(span=> __gotype::container::Map),
            "set" => quote_spanned!(span=> __gotype::container::Set),
            _ => continue,
        };
        predicates.push(parse_quote_spanned!(span=> Self: #bound));
    }
    let mut generics = own.clone();
    generics.make_where_clause().predicates.extend(predicates);
    generics
}

/// What the fields that are looked into need.
fn inferred(model: &Model<'_>) -> Vec<WherePredicate> {
    let (name, generics) = (&model.input.ident, &model.input.generics);
    let (_, arguments, _) = generics.split_for_impl();
    let mut needs = Needs::new(quote!(#name #arguments), generics);
    if model.is_generic() && matches!(model.form(), None | Some("transparent")) {
        let shown = model.records().flat_map(|record| record.shown());
        shown
            .filter(|field| !field.options.has("opaque"))
            .for_each(|field| needs.visit_type(&field.syntax.ty));
    }
    needs.predicates
}
