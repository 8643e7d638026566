//! The bounds under which a generic type is a `GoType`.

use quote::quote_spanned;
use syn::visit::Visit;
use syn::{Generics, WherePredicate, parse_quote, parse_quote_spanned};

use super::lifetimes::Lifetimes;
use super::model::Model;
use crate::attributes::TypeOptions;
use crate::infer_bounds::{InferredBounds, may_be_unsized};

/// The type's generics, with all that its impl of `GoType` needs.
pub(super) fn generics(model: &Model<'_>) -> Generics {
    let own = &model.input.generics;
    let mut predicates = match &model.options.bound {
        Some(written) => {
            let lifetimes = Lifetimes::of(&model.written.generics);
            let erased = written.iter().map(|predicate| lifetimes.erase(predicate));
            erased.map(|predicate| parse_quote!(#predicate)).collect()
        }
        None => bounds_of_fields(model),
    };
    for param in own.type_params() {
        let name = &param.ident;
        predicates.push(parse_quote!(#name: 'static));
    }
    if let Some(last) = model.record.fields.last()
        && may_be_unsized(own)
    {
        let last = &last.syntax.ty;
        predicates.push(parse_quote!(#last: ::core::marker::Sized));
        predicates.push(parse_quote!(Self: ::core::marker::Sized));
    }
    predicates.extend(bounds_of_keys(&model.options));
    predicates.extend(super::serde::bounds(model));

    let mut generics = own.clone();
    generics.make_where_clause().predicates.extend(predicates);
    generics
}

/// What the fields that reflection looks into need.
fn bounds_of_fields(model: &Model<'_>) -> Vec<WherePredicate> {
    if !model.is_generic() || !model.describes_fields() {
        return Vec::new();
    }
    let mut bounds = InferredBounds::new(model.static_type(), &model.input.generics);
    for field in model.all_fields() {
        if !field.is_skipped() && !field.is_opaque() {
            bounds.visit_type(&field.syntax.ty);
        }
    }
    bounds.predicates
}

/// A bound on `Self` for each key that claims a trait. If it is false, the error points at the key.
fn bounds_of_keys(options: &TypeOptions) -> Vec<WherePredicate> {
    let mut predicates = Vec::new();
    macro_rules! claim {
        ($flag:expr, $($bound:tt)*) => {
            if $flag.is_set() {
                let bound = quote_spanned!($flag.span()=> $($bound)*);
                predicates.push(parse_quote_spanned!($flag.span()=> Self: #bound));
            }
        };
    }
    claim!(options.methods, __go::AllMethods);
    claim!(options.clone, ::core::clone::Clone);
    claim!(options.default, ::core::default::Default);
    claim!(options.eq, ::core::cmp::PartialEq);
    claim!(options.send, ::core::marker::Send);
    claim!(options.sync, ::core::marker::Sync);
    claim!(options.sequence, __gotype::container::Sequence);
    claim!(options.map, __gotype::container::Map);
    claim!(options.set, __gotype::container::Set);
    claim!(options.lock, __gotype::container::Lock);
    predicates
}
