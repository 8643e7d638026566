//! The code that is common to an `impl` block and an interface.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, FnArg, Generics, Signature};

use super::method::Method;
use crate::attributes;
use crate::errors::Errors;

/// Items that give `owner` the constant `__GoBlock::__GO_BLOCK`.
///
/// It is in an impl so that `Self` keeps its meaning, and its trait extends the user's so that `Self::Item` does.
pub(super) fn block(
    owner: &TokenStream,
    generics: &Generics,
    of_trait: Option<&TokenStream>,
    methods: &[Method<'_>],
) -> TokenStream {
    let descriptors = methods.iter().map(|method| {
        let name = &method.signature.ident;
        method.descriptor(&of_trait.map_or_else(
            || quote!(Self::#name),
            |of_trait| quote!(<Self as #of_trait>::#name),
        ))
    });
    let (params, arguments, bounds) = generics.split_for_impl();
    let (is_trait, krate) = (of_trait.is_some(), crate::text::crate_digest());
    quote! {
        use __go::rungs::*;
        trait __GoBlock #params: ::core::marker::Sized + #of_trait #bounds {
            const __GO_BLOCK: &'static __go::Block;
        }
        #[automatically_derived]
        impl #params __GoBlock #arguments for #owner #bounds {
            const __GO_BLOCK: &'static __go::Block = &{
                let __go_methods = &const { [#(#descriptors),*] };
                unsafe { __go::Block::new::<Self>(::core::module_path!(), #krate, #is_trait, __go_methods) }
            };
        }
    }
}

/// Removes our attributes from a method. It is a mistake to have one on a parameter.
pub(super) fn strip_method(
    attributes: &mut Vec<Attribute>,
    signature: &mut Signature,
    errors: &mut Errors,
) {
    attributes::strip(attributes);
    for FnArg::Receiver(syn::Receiver { attrs, .. }) | FnArg::Typed(syn::PatType { attrs, .. }) in
        &mut signature.inputs
    {
        for misplaced in attributes::strip(attrs) {
            errors.on(
                misplaced,
                "a parameter takes no `#[go(...)]`; put it on the method",
            );
        }
    }
}
