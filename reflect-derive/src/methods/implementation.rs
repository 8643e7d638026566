//! `#[go_methods]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::visit::Visit;
use syn::{GenericParam, Generics, ImplItem, ImplItemFn, Item, ItemImpl, Type, parse_quote};

use super::block::{block, strip_method};
use super::method::{Method, obstacles, type_predicates};
use crate::attributes::{self, Options};
use crate::errors::Errors;
use crate::needs::Needs;
use crate::tokens::{find_word, free_lifetime, generated_at, peel};

pub(crate) fn expand(arguments: TokenStream, item: Item) -> TokenStream {
    let mut errors = Errors::default();
    let Item::Impl(mut item) = item else {
        errors.at_keyword(
            &item,
            "`#[go_methods]` goes on an `impl` block; for a trait, use `#[go_interface]`",
        );
        return quote!(#item #errors);
    };
    check_header(&item, &mut errors);
    // After any other mistake the block is still written, so that uses of the type give no more errors.
    let describable = errors.is_empty();
    let options = Options::parse(arguments, &item.attrs, &attributes::BLOCK, &mut errors);
    let methods = functions(&item)
        .filter_map(|function| parse_method(&item, function, &options, &mut errors));
    let methods: Vec<_> = methods.collect();
    let allowed = item
        .attrs
        .iter()
        .chain(functions(&item).flat_map(|function| &function.attrs));
    let code = describable.then(|| options.enclose(allowed, &emit(&item, &methods)));
    strip(&mut item, &mut errors);
    quote!(#item #errors #code)
}

fn functions(item: &ItemImpl) -> impl Iterator<Item = &ImplItemFn> {
    item.items.iter().filter_map(|member| {
        if let ImplItem::Fn(function) = member {
            Some(function)
        } else {
            None
        }
    })
}

fn strip(item: &mut ItemImpl, errors: &mut Errors) {
    attributes::strip(&mut item.attrs);
    for member in &mut item.items {
        match member {
            ImplItem::Fn(function) => strip_method(&mut function.attrs, &mut function.sig, errors),
            ImplItem::Const(syn::ImplItemConst { attrs, .. })
            | ImplItem::Type(syn::ImplItemType { attrs, .. })
            | ImplItem::Macro(syn::ImplItemMacro { attrs, .. }) => {
                for misplaced in attributes::strip(attrs) {
                    errors.on(
                        misplaced,
                        "only methods that are written out in the block are reflected; remove this",
                    );
                }
            }
            _ => {}
        }
    }
}

fn check_header(item: &ItemImpl, errors: &mut Errors) {
    let of_trait = item.trait_.as_ref().map(|(_, path, _)| path);
    if !matches!(peel(&item.self_ty), Type::Path(_) | Type::Macro(_)) {
        let message = "only a type with `#[derive(GoType)]` has a method table; write this block for the type itself";
        return errors.on(&item.self_ty, message);
    }
    // A lifetime in the header would hide from the signatures, as in `Self::Output`, and be taken for `'static`.
    let lifetime = item
        .generics
        .lifetimes()
        .next()
        .map(ToTokens::to_token_stream);
    let in_trait = || free_lifetime(&of_trait.map(|path| -> Type { parse_quote!(#path) })?);
    if let Some(lifetime) = lifetime
        .or_else(|| free_lifetime(&item.self_ty))
        .or_else(in_trait)
    {
        let message = "reflected types are `'static`, so the header of this block takes no lifetime; declare it on each \
                       method, or remove `#[go_methods]`";
        errors.on(lifetime, message);
    }
    for param in &item.generics.params {
        if let GenericParam::Type(syn::TypeParam { ident, .. })
        | GenericParam::Const(syn::ConstParam { ident, .. }) = param
            && find_word(&item.self_ty, ident).is_none()
        {
            let why = "is not a parameter of the type, so these methods are generic; remove `#[go_methods]`";
            errors.on(ident, format!("`{ident}` {why}"));
        }
    }
}

/// The method, unless it is skipped or cannot be reflected, which is an error only if it is exported.
fn parse_method<'a>(
    item: &ItemImpl,
    function: &'a ImplItemFn,
    of_block: &Options,
    errors: &mut Errors,
) -> Option<Method<'a>> {
    let options = Options::parse(
        TokenStream::new(),
        &function.attrs,
        &attributes::METHOD,
        errors,
    );
    if options.is_skipped("method", errors) || options.has_unknown() {
        return None;
    }
    let exported = of_block.has("export")
        || options.has("export")
        || matches!(function.vis, syn::Visibility::Public(_));
    let obstacles = obstacles(&function.sig, &function.attrs);
    for (tokens, why) in obstacles.iter().filter(|_| exported) {
        errors.on(tokens, format!("{why}; mark the method `#[go(skip)]`"));
    }
    // Only an exported method may narrow the instances of a generic type that are reflected.
    let narrows = !exported
        && !item.generics.params.is_empty()
        && type_predicates(&function.sig).next().is_some();
    let method = (obstacles.is_empty() && !narrows)
        .then(|| Method::new(&function.sig, &function.attrs, options, errors))?;
    Some(Method { exported, ..method })
}

/// A generic block's generics, with what its exported methods need in order to be called and described in full.
fn bounded(item: &ItemImpl, methods: &[Method<'_>]) -> Generics {
    let mut needs = Needs::new(&item.self_ty, &item.generics);
    needs
        .associated
        .extend(item.items.iter().filter_map(|member| match member {
            ImplItem::Type(associated) => Some((&associated.ident, &associated.ty)),
            _ => None,
        }));
    let mut generics = item.generics.clone();
    let predicates = &mut generics.make_where_clause().predicates;
    for method in methods.iter().filter(|method| method.exported) {
        predicates.extend(type_predicates(method.signature).cloned());
        method
            .params
            .iter()
            .for_each(|param| needs.visit_type(param));
        needs.visit_return_type(&method.signature.output);
    }
    predicates.extend(needs.predicates);
    for param in item.generics.type_params().map(|param| &param.ident) {
        predicates.push(parse_quote!(#param: 'static));
    }
    predicates.push(parse_quote!(Self: ::core::marker::Sized));
    generics
}

fn emit(item: &ItemImpl, methods: &[Method<'_>]) -> TokenStream {
    let (owner, span) = (item.self_ty.to_token_stream(), generated_at(&item.self_ty));
    let of_trait = item
        .trait_
        .as_ref()
        .map(|(_, path, _)| path.to_token_stream());
    let generic = !item.generics.params.is_empty();
    let generics = if generic {
        bounded(item, methods)
    } else {
        item.generics.clone()
    };
    let (params, arguments, bounds) = generics.split_for_impl();
    if generic {
        // The bound lets signatures mention `Self`. On the impl of `Methods` it would be a cycle.
        let mut described = generics.clone();
        described
            .make_where_clause()
            .predicates
            .push(parse_quote!(Self: __gotype::GoType));
        let block = block(&owner, &described, of_trait.as_ref(), methods);
        return quote_spanned! {span=>
            #block
            #[automatically_derived]
            impl #params __go::Methods for #owner #bounds {
                fn block() -> &'static __go::Block where Self: __gotype::GoType {
                    <Self as __GoBlock #arguments>::__GO_BLOCK
                }
            }
        };
    }
    let block = block(&owner, &generics, of_trait.as_ref(), methods);
    // Only the crate that defines a type may write an inherent impl for it, or add to its methods.
    let local = of_trait
        .is_some()
        .then(|| quote_spanned!(span=> impl #owner {}));
    let derived =
        quote_spanned!(span=> const _: &__go::Desc = <#owner as __gotype::Described>::__DESC;);
    quote! {
        #block #local #derived
        __gotype::__submit!(__go::Registration::Methods(<#owner as __GoBlock>::__GO_BLOCK));
    }
}
