//! `#[go_interface]`.
//!
//! Where it can, a check that fails also repairs the trait. The build fails anyway, and uses of the interface then
//! give no more errors.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::{Item, ItemTrait, TraitItem, TraitItemFn, TypeParamBound, parse_quote};

use super::block::{block, strip_method};
use super::forward;
use super::lifetimes::{narrowed, unsupported_bound};
use super::method::{Method, Receiver, obstacles, receiver, type_predicates};
use crate::attributes::{self, Options};
use crate::derive::bare_record;
use crate::errors::Errors;
use crate::text::Label;
use crate::tokens::{find_word, generated_at, plain_name};

/// Supertraits that `Iface` has by itself, or exactly when its interface does.
const BUILT_IN: [&str; 4] = ["Send", "Sync", "Debug", "Unpin"];

/// Supertraits that are surely not interfaces, for which we can say more than the compiler would.
const STANDARD: [&str; 12] = [
    "Sized",
    "Clone",
    "Copy",
    "Default",
    "PartialEq",
    "Eq",
    "PartialOrd",
    "Ord",
    "Hash",
    "Display",
    "Iterator",
    "Any",
];

pub(crate) fn expand(arguments: TokenStream, item: Item) -> TokenStream {
    let mut errors = Errors::default();
    let Item::Trait(mut item) = item else {
        errors.at_keyword(
            &item,
            "`#[go_interface]` goes on a trait; for an `impl` block, use `#[go_methods]`",
        );
        return quote!(#item #errors);
    };
    let mut options = Options::parse(arguments, &item.attrs, &attributes::INTERFACE, &mut errors);
    let (name, tag) = (plain_name(&item.ident), std::mem::take(&mut options.tag));
    let label = Label::new(name, item.ident.span(), tag, &item.attrs, &mut errors);
    attributes::strip(&mut item.attrs);
    let mut describable = check_header(&mut item, &mut errors);
    check_supertraits(&mut item, &mut errors);

    let mut listed = Vec::new();
    for member in &mut item.items {
        if let TraitItem::Fn(function) = member {
            listed.extend(
                check_method(function, &mut errors).map(|options| (function.clone(), options)),
            );
            describable &=
                function.default.is_some() || find_word(&function.sig.output, "impl").is_none();
        } else {
            errors.on(
                &member,
                "an interface has only methods, written out; move this to another trait",
            );
            describable = false;
        }
    }
    listed.sort_by_key(|(function, _)| plain_name(&function.sig.ident));
    let (functions, of_methods): (Vec<_>, Vec<_>) = listed.into_iter().unzip();
    let methods = functions
        .iter()
        .zip(of_methods)
        .map(|(function, options)| Method {
            optional: function.default.is_some(),
            ..Method::new(&function.sig, &function.attrs, options, &mut errors)
        });
    let code = emit(
        &item,
        &options,
        &label,
        &methods.collect::<Vec<_>>(),
        &functions,
    );
    let allowed = item
        .attrs
        .iter()
        .chain(functions.iter().flat_map(|function| {
            let of_params = function.sig.inputs.iter().flat_map(|input| match input {
                syn::FnArg::Receiver(receiver) => &receiver.attrs,
                syn::FnArg::Typed(param) => &param.attrs,
            });
            function.attrs.iter().chain(of_params)
        }));
    let code = describable.then(|| options.enclose(allowed, &code));
    quote!(#item #errors #code)
}

/// Tells whether the trait still has a `dyn` type that we can name.
fn check_header(item: &mut ItemTrait, errors: &mut Errors) -> bool {
    if let Some(unsafety) = item.unsafety.take() {
        let message = "any type whose methods match satisfies an interface, so it cannot be `unsafe`; remove `unsafe`";
        errors.on(unsafety, message);
    }
    for param in &item.generics.params {
        errors.on(
            param,
            "an interface cannot be generic; use a concrete type, or `Any`",
        );
    }
    let plain = item.generics.params.is_empty();
    if let Some(clause) = item
        .generics
        .where_clause
        .take_if(|clause| plain && !clause.predicates.is_empty())
    {
        errors.on(
            clause,
            "an interface takes no `where` clause; write supertraits after a colon",
        );
    }
    plain
}

/// Whether the path is one of these traits of the standard library. `self::Hash` is the user's own.
fn is_among(path: &syn::Path, names: &[&str]) -> bool {
    let own = path.segments.first().is_some_and(|first| {
        path.segments.len() > 1
            && !["std", "core", "fmt", "marker"]
                .iter()
                .any(|root| first.ident == root)
    });
    !own && path
        .segments
        .last()
        .is_some_and(|last| names.iter().any(|name| last.ident == name))
}

fn check_supertraits(item: &mut ItemTrait, errors: &mut Errors) {
    let possible = std::mem::take(&mut item.supertraits).into_iter().filter(|bound| {
        let TypeParamBound::Trait(syn::TraitBound { path, .. }) = bound else { return true };
        let Some(last) = path.segments.last() else { return true };
        let rule = "a supertrait of an interface is another interface, `Send`, `Sync`, `Unpin` or `Debug`; declare \
                    the methods that you need instead";
        let of_std = path.segments.len() > 2 && ["std", "core"].iter().any(|root| path.segments[0].ident == root);
        match (last.arguments.is_empty(), is_among(path, &STANDARD)) {
            (true, false) if !of_std || is_among(path, &BUILT_IN) => return true,
            (true, true) if !of_std => {
                errors.on(bound, format!("{rule}, or write `self::{}` for your own", last.ident))
            }
            _ => errors.on(bound, rule),
        }
        false
    });
    item.supertraits = possible.collect();
}

/// The method's options, unless it is left out of the interface.
fn check_method(function: &mut TraitItemFn, errors: &mut Errors) -> Option<Options> {
    let options = Options::parse(
        TokenStream::new(),
        &function.attrs,
        &attributes::INTERFACE_METHOD,
        errors,
    );
    strip_method(&mut function.attrs, &mut function.sig, errors);
    let signature = &function.sig;
    let on_self =
        || type_predicates(signature).filter(|predicate| find_word(predicate, "Self").is_some());
    let sized = on_self().any(|predicate| find_word(predicate, "Sized").is_some());
    let left_out = options.is_skipped("method", errors) || on_self().next().is_some();

    let mut problems = obstacles(signature, &function.attrs);
    if matches!(
        receiver(signature),
        Some((Receiver::None | Receiver::Value, _))
    ) {
        let tokens = signature.receiver().map_or_else(
            || signature.ident.to_token_stream(),
            ToTokens::to_token_stream,
        );
        problems.push((
            tokens,
            "an interface's method takes `&self` or `&mut self`".into(),
        ));
    }
    if let Some(lifetime) = narrowed(signature).filter(|_| unsupported_bound(signature).is_none()) {
        let why = "in an interface, a lifetime has no bounds, and a result's is `'static` or that of an input";
        problems.push((lifetime, why.into()));
    }
    let (params, result) = (
        signature
            .inputs
            .iter()
            .skip(signature.receiver().iter().len()),
        &signature.output,
    );
    if let Some(this) = find_word(quote!(#(#params)* #result), "Self") {
        problems.push((
            this.into_token_stream(),
            "an interface does not know `Self`, only `Any` and `Iface`".into(),
        ));
    }

    if left_out && function.default.is_none() {
        let why = if options.has("skip") {
            "`skip`"
        } else {
            "a bound on `Self`, such as `#[async_trait]` adds,"
        };
        errors.on(
            &signature.ident,
            format!(
                "{why} leaves a method out of the interface, so it needs a default body; add one"
            ),
        );
    } else if left_out && (sized || !bars_dyn(function)) {
        return None;
    } else if left_out {
        errors.on(
            &signature.ident,
            "a trait with this method has no `dyn` type; add `where Self: Sized` to it",
        );
    } else if problems.is_empty() {
        return Some(options);
    } else {
        for (tokens, why) in problems {
            errors.on(
                tokens,
                format!("{why}; change it, or give it a default body and `where Self: Sized`"),
            );
        }
    }
    function
        .sig
        .generics
        .make_where_clause()
        .predicates
        .push(parse_quote!(Self: ::core::marker::Sized));
    if function.default.is_none() && find_word(&function.sig.output, "impl").is_none() {
        function
            .attrs
            .push(parse_quote!(#[allow(unused_variables)]));
        (function.default, function.semi_token) =
            (Some(parse_quote!({ ::core::unreachable!() })), None);
    }
    None
}

/// Whether a trait that has this method, without `where Self: Sized`, is not `dyn` compatible.
fn bars_dyn(function: &TraitItemFn) -> bool {
    let signature = &function.sig;
    let (params, result) = (signature.inputs.iter().skip(1), &signature.output);
    let types = quote!(#(#params)* #result);
    signature.receiver().is_none()
        || signature.asyncness.is_some()
        || signature.generics.params.len() > signature.generics.lifetimes().count()
        || find_word(&types, "impl")
            .or_else(|| find_word(&types, "Self"))
            .is_some()
}

fn emit(
    item: &ItemTrait,
    options: &Options,
    label: &Label,
    methods: &[Method<'_>],
    functions: &[TraitItemFn],
) -> TokenStream {
    let (name, record) = (item.ident.to_token_stream(), bare_record(label, 0));
    let owner = quote!(__gotype::Iface<'static, dyn #name>);
    let parents = item.supertraits.iter().filter_map(|bound| match bound {
        TypeParamBound::Trait(bound) if !is_among(&bound.path, &BUILT_IN) => Some(&bound.path),
        _ => None,
    });
    let parents: Vec<_> = parents.collect();
    // A bound under `for` is checked only where the impl is used, so a supertrait that is not an interface gives one
    // error. The trait's name is the advice in it: `#[diagnostic]` is missing under `#![no_implicit_prelude]`.
    let (advice, span) = (
        quote!(MarkEachSupertraitWithGoInterface),
        generated_at(&item.ident),
    );
    let mut generics = syn::Generics::default();
    if !parents.is_empty() {
        generics.where_clause = parse_quote!(where for<'__go_any> #owner: #name);
    }
    let (block, bounds) = (
        block(&owner, &generics, Some(&name), methods),
        &generics.where_clause,
    );
    let own = quote_spanned!(span=> <dyn #name as #advice>::__GO_OWN);
    let implementation = forward::implementation(item, functions);
    let register = (!options.has("no_register"))
        .then(|| quote!(__gotype::__submit!(__go::Registration::Type(&__GO_DESC));));
    quote! {
        #block
        trait #advice {
            const __GO_OWN: &'static __go::InterfaceDesc;
        }
        impl #advice for dyn #name #bounds {
            const __GO_OWN: &'static __go::InterfaceDesc = &unsafe {
                __go::InterfaceDesc::new(
                    || <#owner as __GoBlock>::__GO_BLOCK,
                    &[#(|| __go::Probe::<__gotype::Iface<'static, dyn #parents>>::DESC),*],
                    __go::Probe::<Self>::SEND | __go::Probe::<Self>::SYNC,
                )
            };
        }
        static __GO_DESC: __go::Desc = unsafe { __go::Desc::interface::<dyn #name>(#record, #own) };
        #[automatically_derived]
        unsafe impl __gotype::Described for dyn #name {
            const __DESC: &'static __go::Desc = &__GO_DESC;
        }
        #[automatically_derived]
        unsafe impl __gotype::Interface for dyn #name {}
        #implementation #register
    }
}
