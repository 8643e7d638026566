//! Writing a value of one of gotype's flag types, by the names of its constants.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

/// An expression such as `MethodFlags::EXPORTED.with(MethodFlags::MUTABLE)`.
pub(crate) struct Flags {
    type_name: &'static str,
    set: Vec<&'static str>,
}

impl Flags {
    /// No flags, of the type with this name in gotype's hidden module.
    pub(crate) fn new(type_name: &'static str) -> Self {
        Self {
            type_name,
            set: Vec::new(),
        }
    }

    /// Adds the constant `name`, if `condition` holds.
    pub(crate) fn with(mut self, name: &'static str, condition: bool) -> Self {
        if condition {
            self.set.push(name);
        }
        self
    }
}

impl ToTokens for Flags {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let ty = format_ident!("{}", self.type_name);
        let mut names = self.set.iter().map(|name| format_ident!("{name}"));
        let first = names.next().unwrap_or_else(|| format_ident!("NONE"));
        tokens.extend(quote!(__go::#ty::#first #(.with(__go::#ty::#names))*));
    }
}
