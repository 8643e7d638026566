//! `StructTag::new` on any text, and on well-formed tags made from the same bytes.

#![no_main]

use std::fmt::Write;

use gotype::StructTag;

fn is_key(text: &str) -> bool {
    !text.is_empty()
        && text
            .chars()
            .all(|c| c > ' ' && !matches!(c, ':' | '"' | '\x7f'))
}

/// What holds however malformed the tag is.
fn any_text(text: &str) {
    let tag = StructTag::new(text);
    assert_eq!(tag.as_str(), text);
    let (behind, before) = (
        format!(r#"  front:"\"" {text}"#),
        format!(r#"{text} back:"1""#),
    );
    let keys = text
        .split([' ', '"'])
        .flat_map(|word| [word, word.trim_end_matches(':')]);
    for key in keys.filter(|&key| key != "front").take(16) {
        let found = tag.lookup(key);
        assert_eq!(tag.get(key), found.as_deref().unwrap_or(""));
        assert_eq!(
            StructTag::new(&behind).lookup(key),
            found,
            "a pair in front changed the value"
        );
        if found.is_some() {
            assert!(
                is_key(key) && text.contains(&format!("{key}:\"")),
                "found a key that is not there"
            );
            assert_eq!(
                StructTag::new(&before).lookup(key),
                found,
                "text further right changed the value"
            );
        }
    }
}

/// The inside of a Go string literal for `value`, which goes through Go's escapes in turn.
fn quote(value: &str, first_style: usize) -> String {
    let mut out = String::new();
    for (style, c) in (first_style..).zip(value.chars()) {
        let bytes = c.to_string().into_bytes();
        let letter = "\x07\x08\x0c\n\r\t\x0b\\\""
            .find(c)
            .map(|at| &"abfnrtv\\\""[at..=at]);
        let written = match (style % 7, letter) {
            (0, _) => bytes
                .iter()
                .try_for_each(|byte| write!(out, "\\x{byte:02x}")),
            (1, _) => bytes
                .iter()
                .try_for_each(|byte| write!(out, "\\{byte:03o}")),
            (2, _) if c <= '\u{ffff}' => write!(out, "\\u{:04X}", u32::from(c)),
            (3, _) => write!(out, "\\U{:08x}", u32::from(c)),
            (_, Some(letter)) => write!(out, "\\{letter}"),
            (_, None) => write!(out, "{c}"),
        };
        written.unwrap();
    }
    out
}

/// Every value comes back as it was written, and the first of a repeated key wins.
fn round_trip(text: &str) {
    let pairs: Vec<(&str, &str)> = text
        .split(';')
        .filter_map(|pair| pair.split_once('='))
        .filter(|(key, _)| is_key(key))
        .take(8)
        .collect();
    let tag: String = pairs
        .iter()
        .map(|(key, value)| {
            format!(
                "{}{key}:\"{}\"",
                " ".repeat(value.len() % 3),
                quote(value, text.len())
            )
        })
        .collect();
    for key in pairs.iter().map(|pair| pair.0).chain(["absent"]) {
        let first = pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1);
        assert_eq!(
            StructTag::new(&tag).lookup(key).as_deref(),
            first,
            "`{key}` in `{tag}`"
        );
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    any_text(text);
    round_trip(text);
});
