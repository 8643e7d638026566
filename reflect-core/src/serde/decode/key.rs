//! Reading the name of a field or of a parameter.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, Unexpected, Visitor};

use super::DecodeContext;
use crate::base::text::same_text;
use crate::serde::name_table::NameTable;
use crate::serde::tracker::clip_key;

/// A scalar that a format gives as a map with one key of its own, and the text as its value.
#[derive(Clone, Copy)]
pub(super) enum ScalarAsMap {
    /// A date or a time from the crate `toml`.
    TomlDate,
    /// A number from serde_json, if any crate in the build enables `arbitrary_precision`.
    JsonNumber,
}

impl ScalarAsMap {
    pub(super) fn with_key(key: &str) -> Option<Self> {
        match key {
            "$__toml_private_datetime" => Some(Self::TomlDate),
            "$serde_json::private::Number" => Some(Self::JsonNumber),
            _ => None,
        }
    }

    pub(super) fn unexpected(self) -> Unexpected<'static> {
        Unexpected::Other(match self {
            Self::TomlDate => "date or time",
            Self::JsonNumber => "number",
        })
    }
}

/// Reads a key, and gives its position in `names`, or `None` for one to ignore.
pub(in crate::serde) struct KeySeed<'k> {
    pub(in crate::serde) names: &'k NameTable,
    /// The name of the struct or of the method.
    pub(in crate::serde) owner: &'k str,
    /// "field" or "parameter".
    pub(in crate::serde) noun: &'static str,
    /// The position to try first, since keys mostly come in order.
    pub(in crate::serde) expected: usize,
    pub(in crate::serde) context: &'k DecodeContext,
}

impl KeySeed<'_> {
    #[inline(never)]
    fn search<E: Error>(&self, key: &str) -> Result<Option<usize>, E> {
        let mut found = self.names.find(key);
        if found.is_none() && !self.context.is_strict {
            found = self.names.find_inexact(key);
        }
        if found.is_none() {
            self.check_unknown(key)?;
        }
        Ok(found)
    }

    /// Refuses a key that names nothing, unless it may be ignored.
    fn check_unknown<E: Error>(&self, key: &str) -> Result<(), E> {
        let (owner, noun) = (self.owner, self.noun);
        if let Some(scalar) = ScalarAsMap::with_key(key) {
            let expected = format!("the {noun}s of {owner}");
            return Err(self
                .context
                .wrong_form(scalar.unexpected(), &expected.as_str()));
        }
        if !self.context.denies_unknown_fields {
            return Ok(());
        }
        let error = E::custom(format_args!(
            "unknown {noun} `{}` of `{owner}`{}",
            clip_key(key).escape_debug(),
            self.names.hint(key)
        ));
        Err(self.context.tracker.here(error))
    }

    /// Strict mode's refusal of the second key that names this position.
    #[cold]
    pub(in crate::serde) fn repeated<E: Error>(&self, position: usize) -> E {
        let (owner, noun, name) = (self.owner, self.noun, self.names.names[position]);
        self.context.tracker.here(E::custom(format_args!(
            "repeated {noun} `{name}` of `{owner}`; give it once"
        )))
    }
}

impl<'de> DeserializeSeed<'de> for &KeySeed<'_> {
    type Value = Option<usize>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Option<usize>, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl Visitor<'_> for &KeySeed<'_> {
    type Value = Option<usize>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name of a {} of {}", self.noun, self.owner)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_str<E: Error>(self, key: &str) -> Result<Option<usize>, E> {
        let expected = self.names.names.get(self.expected);
        if expected.is_some_and(|name| same_text(name, key)) {
            Ok(Some(self.expected))
        } else {
            self.search(key)
        }
    }

    fn visit_bytes<E: Error>(self, key: &[u8]) -> Result<Option<usize>, E> {
        self.visit_str(&String::from_utf8_lossy(key))
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<Option<usize>, E> {
        match usize::try_from(index) {
            Ok(index) if index < self.names.names.len() => Ok(Some(index)),
            _ => self.check_unknown(&index.to_string()).map(|()| None),
        }
    }
}
