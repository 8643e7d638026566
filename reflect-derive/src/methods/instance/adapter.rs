//! Writing the call of a method from the arguments of one of its instances.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::GenericArgument;

use crate::tokens::fresh_names;

/// What is done to an argument before the method gets it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Argument {
    AsItIs,
    /// A list becomes an iterator.
    IntoIterator,
    /// A reference becomes a reference to a trait object.
    Coerce,
    /// An `Iface` is lent as a trait object.
    Lend {
        mutable: bool,
    },
    /// A reference to a box becomes a reference to its content.
    Unbox {
        mutable: bool,
    },
}

/// What is done to the method's result.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Output {
    AsItIs,
    /// It is boxed as a `dyn Iterator`.
    Iterator,
    /// It is printed.
    Text,
}

#[derive(Clone)]
pub(in crate::methods) struct Adapter {
    /// One for each type and const parameter that has a name.
    pub(super) generic_arguments: Vec<GenericArgument>,
    pub(super) boxes_receiver: bool,
    pub(super) arguments: Vec<Argument>,
    pub(super) output: Output,
}

impl Adapter {
    /// One that changes nothing.
    pub(super) fn new(param_count: usize) -> Self {
        Self {
            generic_arguments: Vec::new(),
            boxes_receiver: false,
            arguments: vec![Argument::AsItIs; param_count],
            output: Output::AsItIs,
        }
    }

    /// Whether the result may hold a borrow of any argument, whatever its type says.
    pub(in crate::methods) fn captures_arguments(&self) -> bool {
        self.output == Output::Iterator
    }

    /// The call of the method at `path`.
    pub(in crate::methods) fn call(
        &self,
        path: &TokenStream,
        receiver: Option<TokenStream>,
        arguments: &[TokenStream],
    ) -> TokenStream {
        self.output.apply(self.bare_call(path, receiver, arguments))
    }

    /// The same for an async method. The conversions are part of the future, which so owns whatever
    /// they lend.
    pub(in crate::methods) fn call_async(
        &self,
        path: &TokenStream,
        receiver: Option<TokenStream>,
        arguments: &[TokenStream],
    ) -> TokenStream {
        let this = receiver.is_some().then(|| quote!(__go_this));
        let names = fresh_names(arguments.len());
        let names: Vec<_> = names.iter().map(ToTokens::to_token_stream).collect();
        let call = self.bare_call(path, this.clone(), &names);
        let output = self.output.apply(quote!(#call.await));
        let variables = this.iter().chain(&names);
        let values = receiver.iter().chain(arguments);
        quote! {{
            #(let #variables = #values;)*
            async move { #output }
        }}
    }

    /// The call, with its result as it is.
    pub(in crate::methods) fn bare_call(
        &self,
        path: &TokenStream,
        mut receiver: Option<TokenStream>,
        arguments: &[TokenStream],
    ) -> TokenStream {
        if self.boxes_receiver {
            receiver = Some(quote!(__go::guessed::Box::new(#receiver)));
        }
        let converted = self.arguments.iter().zip(arguments);
        let converted = converted.map(|(conversion, argument)| conversion.apply(argument));
        let inputs = receiver.into_iter().chain(converted);
        let generics = &self.generic_arguments;
        quote!(#path::<#(#generics),*>(#(#inputs),*))
    }
}

impl Output {
    fn apply(self, call: TokenStream) -> TokenStream {
        match self {
            Self::AsItIs => call,
            Self::Iterator => quote!(__go::guessed::boxed_iterator(#call)),
            Self::Text => quote!(__go::guessed::ToString::to_string(&#call)),
        }
    }
}

impl Argument {
    fn apply(self, argument: &TokenStream) -> TokenStream {
        let borrow = |mutable| if mutable { quote!(&mut) } else { quote!(&) };
        match self {
            Self::AsItIs => argument.clone(),
            Self::IntoIterator => quote!(::core::iter::IntoIterator::into_iter(#argument)),
            Self::Coerce => quote!(__go::Coerce::coerce(#argument)),
            Self::Lend { mutable } => {
                let borrow = borrow(mutable);
                quote!(__go::Coerce::coerce(#borrow ::core::convert::identity(#argument)))
            }
            Self::Unbox { mutable } => {
                let borrow = borrow(mutable);
                quote!(#borrow **#argument)
            }
        }
    }
}
