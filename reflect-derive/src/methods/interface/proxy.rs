//! `#[go_interface(proxy)]`: methods that pass their arguments to a closure.
//!
//! They belong to a hidden trait, and are reflected as those of a `#[go_methods]` block are. So a
//! proxy satisfies its interface by structure, and the compiler checks each signature.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::visit_mut::VisitMut;
use syn::{Generics, Lifetime, Path, ReturnType, Signature, Type, parse_quote};

use super::{Interface, default_body, identity_alias};
use crate::errors::Errors;
use crate::methods::block::Block;
use crate::methods::classify;
use crate::methods::method::Method;
use crate::methods::signature::{params, result_type};
use crate::text::Tag;
use crate::tokens::{
    free_lifetime, generated_at, is_static, last_segment, peel, plain_name, type_arguments,
};

/// Reports each parameter and result that a closure could not handle, and returns whether there was
/// none. A borrow that an alias hides is left to the compiler.
pub(super) fn check(interface: &Interface<'_>, errors: &mut Errors) -> bool {
    let mut is_fit = true;
    let mut report = |tokens: TokenStream, message: &str| {
        errors.on(tokens, message);
        is_fit = false;
    };
    for method in &interface.methods {
        if let ReturnType::Type(_, result) = &method.signature.output
            && borrows(result)
        {
            let message = "a proxy's result cannot borrow, since the closure has nowhere to keep \
                           the value; return an owned one, or remove `proxy`";
            report(result.to_token_stream(), message);
        }
        for param in method.params.iter().filter(|param| !can_pack(param)) {
            let message = "a proxy passes its closure only owned values, and `&T`, `&mut T` or \
                           `Option<&T>` where `T` is no `dyn` type and borrows nothing; change \
                           this type, or remove `proxy`";
            report(param.to_token_stream(), message);
        }
    }
    is_fit
}

fn borrows(ty: &Type) -> bool {
    free_lifetime(ty).is_some()
}

fn can_pack(param: &Type) -> bool {
    let is_plain_reference = |ty: &Type| match peel(ty) {
        Type::Reference(to) => {
            !borrows(&to.elem) && !matches!(peel(&to.elem), Type::TraitObject(_))
        }
        _ => false,
    };
    let is_shared_reference = |ty: &Type| {
        is_plain_reference(ty) && matches!(peel(ty), Type::Reference(to) if to.mutability.is_none())
    };
    match last_segment(param) {
        _ if !borrows(param) => true,
        Some(last) if last.ident == "Any" || last.ident == "Iface" => true,
        Some(last) if last.ident == "Option" => {
            type_arguments(last).pop().is_some_and(is_shared_reference)
        }
        _ => is_plain_reference(param),
    }
}

pub(super) fn emit(interface: &Interface<'_>) -> TokenStream {
    let name = &interface.item.ident;
    let signatures: Vec<_> = interface.methods.iter().map(signature).collect();
    let bodies = interface.methods.iter().zip(&signatures);
    let bodies = bodies.map(|(method, signature)| body(interface, method, signature));
    let block = block(interface);
    let supertraits = interface.supertraits().into_iter().map(|path| {
        quote_spanned!(generated_at(path)=> <dyn #path as __go::ProxySupertrait>::find::<__GoT>)
    });
    quote! {
        const _: () = {
            trait __GoProxy: __go::Forward {
                #(#signatures { #bodies })*
            }
            #[automatically_derived]
            impl<__GoT: __go::Forward> __GoProxy for __GoT {}
            #block
            #[automatically_derived]
            impl __go::ProxySupertrait for dyn #name {
                fn find<__GoT: __go::Forward>(__go_found: &mut __go::FoundBlocks) {
                    let __go_block = <__GoT as __GoBlock<__GoT>>::__GO_BLOCK;
                    __go_found.insert(::core::any::TypeId::of::<Self>(), __go_block);
                    #(#supertraits(__go_found);)*
                }
            }
            #[automatically_derived]
            impl __go::ProxyMethods for dyn #name {
                type Threads = __go::Threads<{
                    __go::crosses_threads(
                        __go::Probe::<dyn #name>::SEND,
                        __go::Probe::<dyn #name>::SYNC,
                    )
                }>;
            }
        };
    }
}

/// The block that describes the hidden trait's methods.
fn block(interface: &Interface<'_>) -> TokenStream {
    // The interface's own models have reported any mistake.
    let (no_tag, ignored) = (Tag::default(), &mut Errors::default());
    let methods = interface.methods.iter();
    let methods: Vec<_> = methods
        .map(|it| {
            Method::new(
                it.signature,
                &[],
                it.receiver,
                &no_tag,
                &it.variadic,
                ignored,
            )
        })
        .collect();
    let generics: Generics = parse_quote!(<__GoT: __go::Forward>);
    let hidden_trait: Path = parse_quote!(__GoProxy);
    let slots = methods.iter().enumerate();
    let block = Block {
        owner: quote!(__GoT),
        generics: &generics,
        conditions: &[],
        of_trait: Some(&hidden_trait),
        methods: slots
            .map(|(slot, method)| (method, identity_alias(slot).into_token_stream()))
            .collect(),
        unreflected: &[],
    };
    block.emit()
}

/// The signature of a method of the hidden trait.
///
/// An async one is no `async fn`, whose future would hold `&self` and so be `Send` only for some
/// closures. It returns a named future, which borrows all the arguments for one lifetime.
fn signature(method: &Method<'_>) -> Signature {
    let mut signature = default_body::with_plain_params(method.signature);
    if signature.asyncness.take().is_some() {
        let output = result_type(&signature);
        for input in &mut signature.inputs {
            OneLifetime.visit_fn_arg_mut(input);
        }
        signature.generics = parse_quote!(<'__go_call>);
        signature.generics.where_clause = None;
        signature.output = parse_quote!(-> __go::Started<'__go_call, #output>);
    }
    signature
}

fn body(interface: &Interface<'_>, method: &Method<'_>, signature: &Signature) -> TokenStream {
    let (interface, name) = (&interface.item.ident, plain_name(&signature.ident));
    let this = signature.receiver().map(|receiver| receiver.self_token);
    let arguments = params(signature).zip(&method.params).map(|(param, ty)| {
        let (argument, classified) = (&param.pat, classify::param(method, ty));
        quote!(__go::pack(|| #classified, #argument))
    });
    let started = quote! {
        __go::Forward::start(&*#this, __gotype::Type::of::<dyn #interface>(), #name, [#(#arguments),*])
    };
    if method.is_async() {
        started
    } else {
        quote!(__go::Started::finish_now(#started))
    }
}

/// Replaces each lifetime that is not `'static`, or inside a function type, with `'__go_call`.
struct OneLifetime;

impl VisitMut for OneLifetime {
    fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
        if !is_static(&lifetime.ident) {
            *lifetime = parse_quote!('__go_call);
        }
    }

    fn visit_receiver_mut(&mut self, receiver: &mut syn::Receiver) {
        if let Some((_, lifetime)) = &mut receiver.reference {
            *lifetime = Some(parse_quote!('__go_call));
        }
        self.visit_type_mut(&mut receiver.ty);
    }

    fn visit_type_reference_mut(&mut self, reference: &mut syn::TypeReference) {
        // What it refers to borrows nothing.
        let lifetime = reference.lifetime.get_or_insert_with(|| parse_quote!('_));
        self.visit_lifetime_mut(lifetime);
    }

    fn visit_type_bare_fn_mut(&mut self, _: &mut syn::TypeBareFn) {}

    fn visit_trait_bound_mut(&mut self, _: &mut syn::TraitBound) {}
}
