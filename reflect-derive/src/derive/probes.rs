//! Asking the compiler which traits a type has.
//!
//! `Probe::<T>::CLONE` is an inherent constant if `T: Clone`, and otherwise falls back to a
//! constant of the trait `Absent`. The other traits are found in the same way.

use proc_macro2::TokenStream;
use quote::quote;

/// The `Hooks` of a type, with `eq` as the one for `PartialEq`.
pub(super) fn hooks(ty: &TokenStream, eq: &TokenStream) -> TokenStream {
    let probe = quote!(__go::Probe::<#ty>);
    quote! {
        __go::Hooks::new(
            #probe::CLONE,
            #probe::DEFAULT,
            #eq,
            [#probe::PARSE, #probe::PARSE_BARE],
            #probe::DISPLAY,
            #probe::ERROR,
        )
    }
}

/// Which of `Copy`, `Send` and `Sync` a type has.
pub(super) fn marker_traits(ty: &TokenStream) -> TokenStream {
    let probe = quote!(__go::Probe::<#ty>);
    quote!(#probe::COPY.with(#probe::SEND).with(#probe::SYNC))
}

/// A call on `Extra` that adds the traits which an opaque type uses in place of a structure.
pub(super) fn opaque_hooks(ty: &TokenStream) -> TokenStream {
    let probe = quote!(__go::Probe::<#ty>);
    quote!(.opaque(#probe::DEBUG, __go::SerdeHooks(#probe::SERIALIZE, #probe::DESERIALIZE)))
}
