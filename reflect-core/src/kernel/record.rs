//! The fields of a struct, a tuple or a variant.

use super::bits::{EMBED_RO, FieldBits, REDACT, RO, STICKY_RO};
use super::declared_flags::{FieldFlags, RecordFlags};
use super::desc::{BASIC, Desc, PLAIN};
use super::label::{self, Cursor, Label, text};
use crate::hint::unlikely;
use crate::{Kind, Style, names};

/// Go's `structField`.
///
/// Invariants: (1) `start` is the position of the field's label in its record's text; (2) in a struct or a tuple, a
/// value of type `ty` lies at `offset`; (3) `bits` holds the kind of `ty` and the field's index in its record.
#[derive(Clone, Copy)]
pub struct FieldDesc {
    /// `None` for a `BASIC` type, which its kind names: most fields then cost no relocation.
    ty: Option<&'static Desc>,
    key: u64,
    pub(crate) offset: u32,
    pub(crate) bits: FieldBits,
    start: u32,
    name_len: u16,
    pub(crate) embedded: bool,
}

impl FieldDesc {
    /// Field `index` of its record, whose label is at `start` and begins with a name of `name_len` bytes.
    ///
    /// # Safety
    /// The invariants hold, and the field is exported only if its author said so.
    pub const unsafe fn new(
        ty: &'static Desc,
        offset: usize,
        key: u64,
        index: u16,
        start: u32,
        name_len: u16,
        flags: FieldFlags,
    ) -> Self {
        assert!(
            offset <= u32::MAX as usize,
            "gotype cannot describe a field that starts past 4 GiB"
        );
        let private = !flags.has(FieldFlags::EXPORTED);
        let embedded = flags.has(FieldFlags::EMBEDDED);
        let redacted = flags.has(FieldFlags::REDACTED);
        assert!(
            !embedded || !matches!(ty.kind, Kind::Option),
            "`#[go(embed)]` cannot be on an `Option`; embed the value itself, or a `Box`, `Rc` or `Arc` of it"
        );
        let ro = if !private {
            0
        } else if embedded {
            EMBED_RO
        } else {
            STICKY_RO
        };
        let bits = FieldBits::new(ty.kind, ro | if redacted { REDACT } else { 0 }, index);
        let ty = if ty.is(BASIC) { None } else { Some(ty) };
        Self {
            ty,
            key,
            offset: offset as u32,
            bits,
            start,
            name_len,
            embedded,
        }
    }

    /// Field `index` of a built-in type.
    ///
    /// # Safety
    /// `text` comes from `text!` and has this field, and (2) holds.
    pub(crate) const unsafe fn builtin(
        text: &'static [u8],
        index: usize,
        ty: &'static Desc,
        offset: usize,
    ) -> Self {
        let (mut start, mut i) = (0, 0);
        while i <= index {
            start += text[start] as usize + label::BARE;
            i += 1;
        }
        // SAFETY: the loop passed the type's label and those of the earlier fields.
        unsafe {
            Self::new(
                ty,
                offset,
                0,
                index as u16,
                start as u32,
                text[start] as u16,
                FieldFlags::EXPORTED,
            )
        }
    }

    /// A copy of a variant's field that knows its offset, which `Variants::new` keeps below 4 GiB.
    pub(super) fn placed(&self, offset: usize) -> Self {
        Self {
            offset: offset as u32,
            ..*self
        }
    }

    #[inline(always)]
    pub(crate) fn ty(&self) -> &'static Desc {
        // With no branch, the optimiser drops all this where the descriptor is not used.
        let basic = super::builtin::basic(self.bits.kind_index());
        let chosen = std::hint::select_unpredictable(self.ty.is_some(), self.ty, Some(basic));
        // SAFETY: either way it is `Some`.
        unsafe { chosen.unwrap_unchecked() }
    }

    #[inline]
    pub(crate) const fn is_exported(&self) -> bool {
        !self.bits.any(RO)
    }
}

/// Where a record's text has its hash index of field names, and how a name's slot is found.
pub struct NameTable {
    /// The position of the first slot.
    pub start: u32,
    /// As `names::slot` takes it.
    pub seed: u8,
    /// As `names::slot` takes it.
    pub shift: u8,
}

/// A name and the fields under it. Every descriptor has one, which is empty unless it is a struct or a tuple.
///
/// Invariants: (1) `text` starts with the record's own label; (2) at `index_at` it holds at least `2^(64 - shift)`
/// `u16` slots, the last of them 0, and each is 0 or one more than the index of a field.
#[derive(Clone, Copy)]
pub struct Record {
    pub(crate) fields: &'static [FieldDesc],
    pub(crate) pkg_path: &'static str,
    text: Cursor,
    index_at: u32,
    seed: u8,
    shift: u8,
    pub(crate) style: Style,
    /// Safe code outside the type's crate could write it as a literal: safety rule 7.
    pub(crate) buildable: bool,
    /// No field is skipped.
    pub(crate) complete: bool,
    /// It is not a variant's.
    pub(crate) has_offsets: bool,
}

impl Record {
    // SAFETY: the text is from `text!`, and there are no fields.
    pub(crate) const EMPTY: Self =
        unsafe { Self::builtin(text!(""), "", Style::Unit, &[]) }.unbuildable();

    /// # Safety
    /// The invariants hold, for this and for each field.
    pub const unsafe fn new(
        text: &'static [u8],
        pkg: &'static str,
        names: NameTable,
        style: Style,
        flags: RecordFlags,
        fields: &'static [FieldDesc],
    ) -> Self {
        Self {
            fields,
            pkg_path: pkg,
            text: Cursor::new(text),
            index_at: names.start,
            seed: names.seed,
            shift: names.shift,
            style,
            buildable: flags.has(RecordFlags::BUILDABLE),
            complete: flags.has(RecordFlags::COMPLETE),
            has_offsets: true,
        }
    }

    /// A record with an empty index, whose few fields are found by a scan.
    ///
    /// # Safety
    /// `text` comes from `text!`, and `fields` are all the fields, made from the same text.
    pub(crate) const unsafe fn builtin(
        text: &'static [u8],
        pkg_path: &'static str,
        style: Style,
        fields: &'static [FieldDesc],
    ) -> Self {
        let index_at = text.len() as u32 - 4;
        Self {
            fields,
            pkg_path,
            text: Cursor::new(text),
            index_at,
            seed: 0,
            shift: 63,
            style,
            buildable: true,
            complete: true,
            has_offsets: true,
        }
    }

    /// `PLAIN`, if plain fields fill all of `size`.
    pub(crate) const fn plainness(&self, mut size: usize) -> u16 {
        let mut rest = self.fields;
        while let [first, others @ ..] = rest {
            let ty = if let Some(ty) = first.ty {
                ty
            } else {
                super::builtin::basic(first.bits.kind_index())
            };
            if !ty.is(PLAIN) {
                return 0;
            }
            (size, rest) = (size - ty.size, others);
        }
        if size == 0 { PLAIN } else { 0 }
    }

    pub(crate) const fn unbuildable(mut self) -> Self {
        self.buildable = false;
        self
    }

    #[inline]
    pub(crate) const fn label(&self) -> Label {
        // SAFETY: by (1).
        unsafe { Label::at(self.text) }
    }

    /// The field called `name`, if the index has it.
    #[inline(always)]
    pub(crate) fn find(&'static self, name: &str) -> Option<FieldRef> {
        let key = names::key(name.as_bytes());
        let mut at = self.index_at as usize + 2 * names::slot(key, self.seed, self.shift);
        loop {
            // SAFETY: by (2) the probe starts in the index, ends at a 0 inside it, and finds indices in bounds.
            let field = unsafe {
                let slot = u16::from_le_bytes(self.text.skip(at).read());
                FieldRef {
                    record: self,
                    desc: self.fields.get_unchecked(usize::from(slot).checked_sub(1)?),
                }
            };
            if field.desc.key == key && names::confirm(name.as_bytes(), field.name().as_bytes()) {
                return Some(field);
            }
            unlikely();
            at += 2;
        }
    }

    /// The field called `name`, whether or not there is an index.
    pub(crate) fn search(&'static self, name: &str) -> Option<FieldRef> {
        if self.is_indexed() {
            self.find(name)
        } else {
            self.iter().find(|field| field.name() == name)
        }
    }

    /// Whether there are fields, and the index has them all.
    #[inline]
    pub(crate) fn is_indexed(&self) -> bool {
        self.fields.first().is_some_and(|first| first.key != 0)
    }

    #[inline(always)]
    pub(crate) fn get(&'static self, index: usize) -> Option<FieldRef> {
        self.fields
            .get(index)
            .map(|desc| FieldRef { record: self, desc })
    }

    #[inline(always)]
    pub(crate) fn iter(&'static self) -> Fields {
        Fields {
            record: self,
            rest: self.fields.iter(),
        }
    }

    /// # Safety
    /// `copies` are this record's fields, but for their offsets.
    pub(super) unsafe fn iter_copies(&'static self, copies: &'static [FieldDesc]) -> Fields {
        Fields {
            record: self,
            rest: copies.iter(),
        }
    }
}

/// A field and its record. Invariant: the field is one of the record's, or a copy of one.
#[derive(Clone, Copy)]
pub(crate) struct FieldRef {
    record: &'static Record,
    desc: &'static FieldDesc,
}

impl FieldRef {
    #[inline(always)]
    pub(crate) fn record(self) -> &'static Record {
        self.record
    }

    #[inline(always)]
    pub(crate) fn desc(self) -> &'static FieldDesc {
        self.desc
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.desc.bits.index()
    }

    #[inline(always)]
    pub(crate) fn name(self) -> &'static str {
        // SAFETY: the name follows the two bytes of length at the start of the field's label.
        unsafe {
            self.record
                .text
                .skip(self.desc.start as usize + 2)
                .str(usize::from(self.desc.name_len))
        }
    }

    #[inline(always)]
    pub(crate) fn label(self) -> Label {
        // SAFETY: by the field's invariant (1).
        unsafe { Label::at(self.record.text.skip(self.desc.start as usize)) }
    }
}

#[derive(Clone)]
pub(crate) struct Fields {
    record: &'static Record,
    rest: std::slice::Iter<'static, FieldDesc>,
}

impl Iterator for Fields {
    type Item = FieldRef;

    #[inline(always)]
    fn next(&mut self) -> Option<FieldRef> {
        self.rest.next().map(|desc| FieldRef {
            record: self.record,
            desc,
        })
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rest.size_hint()
    }
}

impl ExactSizeIterator for Fields {}
