//! The text that describes an item: its name, its tag and its doc comment.

mod doc;
mod name_table;
mod packed;
mod tag;

use proc_macro2::Span;
use syn::Attribute;

use doc::Doc;
pub(crate) use name_table::name_key;
pub(crate) use packed::PackedText;
pub(crate) use tag::Tag;

use crate::errors::Errors;

/// The longest name. The names of 16 parameters then fit in the 65,535 bytes of one packed string.
const LONGEST_NAME: usize = 4095;

pub(crate) fn check_name(name: &str, span: Span, errors: &mut Errors) {
    if name.len() > LONGEST_NAME {
        let message = format!("gotype takes names of up to {LONGEST_NAME} bytes; shorten this one");
        errors.at(span, message);
    }
}

/// The name, the tag and the doc comment of a type, a variant, a field or a method.
pub(crate) struct Metadata {
    pub(crate) name: String,
    tag: Tag,
    doc: Doc,
}

impl Metadata {
    /// `span` is where a name that is too long is reported.
    pub(crate) fn new(
        name: String,
        span: Span,
        tag: &Tag,
        attributes: &[Attribute],
        errors: &mut Errors,
    ) -> Self {
        check_name(&name, span, errors);
        Self {
            name,
            tag: tag.clone(),
            doc: Doc::read(attributes),
        }
    }

    /// Records something for gotype's own use, as a pair that is not in the tag's text. The key has
    /// a space in it, which no user's key has.
    pub(crate) fn add_hidden_pair(&mut self, key: &str, value: String) {
        self.tag.pairs.push((key.into(), value));
    }
}
