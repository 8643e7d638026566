//! Implementing an interface's trait for `Iface`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::{FnArg, ItemTrait, Signature, TraitItemFn, parse_quote};

/// `functions` are the interface's methods, in the order of the itab's slots.
pub(super) fn implementation(item: &ItemTrait, functions: &[TraitItemFn]) -> TokenStream {
    let (name, supertraits) = (&item.ident, item.supertraits.iter());
    let forwarders = functions
        .iter()
        .enumerate()
        .map(|(slot, function)| forwarder(name, function, slot));
    let defaults = functions.iter().enumerate().filter_map(|(slot, function)| {
        let signature = Signature {
            ident: default_name(slot),
            ..function.sig.clone()
        };
        function
            .default
            .as_ref()
            .map(|body| quote!(#signature #body))
    });
    // An override cannot call the body that it overrides. A copy in a trait means what the original does, whereas in
    // the impl, `Iface`'s own methods would shadow the trait's.
    let defaults = functions
        .iter()
        .any(|function| function.default.is_some())
        .then(|| {
            quote! {
                trait __GoDefaults: #name { #(#defaults)* }
                impl<__GoT: ?::core::marker::Sized + #name> __GoDefaults for __GoT {}
            }
        });
    quote! {
        #defaults
        #[automatically_derived]
        impl<__GoI: ?::core::marker::Sized + __gotype::Interface + #name> #name for __gotype::Iface<'_, __GoI>
        where
            #(Self: #supertraits,)*
        {
            #(#forwarders)*
        }
    }
}

fn default_name(slot: usize) -> Ident {
    format_ident!("__go_default_{slot}")
}

/// A call through the itab's slot, or else to the default body.
fn forwarder(name: &Ident, function: &TraitItemFn, slot: usize) -> TokenStream {
    let mut signature = function.sig.clone();
    let this = signature.receiver().map(|receiver| receiver.self_token);
    let mut names = Vec::new();
    for input in &mut signature.inputs {
        if let FnArg::Typed(param) = input {
            let fresh = format_ident!("__go_{}", names.len());
            (param.attrs, param.pat) = (Vec::new(), parse_quote!(#fresh));
            names.push(fresh);
        }
    }
    let default = default_name(slot);
    let absent = match function.default {
        Some(_) => quote!(<Self as __GoDefaults>::#default(#this, #(#names),*)),
        None => quote!(::core::unreachable!()),
    };
    let holes = names.iter().map(|_| quote!(_));
    quote! {
        #[inline]
        #signature {
            let __go_slot = unsafe {
                __gotype::Iface::__dispatch::<dyn #name, unsafe fn(__go::Ptr, #(#holes),*) -> _>(&*#this, #slot)
            };
            match __go_slot {
                ::core::option::Option::Some((__go_code, __go_this)) => unsafe { __go_code(__go_this, #(#names),*) },
                ::core::option::Option::None => #absent,
            }
        }
    }
}
