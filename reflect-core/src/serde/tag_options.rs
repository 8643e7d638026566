//! The value of one key of a tag, as Go's `encoding/json` reads it: a name, then options.

use std::borrow::Cow;

use crate::StructTag;

pub(super) struct TagOptions {
    /// The text before the first comma, which may be empty or unusable.
    pub(super) given_name: &'static str,
    options: &'static str,
}

impl TagOptions {
    /// Gives `None` for `-`, which leaves the field or the variant out.
    pub(super) fn parse(tag: StructTag<'static>, key: &str) -> Option<Self> {
        let text: &'static str = match tag.get(key) {
            Cow::Borrowed(text) => text,
            // Plans last until the program ends, and serde wants `'static` names.
            Cow::Owned(text) => text.leak(),
        };
        if text == "-" {
            return None;
        }
        let (given_name, options) = text.split_once(',').unwrap_or((text, ""));
        Some(Self {
            given_name,
            options,
        })
    }

    pub(super) fn has(&self, option: &str) -> bool {
        self.options.split(',').any(|given| given == option)
    }

    /// The name that the tag gives. As in Go, one with a quote or a backslash is ignored.
    pub(super) fn name(&self) -> Option<&'static str> {
        let name = self.given_name;
        let is_reserved = |c: char| matches!(c, '"' | '\'' | '`' | '\\') || c.is_control();
        (!name.is_empty() && !name.contains(is_reserved)).then_some(name)
    }

    /// Whether the name has a symbol that Go does not allow in one, such as `€`.
    ///
    /// Version 0.1.0 ignored such a name, so stored data has the Rust name in its place.
    pub(super) fn name_has_symbols(&self) -> bool {
        let is_plain = |c: char| c.is_alphanumeric() || "!#$%&()*+-./:;<=>?@[]^_{|}~ ".contains(c);
        self.name().is_some_and(|name| !name.chars().all(is_plain))
    }

    /// What strict mode says if the tag of `owner` gives a name that is ignored.
    pub(super) fn ignored_name(&self, owner: &str) -> Option<String> {
        let name = self.given_name;
        (!name.is_empty() && self.name().is_none()).then(|| {
            format!(
                "the name {name:?} in the tag of `{owner}` is ignored; remove its quotes, \
                 backslashes and control characters"
            )
        })
    }
}
