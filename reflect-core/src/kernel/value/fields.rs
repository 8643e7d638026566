//! The fields of structs, tuples and variants.

use std::marker::PhantomData;

use super::Value;
use crate::kernel::bits::{REDACT, STICKY_RO};
use crate::kernel::cache::Cache;
use crate::kernel::desc::{Desc, Shape};
use crate::kernel::ops::Variants;
use crate::kernel::record::{FieldDesc, FieldRef, Fields, Record};
use crate::kernel::settle::settle;
use crate::kernel::words::fetch;
use crate::names::NameIndex;
use crate::{Kind, Result, StructField, Type, Variant, explain, promote};

/// A variant's fields with their offsets filled in, by (descriptor, variant).
static PLACED: Cache<Box<[FieldDesc]>> = Cache::new();

/// The promoted fields that lie inside the struct itself, with their offsets in it.
#[inline(always)]
fn shortcuts(desc: &'static Desc) -> &'static NameIndex<(FieldRef, usize)> {
    static SHORTCUTS: Cache<NameIndex<(FieldRef, usize)>, 128> = Cache::new();

    fn flatten(desc: &'static Desc, path: &[usize]) -> Option<(FieldRef, usize)> {
        let (&first, rest) = path.split_first()?;
        let field = desc.record.get(first)?;
        let FieldDesc { offset, bits, .. } = *field.desc();
        if rest.is_empty() {
            return Some((field, offset as usize));
        }
        let (inner, further) =
            flatten(field.desc().ty(), rest).filter(|_| !bits.any(STICKY_RO | REDACT))?;
        Some((inner, offset as usize + further))
    }

    SHORTCUTS.get_or((desc.address(), 0), move || {
        let flat = promote::fields(desc)
            .visible()
            .filter_map(|reached| flatten(desc, reached.index()));
        NameIndex::new(flat.map(|found| (found.0.name(), found)).collect())
    })
}

const HAS_FIELDS: &str = "a struct, a tuple or an enum";

/// The fields of `parent`, each given once. Invariant: they are those of its record or of its active variant, and each
/// has its offset.
struct FieldValues<'a> {
    parent: Value<'a>,
    fields: Fields,
}

impl<'a> Iterator for FieldValues<'a> {
    type Item = (StructField, Value<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let field = self.fields.next()?;
        // SAFETY: by the invariant, and `parent` is not used otherwise.
        Some((StructField::new(field), unsafe {
            self.parent.at(field, field.desc().offset as usize)
        }))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.fields.size_hint()
    }
}

impl ExactSizeIterator for FieldValues<'_> {}

impl<'a> Value<'a> {
    /// # Safety
    /// This value has that field at that offset, and no other value of it is in use.
    #[inline(always)]
    unsafe fn at(&self, field: FieldRef, offset: usize) -> Self {
        let (desc, aux) = (field.desc(), std::ptr::from_ref(field.record()).cast());
        // SAFETY: the field lies inside the value.
        let ptr = unsafe { self.ptr.add(offset) };
        Self {
            desc: desc.ty(),
            ptr,
            aux,
            bits: self.bits.field(desc.bits),
            borrow: PhantomData,
        }
    }

    /// The table of an enum, and the index of its active variant.
    #[inline]
    fn active(&self) -> Option<(&'static Variants, usize)> {
        let Shape::Variants(variants) = self.shape() else {
            return None;
        };
        // SAFETY: the entry is of this value's type.
        Some((variants, unsafe { (variants.active)(self.ptr) }))
    }

    /// The offset of a field that the active variant has.
    fn offset_in(&self, variants: &Variants, field: FieldRef) -> usize {
        // SAFETY: the entry is of this value's type.
        unsafe { (variants.field)(self.ptr, field.index()) }.addr() - self.address()
    }

    /// The record of a struct, a tuple or the active variant.
    fn record(&self, operation: &str) -> Result<&'static Record> {
        match (self.active(), self.kind()) {
            (Some((variants, index)), _) => Ok(&variants.list[index].record),
            (_, Kind::Struct | Kind::Tuple) => Ok(&self.desc.record),
            _ => Err(explain::wrong_kind(self.subject(), operation, HAS_FIELDS)),
        }
    }

    /// Steps to a field that was found in [`record`](Self::record).
    fn step_to(mut self, field: FieldRef) -> Self {
        let mut offset = field.desc().offset as usize;
        if let Shape::Variants(variants) = self.desc.shape {
            offset = self.offset_in(variants, field);
            self.bits = self.bits.sealed();
        }
        // SAFETY: the field is there, and `self` is given up.
        unsafe { self.at(field, offset) }
    }

    /// Field `index` of a struct, a tuple or an enum's active variant. Pointers are looked through.
    #[doc(alias = "Field")]
    #[inline(always)]
    pub fn field(self, index: usize) -> Result<Self> {
        match self.desc.record.get(index) {
            // SAFETY: the record is this value's, and `self` is given up.
            Some(field) => Ok(unsafe { self.at(field, field.desc().offset as usize) }),
            None => fetch(|| self.moved().distant_field(index)),
        }
    }

    #[inline(never)]
    fn distant_field(self, index: usize) -> Result<Self> {
        let this = self.behind_pointers();
        let record = this.record("`field`")?;
        let field = record
            .get(index)
            .ok_or_else(|| explain::no_field_at(this.ty(), record, index))?;
        Ok(this.step_to(field))
    }

    /// The field called `name`, which may be promoted from an embedded field. Pointers are looked through.
    ///
    /// # Errors
    /// `NotFound`, with the nearest name; `Ambiguous` if embedded fields tie; `WrongKind`.
    #[doc(alias = "FieldByName")]
    #[inline(always)]
    pub fn field_by_name(self, name: &str) -> Result<Self> {
        match self.desc.record.find(name) {
            // SAFETY: as in `field`.
            Some(field) => Ok(unsafe { self.at(field, field.desc().offset as usize) }),
            None => fetch(|| self.moved().distant_field_by_name(name)),
        }
    }

    #[inline(never)]
    fn distant_field_by_name(self, name: &str) -> Result<Self> {
        if self.desc.record.is_indexed()
            && let Some((field, offset)) = shortcuts(self.desc).get(name)
        {
            // SAFETY: the field lies at that offset, the fields on the way add no flag, and `self` is given up.
            return Ok(unsafe { self.at(field, offset) });
        }
        self.moved().remote_field_by_name(name)
    }

    #[inline(never)]
    fn remote_field_by_name(self, name: &str) -> Result<Self> {
        let this = self.behind_pointers();
        let record = this.record("`field_by_name`")?;
        if let Some(field) = record.search(name) {
            return Ok(this.step_to(field));
        }
        match promote::fields(this.desc).get(name) {
            Some(promoted) => this.field_by_index(promoted.index()),
            None => Err(explain::no_field(this.ty(), record, name)),
        }
    }

    /// The one shallowest field, promoted or not, whose name `matches` accepts.
    #[doc(alias = "FieldByNameFunc")]
    pub fn field_by_name_func(self, matches: impl FnMut(&str) -> bool) -> Result<Self> {
        settle(matches, |matches| self.matching_field(matches))
    }

    fn matching_field(self, matches: &mut dyn FnMut(&str) -> bool) -> Result<Self> {
        let this = self.behind_pointers();
        let (record, ty) = (this.record("`field_by_name_func`")?, this.ty());
        let found = if this.kind() == Kind::Enum {
            let mut all = record.iter().filter(|field| matches(field.name()));
            all.next()
                .filter(|_| all.next().is_none())
                .map(StructField::new)
        } else {
            ty.field_by_name_func(matches)
        };
        let none =
            || crate::error::error!(NotFound, "`{ty}` has no one shallowest field that matches");
        this.field_by_index(found.ok_or_else(none)?.index())
    }

    /// A nested field, by the index at each level, as [`StructField::index`] gives it.
    #[doc(alias = "FieldByIndex", alias = "FieldByIndexErr")]
    #[inline(always)]
    pub fn field_by_index(self, index: &[usize]) -> Result<Self> {
        let mut this = self.moved();
        for &i in index {
            this = this.field(i)?;
        }
        Ok(this)
    }

    /// The number of fields of a struct, a tuple or an enum's active variant, behind any pointers; otherwise 0.
    #[doc(alias = "NumField")]
    #[inline]
    pub fn num_field(&self) -> usize {
        match self.desc.record.fields.len() {
            0 => self
                .view()
                .distant_fields()
                .map_or(0, |(_, fields)| fields.len()),
            count => count,
        }
    }

    /// Each field of a struct, a tuple or an enum's active variant, with its value. All may be addressable at once.
    #[doc(alias = "Fields")]
    #[inline(always)]
    pub fn fields(
        self,
    ) -> Result<impl ExactSizeIterator<Item = (StructField, Value<'a>)> + use<'a>> {
        let (parent, fields) = if self.desc.record.fields.is_empty() {
            let (parent, fields) = self.moved().distant_fields()?;
            (parent.moved(), fields)
        } else {
            let fields = self.desc.record.iter();
            (self, fields)
        };
        Ok(FieldValues { parent, fields })
    }

    /// A variant's offsets are all taken first: later, one field may be in use while the next is asked for.
    #[inline(never)]
    fn distant_fields(self) -> Result<(Self, Fields)> {
        let mut this = self.behind_pointers();
        let record = this.record("`fields`")?;
        let Some((variants, index)) = this.active() else {
            return Ok((this, record.iter()));
        };
        let place = || {
            record
                .iter()
                .map(|field| field.desc().placed(this.offset_in(variants, field)))
                .collect()
        };
        let placed = PLACED.get_or((this.desc.address(), index), place);
        this.bits = this.bits.sealed();
        // SAFETY: they are copies of this record's fields.
        Ok((this, unsafe { record.iter_copies(placed) }))
    }

    /// The active variant of an enum. Pointers are looked through.
    #[inline]
    pub fn variant(&self) -> Result<Variant> {
        let this = self.view().behind_pointers();
        let active = this
            .active()
            .and_then(|(_, index)| Type::new(this.desc).variant(index));
        active.ok_or_else(|| explain::wrong_kind(this.subject(), "`variant`", "an enum"))
    }
}
