//! A name from outside, kept for a message that may never be shown.

use core::fmt;

use super::limits::{MAX_QUOTED_CHARS, clip};
use crate::base::prelude::*;

/// Names up to this many bytes are kept without an allocation.
const INLINE_BYTES: usize = 30;

/// A copy of as much of a name as a message quotes. It prints [clipped](clip), in backticks.
#[derive(Clone)]
pub(crate) enum QuotedName {
    Short(u8, [u8; INLINE_BYTES]),
    Long(Box<str>),
}

impl QuotedName {
    #[inline]
    pub(crate) fn new(name: &str) -> Self {
        let mut bytes = [0; INLINE_BYTES];
        match bytes.get_mut(..name.len()) {
            Some(start) => {
                start.copy_from_slice(name.as_bytes());
                Self::Short(name.len() as u8, bytes)
            }
            // One character more than is quoted shows that the name was cut.
            None => Self::Long(name.chars().take(MAX_QUOTED_CHARS + 1).collect()),
        }
    }

    /// The name, or the start of one that is too long to quote.
    pub(crate) fn as_str(&self) -> &str {
        match self {
            Self::Short(len, bytes) => {
                str::from_utf8(&bytes[..usize::from(*len)]).expect("it was copied from a `str`")
            }
            Self::Long(name) => name,
        }
    }
}

impl fmt::Display for QuotedName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", clip(self.as_str()))
    }
}
