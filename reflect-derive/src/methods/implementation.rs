//! `#[go_methods]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{GenericParam, Generics, ImplItem, ImplItemFn, Item, ItemImpl, parse_quote};

use super::block::{block, conditional};
use super::method::{Method, obstacles};
use crate::attributes::{self, Options};
use crate::errors::Errors;
use crate::tokens::{find_word, names_type};

pub(crate) fn expand(arguments: TokenStream, item: Item) -> TokenStream {
    let mut errors = Errors::default();
    let Item::Impl(mut item) = item else {
        errors.on(
            item.to_token_stream().into_iter().next(),
            "`#[go_methods]` goes on an `impl` block; for a trait, use `#[go_interface]`",
        );
        return quote!(#item #errors);
    };
    let options = Options::parse(arguments, &item.attrs, &attributes::BLOCK, &mut errors);
    check_generics(&item, &mut errors);

    let (mut methods, mut method_errors) = (Vec::new(), Vec::new());
    for function in
        item.items.iter().filter_map(|item| if let ImplItem::Fn(function) = item { Some(function) } else { None })
    {
        let mut own = Errors::default();
        methods.extend(parse_method(function, options.has("export"), &mut own));
        method_errors.push(conditional(&own, &function.attrs));
    }
    let code = errors.is_empty().then(|| options.enclose(&emit(&item, &methods)));

    attributes::strip(&mut item.attrs);
    for item in &mut item.items {
        if let ImplItem::Fn(function) = item {
            attributes::strip(&mut function.attrs);
        }
    }
    quote!(#item #errors #(#method_errors)* #code)
}

fn check_generics(item: &ItemImpl, errors: &mut Errors) {
    for param in &item.generics.params {
        match param {
            GenericParam::Lifetime(param) => {
                errors.on(
                    param,
                    "reflected types are `'static`, so this block takes no lifetime; declare it on each method",
                );
            }
            GenericParam::Type(syn::TypeParam { ident, .. }) | GenericParam::Const(syn::ConstParam { ident, .. }) => {
                if find_word(&item.self_ty, ident).is_none() {
                    errors.on(ident, format!("`{ident}` is not a parameter of the type, so these methods are generic; remove `#[go_methods]`"));
                }
            }
        }
    }
}

/// The method, unless it is skipped or cannot be reflected, which is an error only if it is exported.
fn parse_method<'a>(function: &'a ImplItemFn, export_all: bool, errors: &mut Errors) -> Option<Method<'a>> {
    let options = Options::parse(TokenStream::new(), &function.attrs, &attributes::METHOD, errors);
    if options.has("skip") {
        for key in options.keys().iter().filter(|key| *key != "skip") {
            errors
                .on(key, format!("a skipped method is not reflected, so `{key}` has no effect; remove one of the two"));
        }
        return None;
    }
    let exported = export_all || options.has("export") || matches!(function.vis, syn::Visibility::Public(_));
    let obstacles = obstacles(&function.sig, &function.attrs);
    for (tokens, why) in obstacles.iter().filter(|_| exported) {
        errors.on(tokens, format!("{why}; mark the method `#[go(skip)]`"));
    }
    let mut method = obstacles.is_empty().then(|| Method::new(&function.sig, &function.attrs, options, errors))?;
    method.exported = exported;
    Some(method)
}

/// The block's generics, with what its exported signatures need in order to be described in full.
fn bounded(item: &ItemImpl, methods: &[Method<'_>]) -> Generics {
    let exported = methods.iter().filter(|method| method.exported).map(|method| method.signature);
    let types: TokenStream = exported
        .map(|signature| {
            let (params, result) =
                (signature.inputs.iter().skip(usize::from(signature.receiver().is_some())), &signature.output);
            quote!(#(#params,)* #result;)
        })
        .collect();
    let mut generics = item.generics.clone();
    for param in item.generics.type_params().map(|param| &param.ident) {
        let predicates = &mut generics.make_where_clause().predicates;
        predicates.push(parse_quote!(#param: 'static));
        if names_type(&types, param) {
            predicates.push(parse_quote!(#param: __gotype::GoType));
        }
    }
    generics
}

fn emit(item: &ItemImpl, methods: &[Method<'_>]) -> TokenStream {
    let owner = item.self_ty.to_token_stream();
    let of_trait = item.trait_.as_ref().map(|(_, path, _)| path.to_token_stream());
    let generics = bounded(item, methods);
    let (params, arguments, bounds) = generics.split_for_impl();
    let block = block(&owner, &generics, of_trait.as_ref(), methods);
    // Only the crate that defines a type may write an inherent impl for it, or add to its methods.
    let local = of_trait.is_some().then(|| quote_spanned!(owner.span()=> impl #params #owner #bounds {}));
    if !generics.params.is_empty() {
        return quote! {
            #block #local
            impl #params __go::Methods for #owner #bounds {
                const BLOCK: &'static __go::Block = <Self as __GoBlock #arguments>::BLOCK;
            }
        };
    }
    let go_type = quote!(__gotype::GoType);
    let desc = quote_spanned!(owner.span()=> <#owner as #go_type>::DESC);
    quote! {
        #block #local
        const _: &__go::Desc = #desc;
        __gotype::__submit!(__go::Registration::Methods(<#owner as __GoBlock>::BLOCK));
    }
}
