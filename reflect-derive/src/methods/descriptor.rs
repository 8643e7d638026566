//! Writing a method's `MethodDesc`, with the code that makes the compiler check it.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::{ReturnType, Type};

use super::classify;
use super::instance::Adapter;
use super::method::Method;
use super::signature::{Receiver, param_name, params, result_type};
use crate::flags::Flags;
use crate::text::PackedText;
use crate::tokens::{fresh_names, peel};

impl Method<'_> {
    /// The function pointer type by which signatures are compared.
    pub(super) fn identity(&self) -> TokenStream {
        let result = result_type(self.signature);
        self.lifetimes
            .identity(&self.params, &result, self.is_async())
    }

    /// An expression for the descriptor of the function at `path`. `identity` is
    /// [`identity`](Self::identity), or an alias of it.
    pub(super) fn descriptor(&self, path: &TokenStream, identity: &TokenStream) -> TokenStream {
        let prototype = classify::prototype(self);
        let lifetime_check = self.lifetime_check(path);
        let function = self.function(path);
        let id = self.checked_id(path, identity);
        let receiver = self.receiver_type();
        let text = self.text();
        let lending = self.lending_params();
        let mut flags = self.flags();
        flags.extend(self.send_flags(path));
        // The constructor refuses a variadic method whose last parameter is not a list. It also
        // coerces the function to a safe pointer, so that cannot be `unsafe`.
        let construct = quote_spanned! {self.variadic.span()=>
            __go::MethodDesc::new::<#receiver, _>(
                &__go_prototype, __go_function, #text, __go_id, #lending, #flags,
            )
        };
        quote! {{
            let __go_prototype = #prototype;
            #lifetime_check
            let __go_function = #function;
            let __go_id = #id;
            unsafe { #construct }
        }}
    }

    /// The parameters' names, and then the method's own name, tag and doc comment.
    fn text(&self) -> PackedText {
        let names: Vec<String> = params(self.signature).map(param_name).collect();
        let mut text = PackedText::default();
        text.push_short(&names.join(" "));
        text.push_metadata(&self.metadata);
        text
    }

    fn flags(&self) -> TokenStream {
        let mut flags = Flags::new("MethodFlags")
            .with("EXPORTED", self.exported)
            .with("HAS_RECEIVER", self.receiver != Receiver::None)
            .with("MUTABLE", self.receiver == Receiver::Mutable)
            .with("TAKES_ARC", matches!(self.receiver, Receiver::Arc { .. }))
            .with("VARIADIC", self.variadic.is_set())
            .with("OPTIONAL", self.optional)
            .with("ADAPTED", self.adapter.is_some())
            .with("STAND_IN", self.stands_in)
            .into_token_stream();
        if self.receiver == Receiver::Value {
            // Only the compiler knows whether the type is `Copy`, or the method consumes it.
            flags.extend(quote!(.with(__go::Probe::<Self>::BY_VALUE)));
        }
        flags
    }

    /// The type of the first argument of [`function`](Self::function): always a thin pointer.
    fn receiver_type(&self) -> TokenStream {
        match self.receiver {
            Receiver::None | Receiver::Other => quote!(&'static ()),
            Receiver::Value => quote!(__go::ErasedSelf<'static>),
            Receiver::Shared => quote!(&'static Self),
            Receiver::Mutable => quote!(&'static mut Self),
            Receiver::Arc { .. } => quote!(&'static __go::Arc<Self>),
        }
    }

    /// A call of the method at `path`. `receiver` is used only if it takes one.
    fn call(
        &self,
        path: &TokenStream,
        receiver: TokenStream,
        arguments: &[TokenStream],
    ) -> TokenStream {
        let receiver = self.signature.receiver().map(|_| receiver);
        if let Some(adapter) = self.adapter {
            return match self.is_async() {
                true => adapter.call_async(path, receiver, arguments),
                false => adapter.call(path, receiver, arguments),
            };
        }
        let inputs = receiver.iter().chain(arguments);
        quote!(#path(#(#inputs),*))
    }

    /// A call in a closure whose parameters are `__go_this` and `names`. `borrowed` makes a
    /// reference of `__go_this`.
    fn call_in_closure(
        &self,
        path: &TokenStream,
        borrowed: TokenStream,
        names: &[Ident],
    ) -> TokenStream {
        let receiver = match self.receiver {
            Receiver::Value => quote!(unsafe {
                __go::ErasedSelf::take::<Self>(__go_this, __go::Probe::<Self>::BY_VALUE)
            }),
            Receiver::Arc { is_borrowed: false } => quote!(::core::clone::Clone::clone(#borrowed)),
            _ => borrowed,
        };
        let arguments: Vec<_> = names.iter().map(ToTokens::to_token_stream).collect();
        self.erased(self.call(path, receiver, &arguments))
    }

    /// The method as a Rust function whose first argument is a pointer.
    fn function(&self, path: &TokenStream) -> TokenStream {
        let is_as_written = self.adapter.is_none() && !self.is_async();
        if is_as_written && self.receiver.is_borrow() && self.signature.abi.is_none() {
            return path.clone();
        }
        let receiver_type = self.receiver_type();
        let names = fresh_names(self.params.len());
        let call = self.call_in_closure(path, quote!(__go_this), &names);
        // The compiler cannot infer the parameters' types through an adapter.
        let types = self.params.iter().map(|ty| {
            let ty = self.lifetimes.as_function_of_borrow(ty);
            self.adapter
                .map(|_| quote!(: <#ty as __go::ResultFor<'static>>::Type))
        });
        quote!(|__go_this: #receiver_type, #(#names #types),*| #call)
    }

    /// The `TypeId` of the identity. It compiles only if the method can be called as that type, for
    /// every choice of its lifetimes.
    fn checked_id(&self, path: &TokenStream, identity: &TokenStream) -> TokenStream {
        // An instance satisfies no interface, and no interface's method has this id.
        if self.adapter.is_some() {
            return quote!(::core::any::TypeId::of::<()>());
        }
        // Nor does one that takes an `Arc` or has no receiver, so nothing calls it as its identity.
        if matches!(self.receiver, Receiver::None | Receiver::Arc { .. }) {
            return quote!(::core::any::TypeId::of::<#identity>());
        }
        let names = fresh_names(self.params.len());
        let borrowed = quote!(__go::ErasedSelf::pretend::<Self>(__go_this));
        let mut body = self.call_in_closure(path, borrowed, &names);
        if self.receiver == Receiver::Value {
            // An elided lifetime in the result is a parameter's here, and the receiver's in the
            // identity. gotype discards the id of such a method, so only the parameters are
            // checked.
            body = quote!({ let _ = #body; ::core::unreachable!() });
        }
        quote!(__go::signature_id::<#identity>(|__go_this, #(#names),*| #body))
    }

    /// Whether the result, if it borrows at all, may borrow from this parameter.
    fn may_lend(&self, param: &Type) -> bool {
        let result = result_type(self.signature);
        !self.receiver.is_borrow()
            || self.adapter.is_some_and(Adapter::captures_arguments)
            || self.lifetimes.may_lend(param, &result)
    }

    /// A bit for each parameter from which the result may borrow.
    fn lending_params(&self) -> u16 {
        let mut bits = 0;
        for (index, param) in self.params.iter().enumerate() {
            if self.may_lend(param) {
                bits |= 1 << index;
            }
        }
        bits
    }

    /// The receiver and the arguments of a call that never runs, as a call by name would give them.
    /// What the result may borrow lasts for `__go_long`, and all else for `__go_short`.
    pub(super) fn pretended_inputs(&self) -> (TokenStream, Vec<TokenStream>) {
        let receiver = match self.receiver {
            Receiver::Value => quote!(__go_long.make::<fn(&()) -> Self, _>()),
            Receiver::Arc { is_borrowed } => {
                let borrow = is_borrowed.then(|| quote!(&));
                quote!(__go_long.make::<fn(&()) -> #borrow __go::Arc<Self>, _>())
            }
            Receiver::Shared => quote!(__go_long.make::<fn(&()) -> &Self, _>()),
            _ => quote!(__go_long.make::<fn(&()) -> &mut Self, _>()),
        };
        let arguments = self.params.iter().map(|ty| {
            let lifetime = if self.may_lend(ty) {
                quote!(__go_long)
            } else {
                quote!(__go_short)
            };
            let ty = self.lifetimes.as_function_of_borrow(ty);
            quote!(#lifetime.make::<#ty, _>())
        });
        (receiver, arguments.collect())
    }

    /// Code that compiles only if no borrow need be `'static`, and the result outlives each
    /// parameter from which it is not said to borrow.
    fn lifetime_check(&self, path: &TokenStream) -> TokenStream {
        let (receiver, arguments) = self.pretended_inputs();
        let mut body = self.awaited(self.call(path, receiver, &arguments));
        // `()` and `!` borrow nothing, and Clippy warns of an argument of either type.
        if let ReturnType::Type(_, ty) = &self.signature.output
            && !matches!(peel(ty), Type::Never(_))
        {
            let result = self.lifetimes.as_function_of_borrow(ty);
            body = quote!(__go_long.keep::<#result, _>(#body));
        }
        quote! {
            let _ = |__go_long: __go::LifetimeCheck<'_>, __go_short: __go::LifetimeCheck<'_>| #body;
        }
    }
}
