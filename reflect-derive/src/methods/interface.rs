//! `#[go_interface]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{FnArg, Item, ItemTrait, TraitItem, TraitItemFn, TypeParamBound, WherePredicate, parse_quote};

use super::block::{block, conditional};
use super::method::{Method, Receiver, obstacles};
use crate::attributes::{self, Options};
use crate::derive::bare_record;
use crate::errors::Errors;
use crate::text::Label;
use crate::tokens::{find_word, plain_name};

/// Supertraits that `Iface` has by itself, or exactly when its interface does.
const BUILT_IN: [&str; 4] = ["Send", "Sync", "Debug", "Unpin"];

/// Supertraits that are surely not interfaces, for which we can say more than the compiler would.
const STANDARD: [&str; 12] =
    ["Sized", "Clone", "Copy", "Default", "PartialEq", "Eq", "PartialOrd", "Ord", "Hash", "Display", "Iterator", "Any"];

pub(crate) fn expand(arguments: TokenStream, item: Item) -> TokenStream {
    let mut errors = Errors::default();
    let Item::Trait(mut item) = item else {
        errors.on(
            item.to_token_stream().into_iter().next(),
            "`#[go_interface]` goes on a trait; for an `impl` block, use `#[go_methods]`",
        );
        return quote!(#item #errors);
    };
    let mut options = Options::parse(arguments, &item.attrs, &attributes::INTERFACE, &mut errors);
    let label = Label::new(
        plain_name(&item.ident),
        item.ident.span(),
        std::mem::take(&mut options.tag),
        &item.attrs,
        &mut errors,
    );
    check_header(&item, &mut errors);
    let parents = parents(&item, &mut errors);

    let (mut methods, mut method_errors) = (Vec::new(), Vec::new());
    for member in &item.items {
        let TraitItem::Fn(function) = member else {
            errors.on(member, "an interface has only methods, written out; move this to another trait");
            continue;
        };
        let mut own = Errors::default();
        methods.extend(parse_method(function, &mut own).map(|method| (method, function)));
        method_errors.extend(
            conditional(&own, &function.attrs)
                .map(|tokens| (tokens, attributes::named(&function.attrs, "cfg").is_empty())),
        );
    }
    methods.sort_by(|a, b| a.0.label.name.cmp(&b.0.label.name));
    let sound = errors.is_empty() && method_errors.iter().all(|(_, certain)| !certain);
    let (methods, functions): (Vec<_>, Vec<_>) = methods.into_iter().unzip();
    let code = sound.then(|| options.enclose(&emit(&item, &options, &label, &parents, &methods, &functions)));

    attributes::strip(&mut item.attrs);
    for member in &mut item.items {
        if let TraitItem::Fn(function) = member {
            attributes::strip(&mut function.attrs);
        }
    }
    let method_errors = method_errors.iter().map(|(tokens, _)| tokens);
    quote!(#item #errors #(#method_errors)* #code)
}

fn check_header(item: &ItemTrait, errors: &mut Errors) {
    if let Some(unsafety) = item.unsafety {
        errors.on(
            unsafety,
            "any type whose methods match satisfies an interface, so it cannot be `unsafe`; remove `unsafe`",
        );
    }
    for param in &item.generics.params {
        errors.on(param, "an interface cannot be generic; use a concrete type, or `Any`");
    }
    if let Some(clause) = item.generics.where_clause.as_ref().filter(|clause| !clause.predicates.is_empty()) {
        errors.on(clause, "an interface takes no `where` clause; write supertraits after a colon");
    }
}

/// The supertraits that must be interfaces.
fn parents<'a>(item: &'a ItemTrait, errors: &mut Errors) -> Vec<&'a syn::Path> {
    let mut parents = Vec::new();
    for bound in &item.supertraits {
        let TypeParamBound::Trait(bound) = bound else { continue };
        let Some(last) = bound.path.segments.last() else { continue };
        if !last.arguments.is_empty() || STANDARD.iter().any(|name| last.ident == name) {
            errors.on(bound, "a supertrait of an interface is another interface, `Send`, `Sync` or `Debug`; declare the methods that you need instead");
        } else if !BUILT_IN.iter().any(|name| last.ident == name) {
            parents.push(&bound.path);
        }
    }
    parents
}

/// The method, unless it has a default body and is skipped or is `where Self: Sized`.
fn parse_method<'a>(function: &'a TraitItemFn, errors: &mut Errors) -> Option<Method<'a>> {
    let (signature, options) =
        (&function.sig, Options::parse(TokenStream::new(), &function.attrs, &attributes::INTERFACE_METHOD, errors));
    let mut predicates = signature.generics.where_clause.iter().flat_map(|clause| &clause.predicates);
    let on_self = predicates
        .find(|predicate| matches!(predicate, WherePredicate::Type(_)) && find_word(predicate, "Self").is_some());
    if options.has("skip") || on_self.is_some() {
        if function.default.is_none() {
            errors.on(&signature.ident, "a method that is left out of an interface needs a default body; add one");
        }
        return None;
    }
    let fix = "change it, or give it a default body and `where Self: Sized`";
    let obstacles = obstacles(signature, &function.attrs);
    obstacles.iter().for_each(|(tokens, why)| errors.on(tokens, format!("{why}; {fix}")));
    let mut method = obstacles.is_empty().then(|| Method::new(signature, &function.attrs, options, errors))?;
    method.optional = function.default.is_some();
    if !matches!(method.receiver, Receiver::Shared | Receiver::Mutable) {
        let tokens = signature.receiver().map_or_else(|| signature.ident.to_token_stream(), ToTokens::to_token_stream);
        errors.on(tokens, format!("an interface's method takes `&self` or `&mut self`; {fix}"));
    }
    let (params, result) =
        (signature.inputs.iter().skip(usize::from(signature.receiver().is_some())), &signature.output);
    if let Some(this) = find_word(quote!(#(#params)* #result), "Self") {
        errors.on(this, "an interface does not know `Self`; use `Any` or an `Iface`");
    }
    errors.is_empty().then_some(method)
}

fn emit(
    item: &ItemTrait,
    options: &Options,
    label: &Label,
    parents: &[&syn::Path],
    methods: &[Method<'_>],
    functions: &[&TraitItemFn],
) -> TokenStream {
    let (name, record) = (item.ident.to_token_stream(), bare_record(label, 0));
    let owner = quote!(__gotype::Iface<'static, dyn #name>);
    let block = block(&owner, &syn::Generics::default(), Some(&name), methods);
    let described = quote!(__gotype::Described);
    let parents = parents.iter().map(|parent| quote_spanned!(parent.span()=> <dyn #parent as #described>::__DESC));
    let forwarders =
        functions.iter().enumerate().map(|(index, function)| forwarder(&name, function, &methods[..index]));
    let supertraits = item.supertraits.iter();
    let register =
        (!options.has("no_register")).then(|| quote!(__gotype::__submit!(__go::Registration::Type(&__GO_DESC));));
    quote! {
        #block
        static __GO_DESC: __go::Desc = unsafe {
            __go::Desc::interface::<dyn #name>(#record, &const {
                let __go_threads = __go::Probe::<dyn #name>::SEND | __go::Probe::<dyn #name>::SYNC;
                __go::InterfaceDesc::new(|| <#owner as __GoBlock>::BLOCK, &[#(|| #parents),*], __go_threads)
            })
        };
        unsafe impl __gotype::Described for dyn #name {
            const __DESC: &'static __go::Desc = &__GO_DESC;
        }
        unsafe impl __gotype::Interface for dyn #name {}
        #[automatically_derived]
        impl<__GoI: ?::core::marker::Sized + __gotype::Interface + #name> #name for __gotype::Iface<'_, __GoI>
        where
            #(Self: #supertraits,)*
        {
            #(#forwarders)*
        }
        #register
    }
}

/// The trait's method for `Iface`: a call through the itab's slot, or else the default body.
fn forwarder(name: &TokenStream, function: &TraitItemFn, earlier: &[Method<'_>]) -> TokenStream {
    let mut signature = function.sig.clone();
    let this = signature.receiver().map(|receiver| receiver.self_token);
    let (mut names, mut patterns) = (Vec::new(), Vec::new());
    for input in &mut signature.inputs {
        if let FnArg::Typed(param) = input {
            let fresh = format_ident!("__go_{}", names.len());
            patterns.push(std::mem::replace(&mut *param.pat, parse_quote!(#fresh)));
            names.push(fresh);
        }
    }
    let absent = function
        .default
        .as_ref()
        .map_or_else(|| quote!(::core::unreachable!()), |body| quote!(#(let #patterns = #names;)* #body));
    let holes = names.iter().map(|_| quote!(_));
    // The slot's index is the number of earlier methods that are compiled.
    let earlier = earlier.iter().map(|method| &method.cfgs);
    let kept = ["cfg", "allow"].map(|kept| attributes::named(&function.attrs, kept)).concat();
    quote! {
        #(#kept)*
        #[inline]
        #[allow(unused_variables, unused_braces)]
        #signature {
            let __go_index = const { <[()]>::len(&[#(#(#earlier)* ()),*]) };
            let __go_slot = unsafe {
                __gotype::Iface::__dispatch::<dyn #name, unsafe fn(__go::Ptr, #(#holes),*) -> _>(&*#this, __go_index)
            };
            if let ::core::option::Option::Some((__go_code, __go_this)) = __go_slot {
                return unsafe { __go_code(__go_this, #(#names),*) };
            }
            #absent
        }
    }
}
