//! Tags in source code, which must follow Go's grammar strictly.

use std::fmt::Write;

/// The longest key that packed text can hold.
const LONGEST_KEY: usize = 255;

#[derive(Default, Clone, Debug, PartialEq)]
pub(crate) struct Tag {
    pub(crate) text: String,
    /// Keys, and values with their escapes read.
    pub(crate) pairs: Vec<(String, String)>,
}

fn ends_key(c: char) -> bool {
    c <= ' ' || matches!(c, ':' | '"' | '\x7f')
}

impl Tag {
    /// Reads `json:"id" db:"uid"`.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let mut tag = Self::default();
        let mut rest = text.trim_start_matches(' ');
        while !rest.is_empty() {
            let (key, after) = rest.split_at(rest.find(ends_key).unwrap_or(rest.len()));
            let Some(quoted) = after.strip_prefix(":\"").filter(|_| !key.is_empty()) else {
                return Err(format!(
                    "expected `key:\"value\"` at `{}`, with no space around the colon",
                    rest.escape_debug()
                ));
            };
            let (value, after) =
                unquote(quoted).map_err(|why| format!("the value of `{key}` {why}"))?;
            if !after.is_empty() && !after.starts_with(' ') {
                return Err(format!(
                    "put a space after the value of `{key}`; pairs are separated by spaces"
                ));
            }
            tag.push(key, &value)?;
            rest = after.trim_start_matches(' ');
        }
        Ok(Self {
            text: text.into(),
            ..tag
        })
    }

    /// Adds a pair, and spells it in the text.
    pub(crate) fn push(&mut self, key: &str, value: &str) -> Result<(), String> {
        if key.is_empty() || key.len() > LONGEST_KEY || key.contains(ends_key) {
            return Err(format!(
                "a key has 1 to {LONGEST_KEY} bytes, and no space, colon, quote or control character"
            ));
        }
        if self.pairs.iter().any(|pair| pair.0 == key) {
            return Err(format!("the key `{key}` appears twice; keep one"));
        }
        let separator = if self.text.is_empty() { "" } else { " " };
        let mut quoted = String::new();
        for c in value.chars() {
            match c {
                '"' | '\\' | '\n' | '\r' | '\t' => quoted.extend(c.escape_default()),
                ..' ' | '\x7f' => _ = write!(quoted, "\\x{:02x}", u32::from(c)),
                _ => quoted.push(c),
            }
        }
        self.text += &format!("{separator}{key}:\"{quoted}\"");
        self.pairs.push((key.into(), value.into()));
        Ok(())
    }
}

/// Reads a Go string literal from after its opening quote, and gives what follows it.
fn unquote(quoted: &str) -> Result<(String, &str), String> {
    let mut out = Vec::new();
    let mut rest = quoted;
    loop {
        let stop = rest.find(['"', '\\', '\n']).ok_or("has no closing quote")?;
        out.extend(rest[..stop].bytes());
        if let Some(after) = rest[stop..].strip_prefix('"') {
            return Ok((
                String::from_utf8(out).map_err(|_| "escapes bytes that are not UTF-8")?,
                after,
            ));
        }
        let escape = rest[stop..]
            .strip_prefix('\\')
            .ok_or("has a line break; write `\\n`")?;
        let used = unescape(escape, &mut out)
            .ok_or("has an escape that Go does not have; for a backslash write `\\\\`")?;
        rest = &escape[used..];
    }
}

/// Reads what follows a backslash, and gives its length.
fn unescape(escape: &str, out: &mut Vec<u8>) -> Option<usize> {
    let number = |digits: std::ops::Range<usize>, radix| {
        escape.get(digits)?.chars().try_fold(0, |sum: u32, digit| {
            Some(sum * radix + digit.to_digit(radix)?)
        })
    };
    let (byte, len) = match escape.chars().next()? {
        'x' => (number(1..3, 16)?, 3),
        '0'..='7' => (number(0..3, 8)?, 3),
        letter @ ('u' | 'U') => {
            let len = if letter == 'u' { 5 } else { 9 };
            out.extend(char::from_u32(number(1..len, 16)?)?.to_string().bytes());
            return Some(len);
        }
        letter => (
            [7, 8, 12, 10, 13, 9, 11, 92, 34]["abfnrtv\\\"".find(letter)?],
            1,
        ),
    };
    out.push(u8::try_from(byte).ok()?);
    Some(len)
}

#[cfg(test)]
mod tests {
    use super::Tag;

    #[test]
    fn spelled_pairs_read_back() {
        let mut tag = Tag::default();
        tag.push("a", "q\" \\ \n \0 é").unwrap();
        tag.push("b-c", "").unwrap();
        assert_eq!(tag.text, r#"a:"q\" \\ \n \x00 é" b-c:"""#);
        assert_eq!(Tag::parse(&tag.text), Ok(tag));
    }

    #[test]
    fn what_go_would_ignore_is_refused() {
        for text in [
            "a",
            "a:b",
            r#"a: "b""#,
            r#"a:"b"#,
            r#"a:"b"c:"d""#,
            r#"a:"\q""#,
            r#"a:"\400""#,
            r#"a:"\xff""#,
            r#"a:"" a:"""#,
        ] {
            assert!(Tag::parse(text).is_err(), "{text}");
        }
    }
}
