//! Async methods.
//!
//! Every spelling of one is first rewritten as an `async fn`, so the rest of the macro reads a
//! signature's result as the future's output. Its descriptor calls a function that boxes the future
//! and erases its lifetimes.

mod spelling;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{ReturnType, Signature};

pub(super) use spelling::{Spelling, as_async_fn};

use super::classify::is_plainly_go_type;
use super::method::Method;
use super::obstacles::Obstacle;
use super::signature::Receiver;
use crate::attributes::Flag;
use crate::tokens::free_lifetime;

/// How it is decided whether what a method returns is `Send`.
#[derive(Clone)]
pub(super) enum Sendness {
    /// The compiler is asked.
    Asked,
    /// It does not count as `Send`, and nothing is asked.
    Local,
    /// The method is an interface's, and its signature says `Send`.
    Promised,
    /// The method is an interface's, and this constant has the answer for an `Iface`.
    OfIface(TokenStream),
}

impl Sendness {
    /// `local` is the key of `#[go(local)]`.
    pub(super) fn new(local: &Flag) -> Self {
        if local.is_set() {
            Self::Local
        } else {
            Self::Asked
        }
    }
}

impl Method<'_> {
    pub(super) fn is_async(&self) -> bool {
        self.signature.asyncness.is_some()
    }

    /// What the descriptor's function returns, given a call of the method.
    ///
    /// The call is a statement of its own, so the compiler checks that the future borrows no
    /// temporary.
    pub(super) fn erased(&self, call: TokenStream) -> TokenStream {
        if !self.is_async() {
            return call;
        }
        quote! {{
            let __go_future = __go::Returned(#call).__go_boxed();
            unsafe { __go::erase(__go_future) }
        }}
    }

    /// The result of a call that never runs, or its output if it is a future.
    pub(super) fn awaited(&self, call: TokenStream) -> TokenStream {
        if self.is_async() {
            quote!(__go::Returned(#call).output())
        } else {
            call
        }
    }

    /// Calls of `with` that add the flags about `Send`, for the method at `path`.
    pub(super) fn send_flags(&self, path: &TokenStream) -> TokenStream {
        let returns_send = self.returns_send(path).into_iter();
        match &self.sendness {
            Sendness::Asked => quote!(#(.with(#returns_send))*),
            Sendness::Local => quote!(.with(__go::MethodFlags::LOCAL)),
            Sendness::Promised => {
                quote!(.with(__go::MethodFlags::WANTS_SEND)#(.with(#returns_send))*)
            }
            Sendness::OfIface(answer) => quote!(.with(#answer)),
        }
    }

    /// All that the descriptor's future holds, in a call that never runs.
    ///
    /// An instance's future is an `async` block, of which the compiler knows nothing inside the code
    /// that has it. So the question is about its inputs and the future that it awaits.
    fn held_by_future(&self, path: &TokenStream) -> TokenStream {
        let (receiver, arguments) = self.pretended_inputs();
        let receiver = self.signature.receiver().map(|_| receiver);
        let inputs = receiver.iter().chain(&arguments);
        let Some(adapter) = self.adapter else {
            return quote!(#path(#(#inputs),*));
        };
        let call = adapter.bare_call(path, receiver.clone(), &arguments);
        quote!((#(#inputs,)* #call))
    }

    /// A constant that is `RETURNS_SEND` or no flag. It is left out where gotype does not need it.
    pub(super) fn returns_send(&self, path: &TokenStream) -> Option<TokenStream> {
        if self.is_async() {
            let held = self.held_by_future(path);
            return Some(quote! {
                __go::send_flag(&|__go_long| {
                    let __go_short = __go_long;
                    __go::Returned(#held).__go_is_send()
                })
            });
        }
        let ReturnType::Type(_, result) = &self.signature.output else {
            return None;
        };
        let descriptor_knows = is_plainly_go_type(result) && free_lifetime(result).is_none();
        let result = self.lifetimes.as_function_of_borrow(result);
        let result = quote!(<#result as __go::ResultFor<'static>>::Type);
        (self.exported && !descriptor_knows).then(|| quote!(__go::Probe::<#result>::RETURNS_SEND))
    }
}

/// What leaves out a method that is not exported, though it would not leave out one that is.
pub(super) fn unless_exported(signature: &Signature, receiver: Receiver) -> Option<Obstacle> {
    let what = match receiver {
        _ if signature.asyncness.is_some() => "an `async` method",
        Receiver::Arc { .. } => "a method that takes an `Arc<Self>`",
        _ => return None,
    };
    let reason = format!("{what} is reflected only if it is `pub` or marked `#[go(export)]`");
    Some(Obstacle::new(&signature.ident, reason))
}
