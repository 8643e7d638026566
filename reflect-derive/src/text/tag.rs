//! Tags in source code, which must follow Go's grammar strictly.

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
            let key_len = rest.find(ends_key).unwrap_or(rest.len());
            let (key, after_key) = rest.split_at(key_len);
            let Some(quoted) = after_key.strip_prefix(":\"").filter(|_| !key.is_empty()) else {
                return Err(format!(
                    "expected `key:\"value\"` at `{}`, with no space around the colon",
                    rest.escape_debug()
                ));
            };
            let (value, after_value) =
                unquote(quoted).map_err(|why| format!("the value of `{key}` {why}"))?;
            if !after_value.is_empty() && !after_value.starts_with(' ') {
                return Err(format!(
                    "put a space after the value of `{key}`; pairs are separated by spaces"
                ));
            }
            tag.push(key, &value)?;
            rest = after_value.trim_start_matches(' ');
        }
        // The text keeps the author's own spacing and escapes.
        tag.text = text.into();
        Ok(tag)
    }

    /// Adds a pair, and spells it in the text.
    pub(crate) fn push(&mut self, key: &str, value: &str) -> Result<(), String> {
        if key.is_empty() || key.len() > LONGEST_KEY || key.contains(ends_key) {
            return Err(format!(
                "a key has 1 to {LONGEST_KEY} bytes, and no space, colon, quote or control \
                 character"
            ));
        }
        if self.pairs.iter().any(|(known, _)| known == key) {
            return Err(format!("the key `{key}` appears twice; keep one"));
        }
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text += &format!("{key}:\"{}\"", escape(value));
        self.pairs.push((key.into(), value.into()));
        Ok(())
    }
}

/// The value as the inside of a Go string literal.
fn escape(value: &str) -> String {
    let mut escaped = String::new();
    for c in value.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => escaped.extend(c.escape_default()),
            _ if c.is_ascii_control() => escaped += &format!("\\x{:02x}", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Reads a Go string literal from after its opening quote. Returns its value and what follows it.
fn unquote(quoted: &str) -> Result<(String, &str), &'static str> {
    let mut bytes = Vec::new();
    let mut rest = quoted;
    loop {
        let stop = rest.find(['"', '\\', '\n']).ok_or("has no closing quote")?;
        let (plain, special) = rest.split_at(stop);
        bytes.extend(plain.bytes());
        if let Some(after) = special.strip_prefix('"') {
            let value = String::from_utf8(bytes).map_err(|_| "escapes bytes that are not UTF-8")?;
            return Ok((value, after));
        }
        let Some(escape) = special.strip_prefix('\\') else {
            return Err("has a line break; write `\\n`");
        };
        rest = unescape(escape, &mut bytes)
            .ok_or("has an escape that Go does not have; for a backslash write `\\\\`")?;
    }
}

/// Reads the escape that follows a backslash into `out`, and returns what follows the escape.
fn unescape<'a>(escape: &'a str, out: &mut Vec<u8>) -> Option<&'a str> {
    let mut chars = escape.chars();
    let letter = chars.next()?;
    let after_letter = chars.as_str();
    let (value, rest) = match letter {
        'x' => read_number(after_letter, 2, 16)?,
        'u' => read_number(after_letter, 4, 16)?,
        'U' => read_number(after_letter, 8, 16)?,
        '0'..='7' => read_number(escape, 3, 8)?,
        _ => (named_escape(letter)?.into(), after_letter),
    };
    if matches!(letter, 'u' | 'U') {
        out.extend(char::from_u32(value)?.to_string().bytes());
    } else {
        out.push(u8::try_from(value).ok()?);
    }
    Some(rest)
}

fn named_escape(letter: char) -> Option<char> {
    match letter {
        'a' => Some('\x07'),
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'v' => Some('\x0b'),
        '\\' | '"' => Some(letter),
        _ => None,
    }
}

/// Reads a number of exactly `len` digits, and returns it with what follows it.
fn read_number(text: &str, len: usize, radix: u32) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at_checked(len)?;
    let mut number = 0;
    for digit in digits.chars() {
        number = number * radix + digit.to_digit(radix)?;
    }
    Some((number, rest))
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
    fn every_escape_of_go_is_read() {
        let tag = Tag::parse(r#"a:"\a\b\f\n\r\t\v\\\"\x41\101\u00e9\U0001f600""#).unwrap();
        assert_eq!(tag.pairs[0].1, "\x07\x08\x0c\n\r\t\x0b\\\"AAé\u{1f600}");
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
