//! The grammar of paths: `servers[2].limits["rate"]`.

use std::borrow::Cow;

/// One step of a path.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Segment<'t> {
    /// `.name`
    Name(Cow<'t, str>),
    /// `[2]`
    Index(usize),
    /// `["text"]`, or a number that is no index, such as `[-1]`.
    Key(Cow<'t, str>),
}

impl Segment<'_> {
    pub(super) fn into_owned(self) -> Segment<'static> {
        match self {
            Self::Name(name) => Segment::Name(name.into_owned().into()),
            Self::Index(index) => Segment::Index(index),
            Self::Key(key) => Segment::Key(key.into_owned().into()),
        }
    }
}

/// What was expected, and at which byte.
pub(super) struct Malformed(pub(super) &'static str, pub(super) usize);

/// The name that starts at byte `at`, and the byte after it.
#[inline(always)]
pub(super) fn name(path: &str, at: usize) -> Option<(&str, usize)> {
    let bytes = path.as_bytes();
    let start = if bytes.get(at) == Some(&b'.') {
        at + 1
    } else {
        Some(0).filter(|_| at == 0)?
    };
    let mut end = start;
    while bytes
        .get(end)
        .is_some_and(|&byte| IN_NAME[usize::from(byte)])
    {
        end += 1;
    }
    Some((path.get(start..end).filter(|name| !name.is_empty())?, end))
}

/// The index of up to nine digits, which cannot overflow, that starts at byte `at`, and the byte after it.
#[inline(always)]
pub(super) fn short_index(path: &str, at: usize) -> Option<(usize, usize)> {
    let bytes = path.as_bytes();
    let (mut index, mut end) = (0usize, at + 1);
    while let (Some(digit @ b'0'..=b'9'), ..10) = (bytes.get(end), end - at) {
        (index, end) = (index * 10 + usize::from(digit - b'0'), end + 1);
    }
    (bytes.get(at) == Some(&b'[') && end > at + 1 && bytes.get(end) == Some(&b']'))
        .then_some((index, end + 1))
}

/// The segment that starts at byte `at`, which is inside `path`, and the byte after it.
pub(super) fn segment(path: &str, at: usize) -> Result<(Segment<'_>, usize), Malformed> {
    match (path.as_bytes()[at], name(path, at)) {
        (_, Some((name, end))) => Ok((Segment::Name(name.into()), end)),
        (b'[', _) => key(path, at + 1),
        (b'.', _) => Err(Malformed("a name", at + 1)),
        _ => Err(Malformed(
            if at == 0 {
                "a name or `[`"
            } else {
                "`.` or `[`"
            },
            at,
        )),
    }
}

static IN_NAME: [bool; 256] = {
    let (mut table, mut byte) = ([true; 256], 0u8);
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
        byte += 1;
    }
    table
};

/// What follows a `[`.
fn key(path: &str, start: usize) -> Result<(Segment<'_>, usize), Malformed> {
    let rest = &path[start..];
    let (segment, len) = if let Some(quoted) = rest.strip_prefix('"') {
        let (text, len) =
            unquote(quoted).map_err(|Malformed(what, at)| Malformed(what, start + 1 + at))?;
        (Segment::Key(text), len + 1)
    } else {
        let digits = rest.strip_prefix('-').unwrap_or(rest);
        let count = digits.bytes().take_while(u8::is_ascii_digit).count();
        if count == 0 {
            return Err(Malformed("a number, or a key in double quotes", start));
        }
        let number = &rest[..rest.len() - digits.len() + count];
        (
            number
                .parse()
                .map_or(Segment::Key(number.into()), Segment::Index),
            number.len(),
        )
    };
    if rest[len..].starts_with(']') {
        Ok((segment, start + len + 1))
    } else {
        Err(Malformed("`]`", start + len))
    }
}

/// The text up to the closing quote, and the bytes that it takes with that quote.
fn unquote(quoted: &str) -> Result<(Cow<'_, str>, usize), Malformed> {
    let (mut text, mut from) = (Cow::Borrowed(""), 0);
    loop {
        let stop = from
            + quoted[from..]
                .find(['"', '\\'])
                .ok_or(Malformed("a closing `\"`", quoted.len()))?;
        text += &quoted[from..stop];
        let escaped = match quoted.as_bytes()[stop..] {
            [b'"', ..] => return Ok((text, stop + 1)),
            [_, literal @ (b'"' | b'\\'), ..] => char::from(literal),
            [_, b'n', ..] => '\n',
            [_, b'r', ..] => '\r',
            [_, b't', ..] => '\t',
            _ => {
                return Err(Malformed(
                    r#"one of the escapes `\"`, `\\`, `\n`, `\r` and `\t`"#,
                    stop,
                ));
            }
        };
        text.to_mut().push(escaped);
        from = stop + 2;
    }
}
