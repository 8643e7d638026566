//! Struct tags, in Go's grammar.

use alloc::borrow::Cow;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::base::prelude::*;
use crate::kernel::model::PackedTag;

/// A tag such as `json:"id,omitempty" db:"uid"`: pairs of a key and a Go string literal, separated by spaces.
///
/// ```
/// let tag = gotype::StructTag::new(r#"json:"id" db:"""#);
/// assert_eq!(tag.get("json"), "id");
/// assert_eq!(tag.lookup("db").as_deref(), Some(""));
/// assert_eq!(tag.lookup("xml"), None);
/// ```
#[derive(Clone, Copy)]
pub struct StructTag<'a>(Repr<'a>);

#[derive(Clone, Copy)]
enum Repr<'a> {
    Text(&'a str),
    /// Split and unescaped by the macro.
    Compiled(PackedTag),
}

impl<'a> StructTag<'a> {
    /// Wraps any text. As in Go, lookups read pairs from the left and stop quietly where the text is malformed.
    pub const fn new(text: &'a str) -> Self {
        Self(Repr::Text(text))
    }

    #[inline]
    pub(crate) fn compiled(packed: PackedTag) -> Self {
        Self(Repr::Compiled(packed))
    }

    /// The value for `key`, or `""` if there is none.
    #[doc(alias = "Get")]
    #[inline]
    pub fn get(&self, key: &str) -> Cow<'a, str> {
        self.lookup(key).unwrap_or(Cow::Borrowed(""))
    }

    /// The value for `key`, which may be empty. Escaped bytes that are not UTF-8 become U+FFFD.
    #[doc(alias = "Lookup")]
    #[inline]
    pub fn lookup(&self, key: &str) -> Option<Cow<'a, str>> {
        match self.0 {
            Repr::Compiled(packed) => packed.lookup(key).map(Cow::Borrowed),
            Repr::Text(text) => lookup(text, key),
        }
    }

    /// The whole tag.
    pub fn as_str(&self) -> &'a str {
        match self.0 {
            Repr::Text(text) => text,
            Repr::Compiled(packed) => packed.whole_and_doc().0,
        }
    }
}

fn lookup<'a>(mut rest: &'a str, wanted: &str) -> Option<Cow<'a, str>> {
    loop {
        rest = rest.trim_start_matches(' ');
        let (key, after) =
            rest.split_at(rest.find(|c| c <= ' ' || matches!(c, ':' | '"' | '\x7f'))?);
        let quoted = after.strip_prefix(":\"").filter(|_| !key.is_empty())?;
        let mut escaped = false;
        let end = quoted.bytes().position(|byte| {
            let closes = byte == b'"' && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        })?;
        if key == wanted {
            return unquote(&quoted[..end]);
        }
        rest = &quoted[end + 1..];
    }
}

/// Reads the inside of a Go string literal. gotype-derive has a stricter twin, for tags in source code.
fn unquote(literal: &str) -> Option<Cow<'_, str>> {
    if literal.contains('\n') {
        return None;
    }
    if !literal.contains('\\') {
        return Some(Cow::Borrowed(literal));
    }
    let mut out = Vec::with_capacity(literal.len());
    let mut bytes = literal.bytes();
    while let Some(byte) = bytes.next() {
        if byte != b'\\' {
            out.push(byte);
            continue;
        }
        let letter = bytes.next()?;
        let mut digits = |start: u32, radix: u32, count: usize| {
            (0..count).try_fold(start, |sum, _| {
                Some(sum * radix + char::from(bytes.next()?).to_digit(radix)?)
            })
        };
        match letter {
            b'x' => out.push(digits(0, 16, 2)? as u8),
            b'0'..=b'3' => out.push(digits(u32::from(letter - b'0'), 8, 2)? as u8),
            b'u' | b'U' => {
                let c = char::from_u32(digits(0, 16, if letter == b'u' { 4 } else { 8 })?)?;
                out.extend(c.encode_utf8(&mut [0; 4]).bytes());
            }
            _ => out.push(
                b"\x07\x08\x0c\n\r\t\x0b\\\""
                    [b"abfnrtv\\\"".iter().position(|&known| known == letter)?],
            ),
        }
    }
    Some(Cow::Owned(String::from_utf8_lossy(&out).into_owned()))
}

impl fmt::Display for StructTag<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for StructTag<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("StructTag").field(&self.as_str()).finish()
    }
}

impl PartialEq for StructTag<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for StructTag<'_> {}

impl Hash for StructTag<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}
