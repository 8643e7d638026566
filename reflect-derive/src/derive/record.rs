//! Writing the `Record` of a struct or a variant, and the descriptors of its fields.

use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};

use super::model::{Field, Model, Record, Style};
use super::probes;
use crate::flags::Flags;
use crate::text::{Metadata, PackedText, name_key};
use crate::tokens::generated_at;
use crate::walk;

/// A record with its fields, each at the offset that `offset_of` gives.
pub(super) fn full_record(
    model: &Model<'_>,
    record: &Record<'_>,
    offset_of: impl Fn(&Field<'_>) -> TokenStream,
) -> TokenStream {
    let mut text = PackedText::default();
    text.push_metadata(&record.metadata);
    let mut keys = Vec::new();
    let mut fields = Vec::new();
    for (index, field) in (0..u16::MAX).zip(record.shown()) {
        let ty = field_type(model, field);
        let offset = offset_of(field);
        let key = name_key(&field.metadata.name);
        let start = text.push_metadata(&field.metadata);
        let name_len = field.metadata.name.len() as u16;
        let flags = Flags::new("FieldFlags")
            .with("EXPORTED", field.exported)
            .with("EMBEDDED", field.options.embed.is_set())
            .with("REDACTED", field.options.redact.is_set());
        keys.push(key);
        // The constructor refuses to embed an `Option`, also one behind an alias.
        fields.push(quote_spanned! {field.options.embed.span()=>
            __go::FieldDesc::new(#ty, #offset, #key, #index, #start, #name_len, #flags)
        });
    }
    let names = text.push_name_table(&keys);
    construct(&text, &names, record.style, &record_flags(record), &fields)
}

/// A record that has only a name, a tag and a doc comment, and from which nothing can be built.
pub(crate) fn empty_record(metadata: &Metadata) -> TokenStream {
    fieldless_record(metadata, &Flags::new("RecordFlags"))
}

/// The record of an enum itself, which hides nothing: its fields are in those of its variants.
pub(super) fn enum_record(metadata: &Metadata) -> TokenStream {
    fieldless_record(metadata, &Flags::new("RecordFlags").with("COMPLETE", true))
}

/// The record of a transparent type. It lists no field, but says whether one builds the type.
pub(super) fn transparent_record(record: &Record<'_>) -> TokenStream {
    fieldless_record(&record.metadata, &record_flags(record))
}

fn fieldless_record(metadata: &Metadata, flags: &Flags) -> TokenStream {
    let mut text = PackedText::default();
    text.push_metadata(metadata);
    let names = text.push_name_table(&[]);
    construct(&text, &names, Style::Unit, flags, &[])
}

fn record_flags(record: &Record<'_>) -> Flags {
    Flags::new("RecordFlags")
        .with("BUILDABLE", record.is_buildable())
        .with("COMPLETE", record.is_complete())
}

fn construct(
    text: &PackedText,
    names: &TokenStream,
    style: Style,
    flags: &Flags,
    fields: &[TokenStream],
) -> TokenStream {
    let style = match style {
        Style::Named => quote!(Named),
        Style::Tuple => quote!(Tuple),
        Style::Unit => quote!(Unit),
    };
    quote! {
        __go::Record::new(
            #text,
            ::core::module_path!(),
            #names,
            __gotype::Style::#style,
            #flags,
            &const { [#(#fields),*] },
        )
    }
}

/// Whether the field's type becomes opaque by itself, where it is not a `GoType`.
fn may_be_foreign(model: &Model<'_>, field: &Field<'_>) -> bool {
    let is_strict = model.options.strict.is_set()
        || model.options.transparent.is_set()
        || field.options.embed.is_set();
    !is_strict && !field.is_opaque()
}

/// Whether the compiler must look for foreign leaves in the field's type.
pub(super) fn is_walked(model: &Model<'_>, field: &Field<'_>) -> bool {
    // Unless its bounds are replaced, the derive demands that each parameter in use is a `GoType`.
    let is_go_type = |name: &Ident| {
        let mut params = model.input.generics.type_params();
        name == "Self" || model.options.bound.is_none() && params.any(|param| param.ident == *name)
    };
    may_be_foreign(model, field) && !walk::is_plain(&field.syntax.ty, &is_go_type)
}

/// The descriptor of a field's type.
pub(super) fn field_type(model: &Model<'_>, field: &Field<'_>) -> TokenStream {
    if let Some(view) = super::view::field_type(model, field) {
        return view;
    }
    let ty = model.resolve_self(&field.syntax.ty);
    if is_walked(model, field) {
        let start = if field.exported {
            quote!(__go_exported)
        } else {
            quote!(__go_unexported)
        };
        let steps = walk::steps(&field.syntax.ty, field.exported);
        return quote!(__go::walk_field::<#ty, _>(|__go_field| __go_field.#start() #steps));
    }
    if may_be_foreign(model, field) {
        // Even `String` may be the name of some other type.
        return quote!(__go::Probe::<#ty>::FIELD);
    }
    if !field.is_opaque() {
        let span = generated_at(&field.syntax.ty);
        return quote_spanned!(span=> <#ty as __gotype::GoType>::__TYPE_DESC);
    }
    let hooks = probes::hooks(&ty, &quote!(__go::Probe::<#ty>::EQ));
    let traits = probes::marker_traits(&ty);
    let extra = probes::opaque_hooks(&ty);
    quote! {
        &const {
            __go::Builder::<#ty>::probed(#hooks, #traits)
                .with_extra(&const { __go::Extra::NONE #extra })
                .finish()
        }
    }
}
