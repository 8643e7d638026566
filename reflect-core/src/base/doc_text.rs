//! The room that doc comments take in a type's packed text.

/// The length of what `append_docs` gives.
pub const fn len_with_docs(text: &[u8], mut docs: &[(usize, &str)]) -> usize {
    let mut len = text.len();
    while let [(_, doc), rest @ ..] = docs {
        len += size_of::<u32>() + doc.len();
        docs = rest;
    }
    len
}
