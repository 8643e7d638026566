//! Writing a block's groups, and the code that finds those which apply.
//!
//! Each group is an impl of `Methods` for the type. So is each *entrance*, which finds every group
//! that the compiler can prove from the entrance's own bounds. gotype's side of this is in its module
//! `generated::blocks`.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::{Generics, WherePredicate, parse_quote};

use super::{Group, Groups};
use crate::methods::block::{Block, with_bounds};
use crate::methods::header::trait_path;
use crate::methods::method::{Method, Unreflected};
use crate::tokens::{generated_at, has_word, last_segment, spelling, type_arguments};

fn group_name(number: usize) -> TokenStream {
    quote!(__go::Group<#number>)
}

impl Groups<'_> {
    pub(in crate::methods) fn emit(&self) -> TokenStream {
        if self.is_generic() {
            self.emit_generic()
        } else {
            self.emit_registered()
        }
    }

    /// A block for one type, which is found at link time.
    fn emit_registered(&self) -> TokenStream {
        let owner = &self.item.self_ty;
        let span = generated_at(owner);
        // Only the crate that defines a type may add to its methods. An inherent impl, even an
        // empty one, compiles only there.
        let is_trait_impl = self.item.trait_.is_some();
        let mut items = TokenStream::new();
        // An instance such as `Reader<File>` may be no `GoType` although its type is derived.
        let is_instance = last_segment(owner).is_some_and(|last| !type_arguments(last).is_empty());
        if self.is_strict || !is_instance {
            items.extend(quote_spanned! {span=>
                const _: &__go::Desc = <#owner as __gotype::Described>::__DESC;
            });
        }
        items.extend(is_trait_impl.then(|| quote_spanned!(span=> impl #owner {})));

        if self.conditional.is_empty() && self.alternatives.is_empty() {
            items.extend(self.block(
                &self.item.generics,
                &[],
                &self.unconditional,
                &self.unreflected,
            ));
            items.extend(quote! {
                __gotype::__submit!(__go::Registration::Methods(<#owner as __GoBlock>::__GO_BLOCK));
            });
            return items;
        }
        items.extend(self.groups());
        items.extend(self.entrance(&quote!(__go::Plain), &[]));
        items.extend(quote! {
            __gotype::__submit!(__go::Registration::Search(
                ::core::any::TypeId::of::<#owner>(),
                |__go_found| {
                    let __go_gate = __go::Gate::<#owner, __GoKey, __go::Plain>::SEARCH;
                    __go::search_all(__go_found, &[__go_gate])
                },
            ));
        });
        items
    }

    /// A generic block, whose entrances the type's descriptor finds.
    fn emit_generic(&self) -> TokenStream {
        let (owner, part) = (&self.item.self_ty, self.part);
        let generics = self.generics();
        let (params, _, bounds) = generics.split_for_impl();
        let mut items = quote_spanned! {generated_at(owner)=>
            #[automatically_derived]
            impl #params __go::GiveEachGenericGoMethodsBlockItsOwnPart<#part> for #owner #bounds {
                type Key = __GoKey;
            }
        };
        items.extend(self.groups());
        items.extend(self.entrance(&quote!(__go::Plain), &[]));
        let reflected = self.bounds_on_params();
        items.extend(self.entrance(&quote!(__go::Reflected), &reflected));
        let cloneable = self.clone_bounds();
        if !cloneable.is_empty() {
            let bounds = [reflected, cloneable].concat();
            items.extend(self.entrance(&quote!(__go::Cloneable), &bounds));
        }
        let complete = [&self.written[..], &self.inferred].concat();
        items.extend(self.entrance(&quote!(__go::Complete), &complete));
        items
    }

    /// A `T: Clone` for each parameter that some bound names together with that trait.
    fn clone_bounds(&self) -> Vec<WherePredicate> {
        let mut naming = self.all_bounds();
        naming.retain(|bound| has_word(bound, "Clone"));
        let is_named = |name: &&Ident| {
            let mut naming = naming.iter();
            naming.any(|bound| has_word(bound, name) || has_word(bound, "Self"))
        };
        let params = self.item.generics.type_params().map(|param| &param.ident);
        let params = params.filter(is_named);
        params
            .map(|name| parse_quote!(#name: ::core::clone::Clone))
            .collect()
    }

    /// The bounds of the block and of its groups, one by one.
    fn all_bounds(&self) -> Vec<TokenStream> {
        let generics = &self.item.generics;
        let of_block = generics.where_clause.iter().flat_map(|it| &it.predicates);
        let groups = self
            .conditional
            .iter()
            .chain(self.alternatives.iter().flatten());
        let predicates = of_block.chain(groups.flat_map(|group| &group.bounds));
        let inline = generics.type_params().map(ToTokens::to_token_stream);
        inline
            .chain(predicates.map(ToTokens::to_token_stream))
            .collect()
    }

    /// Each `T: GoType` that some signature needs.
    fn bounds_on_params(&self) -> Vec<WherePredicate> {
        let params = self.item.generics.type_params().map(|param| &param.ident);
        let bounds = params.map(|name| parse_quote!(#name: __gotype::GoType));
        let is_needed = |bound: &WherePredicate| {
            self.inferred
                .iter()
                .any(|it| spelling(it) == spelling(bound))
        };
        bounds.filter(is_needed).collect()
    }

    /// The block's generics, with what every group needs.
    fn generics(&self) -> Generics {
        let generics = &self.item.generics;
        let params = generics.type_params().map(|param| &param.ident);
        let mut bounds: Vec<WherePredicate> =
            params.map(|name| parse_quote!(#name: 'static)).collect();
        if self.is_generic() {
            bounds.push(parse_quote!(Self: ::core::marker::Sized));
        }
        with_bounds(generics, &bounds)
    }

    fn named_conditional(&self) -> impl Iterator<Item = (TokenStream, &Group<'_>)> {
        (1..).map(group_name).zip(&self.conditional)
    }

    fn named_alternatives(&self) -> Vec<Vec<(TokenStream, &Group<'_>)>> {
        let mut names = (0usize..).map(|number| quote!(__go::Alternative<#number>));
        let lists = self.alternatives.iter();
        lists
            .map(|groups| names.by_ref().zip(groups).collect())
            .collect()
    }

    /// The block's key, and its groups.
    fn groups(&self) -> TokenStream {
        let mut items = quote! {
            use __go::Shut as _;
            pub struct __GoKey;
        };
        items.extend(self.group(&group_name(0), &[], &self.unconditional, &self.unreflected));
        let alternatives = self.named_alternatives().into_iter().flatten();
        for (name, group) in self.named_conditional().chain(alternatives) {
            items.extend(self.group(&name, &group.bounds, &group.methods, &[]));
        }
        items
    }

    fn group(
        &self,
        name: &TokenStream,
        bounds: &[WherePredicate],
        methods: &[Method<'_>],
        unreflected: &[Unreflected],
    ) -> TokenStream {
        // This bound lets signatures mention `Self`. On the impl of `Methods` it would be a cycle.
        let is_go_type = self
            .is_generic()
            .then(|| parse_quote!(Self: __gotype::GoType));
        let generics = with_bounds(&self.generics(), is_go_type.as_slice());
        let block = self.block(&generics, bounds, methods, unreflected);
        let (_, arguments, _) = generics.split_for_impl();
        let found = quote!(<Self as __GoBlock #arguments>::__GO_BLOCK);
        let body = quote!(__go::add_group::<__GoKey, #name>(__go_found, #found););
        let implementation = self.implementation(name, bounds, &body);
        quote!(const _: () = { #block #implementation };)
    }

    fn entrance(&self, name: &TokenStream, bounds: &[WherePredicate]) -> TokenStream {
        let gate = |name: &TokenStream| quote!(__go::Gate::<Self, __GoKey, #name>::SEARCH);
        let groups = (0..=self.conditional.len()).map(|number| gate(&group_name(number)));
        let mut body = quote!(__go::search_all(__go_found, &[#(#groups),*]););
        for alternatives in self.named_alternatives() {
            let each = alternatives.iter().map(|(name, _)| gate(name));
            body.extend(quote!(__go::search_first(__go_found, &[#(#each),*]);));
        }
        self.implementation(name, bounds, &body)
    }

    fn implementation(
        &self,
        name: &TokenStream,
        bounds: &[WherePredicate],
        body: &TokenStream,
    ) -> TokenStream {
        let owner = &self.item.self_ty;
        let generics = with_bounds(&self.generics(), bounds);
        let (params, _, bounds) = generics.split_for_impl();
        let is_go_type = self
            .is_generic()
            .then(|| quote!(where Self: __gotype::GoType));
        quote_spanned! {generated_at(owner)=>
            #[automatically_derived]
            impl #params __go::Methods<__GoKey, #name> for #owner #bounds {
                fn find(__go_found: &mut __go::FoundBlocks) #is_go_type { #body }
            }
        }
    }

    fn block(
        &self,
        generics: &Generics,
        conditions: &[WherePredicate],
        methods: &[Method<'_>],
        unreflected: &[Unreflected],
    ) -> TokenStream {
        let block = Block {
            owner: self.item.self_ty.to_token_stream(),
            generics,
            conditions,
            of_trait: trait_path(self.item),
            methods: methods
                .iter()
                .map(|method| (method, method.identity()))
                .collect(),
            unreflected,
        };
        block.emit()
    }
}
