//! Validation from `validate` tags, whose rules are separated by commas.
//!
//! | Rule | Holds for |
//! |---|---|
//! | `required` | Anything but the type's zero value |
//! | `min=N`, `max=N` | A number within the bound, or a string or a collection whose length is |
//! | `oneof=A B C` | A value equal to one of these |
//!
//! `None` breaks no rule but `required`.

use gotype::{Kind, Value, deep_equal};

/// Every failure, each with its path.
pub fn validate(value: Value<'_>) -> Vec<String> {
    let mut failures = Vec::new();
    walk(value, "", &mut failures);
    failures
}

fn walk(value: Value<'_>, path: &str, failures: &mut Vec<String>) {
    match value.kind() {
        Kind::Pointer | Kind::Option => value
            .elem()
            .into_iter()
            .for_each(|content| walk(content, path, failures)),
        Kind::Slice | Kind::Array => {
            for (index, element) in value.iter().into_iter().flatten().enumerate() {
                walk(element, &format!("{path}[{index}]"), failures);
            }
        }
        Kind::Map => {
            for (key, element) in value.entries().into_iter().flatten() {
                walk(element, &format!("{path}[{key:?}]"), failures);
            }
        }
        _ => {
            for (field, value) in value.fields().into_iter().flatten() {
                let path = if path.is_empty() {
                    field.name().into()
                } else {
                    format!("{path}.{}", field.name())
                };
                let rules = field.tag().get("validate");
                if let Some(failure) = rules
                    .split_terminator(',')
                    .find_map(|rule| check(value.view(), rule).err())
                {
                    failures.push(format!("{path}: {failure}"));
                }
                walk(value, &path, failures);
            }
        }
    }
}

/// A `#[go(redact)]` value prints as `<redacted>`, so these messages give no secret away.
fn check(value: Value<'_>, rule: &str) -> Result<(), String> {
    if rule == "required" {
        return if value.is_zero() {
            Err("is required".into())
        } else {
            Ok(())
        };
    }
    if matches!(value.kind(), Kind::Pointer | Kind::Option) {
        return value.elem().map_or(Ok(()), |content| check(content, rule));
    }
    let misuse = || format!("`{rule}` is not a rule for `{}`", value.ty());
    let (holds, wanted) = match rule.split_once('=').ok_or_else(misuse)? {
        (name @ ("min" | "max"), bound) => {
            let ((size, verb, unit), bound) = measure(&value)
                .zip(bound.parse::<f64>().ok())
                .ok_or_else(misuse)?;
            let (holds, side) = if name == "min" {
                (size >= bound, "least")
            } else {
                (size <= bound, "most")
            };
            (holds, format!("{verb} at {side} {bound}{unit}"))
        }
        ("oneof", choices) => {
            let equals = |choice| {
                value
                    .ty()
                    .parse(choice)
                    .is_ok_and(|choice| deep_equal(choice.value(), value.view()))
            };
            (
                choices.split(' ').any(equals),
                format!("be one of {}", choices.replace(' ', ", ")),
            )
        }
        _ => return Err(misuse()),
    };
    if holds {
        Ok(())
    } else {
        Err(format!("must {wanted}, but is {value:?}"))
    }
}

/// What `min` and `max` compare, and the words for it.
fn measure(value: &Value<'_>) -> Option<(f64, &'static str, &'static str)> {
    Some(match value.kind() {
        kind if kind.is_int() => (value.int128().ok()? as f64, "be", ""),
        kind if kind.is_uint() => (value.uint128().ok()? as f64, "be", ""),
        kind if kind.is_float() => (value.float().ok()?, "be", ""),
        Kind::String => (
            value.str().ok()?.chars().count() as f64,
            "have",
            " characters",
        ),
        _ => (value.len().ok()? as f64, "have", " elements"),
    })
}
