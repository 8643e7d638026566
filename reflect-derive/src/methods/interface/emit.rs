//! Writing an interface's descriptor and its methods.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::{Attribute, Generics, Path, TraitItem, TypeParamBound, parse_quote};

use super::{Interface, forward, futures, identity_alias, proxy};
use crate::attributes;
use crate::derive::empty_record;
use crate::methods::block::Block;
use crate::methods::signature::type_predicates;
use crate::scope::enclose;
use crate::tokens::generated_at;

impl Interface<'_> {
    pub(super) fn emit(&self, has_proxy: bool) -> TokenStream {
        let mut items = self.identity_aliases();
        items.extend(self.method_tree());
        items.extend(futures::iface_answers(self));
        items.extend(self.descriptor());
        items.extend(self.coercions());
        items.extend(forward::implementation(self));
        if has_proxy {
            items.extend(proxy::emit(self));
        }
        if !self.options.no_register.is_set() {
            items.extend(quote!(__gotype::__submit!(__go::Registration::Type(&__GO_DESC));));
        }
        let attributes = self.attributes().into_iter();
        enclose(&self.options.crate_path, attributes, &items)
    }

    /// The attributes of the trait, of its methods and of their parameters.
    fn attributes(&self) -> Vec<&Attribute> {
        let mut all: Vec<&Attribute> = self.item.attrs.iter().collect();
        for member in &self.item.items {
            if let TraitItem::Fn(function) = member {
                all.extend(&function.attrs);
                all.extend(function.sig.inputs.iter().flat_map(attributes::of_input));
            }
        }
        all
    }

    /// Every supertrait. The compiler tells which of them are interfaces.
    pub(super) fn supertraits(&self) -> Vec<&Path> {
        let bounds = self.item.supertraits.iter();
        let paths = bounds.filter_map(|bound| match bound {
            TypeParamBound::Trait(bound) => Some(&bound.path),
            _ => None,
        });
        paths.collect()
    }

    /// Whether a default body may be told that `Self` is `'static`. Any `where` clause counts,
    /// because a macro in it can stand for `Self`.
    fn may_bound_lifetime(&self) -> bool {
        let mut optional = self.methods.iter().filter(|method| method.optional);
        self.supertraits().len() < self.item.supertraits.len()
            || optional.any(|method| type_predicates(method.signature).next().is_some())
    }

    /// An alias for the identity of each method. They are outside any impl, so a `Self` that a
    /// macro hides in a signature does not compile.
    fn identity_aliases(&self) -> TokenStream {
        let aliases = (0..self.methods.len()).map(identity_alias);
        let identities = self.methods.iter().map(|method| method.identity());
        quote!(#(type #aliases = #identities;)*)
    }

    /// The methods of the trait and of its supertraits, for any type that implements it. An `Iface`
    /// is called by name through these, so each method runs with the `Self` that it really has.
    fn method_tree(&self) -> TokenStream {
        let name = &self.item.ident;
        let generics: Generics = parse_quote!(<__GoT: #name + 'static>);
        let methods = self.methods.iter().enumerate();
        let block = Block {
            owner: quote!(__GoT),
            generics: &generics,
            conditions: &[],
            of_trait: Some(&name.clone().into()),
            methods: methods
                .map(|(slot, method)| (method, identity_alias(slot).into_token_stream()))
                .collect(),
            unreflected: &self.unreflected,
        };
        let block = block.emit();
        let supertraits = self.supertraits();
        quote! {
            #block
            #[automatically_derived]
            unsafe impl #generics __go::ImplementedBy<__GoT> for dyn #name {
                const METHODS: &'static __go::MethodTree = &__go::MethodTree {
                    interface: ::core::any::TypeId::of::<Self>(),
                    block: || <__GoT as __GoBlock<__GoT>>::__GO_BLOCK,
                    supertraits: &[
                        #(__go::Probe::<__go::Supertrait<dyn #supertraits, __GoT>>::METHODS),*
                    ],
                };
            }
        }
    }

    /// The impls by which an `Iface` is passed to a parameter of type `&dyn Trait`.
    fn coercions(&self) -> Option<TokenStream> {
        let name = &self.item.ident;
        let supertraits = self.supertraits();
        if supertraits.len() < self.item.supertraits.len() {
            return None;
        }
        let coercions = [quote!(&'__go), quote!(&'__go mut)].map(|reference| {
            quote! {
                #[automatically_derived]
                impl<'__go, '__go_any> __go::Coerce<#reference (dyn #name + '__go)>
                    for #reference __gotype::Iface<'__go_any, dyn #name>
                where
                    for<'__go_all> dyn #name: __go::ForAnyLifetime,
                    for<'__go_all> __gotype::Iface<'__go_all, dyn #name>: #name,
                {
                    fn coerce(self) -> #reference (dyn #name + '__go) {
                        self
                    }
                }
            }
        });
        Some(quote! {
            #[automatically_derived]
            impl __go::ForAnyLifetime for dyn #name
            where
                #(for<'__go_all> dyn #supertraits: __go::ForAnyLifetime,)*
            {
            }
            #(#coercions)*
        })
    }

    /// The `static` descriptor, and the impls that make `dyn Trait` an interface.
    fn descriptor(&self) -> TokenStream {
        let name = &self.item.ident;
        let iface = quote!(__gotype::Iface<'static, dyn #name>);
        let supertraits = self.supertraits();
        let has_lifetime_bound = self.may_bound_lifetime();
        let record = empty_record(&self.metadata);

        // `Iface` lacks the trait if it lacks a supertrait. A bound under `for` is checked only
        // where its impl is used, so that mistake gives one error. The error names this helper
        // trait, which is the advice: `#[diagnostic]` is missing under `#![no_implicit_prelude]`.
        let helper = quote!(MarkEachSupertraitWithGoInterface);
        let bound = (!supertraits.is_empty()).then(|| quote!(where for<'__go_any> #iface: #name));
        let own = quote_spanned!(generated_at(name)=> <dyn #name as #helper>::__GO_OWN);
        let boxed = quote_spanned!(generated_at(name)=> <dyn #name as #helper>::__go_boxed);
        quote! {
            trait #helper {
                const __GO_OWN: &'static __go::InterfaceOps;
                fn __go_boxed(__go_value: __gotype::Any<'static>) -> __go::Box<Self>;
            }
            impl #helper for dyn #name #bound {
                const __GO_OWN: &'static __go::InterfaceOps = &unsafe {
                    __go::InterfaceOps::new(
                        <Self as __go::ImplementedBy<#iface>>::METHODS,
                        &[#(|| __go::Probe::<__gotype::Iface<'static, dyn #supertraits>>::DESC),*],
                        __go::Probe::<Self>::SEND.with(__go::Probe::<Self>::SYNC),
                        #has_lifetime_bound,
                    )
                };
                #[inline]
                fn __go_boxed(__go_value: __gotype::Any<'static>) -> __go::Box<Self> {
                    __go::Box::new(__go::reassert::<Self>(__go_value))
                }
            }
            static __GO_DESC: __go::Desc =
                unsafe { __go::Desc::interface::<dyn #name>(#record, #own) };
            #[automatically_derived]
            unsafe impl __gotype::Described for dyn #name {
                const __DESC: &'static __go::Desc = &__GO_DESC;
            }
            #[automatically_derived]
            unsafe impl __gotype::Interface for dyn #name {
                const __BOXED: fn(__gotype::Any<'static>) -> __go::Box<Self> = #boxed;
            }
            #[automatically_derived]
            impl __go::DynInterface for dyn #name + '_ {}
        }
    }
}
