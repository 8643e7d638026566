//! What templates and scripts share: a [`Handle`](gotype::Handle) as an object of a guest language.
//!
//! Numbers, text and the like are copied into the guest's own values. Anything with parts becomes
//! an [`Object`], which reads them only when they are asked for.

mod call;
mod input;
mod object;
mod output;

use std::borrow::Cow;

use gotype::{Error, ErrorKind, Result};

#[cfg(feature = "rhai")]
pub(crate) use input::build;
pub(crate) use object::{Object, Shape};
pub(crate) use output::resolve;
#[cfg(feature = "minijinja")]
pub(crate) use output::small_scalar;
#[cfg(feature = "rhai")]
pub(crate) use output::writable_copy;

/// How many levels deep a value is copied, in either direction. A cycle has no end.
const MAX_DEPTH: usize = 128;

/// How many characters of a name from a template or a script a message quotes.
const MAX_QUOTED_CHARS: usize = 128;

/// A value of the guest language.
pub(crate) trait Guest: Sized {
    fn from_data(data: Data<'_, Self>) -> Self;

    fn to_data(&self) -> Result<Data<'_, Self>>;
}

/// The outermost level of a value that passes between Rust and the guest `G`.
pub(crate) enum Data<'a, G> {
    Nil,
    Bool(bool),
    Int(i128),
    Uint(u128),
    Float(f64),
    Char(char),
    Text(Cow<'a, str>),
    List(Vec<G>),
    Map(Vec<(G, G)>),
    Object(Object),
}

/// The guest's string for `text`.
fn text<G: Guest>(text: &str) -> G {
    G::from_data(Data::Text(text.into()))
}

/// The error for a name that is not among `known`, which it uses for a suggestion.
#[cold]
fn not_found(owner: impl std::fmt::Display, noun: &str, name: &str, known: &[&str]) -> Error {
    let hint = match gotype::nearest(name, known.iter().copied()) {
        Some(meant) => format!("; did you mean `{meant}`?"),
        None => String::new(),
    };
    let name: String = name.chars().take(MAX_QUOTED_CHARS).collect();
    let message = format!("`{owner}` has no {noun} `{name}`{hint}");
    Error::new(ErrorKind::NotFound, message)
}

/// The depth of the parts of a value that is at `depth`.
fn deeper(depth: usize) -> Result<usize> {
    if depth == MAX_DEPTH {
        let message = format!("cannot copy a value: the limit is {MAX_DEPTH} levels of nesting");
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    Ok(depth + 1)
}
