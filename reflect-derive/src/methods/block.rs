//! Writing a `Block`: the methods of one `impl` block or one interface.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, FnArg, Generics, Path, Signature, WherePredicate};

use super::method::{Method, Unreflected};
use crate::attributes::{self, Options, ParamOptions};
use crate::crate_digest::crate_digest;
use crate::errors::Errors;
use crate::flags::Flags;
use crate::tokens::plain_name;

pub(super) struct Block<'a> {
    /// The type of the receivers.
    pub(super) owner: TokenStream,
    pub(super) generics: &'a Generics,
    /// The bounds under which the methods exist, beyond those of `generics`.
    pub(super) conditions: &'a [WherePredicate],
    /// The trait to which the methods belong, unless they are inherent.
    pub(super) of_trait: Option<&'a Path>,
    /// Each method, with the tokens that name its identity.
    pub(super) methods: Vec<(&'a Method<'a>, TokenStream)>,
    pub(super) unreflected: &'a [Unreflected],
}

impl Block<'_> {
    /// Items that give the owner the constant `__GoBlock::__GO_BLOCK`.
    ///
    /// It is in an impl so that `Self` keeps its meaning, and its trait extends the user's so that
    /// `Self::Item` does.
    pub(super) fn emit(&self) -> TokenStream {
        let owner = &self.owner;
        // A block for `Drop` has no methods, and a bound on that trait would raise a lint.
        let supertrait = self.of_trait.filter(|_| !self.methods.is_empty());
        let (params, arguments, bounds) = self.generics.split_for_impl();
        let conditional = with_bounds(self.generics, self.conditions).where_clause;
        let descriptors = self
            .methods
            .iter()
            .map(|(method, identity)| method.descriptor(&self.path_of(method), identity));
        let unreflected = self.unreflected.iter().map(unreflected_entry);
        let digest = crate_digest();
        let trait_name = self.trait_name();
        quote! {
            use __go::classifiers::*;
            trait __GoBlock #params: ::core::marker::Sized + #supertrait #bounds {
                const __GO_BLOCK: &'static __go::Block;
            }
            #[automatically_derived]
            impl #params __GoBlock #arguments for #owner #conditional {
                const __GO_BLOCK: &'static __go::Block = &{
                    let __go_methods = &const { [#(#descriptors),*] };
                    let __go_unreflected = &const { [#(#unreflected),*] };
                    unsafe {
                        __go::Block::new::<Self>(
                            ::core::module_path!(),
                            #digest,
                            #trait_name,
                            __go_methods,
                            __go_unreflected,
                        )
                    }
                };
            }
        }
    }

    fn path_of(&self, method: &Method<'_>) -> TokenStream {
        let name = &method.signature.ident;
        match self.of_trait {
            Some(of_trait) => quote!(<Self as #of_trait>::#name),
            None => quote!(Self::#name),
        }
    }

    fn trait_name(&self) -> TokenStream {
        match self.of_trait.and_then(|path| path.segments.last()) {
            Some(last) => {
                let name = plain_name(&last.ident);
                quote!(::core::option::Option::Some(#name))
            }
            None => quote!(::core::option::Option::None),
        }
    }
}

/// The generics, with further bounds.
pub(super) fn with_bounds(generics: &Generics, bounds: &[WherePredicate]) -> Generics {
    let mut generics = generics.clone();
    let predicates = &mut generics.make_where_clause().predicates;
    predicates.extend(bounds.iter().cloned());
    generics
}

fn unreflected_entry(method: &Unreflected) -> TokenStream {
    let Unreflected {
        name, reason, fix, ..
    } = method;
    let flags = Flags::new("MethodFlags")
        .with("EXPORTED", method.exported)
        .with("HAS_RECEIVER", method.has_receiver);
    quote!(__go::Unreflected { name: #name, reason: #reason, fix: #fix, flags: #flags })
}

/// Removes each `#[go(...)]` from a method. Those of its parameters are checked here, since a method
/// that is left out has no model.
pub(super) fn strip_method(
    attributes: &mut Vec<Attribute>,
    signature: &mut Signature,
    errors: &mut Errors,
) {
    attributes::strip(attributes);
    for input in &mut signature.inputs {
        let stripped = attributes::strip(attributes::of_input_mut(input));
        if let FnArg::Typed(_) = input {
            ParamOptions::parse(&stripped, errors);
        } else if let Some(misplaced) = stripped.first() {
            let message = "`self` takes no `#[go(...)]`; put it on the method";
            errors.on(misplaced, message);
        }
    }
}
