//! Questions about tokens. Most work below the syntax tree, so they also see into the arguments of
//! macros.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// A span whose errors point at the user's tokens, but which lints know to be generated code.
pub(crate) fn generated_at(tokens: &impl Spanned) -> Span {
    Span::call_site().located_at(tokens.span())
}

/// The name as reflection gives it: without `r#`.
pub(crate) fn plain_name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

/// Names for `count` variables in generated code.
pub(crate) fn fresh_names(count: usize) -> Vec<Ident> {
    (0..count)
        .map(|index| format_ident!("__go_{index}"))
        .collect()
}

/// The tokens as text without spaces, for comparing two types or two bounds.
pub(crate) fn spelling(tokens: impl ToTokens) -> String {
    tokens.into_token_stream().to_string().replace(' ', "")
}

/// The tokens as a person would write them, for a message. The paths that generated code needs are
/// left off.
pub(crate) fn readable(tokens: impl ToTokens) -> String {
    const GENERATED_PATHS: [&str; 6] = [
        "__go::guessed::",
        "__gotype::",
        "::core::cmp::",
        "::core::hash::",
        "::core::iter::",
        "::core::marker::",
    ];
    let mut text = tokens.into_token_stream().to_string().replace('\n', " ");
    for mark in ["::", "<", ">", ",", ":", "(", ";"] {
        text = text.replace(&format!(" {mark}"), mark);
    }
    for mark in ["::", "<", "&"] {
        text = text.replace(&format!("{mark} "), mark);
    }
    for path in GENERATED_PATHS {
        let space = if path.starts_with("::") { " " } else { "" };
        text = text.replace(path, space);
    }
    text.replace("for<> ", "").replace("< ", "<")
}

/// Whether the path is this one word, with or without `r#`.
pub(crate) fn is_word(path: &syn::Path, word: &str) -> bool {
    path.get_ident().is_some_and(|ident| ident.unraw() == word)
}

/// Whether the lifetime with this name is `'static`, with or without `r#`.
pub(crate) fn is_static(name: &Ident) -> bool {
    name.unraw() == "static"
}

pub(crate) fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

/// The tokens, with each group replaced by its content.
fn flatten(tokens: impl ToTokens) -> Vec<TokenTree> {
    let mut flat = Vec::new();
    for token in tokens.into_token_stream() {
        match token {
            TokenTree::Group(group) => flat.extend(flatten(group.stream())),
            other => flat.push(other),
        }
    }
    flat
}

/// What an identifier is part of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// A name or a keyword.
    Word,
    /// A lifetime, whose apostrophe is a token of its own.
    Lifetime,
}

impl Role {
    /// The role of an identifier that follows this token.
    fn after(token: &TokenTree) -> Self {
        if is_punct(token, '\'') {
            Self::Lifetime
        } else {
            Self::Word
        }
    }
}

fn identifiers(tokens: impl ToTokens, wanted: Role) -> Vec<Ident> {
    let mut found = Vec::new();
    let mut role = Role::Word;
    for token in flatten(tokens) {
        if let TokenTree::Ident(ident) = &token
            && role == wanted
        {
            found.push(ident.clone());
        }
        role = Role::after(&token);
    }
    found
}

/// The names and keywords in the tokens.
pub(crate) fn words(tokens: impl ToTokens) -> Vec<Ident> {
    identifiers(tokens, Role::Word)
}

/// The names of the lifetimes in the tokens, without `r#`.
pub(crate) fn lifetimes(tokens: impl ToTokens) -> Vec<Ident> {
    let names = identifiers(tokens, Role::Lifetime);
    names.iter().map(IdentExt::unraw).collect()
}

/// The first use of this word, other than as a lifetime.
pub(crate) fn find_word(tokens: impl ToTokens, word: impl ToString) -> Option<Ident> {
    let word = word.to_string();
    words(tokens).into_iter().find(|ident| *ident == word)
}

pub(crate) fn has_word(tokens: impl ToTokens, word: impl ToString) -> bool {
    find_word(tokens, word).is_some()
}

/// Whether the tokens use this name as a type of its own, and not only in `T::Item` or `T as
/// Trait`.
pub(crate) fn names_type(tokens: impl ToTokens, name: &Ident) -> bool {
    let continues_path = |next: &TokenTree| match next {
        TokenTree::Ident(word) => word == "as",
        other => is_punct(other, ':'),
    };
    let tokens = flatten(tokens);
    tokens.iter().enumerate().any(|(at, token)| {
        let is_name = matches!(token, TokenTree::Ident(ident) if ident == name);
        is_name && !tokens.get(at + 1).is_some_and(continues_path)
    })
}

/// The first lifetime of a type, named or elided, that is not `'static` or inside a function type.
pub(crate) fn free_lifetime(ty: &syn::Type) -> Option<TokenStream> {
    let mut search = FreeLifetimes(Vec::new());
    search.visit_type(ty);
    search.0.into_iter().next()
}

struct FreeLifetimes(Vec<TokenStream>);

impl<'ast> Visit<'ast> for FreeLifetimes {
    fn visit_lifetime(&mut self, lifetime: &'ast syn::Lifetime) {
        if !is_static(&lifetime.ident) {
            self.0.push(lifetime.to_token_stream());
        }
    }

    fn visit_type_reference(&mut self, ty: &'ast syn::TypeReference) {
        if ty.lifetime.is_none() {
            self.0.push(ty.and_token.to_token_stream());
        }
        visit::visit_type_reference(self, ty);
    }

    fn visit_type_macro(&mut self, ty: &'ast syn::TypeMacro) {
        let tokens = flatten(&ty.mac.tokens);
        for (at, token) in tokens.iter().enumerate() {
            let is_free = match tokens.get(at + 1) {
                Some(TokenTree::Ident(name)) if is_punct(token, '\'') => !is_static(name),
                Some(next) if is_punct(next, '\'') => false,
                _ => is_punct(token, '&'),
            };
            if is_free {
                self.0.push(token.to_token_stream());
            }
        }
    }

    // `fn(&T)` and `Fn(&T)` bind their own lifetimes, so the search does not enter them.

    fn visit_type_bare_fn(&mut self, _: &'ast syn::TypeBareFn) {}

    fn visit_parenthesized_generic_arguments(
        &mut self,
        _: &'ast syn::ParenthesizedGenericArguments,
    ) {
    }
}

/// Replaces each identifier for which `replace` returns some tokens.
pub(crate) fn substitute(
    tokens: impl ToTokens,
    replace: &dyn Fn(&Ident, Role) -> Option<TokenStream>,
) -> TokenStream {
    let mut out = TokenStream::new();
    let mut role = Role::Word;
    for token in tokens.into_token_stream() {
        let replacement = match &token {
            TokenTree::Ident(ident) => replace(ident, role),
            TokenTree::Group(group) => {
                let mut copy = Group::new(group.delimiter(), substitute(group.stream(), replace));
                copy.set_span(group.span());
                Some(copy.into_token_stream())
            }
            _ => None,
        };
        role = Role::after(&token);
        out.extend(replacement.unwrap_or_else(|| token.into()));
    }
    out
}

/// A type without its parentheses, or the invisible groups that `macro_rules!` puts around it.
pub(crate) fn peel(ty: &syn::Type) -> &syn::Type {
    match ty {
        syn::Type::Group(group) => peel(&group.elem),
        syn::Type::Paren(paren) => peel(&paren.elem),
        other => other,
    }
}

/// The last segment of a type that is a plain path.
pub(crate) fn last_segment(ty: &syn::Type) -> Option<&syn::PathSegment> {
    match peel(ty) {
        syn::Type::Path(syn::TypePath { qself: None, path }) => path.segments.last(),
        _ => None,
    }
}

/// The types between a segment's angle brackets.
pub(crate) fn type_arguments(segment: &syn::PathSegment) -> Vec<&syn::Type> {
    let syn::PathArguments::AngleBracketed(list) = &segment.arguments else {
        return Vec::new();
    };
    list.args
        .iter()
        .filter_map(|argument| match argument {
            syn::GenericArgument::Type(ty) => Some(ty),
            _ => None,
        })
        .collect()
}
