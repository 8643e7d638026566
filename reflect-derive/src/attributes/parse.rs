//! The grammar of `#[go(...)]`, which is the same wherever it stands.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, GenericArgument, Lit, LitInt, LitStr, Meta, Token, WherePredicate};

use super::{entries, named};
use crate::errors::Errors;
use crate::text::Tag;
use crate::tokens::{generated_at, plain_name};

/// A key that takes no value, such as `skip`.
#[derive(Default, Clone)]
pub(crate) struct Flag(Option<Ident>);

impl Flag {
    pub(crate) fn is_set(&self) -> bool {
        self.0.is_some()
    }

    /// The key as the user wrote it, for an error to point at.
    pub(crate) fn key(&self) -> Option<&Ident> {
        self.0.as_ref()
    }

    /// A span for generated code whose errors are the fault of this key, if it is given.
    pub(crate) fn span(&self) -> Span {
        self.key().map_or_else(Span::call_site, generated_at)
    }
}

/// The path of gotype: the value of `crate = path`, or else `::gotype`.
#[derive(Default)]
pub(crate) struct CratePath(Option<syn::Path>);

impl ToTokens for CratePath {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match &self.0 {
            Some(path) => path.to_tokens(tokens),
            None => tokens.extend(quote!(::gotype)),
        }
    }
}

/// Which of its own serde impls a type is written and read by.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SerdeChoice {
    /// `serde`: those that it has.
    Both,
    /// `serde = "serialize"`.
    Serialize,
    /// `serde = "deserialize"`.
    Deserialize,
    /// `serde = false`.
    Neither,
}

/// The `T = u8` of `with(T = u8)`.
pub(crate) struct Choice {
    pub(crate) name: Ident,
    /// A type or a constant.
    pub(crate) argument: GenericArgument,
}

/// The field that receives a key's value. Its type says how the value is written.
pub(crate) enum Target<'a> {
    Flag(&'a mut Flag),
    Tag(&'a mut Tag),
    Crate(&'a mut CratePath),
    Bounds(&'a mut Option<Vec<WherePredicate>>),
    Number(&'a mut Option<LitInt>),
    Choices(&'a mut Vec<Choice>),
    /// The choice, with its key.
    Serde(&'a mut Option<(SerdeChoice, Ident)>),
}

/// What was written, for the checks that concern every key alike.
#[derive(Default)]
pub(crate) struct Written {
    /// The known keys, in order.
    pub(crate) keys: Vec<Ident>,
    /// Some key is unknown. It may be a misspelt `skip`, so a second error about the item is noise.
    pub(crate) has_unknown: bool,
}

impl Written {
    /// Reports each key that stands beside `skip` on a field or a method.
    pub(crate) fn check_skip_alone(&self, skip: &Flag, noun: &str, errors: &mut Errors) {
        let Some(skip) = skip.key() else {
            return;
        };
        for key in self.keys.iter().filter(|key| *key != skip) {
            let message = format!(
                "a skipped {noun} is not reflected, so `{key}` has no effect; remove one of the two"
            );
            errors.on(key, message);
        }
    }
}

/// The keys of one kind of item, merged over all its `#[go(...)]` attributes.
pub(crate) trait Options: Default {
    /// The kind of item, as messages name it.
    const PLACE: &'static str;

    /// Each key, in the order in which messages list them, with the field that receives it.
    fn targets(&mut self) -> Vec<(&'static str, Target<'_>)>;

    /// Keeps what was written, for the kinds of item whose checks need it.
    fn remember(&mut self, _: Written) {}

    /// Reads an item's attributes.
    fn parse(attributes: &[Attribute], errors: &mut Errors) -> Self {
        Self::parse_with_arguments(TokenStream::new(), attributes, errors)
    }

    /// Reads the `arguments` of an item's attribute macro, and then its attributes.
    fn parse_with_arguments(
        arguments: TokenStream,
        attributes: &[Attribute],
        errors: &mut Errors,
    ) -> Self {
        let mut lists = vec![arguments];
        for attribute in named(attributes, "go") {
            match &attribute.meta {
                Meta::List(list) => lists.push(list.tokens.clone()),
                other => errors.on(other, "write `#[go(...)]`, with keys in the parentheses"),
            }
        }
        let mut options = Self::default();
        let mut reader = Reader {
            place: Self::PLACE,
            targets: options.targets(),
            written: Written::default(),
        };
        for entry in lists.into_iter().flat_map(entries) {
            let read = |input: ParseStream<'_>| reader.read_entry(input, errors);
            let result = read.parse2(entry);
            errors.keep(result);
        }
        let written = reader.written;
        options.remember(written);
        options
    }
}

struct Reader<'a> {
    place: &'static str,
    targets: Vec<(&'static str, Target<'a>)>,
    written: Written,
}

impl Reader<'_> {
    /// Reads one `key`, `key = value` or `key(...)`.
    fn read_entry(&mut self, input: ParseStream<'_>, errors: &mut Errors) -> syn::Result<()> {
        let key = Ident::parse_any(input)
            .map_err(|error| syn::Error::new(error.span(), self.known_keys()))?;
        let refuse = |message: String| Err(syn::Error::new(key.span(), message));
        let Some((_, target)) = self.targets.iter_mut().find(|(name, _)| key == name) else {
            self.written.has_unknown = true;
            return refuse(format!("unknown key `{key}`; {}", self.known_keys()));
        };
        if self.written.keys.contains(&key) {
            return refuse(format!("`{key}` is given twice; keep one"));
        }
        self.written.keys.push(key.clone());

        let expected = |example: &str| syn::Error::new(key.span(), format!("write {example}"));
        match target {
            Target::Flag(flag) => {
                flag.0 = Some(key.clone());
                if !input.is_empty() {
                    return refuse(format!("`{key}` takes no value; write `#[go({key})]`"));
                }
            }
            Target::Tag(tag) if input.peek(syn::token::Paren) => {
                read_tag_pairs(input, tag, errors)?
            }
            Target::Tag(tag) => {
                let example = r##"`tag = r#"json:"id""#` or `tag(json = "id")`"##;
                let literal = read_string(input).map_err(|_| expected(example))?;
                **tag =
                    Tag::parse(&literal.value()).map_err(|why| malformed_tag(&literal, &why))?;
            }
            Target::Bounds(bounds) => {
                let example = r#"`bound = "T: Trait"`, with the text of a `where` clause"#;
                **bounds = Some(read_bounds(input).map_err(|_| expected(example))?);
            }
            Target::Serde(serde) => {
                let example =
                    r#"`serde`, `serde = false`, `serde = "serialize"` or `serde = "deserialize"`"#;
                let choice = read_serde_choice(input).ok_or_else(|| expected(example))?;
                **serde = Some((choice, key.clone()));
            }
            Target::Number(number) => {
                let example = format!("`{key} = 1`, with a number");
                **number = Some(read_number(input).map_err(|_| expected(&example))?);
            }
            Target::Choices(choices) => {
                let example = "`with(T = u8)`, with one type or constant for each name";
                **choices = read_choices(input).map_err(|_| expected(example))?;
            }
            Target::Crate(path) => {
                let example = "`crate = path::to::gotype`";
                path.0 = Some(read_path(input).map_err(|_| expected(example))?);
            }
        }
        if !input.is_empty() {
            return Err(input.error("put a comma between two keys"));
        }
        Ok(())
    }

    fn known_keys(&self) -> String {
        let names: Vec<_> = self.targets.iter().map(|(name, _)| *name).collect();
        let names = names.join("`, `");
        format!("on {}, `#[go(...)]` takes `{names}`", self.place)
    }
}

/// Reads `= "text"`.
fn read_string(input: ParseStream<'_>) -> syn::Result<LitStr> {
    input.parse::<Token![=]>()?;
    input.parse()
}

/// Reads `= 1`.
fn read_number(input: ParseStream<'_>) -> syn::Result<LitInt> {
    input.parse::<Token![=]>()?;
    input.parse()
}

/// Reads `(T = u8, N = 3)`.
fn read_choices(input: ParseStream<'_>) -> syn::Result<Vec<Choice>> {
    let list;
    syn::parenthesized!(list in input);
    let mut choices: Vec<Choice> = Vec::new();
    while choices.is_empty() || !list.is_empty() {
        let name = list.parse()?;
        list.parse::<Token![=]>()?;
        let argument = list.parse()?;
        let is_value = matches!(
            argument,
            GenericArgument::Type(_) | GenericArgument::Const(_)
        );
        if !is_value || choices.iter().any(|earlier| earlier.name == name) {
            return Err(list.error("not a choice"));
        }
        choices.push(Choice { name, argument });
        if !list.is_empty() {
            list.parse::<Token![,]>()?;
        }
    }
    Ok(choices)
}

/// Reads `= "T: Trait, U: Other"`.
fn read_bounds(input: ParseStream<'_>) -> syn::Result<Vec<WherePredicate>> {
    let text = read_string(input)?;
    let bounds = text.parse_with(Punctuated::<_, Token![,]>::parse_terminated)?;
    Ok(bounds.into_iter().collect())
}

/// Reads what follows the key `serde`.
fn read_serde_choice(input: ParseStream<'_>) -> Option<SerdeChoice> {
    if input.is_empty() {
        return Some(SerdeChoice::Both);
    }
    input.parse::<Token![=]>().ok()?;
    match input.parse().ok()? {
        Lit::Bool(flag) if flag.value => Some(SerdeChoice::Both),
        Lit::Bool(_) => Some(SerdeChoice::Neither),
        Lit::Str(text) if text.value() == "serialize" => Some(SerdeChoice::Serialize),
        Lit::Str(text) if text.value() == "deserialize" => Some(SerdeChoice::Deserialize),
        _ => None,
    }
}

/// Reads `= some::path`, with or without quotes.
fn read_path(input: ParseStream<'_>) -> syn::Result<syn::Path> {
    input.parse::<Token![=]>()?;
    match input.parse::<Option<LitStr>>()? {
        Some(quoted) => quoted.parse_with(syn::Path::parse_mod_style),
        None => input.call(syn::Path::parse_mod_style),
    }
}

/// Reads `(json = "id", "a-b" = "c")`.
fn read_tag_pairs(input: ParseStream<'_>, tag: &mut Tag, errors: &mut Errors) -> syn::Result<()> {
    let list;
    syn::parenthesized!(list in input);
    for entry in entries(list.parse()?) {
        let added = match read_tag_pair.parse2(entry.clone()) {
            Ok((key, value)) => tag.push(&key, &value),
            Err(_) => Err(r#"write `key = "value"`, with any odd key in quotes"#.to_owned()),
        };
        errors.keep(added.map_err(|why| malformed_tag(&entry, &why)));
    }
    Ok(())
}

fn read_tag_pair(input: ParseStream<'_>) -> syn::Result<(String, String)> {
    let key = match input.parse::<Option<LitStr>>()? {
        Some(quoted) => quoted.value(),
        None => plain_name(&Ident::parse_any(input)?),
    };
    Ok((key, read_string(input)?.value()))
}

fn malformed_tag(tokens: impl ToTokens, why: &str) -> syn::Error {
    syn::Error::new_spanned(tokens, format!("malformed tag: {why}"))
}
