//! Names, tags and doc comments, packed into bytes.
//!
//! A pointer in static data costs a relocation, three times its own size. So the macros pack all the text of a type
//! into one byte string, and descriptors point into it.
//!
//! ```text
//! label = u16 length, name, notes
//! notes = (u8 key length, u32 value length, key, value)*, 0, rest
//! rest  = 0 | 1, u32 length, tag, u32 length, doc | 2, u32 length, tag, u32 distance
//! ```
//! The last form is for a doc comment that only the compiler knows, as from `include_str!`. Its length and text are
//! appended to the whole, `distance` bytes after the start of that number.
//!
//! Numbers are little-endian, keys are not empty, and all text is UTF-8.

use std::ptr::NonNull;

use crate::{StructTag, names};

/// A position in packed text. Invariant: it points into a `'static` byte string that follows the grammar above.
#[derive(Clone, Copy)]
pub(crate) struct Cursor(NonNull<u8>);

// SAFETY: it stands for a `&'static [u8]`.
unsafe impl Send for Cursor {}
// SAFETY: as above.
unsafe impl Sync for Cursor {}

impl Cursor {
    pub(crate) const fn new(text: &'static [u8]) -> Self {
        Self(NonNull::from_ref(text).cast())
    }

    /// # Safety
    /// The text has `count` more bytes.
    #[inline(always)]
    pub(crate) const unsafe fn skip(self, count: usize) -> Self {
        // SAFETY: the result is in bounds, by the caller's promise.
        Self(unsafe { self.0.add(count) })
    }

    /// # Safety
    /// The text has `N` more bytes.
    #[inline(always)]
    pub(crate) const unsafe fn read<const N: usize>(self) -> [u8; N] {
        // SAFETY: by the caller's promise; byte arrays need no alignment.
        unsafe { self.0.cast().read() }
    }

    /// # Safety
    /// The next `len` bytes are UTF-8.
    #[inline(always)]
    pub(crate) const unsafe fn str(self, len: usize) -> &'static str {
        // SAFETY: by the caller's promise, and the text is `'static`.
        unsafe { str::from_utf8_unchecked(std::slice::from_raw_parts(self.0.as_ptr(), len)) }
    }
}

/// A name with its tag and doc comment. Invariant: the cursor is at a `label`.
#[derive(Clone, Copy)]
pub(crate) struct Label(Cursor);

impl Label {
    /// # Safety
    /// `cursor` is at a `label`.
    #[inline(always)]
    pub(crate) const unsafe fn at(cursor: Cursor) -> Self {
        Self(cursor)
    }

    #[inline(always)]
    pub(crate) const fn name(self) -> &'static str {
        // SAFETY: a label starts with its name's length, then its name.
        unsafe {
            self.0
                .skip(2)
                .str(u16::from_le_bytes(self.0.read()) as usize)
        }
    }

    #[inline(always)]
    fn notes(self) -> Notes {
        // SAFETY: the notes follow the name.
        Notes(unsafe { self.0.skip(2 + self.name().len()) })
    }

    #[inline(always)]
    pub(crate) fn tag(self) -> StructTag<'static> {
        StructTag::compiled(self.notes())
    }

    pub(crate) fn doc(self) -> &'static str {
        self.notes().tag_and_doc().1
    }
}

/// Invariant: the cursor is at `notes`, or at a later pair of them.
#[derive(Clone, Copy)]
pub(crate) struct Notes(Cursor);

impl Notes {
    #[inline(always)]
    fn next_pair(&mut self) -> Option<(&'static str, &'static str)> {
        // SAFETY: this follows the grammar: a byte, and unless it is 0 the rest of a pair.
        unsafe {
            let key_len = usize::from(self.0.read::<1>()[0]);
            if key_len == 0 {
                return None;
            }
            let value_len = u32::from_le_bytes(self.0.skip(1).read()) as usize;
            let (key, value) = (self.0.skip(5), self.0.skip(5 + key_len));
            self.0 = value.skip(value_len);
            Some((key.str(key_len), value.str(value_len)))
        }
    }

    #[inline(always)]
    pub(crate) fn lookup(mut self, wanted: &str) -> Option<&'static str> {
        let wanted = wanted.as_bytes();
        loop {
            let (key, value) = self.next_pair()?;
            let key = key.as_bytes();
            if key.len() == wanted.len()
                && if wanted.len() <= 8 {
                    names::key(&key[..wanted.len()]) == names::key(wanted)
                } else {
                    key == wanted
                }
            {
                return Some(value);
            }
        }
    }

    pub(crate) fn tag_and_doc(mut self) -> (&'static str, &'static str) {
        while self.next_pair().is_some() {}
        // SAFETY: this follows the grammar from the 0 that ends the pairs.
        unsafe {
            if self.0.read::<2>()[1] == 0 {
                return ("", "");
            }
            let sized = |at: Cursor| at.skip(4).str(u32::from_le_bytes(at.read()) as usize);
            let tag = sized(self.0.skip(2));
            let doc = self.0.skip(6 + tag.len());
            if self.0.read::<2>()[1] == 1 {
                return (tag, sized(doc));
            }
            let distance = u32::from_le_bytes(doc.read()) as usize;
            (tag, sized(doc.skip(distance)).trim())
        }
    }
}

/// The length of what [`append_docs`] gives.
pub const fn len_with_docs(text: &[u8], docs: &[(usize, &str)]) -> usize {
    let mut len = text.len();
    let mut index = 0;
    while index < docs.len() {
        len += size_of::<u32>() + docs[index].1.len();
        index += 1;
    }
    len
}

/// Appends each doc comment to `text`, and writes its distance at the position that comes with it.
pub const fn append_docs<const N: usize>(text: &[u8], docs: &[(usize, &str)]) -> [u8; N] {
    const fn write(out: &mut [u8], at: usize, bytes: &[u8]) -> usize {
        let (_, rest) = out.split_at_mut(at);
        rest.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
        at + bytes.len()
    }
    assert!(
        N <= u32::MAX as usize,
        "gotype takes up to 4 GiB of doc comments for one item"
    );
    let mut out = [0; N];
    let mut end = write(&mut out, 0, text);
    let mut index = 0;
    while index < docs.len() {
        let (position, doc) = docs[index];
        write(&mut out, position, &((end - position) as u32).to_le_bytes());
        end = write(&mut out, end, &(doc.len() as u32).to_le_bytes());
        end = write(&mut out, end, doc.as_bytes());
        index += 1;
    }
    out
}

/// The bytes that a label without notes takes, beside its name.
pub(crate) const BARE: usize = 4;

/// Packs names that have no notes, and leaves the rest zero.
pub(crate) const fn pack<const N: usize>(names: &[&str]) -> [u8; N] {
    let (mut text, mut at, mut i) = ([0; N], 0, 0);
    while i < names.len() {
        let name = names[i].as_bytes();
        assert!(name.len() < 256);
        text[at] = name.len() as u8;
        text.split_at_mut(at + 2)
            .1
            .split_at_mut(name.len())
            .0
            .copy_from_slice(name);
        at += name.len() + BARE;
        i += 1;
    }
    text
}

/// The packed text of a built-in type: its name, its fields' names, and an empty index.
macro_rules! text {
    ($($name:expr),+) => {
        &const {
            $crate::kernel::label::pack::<{ 4 $(+ $name.len() + $crate::kernel::label::BARE)+ }>(&[$($name),+])
        }
    };
}
pub(crate) use text;
