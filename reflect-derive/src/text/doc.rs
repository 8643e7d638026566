//! Reading doc comments.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Expr, Lit, LitStr};

use crate::attributes::named;

/// An item's doc comment.
pub(super) enum Doc {
    /// The text, which is empty if there is no comment.
    Known(String),
    /// An expression for the text. Some of it comes from a macro such as `include_str!`, which only
    /// the compiler can expand.
    Deferred(TokenStream),
}

/// The value of one `#[doc = ...]`.
enum Piece<'a> {
    Text(String),
    Macro(&'a syn::Macro),
}

impl Doc {
    pub(super) fn read(attributes: &[Attribute]) -> Self {
        let pieces: Vec<Piece<'_>> = named(attributes, "doc")
            .filter_map(|attribute| attribute.meta.require_name_value().ok())
            .filter_map(|pair| Piece::read(&pair.value))
            .collect();
        let texts: Option<Vec<&str>> = pieces.iter().map(Piece::text).collect();
        match texts {
            Some(texts) => Self::Known(texts.join("\n").trim().to_owned()),
            None => Self::Deferred(quote!(::core::concat!(#(#pieces, "\n"),*))),
        }
    }
}

impl<'a> Piece<'a> {
    /// `None` for a value that the compiler will refuse.
    fn read(value: &'a Expr) -> Option<Self> {
        match value {
            Expr::Group(group) => Self::read(&group.expr),
            Expr::Macro(call) => Some(Self::Macro(&call.mac)),
            Expr::Lit(syn::ExprLit {
                lit: Lit::Str(literal),
                ..
            }) => Some(Self::Text(undecorated(literal))),
            _ => None,
        }
    }

    fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Macro(_) => None,
        }
    }
}

impl ToTokens for Piece<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Self::Text(text) => text.to_tokens(tokens),
            Self::Macro(call) => call.to_tokens(tokens),
        }
    }
}

/// A comment's text, less the space after `///` or the margin of a `/** */`.
fn undecorated(literal: &LitStr) -> String {
    let text = literal.value();
    // Only the source tells a block comment from a string, whose stars would be a list's bullets.
    let is_block = || {
        let source = literal.span().source_text();
        source.is_some_and(|source| source.starts_with("/*"))
    };
    if text.contains('\n') && is_block() {
        return without_margin(&text);
    }
    text.strip_prefix(' ').unwrap_or(&text).to_owned()
}

/// Removes the column of stars from a block comment, if it has one, and then its indentation.
fn without_margin(comment: &str) -> String {
    let mut lines = comment.lines();
    let first = lines.next().unwrap_or_default().trim_start();
    let mut rest: Vec<&str> = lines.map(str::trim_end).collect();

    let has_star = |line: &&str| line.is_empty() || line.trim_start().starts_with('*');
    if rest.iter().all(has_star) {
        for line in &mut rest {
            *line = line.trim_start().strip_prefix('*').unwrap_or_default();
        }
    }
    let indentation = rest
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len())
        .min()
        .unwrap_or(0);

    let mut text = first.to_owned();
    for line in rest {
        text.push('\n');
        text.push_str(line.get(indentation..).unwrap_or_default());
    }
    text.trim_matches('\n').to_owned()
}
