//! The limits on what gotype follows and quotes.

use alloc::borrow::Cow;

/// How many pointers, options, cells and interfaces in a row an operation looks through.
///
/// Only a type that contains itself can have more.
pub(crate) const MAX_WRAPPERS: usize = 64;

/// How many characters of a name, or of other text from outside, a message quotes.
pub(crate) const MAX_QUOTED_CHARS: usize = 128;

/// How many characters of a key in a document a message quotes. One path can hold many keys.
#[cfg(feature = "serde")]
pub(crate) const MAX_QUOTED_KEY_CHARS: usize = 60;

/// The text as a message quotes it: whole, or else its start and the limit that cut it.
pub(crate) fn clip(text: &str) -> Cow<'_, str> {
    clip_at(text, MAX_QUOTED_CHARS)
}

/// As [`clip`], with a limit of `max_chars` characters.
pub(crate) fn clip_at(text: &str, max_chars: usize) -> Cow<'_, str> {
    match text.char_indices().nth(max_chars) {
        None => Cow::Borrowed(text),
        Some((end, _)) => {
            let start = &text[..end];
            Cow::Owned(format!("{start}… (cut at {max_chars} characters)"))
        }
    }
}
