//! What keeps a method from being reflected.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Attribute, GenericParam, Signature};

use super::lifetimes::{hiding_macro, unsupported_bound};
use super::signature::{Receiver, param_types, params};
use crate::attributes;
use crate::tokens::{find_word, has_word};

/// gotype has the same limit.
const MOST_PARAMS: usize = 16;

/// A part of a signature that cannot be reflected.
#[derive(Clone)]
pub(super) struct Obstacle {
    /// Where an error about it points.
    pub(super) tokens: TokenStream,
    /// A clause such as "an `unsafe` method cannot be reflected".
    pub(super) reason: String,
    /// What the author can do so that the method can be called by name.
    pub(super) fix: String,
}

impl Obstacle {
    pub(super) fn new(tokens: impl ToTokens, reason: impl Into<String>) -> Self {
        Self {
            tokens: tokens.into_token_stream(),
            reason: reason.into(),
            fix: "call it from another method, which can be reflected".into(),
        }
    }

    pub(super) fn with_fix(self, fix: impl Into<String>) -> Self {
        let fix = fix.into();
        Self { fix, ..self }
    }
}

/// Every obstacle in a method. One that has none can be reflected.
pub(super) fn obstacles(
    signature: &Signature,
    attributes: &[Attribute],
    receiver: Receiver,
) -> Vec<Obstacle> {
    let target_feature = attributes::named(attributes, "target_feature").next();
    let mut generic_params = signature.generics.params.iter();
    let generic_param = generic_params.find(|param| !matches!(param, GenericParam::Lifetime(_)));
    let impl_param = param_types(signature)
        .into_iter()
        .find(|ty| has_word(ty, "impl"));
    let impl_result = find_word(&signature.output, "impl");
    let other_receiver = signature.receiver().filter(|_| receiver == Receiver::Other);
    let excess_param = params(signature).nth(MOST_PARAMS);
    let too_many = format!("a method with more than {MOST_PARAMS} parameters");
    [
        unsupported(signature.unsafety, "an `unsafe` method"),
        unsupported(target_feature, "a method with `target_feature`"),
        unsupported(generic_param, "a generic method"),
        unsupported(impl_param, "an `impl Trait` parameter"),
        unsupported(impl_result, "an `impl Trait` result").map(|obstacle| {
            obstacle.with_fix("name the result's type, or return a `Box<dyn Trait>`")
        }),
        unsupported(
            hiding_macro(signature),
            "a macro in a signature that declares lifetimes",
        ),
        unsupported(unsupported_bound(signature), "this bound on a lifetime"),
        unsupported(
            other_receiver,
            "a receiver other than `&self`, `&mut self`, `self` and `Arc<Self>`",
        ),
        unsupported(excess_param, &too_many),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn unsupported(found: Option<impl ToTokens>, what: &str) -> Option<Obstacle> {
    Some(Obstacle::new(found?, format!("{what} cannot be reflected")))
}
