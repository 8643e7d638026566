//! The code that is common to an `impl` block and an interface.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Generics};

use super::method::Method;
use crate::attributes;
use crate::errors::Errors;

/// Items that give `owner` the constant `__GoBlock::BLOCK`.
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
        method.descriptor(&of_trait.map_or_else(|| quote!(Self::#name), |of_trait| quote!(<Self as #of_trait>::#name)))
    });
    let (params, arguments, bounds) = generics.split_for_impl();
    let is_trait = of_trait.is_some();
    quote! {
        use __go::rungs::*;
        trait __GoBlock #params: ::core::marker::Sized + #of_trait #bounds {
            const BLOCK: &'static __go::Block;
        }
        impl #params __GoBlock #arguments for #owner #bounds {
            const BLOCK: &'static __go::Block = &{
                let __go_methods = &const { [#(#descriptors),*] };
                unsafe { __go::Block::new::<Self>(::core::module_path!(), #is_trait, __go_methods) }
            };
        }
    }
}

/// A method's errors, which count only if the method is compiled.
pub(super) fn conditional(errors: &Errors, attributes: &[Attribute]) -> Option<TokenStream> {
    let cfgs = attributes::named(attributes, "cfg");
    (!errors.is_empty()).then(|| quote!(#(#cfgs)* const _: () = { #errors };))
}
