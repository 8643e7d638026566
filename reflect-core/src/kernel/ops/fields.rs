//! Stepping to the fields of structs, tuples and variants.

use core::ptr::from_ref;

use crate::base::getters;
use crate::base::kind::Kind;
use crate::kernel::model::*;
use crate::kernel::table::Cache;

/// The fields of `parent`, each given once.
///
/// Invariant: `rest` are fields of `record`, which is the parent's or its active variant's, and each
/// has its offset.
pub struct FieldValues<'a> {
    parent: Value<'a>,
    record: &'static Record,
    rest: core::slice::Iter<'static, FieldDesc>,
}

impl FieldValues<'_> {
    getters!(record: &'static Record);
}

impl<'a> Iterator for FieldValues<'a> {
    type Item = (FieldRef, Value<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let field = FieldRef {
            record: self.record,
            desc: self.rest.next()?,
        };
        // SAFETY: by the invariant; `parent` is not used otherwise, and fields do not overlap.
        Some((field, unsafe {
            self.parent.field_at(field, field.desc.offset)
        }))
    }

    fn nth(&mut self, index: usize) -> Option<Self::Item> {
        self.rest = self.rest.as_slice().get(index..).unwrap_or_default().iter();
        self.next()
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rest.size_hint()
    }
}

impl ExactSizeIterator for FieldValues<'_> {}

/// A nested field that is reached in one step.
///
/// Invariant: `field` lies at `offset` in an `owner`, and the fields on the way add no flag.
#[derive(Clone, Copy)]
pub struct FieldShortcut {
    owner: &'static Desc,
    field: FieldRef,
    offset: u32,
}

impl FieldShortcut {
    /// The field at the end of these indices, if it lies inside the `owner` itself.
    pub fn new(owner: &'static Desc, indices: &[usize]) -> Option<Self> {
        let (&first, rest) = indices.split_first()?;
        let mut field = owner.record.get(first)?;
        let mut offset = field.desc.offset;
        for &index in rest {
            let flags = field.desc.access().get();
            if flags.has(ValueFlags::STICKY_RO.with(ValueFlags::REDACTED)) {
                return None;
            }
            field = field.desc.ty().record.get(index)?;
            offset = offset.checked_add(field.desc.offset)?;
        }
        Some(Self {
            owner,
            field,
            offset,
        })
    }
}

impl<'a> Value<'a> {
    /// # Safety
    /// This value has that field at that offset, and no other value of that field is in use.
    #[inline(always)]
    unsafe fn field_at(&self, field: FieldRef, offset: u32) -> Self {
        Self {
            desc: field.desc.ty(),
            // SAFETY: the field lies inside the value.
            ptr: unsafe { self.ptr.add(offset as usize) },
            aux: from_ref(field.record).cast(),
            access: self.access.field(field.desc.access()),
            ..*self
        }
    }

    /// Field `index` of a struct or a tuple, or of one behind `&mut`; or else the value back.
    #[inline(always)]
    pub(crate) fn own_field(self, index: usize) -> Result<Self, Self> {
        match self.desc.record.get(index) {
            // SAFETY: the record is this value's, and `self` is given up.
            Some(field) => Ok(unsafe { self.field_at(field, field.desc.offset) }),
            None => Err(self),
        }
    }

    /// The same, for a field that is in the record's name index.
    #[inline(always)]
    pub(crate) fn own_field_named(self, name: &str) -> Result<Self, Self> {
        match self.desc.record.find(name) {
            // SAFETY: the record is this value's, and `self` is given up.
            Some(field) => Ok(unsafe { self.field_at(field, field.desc.offset) }),
            None => Err(self),
        }
    }

    /// # Panics
    /// If the shortcut was made for another type.
    #[inline(always)]
    pub(crate) fn take_shortcut(self, shortcut: FieldShortcut) -> Self {
        assert!(core::ptr::eq(self.desc, shortcut.owner));
        // SAFETY: by the shortcut's invariant, and `self` is given up.
        unsafe { self.field_at(shortcut.field, shortcut.offset) }
    }

    /// The table of an enum, and the index of its active variant.
    #[inline(always)]
    pub(crate) fn active_variant(&self) -> Option<(&'static Variants, usize)> {
        let Shape::Variants(variants) = self.shape() else {
            return None;
        };
        // SAFETY: the entry is of this value's type.
        Some((variants, unsafe { (variants.active)(self.shared()) }))
    }

    /// The fields of a struct or a tuple, or of one behind `&mut`. Any other value has none.
    #[inline(always)]
    pub(crate) fn own_fields(self) -> FieldValues<'a> {
        let record = &self.desc.record;
        FieldValues {
            parent: self,
            record,
            rest: record.fields().iter(),
        }
    }

    /// The fields of a struct, a tuple or an enum's active variant; or else the value back.
    #[inline(always)]
    pub(crate) fn any_fields(mut self) -> Result<FieldValues<'a>, Self> {
        let Some((_, index)) = self.active_variant() else {
            let has_fields = matches!(self.access.kind(), Kind::Struct | Kind::Tuple);
            return if has_fields {
                Ok(self.own_fields())
            } else {
                Err(self)
            };
        };
        // SAFETY: that is the active variant.
        let (record, fields) = unsafe { self.placed_fields(index) };
        self.access = self.access.sealed();
        Ok(FieldValues {
            parent: self,
            record,
            rest: fields.iter(),
        })
    }

    /// A variant's record, and its fields with their offsets filled in. These are all taken at once:
    /// later, one field may be in use while the next is asked for.
    ///
    /// # Safety
    /// The index is the one that `active_variant` gives.
    #[inline(always)]
    pub(super) unsafe fn placed_fields(&self, index: usize) -> &'static PlacedFields {
        static PLACED: Cache<PlacedFields, 256> = Cache::new();

        let (desc, whole) = (self.desc, self.shared());
        let key = (desc.address(), index * size_of::<usize>());
        // SAFETY: the value is of this type.
        PLACED.get_or(key, move || unsafe { place_fields(desc, whole) })
    }
}

type PlacedFields = (&'static Record, Box<[FieldDesc]>);

/// Measures where the fields of the active variant lie.
///
/// # Safety
/// The value is of type `desc`.
unsafe fn place_fields(desc: &'static Desc, whole: Shared<'_>) -> PlacedFields {
    let Shape::Variants(variants) = desc.shape else {
        unreachable!("the value has an active variant");
    };
    // SAFETY: the entry is of the value's type.
    let record = &variants.list[unsafe { (variants.active)(whole) }].record;
    let place = |field: FieldRef| {
        // SAFETY: the entry is of the value's type, whose active variant has that field.
        let address = unsafe { (variants.field)(whole, field.index()) }.addr();
        let mut placed = *field.desc;
        placed.offset = (address - whole.ptr().addr().get()) as u32;
        placed
    };
    (record, record.iter().map(place).collect())
}
