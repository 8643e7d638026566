//! The rules for the members of an interface's trait.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{ItemTrait, Signature, TraitItem, TraitItemFn, parse_quote};

use super::futures::keep_dyn_compatible;
use crate::attributes::{InterfaceMethodOptions, Options};
use crate::errors::Errors;
use crate::methods::block::strip_method;
use crate::methods::futures::{Spelling, as_async_fn};
use crate::methods::lifetimes::{narrowed, unsupported_bound};
use crate::methods::method::{SKIPPED, Unreflected};
use crate::methods::obstacles::{Obstacle, obstacles};
use crate::methods::signature::{Receiver, param_types, type_predicates};
use crate::tokens::{find_word, has_word, plain_name};

pub(super) struct Members {
    /// The methods of the interface, sorted by name, with their `#[go(...)]` attributes. Each that
    /// is async is an `async fn` here.
    pub(super) reflected: Vec<(TraitItemFn, InterfaceMethodOptions)>,
    /// The helpers: methods of the trait that are no part of the interface.
    pub(super) unreflected: Vec<Unreflected>,
    /// No member keeps the trait from having a `dyn` type that `Iface` can stand for.
    pub(super) dyn_compatible: bool,
}

pub(super) fn check(item: &mut ItemTrait, errors: &mut Errors) -> Members {
    let mut members = Members {
        reflected: Vec::new(),
        unreflected: Vec::new(),
        dyn_compatible: true,
    };
    for member in &mut item.items {
        if let TraitItem::Fn(function) = member {
            members.add(function, errors);
        } else {
            let message = "an interface has only methods, written out; move this to another trait";
            errors.on(member, message);
            members.dyn_compatible = false;
        }
    }
    let reflected = &mut members.reflected;
    reflected.sort_by_key(|(function, _)| plain_name(&function.sig.ident));
    members
}

impl Members {
    fn add(&mut self, function: &mut TraitItemFn, errors: &mut Errors) {
        let options = InterfaceMethodOptions::parse(&function.attrs, errors);
        let mut model = function.clone();
        model.sig = as_async_fn(&function.sig);
        strip_method(&mut function.attrs, &mut function.sig, errors);
        let written = &options.written;
        written.check_skip_alone(&options.skip, "method", errors);

        let is_skipped = options.skip.is_set();
        if !is_skipped && bounds_on_self(&model.sig).is_empty() {
            if check_reflected(&model, errors) {
                keep_dyn_compatible(&mut function.sig);
                self.reflected.push((model, options));
            } else {
                self.repair(function);
            }
        } else if check_helper(function, is_skipped, errors) {
            let reason = match Spelling::of(&function.sig) {
                _ if is_skipped => SKIPPED,
                Some(Spelling::Boxed { .. }) => {
                    "it has a bound on `Self`, which `#[async_trait]` adds to a default body unless \
                     the trait itself says `: Send + Sync`"
                }
                _ => "it has a bound on `Self`",
            };
            let helper = Unreflected::new(&function.sig, reason, true);
            self.unreflected.push(helper);
        } else {
            self.repair(function);
        }
    }

    /// Makes a method that has been reported a helper, so that the trait can still be used.
    fn repair(&mut self, function: &mut TraitItemFn) {
        let predicates = &mut function.sig.generics.make_where_clause().predicates;
        predicates.push(parse_quote!(Self: ::core::marker::Sized));
        if function.default.is_some() {
            return;
        }
        // No body that we could write is sure to fit an `impl Trait` result.
        if has_word(&function.sig.output, "impl") {
            self.dyn_compatible = false;
            return;
        }
        let allow = parse_quote!(#[allow(unused_variables)]);
        function.attrs.push(allow);
        function.default = Some(parse_quote!({ ::core::unreachable!() }));
        function.semi_token = None;
    }
}

/// Checks a method of the interface, and returns whether it passed.
fn check_reflected(function: &TraitItemFn, errors: &mut Errors) -> bool {
    let signature = &function.sig;
    let receiver = Receiver::of(signature, None);
    let mut found = obstacles(signature, &function.attrs, receiver);
    if matches!(
        receiver,
        Receiver::None | Receiver::Value | Receiver::Arc { .. }
    ) {
        let tokens = match signature.receiver() {
            Some(receiver) => receiver.to_token_stream(),
            None => signature.ident.to_token_stream(),
        };
        let reason = "an interface's method takes `&self` or `&mut self`";
        found.push(Obstacle::new(tokens, reason));
    }
    if let Some(lifetime) = narrowed(signature)
        && unsupported_bound(signature).is_none()
    {
        let reason = "in an interface, a lifetime has no bounds, and a result's is `'static` or \
                      that of an input";
        found.push(Obstacle::new(lifetime, reason));
    }
    if let Some(this) = find_word(mentioned_types(signature), "Self") {
        let reason = "an interface does not know `Self`, only `Any` and `Iface`";
        found.push(Obstacle::new(this, reason));
    }
    for Obstacle { tokens, reason, .. } in &found {
        let fix = "change it, or give it a default body and `where Self: Sized`";
        errors.on(tokens, format!("{reason}; {fix}"));
    }
    found.is_empty()
}

/// Checks a method that is skipped or has a bound on `Self`, and returns whether it passed.
fn check_helper(function: &TraitItemFn, is_skipped: bool, errors: &mut Errors) -> bool {
    let signature = &function.sig;
    let is_sized = has_word(bounds_on_self(signature), "Sized");
    let needs_body = "leaves a method out of the interface, so it needs a default body; add one";
    let message = match function.default {
        None if is_skipped => format!("`skip` {needs_body}"),
        None if is_sized => format!("`where Self: Sized` {needs_body}"),
        None => "a bound on `Self` leaves a method out of the interface, so no type's own method \
                 would run; remove the bound"
            .to_owned(),
        Some(_) if !is_sized && prevents_dyn(signature) => {
            "a trait with this method has no `dyn` type; add `where Self: Sized` to it".to_owned()
        }
        Some(_) => return true,
    };
    errors.on(&signature.ident, message);
    false
}

/// The bounds in the `where` clause that mention `Self`.
fn bounds_on_self(signature: &Signature) -> TokenStream {
    let bounds = type_predicates(signature).filter(|predicate| has_word(predicate, "Self"));
    quote!(#(#bounds)*)
}

/// The types of the parameters and of the result.
fn mentioned_types(signature: &Signature) -> TokenStream {
    let params = param_types(signature);
    let result = &signature.output;
    quote!(#(#params)* #result)
}

/// Whether a trait that has this method, without `where Self: Sized`, is not `dyn` compatible.
fn prevents_dyn(signature: &Signature) -> bool {
    let types = mentioned_types(signature);
    let is_generic = signature.generics.params.len() > signature.generics.lifetimes().count();
    signature.receiver().is_none()
        || signature.asyncness.is_some()
        || is_generic
        || has_word(&types, "impl")
        || has_word(&types, "Self")
}
