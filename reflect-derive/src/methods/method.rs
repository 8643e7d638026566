//! The model of a method: one that is reflected, and one that is left out.

use syn::spanned::Spanned;
use syn::{Attribute, Signature, Type};

use super::futures::Sendness;
use super::growth::Growth;
use super::instance::Adapter;
use super::lifetimes::Lifetimes;
use super::obstacles::Obstacle;
use super::signature::{Receiver, param_name, param_types, params};
use crate::attributes::{Flag, Options, ParamOptions};
use crate::errors::Errors;
use crate::text::{Metadata, Tag, check_name};
use crate::tokens::plain_name;

/// A method whose signature has no obstacle.
pub(super) struct Method<'a> {
    pub(super) signature: &'a Signature,
    pub(super) metadata: Metadata,
    pub(super) receiver: Receiver,
    pub(super) params: Vec<&'a Type>,
    pub(super) lifetimes: Lifetimes,
    pub(super) variadic: Flag,
    pub(super) exported: bool,
    /// It is an interface's, and has a default body.
    pub(super) optional: bool,
    pub(super) sendness: Sendness,
    /// For a method of a generic block, which of its types must not be described in full.
    pub(super) growth: Option<Growth<'a>>,
    /// How the method is called, if `signature` is that of an instance and not its own.
    pub(super) adapter: Option<&'a Adapter>,
    /// It is an instance of a method that is also reflected as it is written.
    pub(super) stands_in: bool,
}

impl<'a> Method<'a> {
    /// A method that is exported and not optional.
    pub(super) fn new(
        signature: &'a Signature,
        attributes: &[Attribute],
        receiver: Receiver,
        tag: &Tag,
        variadic: &Flag,
        errors: &mut Errors,
    ) -> Self {
        let mut variadic = variadic.clone();
        if let Some(key) = variadic.key()
            && params(signature).next().is_none()
        {
            let message = "a variadic method needs a last parameter of type `Vec<T>` or `&[T]`; \
                           add one, or remove `variadic`";
            errors.on(key, message);
            variadic = Flag::default();
        }
        for param in params(signature) {
            check_name(&param_name(param), param.pat.span(), errors);
        }
        let name = &signature.ident;
        let mut metadata = Metadata::new(plain_name(name), name.span(), tag, attributes, errors);
        record_injected(signature, &variadic, &mut metadata, errors);
        Self {
            signature,
            metadata,
            receiver,
            params: param_types(signature),
            lifetimes: Lifetimes::new(signature),
            variadic,
            exported: true,
            optional: false,
            sendness: Sendness::Asked,
            growth: None,
            adapter: None,
            stands_in: false,
        }
    }
}

/// Records which parameters are marked `#[go(inject)]`, as a `1` or a `0` for each.
fn record_injected(
    signature: &Signature,
    variadic: &Flag,
    metadata: &mut Metadata,
    errors: &mut Errors,
) {
    // `strip_method` reports any mistake in these attributes.
    let ignored = &mut Errors::default();
    let marks: Vec<Flag> = params(signature)
        .map(|param| ParamOptions::parse(&param.attrs, ignored).inject)
        .collect();
    if let Some(key) = marks.last().and_then(Flag::key)
        && variadic.is_set()
    {
        let message = "the last parameter of a variadic method cannot be injected; remove \
                       `inject` or `variadic`";
        errors.on(key, message);
    }
    if marks.iter().any(Flag::is_set) {
        let digit = |mark: &Flag| if mark.is_set() { '1' } else { '0' };
        metadata.add_hidden_pair("injected parameters", marks.iter().map(digit).collect());
    }
}

/// The reason of a method that its author leaves out.
pub(super) const SKIPPED: &str = "it is marked `#[go(skip)]`";

/// A method that is skipped or cannot be reflected. Its block records it, so that an interface's
/// default body does not run in its place.
#[derive(Clone)]
pub(super) struct Unreflected {
    pub(super) name: String,
    /// A clause such as "an `unsafe` method cannot be reflected".
    pub(super) reason: String,
    /// What its author can do. It is empty for a method that is left out on purpose.
    pub(super) fix: String,
    pub(super) exported: bool,
    pub(super) has_receiver: bool,
}

impl Unreflected {
    pub(super) fn new(signature: &Signature, reason: &str, exported: bool) -> Self {
        Self {
            name: plain_name(&signature.ident),
            reason: reason.to_owned(),
            fix: String::new(),
            exported,
            has_receiver: signature.receiver().is_some(),
        }
    }

    /// An exported method that would be reflected but for an obstacle.
    pub(super) fn obstructed(signature: &Signature, obstacle: &Obstacle) -> Self {
        Self {
            fix: obstacle.fix.clone(),
            ..Self::new(signature, &obstacle.reason, true)
        }
    }
}
