//! Setting one value from text, by a path of the names that a file would use.
//!
//! A mistyped `--set` can put a secret in the path, as `database.password:c2VjcmV0==` does. So an
//! error quotes only the part of the path that names real settings.

use anyhow::{Context, Result, anyhow, bail};
use gotype::serde::wire::{WireField, WireForm, WireType};
use gotype::{ErrorKind, Kind, Path, Step, Value};

use crate::layers::TAG_KEY;

/// Sets the value at a path such as `replicas[0].port`. Commas separate the elements of a list.
///
/// Names match in any case, since those of environment variables are in capitals. A map's key is
/// read in lower case unless it is quoted.
pub fn set(config: Value<'_>, path: &str, text: &str) -> Result<()> {
    let Ok(path) = Path::parse(path) else {
        bail!("expected a path such as `server.port` before the `=`");
    };
    let mut place = Place {
        wire_type: WireType::of(config.ty(), TAG_KEY),
        value: config,
        path: String::new(),
    };
    for step in path.steps() {
        let parent = place.describe();
        place = place.follow(step).context(parent)?;
    }
    let setting = place.describe();
    set_from_text(place.value, text).context(setting)
}

/// A part of the configuration.
struct Place<'a> {
    value: Value<'a>,
    wire_type: WireType,
    /// The way here, with no text from the user in it.
    path: String,
}

impl Place<'_> {
    fn describe(&self) -> String {
        let path = self.path.strip_prefix('.');
        path.unwrap_or("the configuration").to_owned()
    }

    fn follow(self, step: &Step<'_>) -> Result<Self> {
        let Self { value, path, .. } = self;
        let place = |value, wire_type, step: &str| Place {
            value,
            wire_type,
            path: format!("{path}{step}"),
        };
        match (self.wire_type.form(), step) {
            (WireForm::Wrapper(content), _) if value.kind() == Kind::Struct => {
                place(value.field(0)?, content, "").follow(step)
            }
            (WireForm::Option(content) | WireForm::Wrapper(content), _) => {
                place(value.elem_or_insert()?, content, "").follow(step)
            }
            (WireForm::Struct(fields), Step::Field(name)) => {
                let field = find_field(&fields, name)?;
                let value = value.field_by_index(field.index())?;
                Ok(place(
                    value,
                    field.wire_type(),
                    &format!(".{}", field.name()),
                ))
            }
            (WireForm::List(element) | WireForm::Array(element, _), _) => {
                let len = value.len()?;
                let index = index_of(step).filter(|&index| index < len);
                let index = index.with_context(|| format!("expected an index below {len}"))?;
                Ok(place(value.index(index)?, element, &format!("[{index}]")))
            }
            (WireForm::Map(key_type, element), _) => {
                let key = key_type.ty().parse(&key_of(step));
                let key = key.map_err(|_| anyhow!("the key is not a valid `{}`", key_type.ty()))?;
                Ok(place(value.entry(key)?, element, "[…]"))
            }
            _ => bail!("the path goes on, but there is no such setting inside"),
        }
    }
}

fn find_field(fields: &[WireField], name: &str) -> Result<WireField> {
    if let Some(field) = fields
        .iter()
        .find(|field| field.name().eq_ignore_ascii_case(name))
    {
        return Ok(*field);
    }
    let names: Vec<&str> = fields.iter().map(WireField::name).collect();
    match gotype::nearest(name, names.iter().copied()) {
        Some(meant) => bail!("unknown setting; did you mean `{meant}`?"),
        None => bail!("unknown setting; it has `{}`", names.join("`, `")),
    }
}

fn index_of(step: &Step<'_>) -> Option<usize> {
    match step {
        Step::Index(index) => Some(*index),
        Step::Field(digits) => digits.parse().ok(),
        _ => None,
    }
}

fn key_of(step: &Step<'_>) -> String {
    match step {
        Step::Field(name) => name.to_lowercase(),
        Step::Key(quoted) => quoted.to_string(),
        Step::Index(index) => index.to_string(),
        _ => step.to_string(),
    }
}

fn set_from_text(mut target: Value<'_>, text: &str) -> Result<()> {
    let ty = target.ty();
    let parsed = match (ty.kind(), ty.elem()) {
        (Kind::Slice, Some(element)) => text
            .split_terminator(',')
            .map(|item| element.parse(item.trim()))
            .collect::<gotype::Result<Vec<_>>>()
            .and_then(|elements| ty.collect(elements)),
        _ => ty.parse(text),
    };
    match parsed {
        // The error from `parse` quotes the text, which for a whole section may hold a secret too.
        Err(_) if target.is_redacted() => bail!("the secret is not a valid `{ty}`"),
        Err(error) if ty.kind() == Kind::Struct || error.kind() == ErrorKind::Unsupported => {
            bail!("`{ty}` is a section; set one of its fields")
        }
        parsed => Ok(target.set(parsed?)?),
    }
}
