//! The fields of a struct, a tuple or a variant.

use super::*;
use crate::base::kind::{Kind, Style};
use crate::base::{flags, getters, names};
use crate::kernel::tricks::cold_path;

/// Go's `structField`.
///
/// Invariants: (1) the field's packed name is at `start` in its record's text, and is `name_len`
/// bytes long; (2) in a struct or a tuple, a value of type `ty` lies at `offset`; (3) `access` holds
/// the kind of `ty` and the field's index in its record.
#[derive(Clone, Copy)]
pub struct FieldDesc {
    /// `None` for a `BASIC` type, which its kind names: most fields then cost no relocation.
    ty: Option<&'static Desc>,
    /// `names::key` of the name, or 0 if the record has no name index.
    key: u64,
    pub(in crate::kernel) offset: u32,
    access: FieldAccess,
    start: u32,
    name_len: u16,
    is_embedded: bool,
}

impl FieldDesc {
    getters!(offset: u32, access: FieldAccess, is_embedded: bool);

    /// Field `index` of its record.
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
        let is_embedded = flags.has(FieldFlags::EMBEDDED);
        assert!(
            !is_embedded || !matches!(ty.kind, Kind::Option),
            "`#[go(embed)]` cannot be on an `Option`; embed the value itself, or a `Box`, `Rc` or `Arc` of it"
        );
        Self {
            ty: if ty.flags.has(TypeFlags::BASIC) {
                None
            } else {
                Some(ty)
            },
            key,
            offset: offset as u32,
            access: FieldAccess::new(ty.kind, flags, index),
            start,
            name_len,
            is_embedded,
        }
    }

    /// Field `index` of a built-in type, which is exported.
    ///
    /// # Safety
    /// `names` has this field, and invariant (2) holds.
    pub(crate) const unsafe fn builtin(
        names: &'static PackedNames,
        index: u16,
        ty: &'static Desc,
        offset: usize,
    ) -> Self {
        let mut start = 0;
        let mut passed = 0;
        while passed <= index {
            start += names.0[start] as usize + NAME_OVERHEAD;
            passed += 1;
        }
        let name_len = names.0[start] as u16;
        // SAFETY: the loop passed the type's name and those of the earlier fields.
        unsafe {
            Self::new(
                ty,
                offset,
                0,
                index,
                start as u32,
                name_len,
                FieldFlags::EXPORTED,
            )
        }
    }

    #[inline(always)]
    pub(crate) const fn ty(&self) -> &'static Desc {
        match self.ty {
            Some(ty) => ty,
            None => basic(self.access.get().kind()),
        }
    }

    #[inline]
    pub(crate) const fn is_exported(&self) -> bool {
        !self.access.get().has(ValueFlags::READ_ONLY)
    }
}

flags! {
    /// What the derive declares about a struct or a variant.
    RecordFlags(u8) {
        /// Safe code in another crate could write it as a literal: safety rule 7.
        BUILDABLE = 0;
        /// No field is skipped.
        COMPLETE = 1;
        /// It is a variant, whose fields have no offsets.
        VARIANT = 2;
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

/// A name and the fields under it. Every descriptor has one, which is empty unless it is of a struct
/// or a tuple.
///
/// Invariants: (1) `text` starts with the record's own packed name; (2) at `index_start` it holds at
/// least `2^(64 - shift)` `u16` slots, the last of them 0, and each is 0 or one more than the index
/// of a field.
#[derive(Clone, Copy)]
pub struct Record {
    fields: &'static [FieldDesc],
    pkg_path: &'static str,
    text: Cursor,
    index_start: u32,
    seed: u8,
    shift: u8,
    style: Style,
    pub(in crate::kernel) flags: RecordFlags,
}

impl Record {
    pub(crate) const EMPTY: Self = Self::named(packed_names!(""), "");

    getters!(fields: &'static [FieldDesc], pkg_path: &'static str, style: Style);

    /// # Safety
    /// The invariants hold, for this and for each field, and the flags are true.
    pub const unsafe fn new(
        text: &'static [u8],
        pkg_path: &'static str,
        names: NameTable,
        style: Style,
        flags: RecordFlags,
        fields: &'static [FieldDesc],
    ) -> Self {
        Self {
            fields,
            pkg_path,
            text: Cursor::new(text),
            index_start: names.start,
            seed: names.seed,
            shift: names.shift,
            style,
            flags,
        }
    }

    /// The record of a built-in type that has only a name, and from which nothing can be built.
    pub(crate) const fn named(name: &'static PackedNames, pkg_path: &'static str) -> Self {
        let empty_index = NameTable {
            start: name.0.len() as u32 - 4,
            seed: 0,
            shift: 63,
        };
        // SAFETY: `PackedNames` start with a name and end with two empty slots.
        unsafe {
            Self::new(
                &name.0,
                pkg_path,
                empty_index,
                Style::Unit,
                RecordFlags::COMPLETE,
                &[],
            )
        }
    }

    /// The buildable record of a built-in type, whose few fields are found by a scan.
    ///
    /// # Safety
    /// `fields` are all the fields, and were made from these names.
    pub(crate) const unsafe fn builtin(
        names: &'static PackedNames,
        pkg_path: &'static str,
        style: Style,
        fields: &'static [FieldDesc],
    ) -> Self {
        Self {
            fields,
            style,
            flags: RecordFlags::COMPLETE.with(RecordFlags::BUILDABLE),
            ..Self::named(names, pkg_path)
        }
    }

    #[inline(always)]
    pub(crate) const fn has(&self, flags: RecordFlags) -> bool {
        self.flags.has(flags)
    }

    /// `PLAIN`, if plain fields fill all of `size`.
    pub(crate) const fn plainness(&self, mut size: usize) -> TypeFlags {
        let mut fields = self.fields;
        while let [field, rest @ ..] = fields {
            let ty = field.ty();
            if !ty.flags.has(TypeFlags::PLAIN) {
                return TypeFlags::NONE;
            }
            size -= ty.size;
            fields = rest;
        }
        TypeFlags::PLAIN.when(size == 0)
    }

    #[inline]
    pub(crate) const fn name(&self) -> PackedName {
        // SAFETY: by invariant (1).
        unsafe { PackedName::at(self.text) }
    }

    /// Whether there are fields, and the name index has them all.
    #[inline]
    pub(crate) fn is_indexed(&self) -> bool {
        self.fields.first().is_some_and(|first| first.key != 0)
    }

    /// The field called `name`, if the name index has it.
    #[inline(always)]
    pub(crate) fn find(&'static self, name: &str) -> Option<FieldRef> {
        let key = names::key(name.as_bytes());
        let slot = names::spread(key, self.seed).wrapping_shr(self.shift.into());
        let start = self.index_start as usize + 2 * slot as usize;
        // SAFETY: `slot` is below `2^(64 - shift)`, so by (2) the probe starts inside the index.
        let mut slots = unsafe { self.text.skip(start) };
        loop {
            // SAFETY: by (2) the index ends with a 0, at which this loop stops.
            let index = unsafe { slots.number(2) }.checked_sub(1)?;
            // SAFETY: by (2) it is the index of a field.
            let desc = unsafe { self.fields.get_unchecked(index) };
            let field = FieldRef { record: self, desc };
            if desc.key == key && names::confirm(name.as_bytes(), field.name().as_bytes()) {
                return Some(field);
            }
            cold_path();
        }
    }

    #[inline(always)]
    pub(crate) fn get(&'static self, index: usize) -> Option<FieldRef> {
        let desc = self.fields.get(index)?;
        Some(FieldRef { record: self, desc })
    }

    #[inline(always)]
    pub(crate) fn iter(&'static self) -> impl ExactSizeIterator<Item = FieldRef> + Clone {
        self.fields
            .iter()
            .map(move |desc| FieldRef { record: self, desc })
    }
}

/// A field and its record. Invariant: the field is one of the record's, or a copy of one.
#[derive(Clone, Copy)]
pub struct FieldRef {
    pub(in crate::kernel) record: &'static Record,
    pub(in crate::kernel) desc: &'static FieldDesc,
}

impl FieldRef {
    getters!(record: &'static Record, desc: &'static FieldDesc);

    #[inline(always)]
    pub fn index(self) -> usize {
        self.desc.access.get().field_index()
    }

    #[inline(always)]
    pub fn name(self) -> &'static str {
        // SAFETY: by the field's invariant (1); the text follows two bytes of length.
        let mut text = unsafe { self.record.text.skip(self.desc.start as usize + 2) };
        // SAFETY: by the same invariant, it is this long.
        unsafe { text.str(self.desc.name_len.into()) }
    }

    #[inline(always)]
    pub fn packed_name(self) -> PackedName {
        // SAFETY: by the field's invariant (1), the position is inside the text.
        let start = unsafe { self.record.text.skip(self.desc.start as usize) };
        // SAFETY: by the same invariant, a packed name is there.
        unsafe { PackedName::at(start) }
    }
}
