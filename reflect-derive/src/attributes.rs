//! Reading `#[go(...)]`.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, LitStr, Token, WherePredicate};

use crate::errors::Errors;
use crate::tag::Tag;
use crate::tokens::{generated_at, is_word, plain_name};

/// Where an attribute stands, and the keys that it may have there.
pub(crate) struct Place(&'static str, &'static [&'static str]);

pub(crate) const TYPE: Place = Place(
    "a type",
    &[
        "export",
        "transparent",
        "opaque",
        "sequence",
        "map",
        "set",
        "tag",
        "no_register",
        "crate",
        "methods",
        "clone",
        "default",
        "eq",
        "send",
        "sync",
        "bound",
    ],
);
pub(crate) const VARIANT: Place = Place("a variant", &["tag"]);
pub(crate) const FIELD: Place = Place(
    "a field",
    &["export", "embed", "opaque", "skip", "redact", "tag"],
);
pub(crate) const BLOCK: Place = Place("an `impl` block", &["export", "crate"]);
pub(crate) const METHOD: Place = Place("a method", &["export", "skip", "variadic", "tag"]);
pub(crate) const INTERFACE: Place = Place("an interface", &["tag", "no_register", "crate"]);
pub(crate) const INTERFACE_METHOD: Place =
    Place("an interface's method", &["skip", "variadic", "tag"]);

/// All the `#[go(...)]` attributes of one item, merged.
#[derive(Default)]
pub(crate) struct Options {
    keys: Vec<Ident>,
    unknown: bool,
    pub(crate) tag: Tag,
    krate: Option<syn::Path>,
    pub(crate) bound: Option<Vec<WherePredicate>>,
}

impl Options {
    /// Reads an item's attributes, and the `arguments` of its attribute macro.
    pub(crate) fn parse(
        arguments: TokenStream,
        attributes: &[Attribute],
        place: &Place,
        errors: &mut Errors,
    ) -> Self {
        let mut options = Self::default();
        let mut lists = vec![arguments];
        for attribute in attributes
            .iter()
            .filter(|attribute| is_word(attribute.path(), "go"))
        {
            match &attribute.meta {
                syn::Meta::List(list) => lists.push(list.tokens.clone()),
                other => errors.on(other, "write `#[go(...)]`, with keys in the parentheses"),
            }
        }
        for entry in lists.into_iter().flat_map(entries) {
            let read = (|input: ParseStream<'_>| options.entry(input, place, errors)).parse2(entry);
            errors.keep(read);
        }
        options
    }

    fn entry(
        &mut self,
        input: ParseStream<'_>,
        place: &Place,
        errors: &mut Errors,
    ) -> syn::Result<()> {
        let known = || {
            format!(
                "on {}, `#[go(...)]` takes `{}`",
                place.0,
                place.1.join("`, `")
            )
        };
        let key =
            Ident::parse_any(input).map_err(|error| syn::Error::new(error.span(), known()))?;
        let refuse = |message: String| Err(syn::Error::new(key.span(), message));
        if !place.1.iter().any(|name| key == name) {
            self.unknown = true;
            return refuse(format!("unknown key `{key}`; {}", known()));
        }
        if self.keys.contains(&key) {
            return refuse(format!("`{key}` is given twice; keep one"));
        }
        self.keys.push(key.clone());
        let write = |example: &str| syn::Error::new(key.span(), format!("write {example}"));
        let text = |input: ParseStream<'_>, example: &str| {
            let value = input
                .parse::<Token![=]>()
                .and_then(|_| input.parse::<LitStr>());
            value.map_err(|_| write(example))
        };
        match key.to_string().as_str() {
            "tag" if input.peek(syn::token::Paren) => self.tag_pairs(input, errors)?,
            "tag" => {
                let literal = text(input, r##"`tag = r#"json:"id""#` or `tag(json = "id")`"##)?;
                self.tag = Tag::parse(&literal.value()).map_err(|why| malformed(&literal, &why))?;
            }
            "bound" => {
                let example = r#"`bound = "T: Trait"`, with the text of a `where` clause"#;
                let bounds =
                    text(input, example)?.parse_with(Punctuated::<_, Token![,]>::parse_terminated);
                self.bound = Some(bounds.map_err(|_| write(example))?.into_iter().collect());
            }
            "crate" => {
                let path = input.parse::<Token![=]>().and_then(|_| {
                    match input.parse::<Option<LitStr>>()? {
                        Some(quoted) => quoted.parse_with(syn::Path::parse_mod_style),
                        None => input.call(syn::Path::parse_mod_style),
                    }
                });
                self.krate = Some(path.map_err(|_| write("`crate = path::to::gotype`"))?);
            }
            _ if !input.is_empty() => {
                return refuse(format!("`{key}` takes no value; write `#[go({key})]`"));
            }
            _ => {}
        }
        if input.is_empty() {
            Ok(())
        } else {
            Err(input.error("put a comma between two keys"))
        }
    }

    /// Reads `(json = "id", "a-b" = "c")`.
    fn tag_pairs(&mut self, input: ParseStream<'_>, errors: &mut Errors) -> syn::Result<()> {
        let list;
        syn::parenthesized!(list in input);
        for entry in entries(list.parse()?) {
            let pair = |input: ParseStream<'_>| {
                let key = if input.peek(LitStr) {
                    input.parse::<LitStr>()?.value()
                } else {
                    plain_name(&Ident::parse_any(input)?)
                };
                input.parse::<Token![=]>()?;
                Ok((key, input.parse::<LitStr>()?.value()))
            };
            let pair = pair
                .parse2(entry.clone())
                .map_err(|_| r#"write `key = "value"`, with any odd key in quotes"#.to_owned());
            errors.keep(
                pair.and_then(|(key, value)| self.tag.push(&key, &value))
                    .map_err(|why| malformed(&entry, &why)),
            );
        }
        Ok(())
    }

    /// The key, if it was given.
    pub(crate) fn get(&self, key: &str) -> Option<&Ident> {
        self.keys.iter().find(|given| *given == key)
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Whether some key was not understood. It may have been meant to settle what would be a second error.
    pub(crate) fn has_unknown(&self) -> bool {
        self.unknown
    }

    /// Whether the field or the method is skipped. It is then a mistake to give any other key.
    pub(crate) fn is_skipped(&self, noun: &str, errors: &mut Errors) -> bool {
        for key in self
            .keys
            .iter()
            .filter(|key| self.has("skip") && *key != "skip")
        {
            errors
                .on(key, format!("a skipped {noun} is not reflected, so `{key}` has no effect; remove one of the two"));
        }
        self.has("skip")
    }

    /// The keys that were given, in order.
    pub(crate) fn keys(&self) -> &[Ident] {
        &self.keys
    }

    /// The path of gotype.
    pub(crate) fn krate(&self) -> TokenStream {
        self.krate
            .as_ref()
            .map_or_else(|| quote!(::gotype), ToTokens::to_token_stream)
    }

    /// Puts generated items out of sight, with gotype imported as `__gotype` and its hidden module as `__go`.
    ///
    /// They repeat the user's tokens, so they allow each lint that the user's `attributes` allow or expect.
    pub(crate) fn enclose<'a>(
        &self,
        attributes: impl Iterator<Item = &'a Attribute>,
        items: &TokenStream,
    ) -> TokenStream {
        let (krate, lints) = (self.krate(), allowed_lints(attributes));
        let import = quote_spanned!(generated_at(&krate)=> use #krate as __gotype;);
        quote! {
            #[allow(#(#lints),*)]
            const _: () = {
                #import
                use __gotype::__private as __go;
                use __go::Absent as _;
                #items
            };
        }
    }
}

/// The lints that the attributes allow or expect, once each, and those that generated code raises for a deprecated item
/// or an empty type.
fn allowed_lints<'a>(attributes: impl Iterator<Item = &'a Attribute>) -> Vec<TokenStream> {
    let lists = attributes.filter_map(|attribute| attribute.meta.require_list().ok());
    let lists = lists.filter(|list| is_word(&list.path, "allow") || is_word(&list.path, "expect"));
    let mut lints = vec![quote!(deprecated), quote!(unreachable_code)];
    lints.extend(lists.flat_map(|list| entries(list.tokens.clone())));
    lints.retain(|entry| syn::parse2::<syn::Path>(entry.clone()).is_ok());
    lints.sort_by_cached_key(ToString::to_string);
    lints.dedup_by_key(|lint| lint.to_string());
    lints
}

fn malformed(tokens: impl ToTokens, why: &str) -> syn::Error {
    syn::Error::new_spanned(tokens, format!("malformed tag: {why}"))
}

/// Splits a list at its commas, so that a mistake in one entry hides none in the others.
pub(crate) fn entries(list: TokenStream) -> Vec<TokenStream> {
    let tokens: Vec<TokenTree> = list.into_iter().collect();
    let entries =
        tokens.split(|token| matches!(token, TokenTree::Punct(punct) if punct.as_char() == ','));
    entries
        .filter(|entry| !entry.is_empty())
        .map(|entry| entry.iter().cloned().collect())
        .collect()
}

/// Removes the attributes that only we understand, and gives them.
pub(crate) fn strip(attributes: &mut Vec<Attribute>) -> Vec<Attribute> {
    attributes
        .extract_if(.., |attribute| is_word(attribute.path(), "go"))
        .collect()
}

/// The attributes with this name.
pub(crate) fn named<'a>(attributes: &'a [Attribute], name: &str) -> Vec<&'a Attribute> {
    attributes
        .iter()
        .filter(|attribute| is_word(attribute.path(), name))
        .collect()
}
