//! Questions about tokens. Most work below the syntax tree, so they also see into the arguments of macros.

use proc_macro2::{Group, Ident, Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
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

/// Whether the path is this one word, with or without `r#`.
pub(crate) fn is_word(path: &syn::Path, word: &str) -> bool {
    path.get_ident().is_some_and(|ident| ident.unraw() == word)
}

/// Whether the lifetime with this name is `'static`, with or without `r#`.
pub(crate) fn is_static(name: &Ident) -> bool {
    name.unraw() == "static"
}

fn flatten(tokens: TokenStream, out: &mut Vec<TokenTree>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => flatten(group.stream(), out),
            other => out.push(other),
        }
    }
}

fn flat(tokens: impl ToTokens) -> Vec<TokenTree> {
    let mut out = Vec::new();
    flatten(tokens.into_token_stream(), &mut out);
    out
}

fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == wanted)
}

/// The words in the tokens, lifetimes aside.
pub(crate) fn words(tokens: impl ToTokens) -> impl Iterator<Item = Ident> {
    let tokens = flat(tokens);
    (0..tokens.len()).filter_map(move |at| match &tokens[at] {
        TokenTree::Ident(ident) if !(at > 0 && is_punct(tokens.get(at - 1), '\'')) => {
            Some(ident.clone())
        }
        _ => None,
    })
}

/// The first use of this word, other than as a lifetime.
pub(crate) fn find_word(tokens: impl ToTokens, word: impl ToString) -> Option<Ident> {
    let word = word.to_string();
    words(tokens).find(|ident| *ident == word)
}

/// Whether the tokens use this name as a type of its own, and not only as the start of a path such as `T::Item`.
pub(crate) fn names_type(tokens: impl ToTokens, name: &Ident) -> bool {
    let tokens = flat(tokens);
    tokens.iter().enumerate().any(|(at, token)| {
        let projected = is_punct(tokens.get(at + 1), ':')
            || matches!(tokens.get(at + 1), Some(TokenTree::Ident(next)) if next == "as");
        matches!(token, TokenTree::Ident(ident) if ident == name) && !projected
    })
}

/// The names of the lifetimes in the tokens, without `r#`.
pub(crate) fn lifetimes(tokens: impl ToTokens) -> Vec<Ident> {
    let named = |pair: &[TokenTree]| match &pair[1] {
        TokenTree::Ident(ident) if is_punct(pair.first(), '\'') => Some(ident.unraw()),
        _ => None,
    };
    flat(tokens).windows(2).filter_map(named).collect()
}

/// The first lifetime of a type, named or elided, that is not `'static` or inside a function type.
pub(crate) fn free_lifetime(ty: &syn::Type) -> Option<TokenStream> {
    struct Search(Option<TokenStream>);

    impl<'ast> Visit<'ast> for Search {
        fn visit_lifetime(&mut self, lifetime: &'ast syn::Lifetime) {
            if !is_static(&lifetime.ident) {
                self.0.get_or_insert_with(|| lifetime.to_token_stream());
            }
        }

        fn visit_type_reference(&mut self, ty: &'ast syn::TypeReference) {
            if ty.lifetime.is_none() {
                self.0.get_or_insert_with(|| ty.and_token.to_token_stream());
            }
            visit::visit_type_reference(self, ty);
        }

        fn visit_type_macro(&mut self, ty: &'ast syn::TypeMacro) {
            let tokens = flat(&ty.mac.tokens);
            let free = |at: &usize| match (tokens.get(*at), tokens.get(at + 1)) {
                (tick, Some(TokenTree::Ident(name))) if is_punct(tick, '\'') => !is_static(name),
                (token, next) => is_punct(token, '&') && !is_punct(next, '\''),
            };
            self.0 = self.0.take().or_else(|| {
                (0..tokens.len())
                    .find(free)
                    .map(|at| tokens[at].clone().into())
            });
        }

        fn visit_type_bare_fn(&mut self, _: &'ast syn::TypeBareFn) {}

        fn visit_parenthesized_generic_arguments(
            &mut self,
            _: &'ast syn::ParenthesizedGenericArguments,
        ) {
        }
    }

    let mut search = Search(None);
    search.visit_type(ty);
    search.0
}

/// Replaces words. `replace` is told whether the word names a lifetime.
pub(crate) fn substitute(
    tokens: impl ToTokens,
    replace: &dyn Fn(&Ident, bool) -> Option<TokenStream>,
) -> TokenStream {
    let mut after_tick = false;
    let mut out = TokenStream::new();
    for token in tokens.into_token_stream() {
        let tick = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '\'' && punct.spacing() == Spacing::Joint);
        out.extend(match token {
            TokenTree::Ident(ident) => {
                replace(&ident, after_tick).unwrap_or_else(|| ident.into_token_stream())
            }
            TokenTree::Group(group) => {
                let mut copy = Group::new(group.delimiter(), substitute(group.stream(), replace));
                copy.set_span(group.span());
                copy.into_token_stream()
            }
            other => other.into(),
        });
        after_tick = tick;
    }
    out
}

/// A type without the invisible groups that `macro_rules!` puts around it, or any parentheses.
pub(crate) fn peel(mut ty: &syn::Type) -> &syn::Type {
    while let syn::Type::Group(syn::TypeGroup { elem, .. })
    | syn::Type::Paren(syn::TypeParen { elem, .. }) = ty
    {
        ty = elem;
    }
    ty
}

/// The last segment of a type that is a plain path.
pub(crate) fn last_segment(ty: &syn::Type) -> Option<&syn::PathSegment> {
    match peel(ty) {
        syn::Type::Path(syn::TypePath { qself: None, path }) => path.segments.last(),
        _ => None,
    }
}
