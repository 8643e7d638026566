//! The items that the derive emits around a type's descriptor.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Generics, parse_quote};

use super::descriptor::descriptor;
use super::model::Model;
use super::{bounds, proofs, view};
use crate::scope::enclose;

pub(super) fn emit(model: &Model<'_>) -> TokenStream {
    let desc = descriptor(model);
    let generics = bounds::generics(model);
    let mut items = TokenStream::new();
    if model.is_generic() {
        items.extend(go_type_impls(model, &generics, &quote!(&unsafe { #desc })));
    } else {
        if model.has_lifetimes() {
            // A pattern can name a variant through an alias, but not after lifetime arguments.
            let (alias, static_type) = (model.self_type(), model.static_type());
            items.extend(quote!(type #alias = #static_type;));
        }
        items.extend(quote!(static __GO_DESC: __go::Desc = unsafe { #desc };));
        items.extend(go_type_impls(model, &generics, &quote!(&__GO_DESC)));
        items.extend(super::serde::has_some_impl(model));
        if !model.options.no_register.is_set() {
            items.extend(quote!(__gotype::__submit!(__go::Registration::Type(&__GO_DESC));));
        }
    }
    items.extend(view::emit(model));
    enclose(&model.options.crate_path, model.attributes(), &items)
}

/// Stands in for the impls after a mistake, so that uses of the type give no more errors.
pub(super) fn emit_stub(model: &Model<'_>) -> TokenStream {
    let mut generics = model.input.generics.clone();
    let predicates = &mut generics.make_where_clause().predicates;
    predicates.push(parse_quote!(Self: 'static));
    let desc = quote!(<() as __gotype::GoType>::__TYPE_DESC);
    let items = go_type_impls(model, &generics, &desc);
    enclose(&model.options.crate_path, model.attributes(), &items)
}

/// The impls of `GoType` and of its supertrait `Operand`.
fn go_type_impls(model: &Model<'_>, generics: &Generics, desc: &TokenStream) -> TokenStream {
    let own_type = model.static_type();
    let (params, _, bounds) = generics.split_for_impl();
    let prove = proofs::method(generics);
    let generic = proofs::generic_impl(model, generics);
    let into_any = model.unsized_tail().is_none().then(|| {
        quote! {
            #[inline]
            fn __into_any<'__go>(self) -> __gotype::Any<'__go>
            where
                Self: ::core::marker::Sized + '__go,
            {
                __gotype::Any::new(self)
            }
        }
    });
    quote! {
        #[automatically_derived]
        unsafe impl #params __gotype::GoType for #own_type #bounds {
            const __TYPE_DESC: &'static __go::Desc = #desc;
            #prove
        }
        #generic
        #[automatically_derived]
        impl #params __gotype::Operand for #own_type #bounds { #into_any }
    }
}
