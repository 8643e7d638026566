//! Writing a type's descriptor.
//!
//! Generated `unsafe` keeps call-site spans, so that it passes `#![forbid(unsafe_code)]` in the user's crate. Whatever
//! can fail to compile has the span of the user's own tokens.

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};

use super::bounds;
use super::model::{Field, Model, Record, Variant};
use crate::text::{self, Label, Text};
use crate::tokens::{generated_at, substitute};

pub(super) fn descriptor(model: &Model<'_>) -> TokenStream {
    let name = &model.input.ident;
    let (_, arguments, _) = model.input.generics.split_for_impl();
    let emitter = Emitter {
        model,
        this: if model.is_generic() {
            quote!(Self)
        } else {
            name.to_token_stream()
        },
    };
    let desc = emitter.desc();
    if !model.is_generic() {
        let implementation = implement(model, &bounds::generics(model), &quote!(&__GO_DESC));
        let register = (!model.options.has("no_register"))
            .then(|| quote!(__gotype::__submit!(__go::Registration::Type(&__GO_DESC));));
        let items =
            quote!(static __GO_DESC: __go::Desc = unsafe { #desc }; #implementation #register);
        return model.options.enclose(model.attributes(), &items);
    }
    let implementation = implement(model, &bounds::generics(model), &quote!(&unsafe { #desc }));
    let (params, _, own_bounds) = model.input.generics.split_for_impl();
    let expects = model
        .options
        .has("methods")
        .then(|| quote!(impl #params __go::ExpectsMethods for #name #arguments #own_bounds {}));
    model
        .options
        .enclose(model.attributes(), &quote!(#implementation #expects))
}

/// Stands in for the descriptor after a mistake, so that one mistake gives one error.
pub(super) fn stub(model: &Model<'_>) -> TokenStream {
    let mut generics = model.input.generics.clone();
    generics
        .make_where_clause()
        .predicates
        .push(syn::parse_quote!(Self: 'static));
    let implementation = implement(model, &generics, &quote!(<() as __gotype::GoType>::DESC));
    let (name, (params, arguments, bounds)) =
        (&model.input.ident, model.input.generics.split_for_impl());
    let items =
        quote!(#implementation impl #params __go::ExpectsMethods for #name #arguments #bounds {});
    model.options.enclose(model.attributes(), &items)
}

fn implement(model: &Model<'_>, generics: &syn::Generics, desc: &TokenStream) -> TokenStream {
    let (name, (params, arguments, bounds)) = (&model.input.ident, generics.split_for_impl());
    let into_any = model.unsized_tail().is_none().then(|| {
        quote! {
            #[inline]
            fn __into_any<'__go>(self) -> __gotype::Any<'__go> where Self: ::core::marker::Sized + '__go {
                __gotype::Any::new(self)
            }
        }
    });
    quote! {
        #[automatically_derived]
        unsafe impl #params __gotype::GoType for #name #arguments #bounds {
            const DESC: &'static __go::Desc = #desc;
        }
        #[automatically_derived]
        impl #params __gotype::Operand for #name #arguments #bounds { #into_any }
    }
}

/// A record with a label and no fields, from which nothing can be built unless `flags` says so.
pub(crate) fn bare_record(label: &Label, flags: u64) -> TokenStream {
    let mut text = Text::default();
    text.label(label);
    record_tokens(text, &[], &[], 2 << 8 | flags)
}

fn record_tokens(mut text: Text, keys: &[u64], fields: &[TokenStream], packed: u64) -> TokenStream {
    let packed = Literal::u64_unsuffixed(text.index(keys) | packed);
    let text = text.literal();
    quote!(__go::Record::new(#text, ::core::module_path!(), #packed, &const { [#(#fields),*] }))
}

fn record_flags(record: &Record<'_>) -> u64 {
    u64::from(record.is_buildable()) | u64::from(record.is_complete()) << 1
}

/// The hooks and the traits that the compiler finds on a type.
fn probe(ty: &TokenStream, with_eq: bool) -> TokenStream {
    let probe = quote!(__go::Probe::<#ty>);
    let eq = if with_eq {
        quote!(#probe::EQ)
    } else {
        quote!(::core::option::Option::None)
    };
    quote! {
        __go::Hooks::new(#probe::CLONE, #probe::DEFAULT, #eq, [#probe::PARSE, #probe::PARSE_BARE], #probe::DISPLAY, #probe::ERROR),
        #probe::COPY | #probe::SEND | #probe::SYNC
    }
}

fn opaque_extra(ty: &TokenStream) -> TokenStream {
    let probe = quote!(__go::Probe::<#ty>);
    quote!(.opaque(#probe::DEBUG, __go::SerdeHooks(#probe::SERIALIZE, #probe::DESERIALIZE)))
}

struct Emitter<'a> {
    model: &'a Model<'a>,
    /// How to name the type: a `static` has no `Self`.
    this: TokenStream,
}

impl Emitter<'_> {
    fn resolved(&self, tokens: impl ToTokens) -> TokenStream {
        substitute(tokens, &|word, _| {
            (word == "Self").then(|| self.this.clone())
        })
    }

    fn desc(&self) -> TokenStream {
        let (model, this) = (self.model, &self.this);
        // `Desc::transparent` refuses a holder, and a field with another layout.
        let span = model
            .options
            .get("transparent")
            .map_or_else(Span::call_site, generated_at);
        let (own, mut extra) = (&model.record, TokenStream::new());
        let (record, form) = match model.form() {
            Some("transparent") => {
                let record = bare_record(&own.label, record_flags(own));
                let (inner, offset) = own
                    .shown()
                    .map(|field| (self.field_desc(field), self.offset(field)))
                    .next()
                    .unwrap_or_default();
                extra = quote!(.wraps(#record, #inner));
                (record, quote_spanned!(span=> .transparent(#inner, #offset)))
            }
            Some("opaque") => {
                extra = opaque_extra(this);
                (bare_record(&own.label, 0), quote!(.hidden()))
            }
            Some(container) => {
                let container = format_ident!("{container}");
                (bare_record(&own.label, 0), quote!(.#container::<#this>()))
            }
            None if matches!(model.input.data, syn::Data::Enum(_)) => {
                (bare_record(&own.label, 2), self.enumeration())
            }
            None => (
                self.record(own, |field| self.offset(field)),
                TokenStream::new(),
            ),
        };
        let mut spelled = TokenStream::new();
        if model.is_generic() {
            let params = model.input.generics.type_params().map(|param| &param.ident);
            let methods = match model.options.has("methods") {
                true => quote!(::core::option::Option::Some(<Self as __go::Methods>::block)),
                false => quote!(::core::option::Option::None),
            };
            extra.extend(quote!(.generic(&[#(|| __go::Probe::<#params>::DESC),*], #methods)));
            spelled = quote!(.spelled::<Self>());
        }
        let extra =
            (!extra.is_empty()).then(|| quote!(.extra(&const { __go::Extra::NONE #extra })));
        // `PartialEq` is kept in the program only where reflection may not see everything.
        let hides = |field: &Field<'_>| {
            !field.exported || field.options.has("opaque") || field.options.has("skip")
        };
        let probes = probe(
            this,
            model.options.has("opaque") || model.options.has("eq") || model.all_fields().any(hides),
        );
        let no_drop = model
            .options
            .has("transparent")
            .then(|| quote!(| __go::Probe::<#this>::NO_DROP));
        let witness = matches!(model.form(), None | Some("transparent")).then(|| self.witness());
        quote_spanned!(span=> #witness __go::Desc::declared::<#this>(#record, #probes #no_drop) #form #extra #spelled)
    }

    /// Code that never runs, and compiles only if the type has exactly the fields that are described, and they can be
    /// borrowed. An attribute macro below the derive may have changed them.
    fn witness(&self) -> TokenStream {
        let (model, this) = (self.model, &self.this);
        let arm = |path: TokenStream, record: &Record<'_>| {
            let skipped = record
                .fields
                .iter()
                .filter(|field| field.options.has("skip"))
                .map(|field| &field.member);
            let members = record.shown().map(|field| &field.member);
            let types = record.shown().map(|field| self.resolved(&field.syntax.ty));
            let names: Vec<_> = (0..record.shown().count())
                .map(|index| format_ident!("__go_{index}"))
                .collect();
            // A tuple that already exists is not coerced.
            quote!(#path { #(#members: ref mut #names,)* #(#skipped: _,)* } => {
                let __go_fields = (#(#names,)*);
                let _: (#(&mut #types,)*) = __go_fields;
            })
        };
        let arms = if matches!(model.input.data, syn::Data::Enum(_)) {
            let of_variant = |variant: &Variant<'_>| {
                let name = &variant.syntax.ident;
                if variant.record.fields.is_empty() {
                    quote!(#this::#name {} => {})
                } else {
                    arm(quote!(#this::#name), &variant.record)
                }
            };
            model.variants.iter().map(of_variant).collect()
        } else {
            arm(this.clone(), &model.record)
        };
        quote!(let _ = |__go_value: &mut #this| match *__go_value { #arms };)
    }

    fn offset(&self, field: &Field<'_>) -> TokenStream {
        let (this, member) = (&self.this, &field.member);
        quote!(::core::mem::offset_of!(#this, #member))
    }

    fn field_desc(&self, field: &Field<'_>) -> TokenStream {
        let ty = self.resolved(&field.syntax.ty);
        if !field.options.has("opaque") {
            return quote_spanned!(generated_at(&field.syntax.ty)=> <#ty as __gotype::GoType>::DESC);
        }
        let (probes, extra) = (probe(&ty, true), opaque_extra(&ty));
        quote!(&const { __go::Desc::foreign::<#ty>(#probes, &const { __go::Extra::NONE #extra }) })
    }

    fn record(
        &self,
        record: &Record<'_>,
        offset: impl Fn(&Field<'_>) -> TokenStream,
    ) -> TokenStream {
        let (mut text, mut keys, mut fields) = (Text::default(), Vec::new(), Vec::new());
        text.label(&record.label);
        for (index, field) in record.shown().enumerate() {
            let marks = u64::from(!field.exported)
                | u64::from(field.options.has("embed")) << 1
                | u64::from(field.options.has("redact")) << 2;
            let packed = text.label(&field.label) << 32
                | (index as u64) << 16
                | marks << 12
                | field.label.name.len() as u64;
            keys.push(text::key(&field.label.name));
            let (ty, offset) = (self.field_desc(field), offset(field));
            let (key, packed) = (
                Literal::u64_unsuffixed(keys[index]),
                Literal::u64_unsuffixed(packed),
            );
            // The constructor refuses to embed an `Option`, also through an alias.
            let span = field
                .options
                .get("embed")
                .map_or_else(Span::call_site, generated_at);
            fields.push(quote_spanned!(span=> __go::FieldDesc::new(#ty, #offset, #key, #packed)));
        }
        record_tokens(
            text,
            &keys,
            &fields,
            record.style << 8 | record_flags(record),
        )
    }

    fn enumeration(&self) -> TokenStream {
        let (this, repr) = (&self.this, self.model.repr());
        let repr = repr
            .into_iter()
            .find(|word| word.to_string().starts_with(['i', 'u']))
            .unwrap_or_else(|| format_ident!("isize"));
        let (mut list, mut active, mut address, mut build) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut written = None;
        for (index, variant) in self.model.variants.iter().enumerate() {
            if let Some((_, value)) = &variant.syntax.discriminant {
                written = Some((self.resolved(value), index));
            }
            let discriminant = match &written {
                None => Literal::usize_unsuffixed(index).into_token_stream(),
                Some((value, at)) => {
                    let after = Literal::usize_unsuffixed(index - at);
                    quote!((::core::convert::identity::<::core::primitive::#repr>(#value) as ::core::primitive::i128).wrapping_add(#after))
                }
            };
            let record = self.record(&variant.record, |_| quote!(0));
            list.push(quote!(__go::VariantDesc::new(#record, #discriminant)));

            let name = &variant.syntax.ident;
            let members: Vec<_> = variant.record.shown().map(|field| &field.member).collect();
            active.push(quote!(#this::#name { .. } => #index,));
            address.extend(members.iter().enumerate().map(|(position, member)| {
                quote!((#this::#name { #member: __go_field, .. }, #position) => ::core::ptr::from_ref(__go_field).cast(),)
            }));
            if variant.record.is_buildable() {
                build.push(quote!(#index => #this::#name { #(#members: __go_parts.field()),* },));
            }
        }
        // It is called only for a buildable variant.
        let build = match build.is_empty() {
            true => quote!(|_, _, _| ::core::unreachable!()),
            false => quote!(|__go_index, __go_parts, __go_out| {
                __go_out.write(match __go_index { #(#build)* _ => ::core::unreachable!() });
            }),
        };
        quote! {
            .enumeration(&const {
                __go::Variants::new::<#this>(
                    &const { [#(#list),*] },
                    |__go_value| match *__go_value { #(#active)* },
                    |__go_value, __go_index| match (__go_value, __go_index) { #(#address)* _ => ::core::unreachable!() },
                    #build,
                )
            })
        }
    }
}
