//! Names, tags and doc comments, packed into bytes.
//!
//! A pointer in static data costs a relocation, three times its own size. So the macros pack all the
//! text of a type into one byte string, and descriptors point into it.
//!
//! ```text
//! name = u16 length, text, tag
//! tag  = (u8 key length, u32 value length, key, value)*, 0, rest
//! rest = 0 | 1, u32 length, whole tag, u32 length, doc | 2, u32 length, whole tag, u32 distance
//! ```
//! The last form is for a doc comment that only the compiler knows, as from `include_str!`. Its
//! length and text are appended to the whole, `distance` bytes after the start of that number.
//!
//! Numbers are little-endian, keys are not empty, and all text is UTF-8.

use core::ptr::NonNull;

use crate::base::names;

/// A position in packed text, which reads forwards.
#[derive(Clone, Copy)]
pub struct Cursor(NonNull<u8>);

// SAFETY: it stands for a `&'static [u8]`.
unsafe impl Send for Cursor {}
// SAFETY: it stands for a `&'static [u8]`.
unsafe impl Sync for Cursor {}

impl Cursor {
    pub const fn new(text: &'static [u8]) -> Self {
        Self(NonNull::from_ref(text).cast())
    }

    /// # Safety
    /// The text has `count` more bytes.
    #[inline(always)]
    pub const unsafe fn skip(self, count: usize) -> Self {
        // SAFETY: the result is inside the text, or at its end.
        Self(unsafe { self.0.add(count) })
    }

    /// Reads a number of `len` bytes, and moves past it.
    ///
    /// # Safety
    /// The text has that many more bytes, which are at most 4.
    #[inline(always)]
    pub const unsafe fn number(&mut self, len: usize) -> usize {
        let mut bytes = [0; 4];
        // SAFETY: the text has these bytes.
        bytes
            .split_at_mut(len)
            .0
            .copy_from_slice(unsafe { self.bytes(len) });
        u32::from_le_bytes(bytes) as usize
    }

    /// Reads text, and moves past it.
    ///
    /// # Safety
    /// The next `len` bytes are UTF-8.
    #[inline(always)]
    pub const unsafe fn str(&mut self, len: usize) -> &'static str {
        // SAFETY: the text has these bytes.
        let bytes = unsafe { self.bytes(len) };
        // SAFETY: the caller says that they are UTF-8.
        unsafe { str::from_utf8_unchecked(bytes) }
    }

    /// Reads a length of `len_bytes` bytes and then that much text, and moves past both.
    ///
    /// # Safety
    /// Both come next.
    #[inline(always)]
    pub const unsafe fn counted_str(&mut self, len_bytes: usize) -> &'static str {
        // SAFETY: the length comes first.
        let len = unsafe { self.number(len_bytes) };
        // SAFETY: the text follows it.
        unsafe { self.str(len) }
    }

    /// # Safety
    /// The text has `len` more bytes.
    #[inline(always)]
    const unsafe fn bytes(&mut self, len: usize) -> &'static [u8] {
        let start = self.0.as_ptr();
        // SAFETY: the text has these bytes.
        *self = unsafe { self.skip(len) };
        // SAFETY: the text has these bytes, and is `'static`.
        unsafe { core::slice::from_raw_parts(start, len) }
    }
}

/// A name with its tag and its doc comment. Invariant: the cursor is at a `name`.
#[derive(Clone, Copy)]
pub struct PackedName(Cursor);

impl PackedName {
    /// # Safety
    /// `cursor` is at a `name`.
    #[inline(always)]
    pub const unsafe fn at(cursor: Cursor) -> Self {
        Self(cursor)
    }

    #[inline(always)]
    pub const fn text(mut self) -> &'static str {
        // SAFETY: a `name` starts with its length and its text.
        unsafe { self.0.counted_str(2) }
    }

    #[inline(always)]
    pub fn tag(self) -> PackedTag {
        // SAFETY: the tag follows the length and the text.
        PackedTag(unsafe { self.0.skip(2 + self.text().len()) })
    }

    pub fn doc(self) -> &'static str {
        self.tag().whole_and_doc().1
    }
}

/// A tag's keys and values. Invariant: the cursor is at a `tag`, or at a later pair of one.
#[derive(Clone, Copy)]
pub struct PackedTag(Cursor);

impl PackedTag {
    #[inline(always)]
    fn next_pair(&mut self) -> Option<(&'static str, &'static str)> {
        let mut cursor = self.0;
        // SAFETY: next comes the length of a key, or the 0 that ends the pairs.
        let key_len = unsafe { cursor.number(1) };
        if key_len == 0 {
            return None;
        }
        // SAFETY: it is a pair, so the length of its value follows.
        let value_len = unsafe { cursor.number(4) };
        // SAFETY: the key follows the two lengths.
        let key = unsafe { cursor.str(key_len) };
        // SAFETY: the value follows the key.
        let value = unsafe { cursor.str(value_len) };
        self.0 = cursor;
        Some((key, value))
    }

    /// The value of the first pair with this key.
    #[inline(always)]
    pub fn lookup(mut self, wanted: &str) -> Option<&'static str> {
        loop {
            let (key, value) = self.next_pair()?;
            if names::equal(key.as_bytes(), wanted.as_bytes()) {
                return Some(value);
            }
        }
    }

    /// The tag as Go would write it, and the doc comment that follows it.
    pub fn whole_and_doc(mut self) -> (&'static str, &'static str) {
        while self.next_pair().is_some() {}
        let mut cursor = self.0;
        // SAFETY: next come the 0 that ends the pairs, and the first byte of `rest`.
        let form = unsafe { cursor.number(2) } >> 8;
        if form == 0 {
            return ("", "");
        }
        // SAFETY: both other forms go on with the whole tag.
        let whole = unsafe { cursor.counted_str(4) };
        if form == 2 {
            // SAFETY: this form ends with the distance.
            let distance = unsafe { { cursor }.number(4) };
            // SAFETY: `append_docs` wrote the doc comment that far from here.
            cursor = unsafe { cursor.skip(distance) };
        }
        // SAFETY: the cursor is at the doc comment's length.
        let doc = unsafe { cursor.counted_str(4) };
        (whole, if form == 2 { doc.trim() } else { doc })
    }
}

/// Copies `bytes` into `out` at `position`, and gives the position after them.
const fn write(out: &mut [u8], position: usize, bytes: &[u8]) -> usize {
    let rest = out.split_at_mut(position).1;
    rest.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
    position + bytes.len()
}

/// Appends each doc comment to `text`, and writes its distance at the position that comes with it.
pub const fn append_docs<const N: usize>(text: &[u8], mut docs: &[(usize, &str)]) -> [u8; N] {
    assert!(
        N <= u32::MAX as usize,
        "gotype takes up to 4 GiB of doc comments for one item"
    );
    let mut out = [0; N];
    let mut end = write(&mut out, 0, text);
    while let [(position, doc), rest @ ..] = docs {
        write(
            &mut out,
            *position,
            &((end - *position) as u32).to_le_bytes(),
        );
        end = write(&mut out, end, &(doc.len() as u32).to_le_bytes());
        end = write(&mut out, end, doc.as_bytes());
        docs = rest;
    }
    out
}

/// The packed text of a built-in type, from [`packed_names!`].
///
/// Invariant: it is one or more of `name` with no tags, and then four zeros: an empty name index.
pub struct PackedNames<Bytes: ?Sized = [u8]>(pub(super) Bytes);

/// The bytes that a name with no tag takes, beside its text.
pub const NAME_OVERHEAD: usize = 4;

impl<const N: usize> PackedNames<[u8; N]> {
    pub const fn new(mut names: &[&str]) -> Self {
        let mut out = [0; N];
        let mut position = 0;
        while let [name, rest @ ..] = names {
            assert!(name.len() < 256);
            out[position] = name.len() as u8;
            position = write(&mut out, position + 2, name.as_bytes()) + 2;
            names = rest;
        }
        assert!(position > 0 && position + 4 == N);
        Self(out)
    }
}

/// Packs the name of a built-in type, and then those of its fields.
macro_rules! packed_names {
    ($($name:expr),+) => {
        &const {
            use $crate::kernel::model::{NAME_OVERHEAD, PackedNames};
            PackedNames::<[u8; 4 $(+ $name.len() + NAME_OVERHEAD)+]>::new(&[$($name),+])
        }
    };
}
pub(crate) use packed_names;
