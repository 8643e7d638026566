//! Packing names, tags and docs into bytes. `kernel/label.rs` and `kernel/record.rs` in gotype define the format.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use proc_macro2::{Literal, Span};

use crate::errors::Errors;
use crate::tag::Tag;

/// The longest name that a field's descriptor can hold. The names of 16 parameters then fit in 65,535 bytes.
const LONGEST_NAME: usize = 4095;

pub(crate) fn check_name(name: &str, span: Span, errors: &mut Errors) {
    if name.len() > LONGEST_NAME {
        errors.at(
            span,
            format!("gotype takes names of up to {LONGEST_NAME} bytes; shorten this one"),
        );
    }
}

/// A name with its tag and doc comment.
pub(crate) struct Label {
    pub(crate) name: String,
    tag: Tag,
    doc: String,
}

impl Label {
    pub(crate) fn new(
        name: String,
        span: Span,
        tag: Tag,
        attributes: &[syn::Attribute],
        errors: &mut Errors,
    ) -> Self {
        check_name(&name, span, errors);
        Self {
            name,
            tag,
            doc: doc(attributes),
        }
    }
}

/// The doc comment, less the space after each `///`.
fn doc(attributes: &[syn::Attribute]) -> String {
    let lines = attributes
        .iter()
        .filter(|attribute| attribute.path().is_ident("doc"))
        .filter_map(|attribute| {
            let text: syn::LitStr = syn::parse2(quote::ToTokens::to_token_stream(
                &attribute.meta.require_name_value().ok()?.value,
            ))
            .ok()?;
            let text = text.value();
            Some(text.strip_prefix(' ').unwrap_or(&text).to_owned())
        });
    lines.collect::<Vec<_>>().join("\n").trim().to_owned()
}

#[derive(Default)]
pub(crate) struct Text(Vec<u8>);

impl Text {
    /// Adds text with a length of two bytes before it.
    pub(crate) fn short(&mut self, text: &str) {
        self.0.extend((text.len() as u16).to_le_bytes());
        self.0.extend(text.bytes());
    }

    /// Adds a label, and gives its position.
    pub(crate) fn label(&mut self, label: &Label) -> u64 {
        let start = self.0.len() as u64;
        self.short(&label.name);
        for (key, value) in &label.tag.pairs {
            self.0.push(key.len() as u8);
            self.0.extend((value.len() as u32).to_le_bytes());
            self.0.extend(key.bytes().chain(value.bytes()));
        }
        let more = !label.tag.text.is_empty() || !label.doc.is_empty();
        self.0.extend([0, u8::from(more)]);
        for text in [&label.tag.text, &label.doc].into_iter().filter(|_| more) {
            self.0.extend((text.len() as u32).to_le_bytes());
            self.0.extend(text.bytes());
        }
        start
    }

    /// Adds a hash index of these keys, with the seed that gives the fewest probes. Gives its position, seed and shift,
    /// packed as `Record::new` takes them.
    pub(crate) fn index(&mut self, keys: &[u64]) -> u64 {
        let size = (keys.len() * 2).next_power_of_two().max(2);
        let shift = 64 - size.trailing_zeros() as u8;
        let lay_out = |seed: u8| {
            let (mut slots, mut probes) = (vec![0u16; size + keys.len() + 1], 0);
            for (index, &key) in keys.iter().enumerate() {
                let home = slot(key, seed, shift);
                let distance = slots[home..].iter().take_while(|&&slot| slot != 0).count();
                (slots[home + distance], probes) = (index as u16 + 1, probes + distance);
            }
            // A probe must meet an empty slot before the end.
            let used = slots
                .iter()
                .rposition(|&slot| slot != 0)
                .map_or(0, |last| last + 2);
            slots.truncate(used.max(size));
            (probes, seed, slots)
        };
        let mut best = lay_out(0);
        for seed in 1..64 {
            if best.0 > 0 {
                best = best.min(lay_out(seed));
            }
        }
        let start = self.0.len() as u64;
        self.0.extend(best.2.into_iter().flat_map(u16::to_le_bytes));
        start << 32 | u64::from(best.1) << 24 | u64::from(shift) << 16
    }

    pub(crate) fn literal(&self) -> Literal {
        Literal::byte_string(&self.0)
    }
}

const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The twin of `names::key` in gotype. `tests/macros/names.rs` finds names of every length through both.
pub(crate) fn key(name: &str) -> u64 {
    let (name, len) = (name.as_bytes(), name.len());
    let word = |bytes: &[u8]| {
        bytes
            .iter()
            .rev()
            .fold(0, |word, &byte| word << 8 | u64::from(byte))
    };
    match len {
        0 => 0,
        1..4 => word(&[name[0], name[len / 2], name[len - 1]]),
        4..=8 => word(&name[..4]) | word(&name[len - 4..]) << 32,
        _ => {
            let mix =
                |digest: u64, chunk| (digest ^ word(chunk)).wrapping_mul(SPREAD).rotate_left(29);
            name[..len - 1].chunks_exact(8).fold(0, mix) ^ word(&name[len - 8..])
        }
    }
}

fn slot(key: u64, seed: u8, shift: u8) -> usize {
    (key.rotate_left(seed.into()).wrapping_mul(SPREAD) >> shift) as usize
}

/// Tells apart crates of one name: those of two packages or two versions, and a library and its binary.
pub(crate) fn crate_digest() -> u32 {
    let parts = ["CARGO_PKG_NAME", "CARGO_PKG_VERSION", "CARGO_BIN_NAME"].map(std::env::var_os);
    BuildHasherDefault::<DefaultHasher>::default().hash_one(parts) as u32
}
