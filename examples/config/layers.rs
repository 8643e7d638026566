//! The sources of settings. Each changes what it mentions and keeps the rest, and none quotes a
//! secret in an error.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use gotype::Value;
use gotype::serde::Decoder;
use serde::de::IgnoredAny;

use crate::setting;

/// The key of the tags that give the settings their names and options.
pub const TAG_KEY: &str = "config";

/// Merges a TOML or a JSON file. A key that is unknown, repeated or in another case is an error.
pub fn file(config: Value<'_>, path: &Path) -> Result<()> {
    let text = std::fs::read_to_string(path)?;
    let text = text.trim_start_matches('\u{feff}');
    let decoder = Decoder::new(TAG_KEY).strict();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("toml") => {
            let without_line = |error| without_source_line(&error, text);
            let input = toml::Deserializer::parse(text).map_err(without_line);
            let merged = decoder.decode_into(config, input.context("not valid TOML")?);
            merged.map_err(without_line)
        }
        Some("json") if text.trim().is_empty() => Ok(()),
        Some("json") => {
            serde_json::from_str::<IgnoredAny>(text)
                .context("not valid JSON (no comments, no trailing commas)")?;
            Ok(decoder.decode_into(config, &mut serde_json::Deserializer::from_str(text))?)
        }
        _ => bail!("the file's name must end in `.toml` or `.json`"),
    }
}

/// A TOML error prints the line that it is about, which may hold a secret. This gives the position
/// instead.
fn without_source_line(error: &toml::de::Error, text: &str) -> anyhow::Error {
    let Some(before) = error.span().and_then(|span| text.get(..span.start)) else {
        return anyhow!("{}", error.message());
    };
    let line = before.split('\n').count();
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    anyhow!("{} at line {line} column {column}", error.message())
}

/// Applies the variables that start with `prefix`. After it, `SERVER__PORT` is `server.port`.
pub fn environment(mut config: Value<'_>, prefix: &str) -> Result<()> {
    // They are sorted, so that a list is set before any of its elements.
    let variables: BTreeMap<_, _> = std::env::vars_os().collect();
    for (name, text) in variables {
        let name = name.to_string_lossy();
        let Some(path) = name.strip_prefix(prefix) else {
            continue;
        };
        let text = text
            .to_str()
            .with_context(|| format!("{name}: the value is not UTF-8"))?;
        let path = path.replace("__", ".");
        setting::set(config.reborrow(), &path, text).context(name.into_owned())?;
    }
    Ok(())
}
