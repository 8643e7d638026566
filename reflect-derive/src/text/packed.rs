//! Packing all the text of a record or a method into one byte string.
//!
//! Each pointer in static data costs a relocation, so descriptors hold positions in this string
//! instead. The kernel of gotype reads it, and states the grammar where it does.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::name_table::NameTable;
use super::{Doc, Metadata};

/// Ends the pairs of a tag. It stands where a key's length would, which is never 0.
const END_OF_PAIRS: u8 = 0;

// The byte after the pairs says what follows them.
const NOTHING: u8 = 0;
const TAG_AND_DOC: u8 = 1;
const TAG_AND_DEFERRED_DOC: u8 = 2;

/// As tokens, an expression of type `&'static [u8]`.
#[derive(Default)]
pub(crate) struct PackedText {
    bytes: Vec<u8>,
    /// Each doc comment that the compiler is to append, with the position that will point to it.
    deferred_docs: Vec<(usize, TokenStream)>,
}

impl PackedText {
    /// Adds text after a length of two bytes.
    pub(crate) fn push_short(&mut self, text: &str) {
        self.bytes.extend((text.len() as u16).to_le_bytes());
        self.bytes.extend(text.bytes());
    }

    /// Adds text after a length of four bytes.
    fn push_long(&mut self, text: &str) {
        self.bytes.extend((text.len() as u32).to_le_bytes());
        self.bytes.extend(text.bytes());
    }

    /// Adds an item's name, tag and doc comment, and returns their position.
    pub(crate) fn push_metadata(&mut self, metadata: &Metadata) -> u32 {
        let Metadata { name, tag, doc } = metadata;
        let start = self.bytes.len() as u32;
        self.push_short(name);
        for (key, value) in &tag.pairs {
            self.bytes.push(key.len() as u8);
            self.bytes.extend((value.len() as u32).to_le_bytes());
            self.bytes.extend(key.bytes());
            self.bytes.extend(value.bytes());
        }
        self.bytes.push(END_OF_PAIRS);
        match doc {
            Doc::Known(doc) if doc.is_empty() && tag.text.is_empty() => self.bytes.push(NOTHING),
            Doc::Known(doc) => {
                self.bytes.push(TAG_AND_DOC);
                self.push_long(&tag.text);
                self.push_long(doc);
            }
            Doc::Deferred(doc) => {
                self.bytes.push(TAG_AND_DEFERRED_DOC);
                self.push_long(&tag.text);
                self.deferred_docs.push((self.bytes.len(), doc.clone()));
                self.bytes.extend(0u32.to_le_bytes());
            }
        }
        start
    }

    /// Adds a hash table of these keys of names, and returns the `NameTable` that locates it.
    pub(crate) fn push_name_table(&mut self, keys: &[u64]) -> TokenStream {
        let NameTable {
            seed, shift, slots, ..
        } = NameTable::new(keys);
        let start = self.bytes.len() as u32;
        self.bytes
            .extend(slots.into_iter().flat_map(u16::to_le_bytes));
        quote!(__go::NameTable { start: #start, seed: #seed, shift: #shift })
    }
}

impl ToTokens for PackedText {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let text = Literal::byte_string(&self.bytes);
        if self.deferred_docs.is_empty() {
            return text.to_tokens(tokens);
        }
        let docs = self
            .deferred_docs
            .iter()
            .map(|(position, doc)| quote!((#position, #doc)));
        tokens.extend(quote! {{
            const __GO_TEXT: &[::core::primitive::u8] = #text;
            const __GO_DOCS: &[(::core::primitive::usize, &::core::primitive::str)] = &[#(#docs),*];
            const __GO_LEN: ::core::primitive::usize = __go::len_with_docs(__GO_TEXT, __GO_DOCS);
            &const { __go::append_docs::<__GO_LEN>(__GO_TEXT, __GO_DOCS) }
        }});
    }
}
