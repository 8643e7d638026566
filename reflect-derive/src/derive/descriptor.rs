//! Writing a type's `Desc`: a call of `Builder::derived`, and then calls that refine its result.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::model::{Field, Model, Record};
use super::record::{
    empty_record, enum_record, field_type, full_record, is_walked, transparent_record,
};
use super::{probes, proofs, serde, variants};
use crate::attributes::Form;
use crate::tokens::fresh_names;

/// The parts of a descriptor that depend on the type's form.
pub(super) struct Shape {
    pub(super) record: TokenStream,
    /// The call on `Builder` that gives the type its kind, unless that is `Struct`.
    pub(super) kind: TokenStream,
    /// Calls on `Extra`, which holds what few types have.
    pub(super) extra: TokenStream,
}

/// The body of an `unsafe` block whose value is the descriptor.
pub(super) fn descriptor(model: &Model<'_>) -> TokenStream {
    let this = model.self_type();
    let Shape {
        record,
        kind,
        mut extra,
    } = shape(model);

    let hooks = probes::hooks(&this, &own_eq(model));
    let mut traits = probes::marker_traits(&this);
    if model.options.transparent.is_set() {
        traits.extend(quote!(.with(__go::Probe::<#this>::NO_OWN_DROP)));
    }
    extra.extend(serde::hooks(model));
    if model.is_generic() {
        extra.extend(generic_extra(model));
        let may_hide = needs_own_eq(model) || model.all_fields().any(|it| is_walked(model, it));
        extra.extend(proofs::searches(model, may_hide));
    }
    let extra =
        (!extra.is_empty()).then(|| quote!(.with_extra(&const { __go::Extra::NONE #extra })));
    let spelled = model.is_generic().then(|| quote!(.spelled()));
    let check = model.describes_fields().then(|| field_check(model));

    // `Builder::transparent` refuses an interface value, and a field with another layout.
    quote_spanned! {model.options.transparent.span()=>
        #check
        __go::Builder::<#this>::derived(#record, #hooks, #traits) #kind #extra #spelled .finish()
    }
}

pub(super) fn shape(model: &Model<'_>) -> Shape {
    let this = model.self_type();
    let metadata = &model.record.metadata;
    let without_fields = |kind| Shape {
        record: empty_record(metadata),
        kind,
        extra: TokenStream::new(),
    };
    match model.form() {
        Some(Form::Transparent) => transparent_shape(model),
        Some(Form::Opaque) => Shape {
            extra: probes::opaque_hooks(&this),
            ..without_fields(quote!(.hidden()))
        },
        Some(Form::Sequence) => without_fields(quote!(.sequence())),
        Some(Form::Map) => without_fields(quote!(.map())),
        Some(Form::Set) => without_fields(quote!(.set())),
        Some(Form::Lock) => without_fields(quote!(.lock())),
        None if model.is_enum() => {
            let table = variants::table(model);
            Shape {
                record: enum_record(metadata),
                kind: quote!(.enumeration(&const { #table })),
                extra: TokenStream::new(),
            }
        }
        None => Shape {
            record: full_record(model, &model.record, |field| offset(model, field)),
            kind: TokenStream::new(),
            extra: TokenStream::new(),
        },
    }
}

fn transparent_shape(model: &Model<'_>) -> Shape {
    let field = model.record.shown().next();
    let field = field.expect("the checks found exactly one field");
    let inner = field_type(model, field);
    let offset = offset(model, field);
    let record = transparent_record(&model.record);
    Shape {
        kind: quote_spanned!(model.options.transparent.span()=> .transparent(#inner, #offset)),
        extra: quote!(.wraps(#record, #inner)),
        record,
    }
}

fn offset(model: &Model<'_>, field: &Field<'_>) -> TokenStream {
    let this = model.self_type();
    let member = &field.member;
    quote!(::core::mem::offset_of!(#this, #member))
}

/// The hook for the type's `PartialEq`. It is left out where reflection sees all of a value, so
/// that it need not be linked.
fn own_eq(model: &Model<'_>) -> TokenStream {
    let this = model.self_type();
    let (hook, none) = (
        quote!(__go::Probe::<#this>::EQ),
        quote!(::core::option::Option::None),
    );
    if needs_own_eq(model) {
        return hook;
    }
    let walked: Vec<_> = model
        .all_fields()
        .filter(|field| model.describes_fields() && is_walked(model, field))
        .map(|field| model.resolve_self(&field.syntax.ty))
        .collect();
    if walked.is_empty() {
        return none;
    }
    quote!(if #(__go::Probe::<#walked>::IS_GO_TYPE)&* { #none } else { #hook })
}

/// Whether comparing needs the type's `PartialEq`, because reflection may not see all of a value.
fn needs_own_eq(model: &Model<'_>) -> bool {
    let is_hidden = |field: &Field<'_>| !field.exported || field.is_opaque() || field.is_skipped();
    model.options.opaque.is_set() || model.options.eq.is_set() || model.all_fields().any(is_hidden)
}

/// A call on `Extra` that adds a generic type's arguments and its methods.
fn generic_extra(model: &Model<'_>) -> TokenStream {
    let params = model.input.generics.type_params().map(|param| &param.ident);
    let claimed = model.options.methods.is_set();
    let claimed = claimed.then(|| quote!(<Self as __go::AllMethods>::find(__go_found);));
    let searches = proofs::method_searches(model);
    let methods = quote! {
        ::core::option::Option::Some(|__go_found| {
            #claimed
            #searches
        })
    };
    quote!(.generic(&[#(|| __go::Probe::<#params>::DESC),*], #methods))
}

/// Code that never runs, and compiles only if the type has exactly the fields that are described,
/// and they can be borrowed. An attribute macro below the derive may have changed them.
pub(super) fn field_check(model: &Model<'_>) -> TokenStream {
    let this = model.self_type();
    let mut arms = Vec::new();
    if !model.is_enum() {
        arms.push(field_check_arm(model, &this, &model.record));
    }
    for variant in &model.variants {
        let name = &variant.syntax.ident;
        let path = quote!(#this::#name);
        if variant.record.fields.is_empty() {
            arms.push(quote!(#path {} => {}));
        } else {
            arms.push(field_check_arm(model, &path, &variant.record));
        }
    }
    quote!(let _ = |__go_value: &mut #this| match *__go_value { #(#arms)* };)
}

fn field_check_arm(model: &Model<'_>, path: &TokenStream, record: &Record<'_>) -> TokenStream {
    let skipped = record.fields.iter().filter(|field| field.is_skipped());
    let skipped = skipped.map(|field| &field.member);
    let members = record.shown().map(|field| &field.member);
    let types = record
        .shown()
        .map(|field| model.resolve_self(&field.syntax.ty));
    let names = fresh_names(record.shown().count());
    // The tuple is made first, so that the compiler cannot coerce its parts to the expected types.
    quote! {
        #path { #(#members: ref mut #names,)* #(#skipped: _,)* } => {
            let __go_fields = (#(#names,)*);
            let _: (#(&mut #types,)*) = __go_fields;
        }
    }
}
