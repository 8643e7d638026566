//! The sources of settings. Each changes what it mentions and keeps the rest, and none quotes a secret in an error.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use gotype::serde::Decoder;
use gotype::{Any, ErrorKind, Kind, Type, Value};
use serde::de::IgnoredAny;

/// Merges a TOML or a JSON file. Keys match in any case, and an unknown one, or one in two cases, is an error.
pub fn file(config: Value<'_>, path: &Path) -> Result<()> {
    let text = std::fs::read_to_string(path)?;
    let text = text.trim_start_matches('\u{feff}');
    let (decoder, ty) = (Decoder::new("config").deny_unknown_fields(), config.ty());
    let document = match path
        .extension()
        .unwrap_or_default()
        .to_ascii_lowercase()
        .to_str()
    {
        Some("toml") => {
            let plain = |error| without_source(&error, text);
            let toml = || {
                toml::Deserializer::parse(text)
                    .map_err(plain)
                    .context("not valid TOML")
            };
            decoder.decode_into(config, toml()?).map_err(plain)?;
            decoder.decode(Type::of::<Any>(), toml()?).map_err(plain)?
        }
        Some("json") if text.trim().is_empty() => return Ok(()),
        Some("json") => {
            serde_json::from_str::<IgnoredAny>(text)
                .context("not valid JSON (no comments, no trailing commas)")?;
            let json = || serde_json::Deserializer::from_str(text);
            decoder.decode_into(config, &mut json())?;
            decoder.decode(Type::of::<Any>(), &mut json())?
        }
        _ => bail!("the file's name must end in `.toml` or `.json`"),
    };
    refuse_clashes(ty, &document)
}

/// Of `port` and `Port` in one table, only one would count.
fn refuse_clashes(ty: Type, document: &Any<'_>) -> Result<()> {
    let (table, list) = (
        document.downcast_ref::<BTreeMap<String, Any>>(),
        document.downcast_ref::<Vec<Any>>(),
    );
    let entries = || table.into_iter().flatten();
    match (ty.kind(), ty.elem()) {
        (Kind::Option | Kind::Pointer | Kind::Cell, Some(content)) => {
            refuse_clashes(content, document)
        }
        (_, Some(element)) => (entries()
            .map(|(_, value)| value)
            .chain(list.into_iter().flatten()))
        .try_for_each(|value| refuse_clashes(element, value)),
        _ => ty.visible_fields().try_for_each(|field| {
            let tag = field.tag().get("config");
            let name = tag
                .split(',')
                .next()
                .filter(|name| !name.is_empty())
                .unwrap_or(field.name());
            match entries()
                .filter(|(key, _)| key.eq_ignore_ascii_case(name))
                .collect::<Vec<_>>()[..]
            {
                [] => Ok(()),
                [(key, value)] => refuse_clashes(field.ty(), value).context(key.clone()),
                [(one, _), (other, _), ..] => {
                    bail!("`{one}` and `{other}` are the same setting; keep one")
                }
            }
        }),
    }
}

/// A TOML error prints the line that it is about, which may hold a secret. This gives the position instead.
fn without_source(error: &toml::de::Error, text: &str) -> anyhow::Error {
    let Some(before) = error.span().and_then(|span| text.get(..span.start)) else {
        return anyhow!("{}", error.message());
    };
    let (line, column) = (
        before.split('\n').count(),
        before.chars().rev().take_while(|&c| c != '\n').count() + 1,
    );
    anyhow!("{} at line {line} column {column}", error.message())
}

/// Applies the variables that start with `prefix`. After it, `SERVER__PORT` stands for `server.port`.
pub fn environment(mut config: Value<'_>, prefix: &str) -> Result<()> {
    // Sorted, so that a list is set before any of its elements.
    for (name, text) in std::env::vars_os().collect::<BTreeMap<_, _>>() {
        let name = name.to_string_lossy();
        let Some(path) = name.strip_prefix(prefix) else {
            continue;
        };
        let text = text
            .to_str()
            .with_context(|| format!("{name}: the value is not UTF-8"))?;
        set(config.reborrow(), &path.replace("__", "."), text).context(name.into_owned())?;
    }
    Ok(())
}

/// Sets the value at a path such as `replicas[0].port` from text. Commas separate the elements of a list.
///
/// The path is read in lower case, so quote a map's key to keep its case.
pub fn set(config: Value<'_>, path: &str, text: &str) -> Result<()> {
    let lower = |(index, part): (usize, &str)| {
        if index % 2 == 0 {
            part.to_lowercase()
        } else {
            part.into()
        }
    };
    let mut target = config.path_or_insert(
        &path
            .split('"')
            .enumerate()
            .map(lower)
            .collect::<Vec<_>>()
            .join("\""),
    )?;
    let ty = target.ty();
    let parsed = match (ty.kind(), ty.elem()) {
        (Kind::Slice, Some(element)) => (text
            .split_terminator(',')
            .map(|item| element.parse(item.trim())))
        .collect::<gotype::Result<Vec<_>>>()
        .and_then(|elements| ty.collect(elements)),
        _ => ty.parse(text),
    };
    match parsed {
        // The error from `parse` quotes the text, and text meant for a whole section may hold a secret too.
        Err(_) if target.is_redacted() => bail!("the secret is not a valid `{ty}`"),
        Err(error) if ty.kind() == Kind::Struct || error.kind() == ErrorKind::Unsupported => {
            bail!("`{ty}` is a section; set one of its fields")
        }
        parsed => Ok(target.set(parsed?)?),
    }
}
