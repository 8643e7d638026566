//! Values inside strings: the option `string`, and opaque types that have only a text form.

use std::fmt::Write;

use crate::base::limits::clip;
use crate::{Any, ErrorKind, Kind, Type, Value};

/// The string that stands for `value`.
pub(super) fn write(value: &Value<'_>) -> Result<String, String> {
    let text = match value.kind() {
        Kind::Bool => value.bool().map(|flag| flag.to_string()),
        Kind::String => value.str().map(quote),
        kind if kind.is_float() && value.float().is_ok_and(|x| !x.is_finite()) => {
            return Err(format!(
                "the option `string` needs a finite number, found {value}"
            ));
        }
        Kind::Float32 => value.float().map(|x| format_float(x as f32)),
        Kind::Float64 => value.float().map(format_float),
        kind if kind.is_int() => value.int128().map(|n| n.to_string()),
        kind if kind.is_uint() => value.uint128().map(|n| n.to_string()),
        _ => return write_opaque(value),
    };
    text.map_err(|error| error.to_string())
}

/// The `Display` of an opaque value, provided that it reads back.
fn write_opaque(value: &Value<'_>) -> Result<String, String> {
    let ty = value.ty();
    let refuse = |cause: &str| Err(format!("cannot encode `{ty}`: {cause}"));
    let Some(display) = value.own_display() else {
        return refuse(
            "it has no known `Serialize` or `Display`; implement one, or tag the field `-`",
        );
    };
    let mut text = String::new();
    if write!(text, "{display}").is_err() {
        return refuse("its `Display` failed");
    }
    match ty.parse(&text) {
        Ok(parsed) if is_changed(value, &parsed.value()) => refuse(
            "its text form would read back as another value; write it by its `Serialize`, \
             without the option `string`",
        ),
        Ok(_) => Ok(text),
        Err(error) if error.kind() != ErrorKind::Unsupported => {
            refuse("its `FromStr` refuses what its `Display` wrote; make the two agree")
        }
        Err(_) if ty.has_own_serde() => refuse(
            "it has no `FromStr`, so its text form would not read back; remove the option `string`",
        ),
        // A type such as `io::Error` can only ever be written, and reading it is an error.
        Err(_) => Ok(text),
    }
}

/// Whether the type's own `PartialEq` tells `parsed` from `original`.
fn is_changed(original: &Value<'_>, parsed: &Value<'_>) -> bool {
    // A span's text turns 1500 milliseconds into 1.5 seconds, which is as long but is not equal.
    #[cfg(feature = "jiff")]
    if original.ty().underlying() == Type::of::<jiff::Span>() {
        return false;
    }
    if original.ty() != parsed.ty() {
        // A `Path` is parsed as a `PathBuf`.
        let owned = original.to_any();
        return owned.is_ok_and(|owned| owned.value().own_eq(parsed) == Some(false));
    }
    // A value that holds a NaN equals nothing, so the comparison says nothing about it.
    original.own_eq(parsed) == Some(false) && original.own_eq(original) == Some(true)
}

/// The value of type `ty` that `text` stands for.
pub(super) fn read(ty: Type, text: &str) -> Result<Any<'static>, String> {
    let kind = ty.kind();
    let expected = |what: &str| {
        let found = clip(text);
        format!("the option `string` needs {what}, found {found:?}")
    };
    let is_number = kind.is_int() || kind.is_uint() || kind.is_float();
    if is_number && !starts_as_number(text) {
        return Err(expected("a number"));
    }
    let parsed = match kind {
        Kind::Opaque => ty.parse(text),
        Kind::String => {
            let unquoted = unquote(text).ok_or_else(|| expected("a quoted string"))?;
            parse_underlying(ty, &unquoted)
        }
        _ => parse_underlying(ty, text),
    };
    parsed.map_err(|error| match error.kind() {
        ErrorKind::Overflow => format!("{} does not fit in {ty}", clip(text)),
        ErrorKind::Unsupported if kind == Kind::Opaque => {
            format!("cannot decode `{ty}`: {NO_READER}")
        }
        _ => error.to_string(),
    })
}

/// Why an opaque type cannot be read.
pub(super) const NO_READER: &str =
    "it has no known `Deserialize` or `FromStr`; implement one, or tag the field `-`";

/// Reads a named number or string as it was written, whatever `FromStr` it has of its own.
fn parse_underlying(ty: Type, text: &str) -> crate::Result<Any<'static>> {
    let parsed = ty.underlying().parse(text)?;
    if ty.underlying() == ty {
        Ok(parsed)
    } else {
        ty.wrap(parsed)
    }
}

/// Go requires a digit or a minus sign first, and refuses `-NaN`. Rust's parser would also take
/// `+1`, `.5`, `inf` and `NaN`.
fn starts_as_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || c == '-') && !text.eq_ignore_ascii_case("-nan")
}

/// Writes a number as Go and JavaScript do.
fn format_float<F: Copy + Into<f64> + std::fmt::Display + std::fmt::LowerExp>(x: F) -> String {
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
    // The text is gathered as UTF-16, since one character may be escaped as two halves.
    let mut units = Vec::new();
    while let Some(c) = chars.next() {
        let plain = match c {
            '\\' => match chars.next()? {
                'u' => {
                    let mut unit = 0;
                    for _ in 0..4 {
                        unit = unit * 16 + chars.next()?.to_digit(16)? as u16;
                    }
                    units.push(unit);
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
