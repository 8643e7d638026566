//! The limits on what gotype follows and quotes.

use std::borrow::Cow;

/// How many pointers, options, cells and interfaces in a row an operation looks through.
///
/// Only a type that contains itself can have more.
pub(crate) const MAX_WRAPPERS: usize = 64;

/// How many characters of a name, or of other text from outside, a message quotes.
pub(crate) const MAX_QUOTED_CHARS: usize = 128;

/// The text as a message quotes it: whole, or else its start and the limit that cut it.
pub(crate) fn clip(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        None => Cow::Borrowed(text),
        Some((end, _)) => {
            let start = &text[..end];
            Cow::Owned(format!("{start}… (cut at {MAX_QUOTED_CHARS} characters)"))
        }
    }
}
