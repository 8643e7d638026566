//! Implementing an interface's trait for `Iface`.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::Signature;

use super::{Interface, default_body, futures, identity_alias, written};
use crate::methods::method::Method;
use crate::methods::signature::params;

/// The impl for the `Iface` of this interface, and of each one that extends it.
pub(super) fn implementation(interface: &Interface<'_>) -> TokenStream {
    let name = &interface.item.ident;
    let supertraits = interface.item.supertraits.iter();
    let methods = interface.methods.iter().enumerate();
    let forwarders = methods.map(|(slot, method)| {
        if method.is_async() {
            let written = written(interface.item, method.signature);
            futures::forwarder(name, written, method, slot)
        } else {
            forwarder(name, method, slot)
        }
    });
    quote! {
        #[automatically_derived]
        impl<__GoI> #name for __gotype::Iface<'_, __GoI>
        where
            __GoI: ?::core::marker::Sized + __go::DynInterface + #name,
            #(Self: #supertraits,)*
        {
            #(#forwarders)*
        }
    }
}

/// A method that calls the function in the itab's slot, or else the default body.
///
/// The function has the very type by which it was matched, and the call is safe code. So this
/// compiles only if that type serves every caller of the method.
fn forwarder(interface: &Ident, method: &Method<'_>, slot: usize) -> TokenStream {
    let signature = default_body::with_plain_params(method.signature);
    let this = signature.receiver().map(|receiver| receiver.self_token);
    let arguments = params(&signature).map(|param| &param.pat);
    let dispatch = dispatch(interface, &signature, slot);
    let if_absent = if method.optional {
        default_body::call(interface, slot, &signature)
    } else {
        quote!(::core::unreachable!())
    };
    quote! {
        #[inline]
        #signature {
            match #dispatch {
                ::core::option::Option::Some((__go_code, __go_this)) => {
                    __go_code(__go::ErasedSelf::new(__go_this, &*#this), #(#arguments),*)
                }
                ::core::option::Option::None => #if_absent,
            }
        }
    }
}

/// The function and the receiver in a slot, as an `Option`, inside the method that has `signature`.
pub(super) fn dispatch(interface: &Ident, signature: &Signature, slot: usize) -> TokenStream {
    let this = signature.receiver().map(|receiver| receiver.self_token);
    let identity = identity_alias(slot);
    quote!(unsafe { __gotype::Iface::__dispatch::<dyn #interface, #identity>(&*#this, #slot) })
}
