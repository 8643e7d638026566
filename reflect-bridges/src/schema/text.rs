//! Values that JSON holds inside strings: the keys of a map, and fields with the option `string`.

use gotype::serde::wire::{WireForm, WireType};
use gotype::{Kind, Type};
use schemars::{Schema, json_schema};

use super::keywords::{anything, character};

/// How many wrappers a key's type may have. Only a type that contains itself has more.
const MAX_WRAPPERS: usize = 64;

const JSON_NUMBER: &str = r"^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?$";
const QUOTED_FLOAT: &str = r"^(-?[0-9]+\.?[0-9]*|-\.[0-9]+)([eE][+-]?[0-9]+)?$";
const JSON_STRING: &str = r#"^"([^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"$"#;

/// The schema of a map's keys, unless serde_json cannot write such keys.
pub(super) fn key(mut ty: WireType) -> Option<Schema> {
    for _ in 0..MAX_WRAPPERS {
        return Some(match ty.form() {
            WireForm::Wrapper(content) | WireForm::Option(content) => {
                ty = content;
                continue;
            }
            WireForm::String | WireForm::Quoted | WireForm::Own | WireForm::Dynamic => anything(),
            WireForm::Char => character(),
            WireForm::Bool => json_schema!({"enum": ["true", "false"]}),
            WireForm::Float { .. } => matching(JSON_NUMBER),
            WireForm::Integer {
                min, max, nonzero, ..
            } => matching(&integer_pattern(min, max, nonzero, Zeros::Bare)),
            WireForm::Enum(variants) => {
                let names: Vec<_> = variants
                    .iter()
                    .filter(|variant| matches!(variant.form(), WireForm::Unit))
                    .map(|variant| variant.name())
                    .collect();
                json_schema!({"enum": names})
            }
            _ => return None,
        });
    }
    None
}

/// The schema of a string that holds a `ty`.
pub(super) fn quoted(ty: Type) -> Schema {
    // No tag bears on a number, a `bool` or a string, so any key will do.
    match (ty.kind(), WireType::of(ty.underlying(), "json").form()) {
        (Kind::Bool, _) => json_schema!({"enum": ["true", "false"]}),
        (Kind::String, _) => matching(JSON_STRING),
        (_, WireForm::Float { .. }) => matching(QUOTED_FLOAT),
        (
            _,
            WireForm::Integer {
                min, max, nonzero, ..
            },
        ) => matching(&integer_pattern(min, max, nonzero, Zeros::Leading)),
        _ => json_schema!({"type": "string"}),
    }
}

fn matching(pattern: &str) -> Schema {
    json_schema!({"type": "string", "pattern": pattern})
}

/// Where the text of an integer may have a zero that adds nothing.
#[derive(Clone, Copy, PartialEq)]
enum Zeros {
    /// Nowhere, as in JSON.
    Bare,
    /// At its start, as in `007` and `-0`.
    Leading,
}

/// A pattern for the integers from `min`, which is not positive, to `max`.
fn integer_pattern(min: i128, max: u128, nonzero: bool, zeros: Zeros) -> String {
    let padding = if zeros == Zeros::Leading { "0*" } else { "" };
    let mut alternatives = vec![format!("{padding}({})", one_to(max))];
    if min < 0 {
        alternatives.push(format!("-{padding}({})", one_to(min.unsigned_abs())));
    }
    if !nonzero {
        let sign = if zeros == Zeros::Leading && min < 0 {
            "-?"
        } else {
            ""
        };
        alternatives.push(format!("{sign}{padding}0"));
    }
    format!("^({})$", alternatives.join("|"))
}

/// A pattern for the numbers from 1 to `max`, which has at least two digits.
fn one_to(max: u128) -> String {
    let digits = max.to_string();
    // A number is less than `max` if it is shorter, or if the first digit that differs is less.
    let mut alternatives = vec![format!("[1-9][0-9]{{0,{}}}", digits.len() - 2)];
    for (position, digit) in digits.bytes().enumerate() {
        let lowest = if position == 0 { b'1' } else { b'0' };
        if digit > lowest {
            let (prefix, rest) = (&digits[..position], digits.len() - position - 1);
            let (from, to) = (char::from(lowest), char::from(digit - 1));
            alternatives.push(format!("{prefix}[{from}-{to}][0-9]{{{rest}}}"));
        }
    }
    alternatives.push(digits);
    alternatives.join("|")
}
