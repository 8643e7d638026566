//! The grammar of paths: `servers[2].limits["rate"]`.

use alloc::borrow::Cow;

use super::Step;

/// What was expected in a path, and at which byte.
pub(super) struct Malformed {
    pub(super) expected: &'static str,
    pub(super) at: usize,
}

fn malformed<T>(expected: &'static str, at: usize) -> Result<T, Malformed> {
    Err(Malformed { expected, at })
}

/// Whether a byte may be part of a name: a letter, a digit, `_`, `-`, or any that is not ASCII.
static IS_NAME_BYTE: [bool; 256] = {
    let mut table = [true; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
        byte += 1;
    }
    table
};

/// Whether the text can follow a `.`.
pub(super) fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| IS_NAME_BYTE[usize::from(byte)])
}

/// The `.name` that starts at byte `at`, and the byte after it. The first needs no dot.
#[inline(always)]
pub(super) fn name(path: &str, at: usize) -> Option<(&str, usize)> {
    let bytes = path.as_bytes();
    let start = match bytes.get(at) {
        Some(b'.') => at + 1,
        _ if at == 0 => 0,
        _ => return None,
    };
    let mut end = start;
    while end < bytes.len() && IS_NAME_BYTE[usize::from(bytes[end])] {
        end += 1;
    }
    if end == start {
        return None;
    }
    Some((path.get(start..end)?, end))
}

/// The `[index]` that starts at byte `at`, and the byte after it, if it is too short to overflow.
#[inline(always)]
pub(super) fn short_index(path: &str, at: usize) -> Option<(usize, usize)> {
    const MAX_DIGITS: usize = 9;
    let bytes = path.as_bytes();
    if bytes.get(at) != Some(&b'[') {
        return None;
    }
    let start = at + 1;
    let mut end = start;
    let mut index = 0;
    while end - start < MAX_DIGITS
        && let Some(digit @ b'0'..=b'9') = bytes.get(end)
    {
        index = index * 10 + usize::from(digit - b'0');
        end += 1;
    }
    (end > start && bytes.get(end) == Some(&b']')).then_some((index, end + 1))
}

/// The step that starts at byte `at`, which is inside `path`, and the byte after it.
pub(super) fn step(path: &str, at: usize) -> Result<(Step<'_>, usize), Malformed> {
    if let Some((name, end)) = name(path, at) {
        return Ok((Step::Field(name.into()), end));
    }
    match path.as_bytes()[at] {
        b'[' => bracketed(path, at + 1),
        b'.' => malformed("a name", at + 1),
        _ if at == 0 => malformed("a name or `[`", at),
        _ => malformed("`.` or `[`", at),
    }
}

/// The step whose `[` is just before byte `start`, and the byte after its `]`.
fn bracketed(path: &str, start: usize) -> Result<(Step<'_>, usize), Malformed> {
    let (step, end) = if path[start..].starts_with('"') {
        quoted(path, start + 1)?
    } else {
        number(path, start)?
    };
    if path[end..].starts_with(']') {
        Ok((step, end + 1))
    } else {
        malformed("`]`", end)
    }
}

/// The number that starts at byte `start`, and the byte after it.
fn number(path: &str, start: usize) -> Result<(Step<'_>, usize), Malformed> {
    let first_digit = start + usize::from(path[start..].starts_with('-'));
    let digits = path[first_digit..].bytes().take_while(u8::is_ascii_digit);
    let end = first_digit + digits.count();
    if end == first_digit {
        return malformed("a number, or a key in double quotes", start);
    }
    let text = &path[start..end];
    let step = text.parse().map_or(Step::Key(text.into()), Step::Index);
    Ok((step, end))
}

/// The key whose opening quote is just before byte `start`, and the byte after its closing quote.
fn quoted(path: &str, start: usize) -> Result<(Step<'_>, usize), Malformed> {
    let mut text = Cow::Borrowed("");
    let mut from = start;
    loop {
        let Some(plain) = path[from..].find(['"', '\\']) else {
            return malformed("a closing `\"`", path.len());
        };
        let stop = from + plain;
        text += &path[from..stop];
        let escaped = match path.as_bytes()[stop..] {
            [b'"', ..] => return Ok((Step::Key(text), stop + 1)),
            [b'\\', literal @ (b'"' | b'\\'), ..] => char::from(literal),
            [b'\\', b'n', ..] => '\n',
            [b'\\', b'r', ..] => '\r',
            [b'\\', b't', ..] => '\t',
            _ => {
                return malformed(
                    r#"one of the escapes `\"`, `\\`, `\n`, `\r` and `\t`"#,
                    stop,
                );
            }
        };
        text.to_mut().push(escaped);
        from = stop + 2;
    }
}
