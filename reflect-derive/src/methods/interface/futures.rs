//! The async methods of an interface.
//!
//! `dyn Trait` must stay a type, so an `async fn` gets the bound `Self: Sized`, which an `Iface`
//! meets. `Iface` implements it by awaiting the boxed future that the itab's function returns.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{Attribute, Item, ItemTrait, Signature, TraitItem, parse_quote};

use super::{Interface, default_body, forward, header};
use crate::attributes::Flag;
use crate::methods::futures::{Sendness, Spelling};
use crate::methods::method::Method;
use crate::methods::signature::params;

/// Takes `#[async_trait]` off a trait that it has yet to rewrite. The caller puts it first, so that
/// the rest of the macro sees the same trait in either order of the attributes.
pub(in crate::methods) fn take_async_trait(item: &mut Item) -> Option<Attribute> {
    let Item::Trait(item) = item else {
        return None;
    };
    let is_async_fn =
        |member: &TraitItem| matches!(member, TraitItem::Fn(it) if it.sig.asyncness.is_some());
    let position = item.attrs.iter().position(|attribute| {
        let last = attribute.path().segments.last();
        last.is_some_and(|last| last.ident == "async_trait")
    })?;
    let has_work = item.items.iter().any(is_async_fn);
    has_work.then(|| item.attrs.remove(position))
}

/// Lets a trait that has this method have a `dyn` type.
pub(super) fn keep_dyn_compatible(signature: &mut Signature) {
    if let Some(Spelling::AsyncFn | Spelling::Opaque { .. }) = Spelling::of(signature) {
        let predicates = &mut signature.generics.make_where_clause().predicates;
        predicates.push(parse_quote!(Self: ::core::marker::Sized));
    }
}

/// What a method says of `Send`. `local` is the key of `#[go(local)]`.
pub(super) fn sendness(interface: &Ident, written: &Signature, local: &Flag) -> Sendness {
    match Spelling::of(written) {
        Some(Spelling::Opaque { is_send: true } | Spelling::Boxed { is_send: true }) => {
            Sendness::Promised
        }
        Some(Spelling::Boxed { is_send: false }) => Sendness::Local,
        Some(_) if !local.is_set() => {
            let iface = quote!(__gotype::Iface<'static, dyn #interface>);
            let name = &written.ident;
            Sendness::OfIface(quote!(<#iface as __GoFutures>::#name))
        }
        _ => Sendness::new(local),
    }
}

/// A constant for each method, named after it, that says whether an `Iface`'s future is `Send`.
///
/// The question is asked for the `Iface` of every interface that extends this one, since they all
/// share the answer. A bound such as `Self: Send` would hide the impl that holds for every lifetime,
/// so the supertraits are left for the compiler to prove.
pub(super) fn iface_answers(interface: &Interface<'_>) -> Option<TokenStream> {
    let name = &interface.item.ident;
    let is_asked = |method: &&Method<'_>| matches!(method.sendness, Sendness::OfIface(_));
    let asked: Vec<_> = interface.methods.iter().filter(is_asked).collect();
    let names: Vec<_> = asked.iter().map(|it| &it.signature.ident).collect();
    let answers = asked.iter().map(|method| {
        if method.optional && may_be_static(interface.item) {
            return Some(quote!(__go::MethodFlags::NONE));
        }
        let method_name = &method.signature.ident;
        method.returns_send(&quote!(<Self as #name>::#method_name))
    });
    let items = quote! {
        #[allow(non_upper_case_globals)]
        trait __GoFutures {
            #(const #names: __go::MethodFlags;)*
        }
        #[automatically_derived]
        impl<__GoI> __GoFutures for __gotype::Iface<'static, __GoI>
        where
            __GoI: ?::core::marker::Sized + __gotype::Interface + #name,
        {
            #(const #names: __go::MethodFlags = #answers;)*
        }
    };
    (!asked.is_empty()).then_some(items)
}

/// Whether the trait may have the bound `'static`, itself or through a supertrait.
///
/// The compiler forgets that bound across an `await`. To ask whether a default body that awaits
/// another method is `Send` would then be an error.
fn may_be_static(item: &ItemTrait) -> bool {
    !item.supertraits.iter().all(header::is_built_in)
}

/// A method that awaits the function in the itab's slot, or else the default body.
///
/// The function's future has lost its lifetimes. `Captures` gives it those of the arguments, so this
/// compiles only if the signature lets the future borrow them all.
pub(super) fn forwarder(
    interface: &Ident,
    written: &Signature,
    method: &Method<'_>,
    slot: usize,
) -> TokenStream {
    let signature = default_body::with_plain_params(written);
    let this = signature.receiver().map(|receiver| receiver.self_token);
    let arguments: Vec<_> = params(&signature).map(|param| &param.pat).collect();
    let dispatch = forward::dispatch(interface, &signature, slot);
    // The itab has checked that the future is `Send` if this type is.
    let witness = match method.sendness {
        Sendness::Promised => quote!(()),
        Sendness::OfIface(_) => quote!(__GoI),
        Sendness::Local | Sendness::Asked => quote!(*const ()),
    };
    let own = quote! {{
        let __go_captures = __go::Captures::<()>(::core::marker::PhantomData)
            .and(&#this)#(.and(&#arguments))*;
        let __go_future = __go_code(__go::ErasedSelf::new(__go_this, &*#this), #(#arguments),*);
        unsafe { __go_captures.restore::<#witness, _>(__go_future) }
    }};
    let default = method
        .optional
        .then(|| default_body::call(interface, slot, &signature));
    let choose = |own: TokenStream, default: Option<TokenStream>| {
        let default = default.unwrap_or_else(|| quote!(::core::unreachable!()));
        quote! {
            match #dispatch {
                ::core::option::Option::Some((__go_code, __go_this)) => #own,
                ::core::option::Option::None => #default,
            }
        }
    };

    let spelling = Spelling::of(written);
    if let Some(Spelling::Boxed { is_send }) = spelling {
        let into_box = if is_send {
            quote!(into_send_box)
        } else {
            quote!(into_local_box)
        };
        // `self` must then outlive this lifetime, so it is never `'static`, and a default body learns
        // nothing from `Self: 'async_trait`: safety rule 12.
        let boxed = quote!(__go::Erased::#into_box::<'async_trait>(#own));
        let body = choose(boxed, default);
        return quote!(#[inline] #signature { #body });
    }
    // The two futures have different types, and no pointer from the itab may live across an `await`.
    let (chosen, mut awaited) = match default {
        None => (choose(own, None), quote!(__go_chosen.await)),
        Some(default) => (
            choose(
                quote!(::core::result::Result::Ok(#own)),
                Some(quote!(::core::result::Result::Err(#default))),
            ),
            quote! {
                match __go_chosen {
                    ::core::result::Result::Ok(__go_own) => __go_own.await,
                    ::core::result::Result::Err(__go_default) => __go_default.await,
                }
            },
        ),
    };
    if spelling != Some(Spelling::AsyncFn) {
        awaited = quote!(async move { #awaited });
    }
    quote! {
        #[inline]
        #signature {
            let __go_chosen = #chosen;
            #awaited
        }
    }
}
