//! The `#[serde(...)]` attributes of one type, variant or field, and the names that they give.

use gotype::{SerdeAttribute, Type};

/// A type, a variant or a field, as the holder of attributes.
pub(super) struct Attributes(Vec<SerdeAttribute>);

/// How Rust spells the name that `rename_all` changes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// `snake_case`.
    Field,
    /// `PascalCase`.
    Variant,
}

impl Attributes {
    pub(super) fn of(ty: Type, variant: Option<&str>, field: Option<&str>) -> Self {
        let is_here = |entry: &SerdeAttribute| entry.variant() == variant && entry.field() == field;
        Self(ty.serde_attributes().filter(is_here).collect())
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.0.iter().any(|entry| entry.key() == key)
    }

    pub(super) fn get(&self, key: &str) -> Option<&'static str> {
        self.0.iter().find(|entry| entry.key() == key)?.value()
    }

    /// Whether every key is one of `known`, which are separated by spaces.
    pub(super) fn has_only(&self, known: &str) -> bool {
        self.0.iter().all(|entry| {
            let mut key = entry.key().split('.');
            key.next()
                .is_some_and(|key| known.split(' ').any(|known| known == key))
        })
    }

    /// Whether it is neither written nor read.
    pub(super) fn is_skipped(&self) -> bool {
        self.has("skip") || self.has("skip_serializing") && self.has("skip_deserializing")
    }

    /// The values of a key such as `rename`, for writing and for reading.
    pub(super) fn both_ways(&self, key: &str) -> [Option<&'static str>; 2] {
        ["serialize", "deserialize"].map(|way| self.get(&format!("{key}.{way}")).or(self.get(key)))
    }

    /// Every name that it is written or read under. `rules` are those of `rename_all`.
    pub(super) fn names(
        &self,
        declared: &str,
        spelling: Spelling,
        rules: [Option<&str>; 2],
    ) -> Vec<String> {
        let mut names = Vec::new();
        for (renamed, rule) in self.both_ways("rename").into_iter().zip(rules) {
            names.push(renamed.map_or_else(|| apply(rule, declared, spelling), str::to_owned));
        }
        let aliases = self.0.iter().filter(|entry| entry.key() == "alias");
        names.extend(aliases.filter_map(|entry| entry.value().map(str::to_owned)));
        names.sort();
        names.dedup();
        names
    }
}

/// A name as a rule of `rename_all` changes it. Unlike the usual converters, serde starts a word at
/// every capital, so `HTTPPort` is `h_t_t_p_port`.
fn apply(rule: Option<&str>, name: &str, spelling: Spelling) -> String {
    let (snake, pascal) = match spelling {
        Spelling::Field => (name.to_owned(), to_pascal_case(name)),
        Spelling::Variant => (to_snake_case(name), name.to_owned()),
    };
    match rule {
        Some("lowercase") if spelling == Spelling::Variant => name.to_ascii_lowercase(),
        Some("UPPERCASE") => name.to_ascii_uppercase(),
        Some("PascalCase") => pascal,
        Some("camelCase") => with_first(&pascal, char::to_ascii_lowercase),
        Some("snake_case") => snake,
        Some("SCREAMING_SNAKE_CASE") => snake.to_ascii_uppercase(),
        Some("kebab-case") => snake.replace('_', "-"),
        Some("SCREAMING-KEBAB-CASE") => snake.to_ascii_uppercase().replace('_', "-"),
        _ => name.to_owned(),
    }
}

fn to_pascal_case(name: &str) -> String {
    let words = name.split('_');
    words
        .map(|word| with_first(word, char::to_ascii_uppercase))
        .collect()
}

fn to_snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// The word with its first letter changed.
fn with_first(word: &str, change: fn(&char) -> char) -> String {
    let mut letters = word.chars();
    let first = letters.next().as_ref().map(change);
    first.into_iter().chain(letters).collect()
}
