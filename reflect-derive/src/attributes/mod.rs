//! Reading attributes: gotype's own `#[go(...)]`, and those of the compiler that matter to it.

mod options;
mod parse;

use proc_macro2::{TokenStream, TokenTree};
use syn::{Attribute, FnArg};

pub(crate) use options::{
    BlockOptions, FieldOptions, Form, InterfaceMethodOptions, InterfaceOptions, MethodOptions,
    ParamOptions, TypeOptions, VariantOptions,
};
pub(crate) use parse::{Choice, CratePath, Flag, Options, SerdeChoice};

use crate::tokens::{is_punct, is_word};

/// Splits a list at its commas, so that a mistake in one entry hides none in the others.
pub(crate) fn entries(list: TokenStream) -> Vec<TokenStream> {
    let tokens: Vec<TokenTree> = list.into_iter().collect();
    tokens
        .split(|token| is_punct(token, ','))
        .filter(|entry| !entry.is_empty())
        .map(|entry| entry.iter().cloned().collect())
        .collect()
}

/// Removes each `#[go(...)]`, which the compiler would not understand, and returns them.
pub(crate) fn strip(attributes: &mut Vec<Attribute>) -> Vec<Attribute> {
    attributes
        .extract_if(.., |attribute| is_word(attribute.path(), "go"))
        .collect()
}

/// The attributes with this name.
pub(crate) fn named<'a>(
    attributes: &'a [Attribute],
    name: &'static str,
) -> impl Iterator<Item = &'a Attribute> {
    attributes
        .iter()
        .filter(move |attribute| is_word(attribute.path(), name))
}

/// The attributes of a parameter or of `self`.
pub(crate) fn of_input(input: &FnArg) -> &[Attribute] {
    match input {
        FnArg::Receiver(receiver) => &receiver.attrs,
        FnArg::Typed(param) => &param.attrs,
    }
}

/// The attributes of a parameter or of `self`, for changing.
pub(crate) fn of_input_mut(input: &mut FnArg) -> &mut Vec<Attribute> {
    match input {
        FnArg::Receiver(receiver) => &mut receiver.attrs,
        FnArg::Typed(param) => &mut param.attrs,
    }
}
