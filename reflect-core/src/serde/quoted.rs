//! Values inside strings: the option `string`, and opaque types that have only `Display` and `FromStr`.

use std::fmt::Write;

use super::trail::clipped;
use crate::{Any, ErrorKind, Kind, Type, Value};

pub(super) fn write(value: &Value<'_>) -> Result<String, String> {
    let text = match value.kind() {
        Kind::Bool => value.bool().map(|flag| flag.to_string()),
        Kind::String => value.str().map(quote),
        kind if kind.is_float() && value.float().is_ok_and(|x| !x.is_finite()) => {
            return Err(format!(
                "the option `string` needs a finite number, found {value}"
            ));
        }
        Kind::Float32 => value.float().map(|x| float(x as f32)),
        Kind::Float64 => value.float().map(float),
        kind if kind.is_int() => value.int128().map(|n| n.to_string()),
        kind if kind.is_uint() => value.uint128().map(|n| n.to_string()),
        _ => {
            let fix = "implement one, or tag the field `-`";
            let neither = || {
                format!(
                    "cannot encode `{}`: it has no known `Serialize` or `Display`; {fix}",
                    value.ty()
                )
            };
            return value
                .own_display()
                .map(|text| text.to_string())
                .ok_or_else(neither);
        }
    };
    text.map_err(|error| error.to_string())
}

pub(super) fn read(ty: Type, text: &str) -> Result<Any<'static>, String> {
    // A named number or string is read as it was written, whatever `FromStr` it has.
    let plain = if ty.kind() == Kind::Opaque {
        ty
    } else {
        ty.underlying()
    };
    let parsed = match ty.kind() {
        Kind::String => {
            let malformed = || {
                format!(
                    "the option `string` needs a quoted string, found {:?}",
                    clipped(text)
                )
            };
            plain.parse(&unquote(text).ok_or_else(malformed)?)
        }
        kind if (kind.is_int() || kind.is_uint() || kind.is_float()) && !starts_as_number(text) => {
            return Err(format!(
                "the option `string` needs a number, found {:?}",
                clipped(text)
            ));
        }
        _ => plain.parse(text),
    };
    parsed.and_then(|parsed| if plain == ty { Ok(parsed) } else { ty.wrap(parsed) }).map_err(|error| match error.kind() {
        ErrorKind::Overflow => format!("{} does not fit in {ty}", clipped(text)),
        ErrorKind::Unsupported if ty.kind() == Kind::Opaque => {
            format!("cannot decode `{ty}`: it has no known `Deserialize` or `FromStr`; implement one, or tag the field `-`")
        }
        _ => error.to_string(),
    })
}

/// Go asks for a digit or a minus sign first, and then knows no `-NaN`. Rust would take `+1`, `.5`, `inf` and `NaN`.
fn starts_as_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || c == '-') && !text.eq_ignore_ascii_case("-nan")
}

/// As Go and JavaScript write a number.
fn float<F: Copy + Into<f64> + std::fmt::Display + std::fmt::LowerExp>(x: F) -> String {
    match x.into().abs() {
        size if size >= 1e21 => format!("{x:e}").replace('e', "e+"),
        size if size > 0.0 && size < 1e-6 => format!("{x:e}"),
        _ => x.to_string(),
    }
}

/// Each character that JSON escapes by a letter.
const ESCAPES: [(char, char); 7] = [
    ('"', '"'),
    ('\\', '\\'),
    ('\x08', 'b'),
    ('\x0c', 'f'),
    ('\n', 'n'),
    ('\r', 'r'),
    ('\t', 't'),
];

/// As in Go, a string inside a string is a JSON literal.
fn quote(text: &str) -> String {
    let mut literal = String::from('"');
    for c in text.chars() {
        match ESCAPES.iter().find(|escape| escape.0 == c) {
            Some(&(_, letter)) => literal.extend(['\\', letter]),
            None if c < ' ' => _ = write!(literal, "\\u{:04x}", u32::from(c)),
            None => literal.push(c),
        }
    }
    literal + "\""
}

fn unquote(literal: &str) -> Option<String> {
    let mut chars = literal.strip_prefix('"')?.strip_suffix('"')?.chars();
    // In UTF-16, since one character may be escaped as two halves.
    let mut units = Vec::new();
    while let Some(c) = chars.next() {
        let plain = match c {
            '\\' => match chars.next()? {
                'u' => {
                    units.push((0..4).try_fold(0, |sum, _| {
                        Some(sum * 16 + chars.next()?.to_digit(16)? as u16)
                    })?);
                    continue;
                }
                '/' => '/',
                letter => ESCAPES.iter().find(|escape| escape.1 == letter)?.0,
            },
            '"' | ..' ' => return None,
            _ => c,
        };
        units.extend_from_slice(plain.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16(&units).ok()
}
