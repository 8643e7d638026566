//! Reading two values of one type side by side.

use core::marker::PhantomData;

use crate::base::getters;
use crate::base::kind::Kind;
use crate::kernel::model::*;

/// Two values with one descriptor, so that a walk of both looks up each part once.
///
/// Invariant: both addresses are of a value of type `desc`, which is sized and of this kind, and is
/// shared for `'a`.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    desc: &'static Desc,
    kind: Kind,
    addresses: [Ptr; 2],
    borrow: PhantomData<&'a ()>,
}

impl<'a> Pair<'a> {
    getters!(kind: Kind);

    /// Pairs two sized values with the very same descriptor, neither of which is a `&mut`.
    #[inline(always)]
    pub fn new(first: Value<'a>, second: Value<'a>) -> Option<Self> {
        let desc = first.desc;
        let flags = first.access.flags().with(second.access.flags());
        let fits = !flags.has(ValueFlags::POINTER) && !desc.has(TypeFlags::UNSIZED);
        (fits && core::ptr::eq(desc, second.desc)).then_some(Self {
            desc,
            kind: desc.kind,
            addresses: [first.ptr, second.ptr],
            borrow: PhantomData,
        })
    }

    /// # Safety
    /// At `offset` from each address lies a `desc` of this kind, which is shared for `'a`.
    #[inline(always)]
    unsafe fn at(starts: [Ptr; 2], offset: usize, desc: &'static Desc, kind: Kind) -> Self {
        Self {
            desc,
            kind,
            // SAFETY: the caller says that a value lies there.
            addresses: starts.map(|start| unsafe { start.add(offset) }),
            borrow: PhantomData,
        }
    }

    /// The two values, as if they were behind an unexported field.
    #[inline(always)]
    pub fn values(self) -> [Value<'a>; 2] {
        let access = Access::new(self.kind, ValueFlags::STICKY_RO);
        // SAFETY: by the invariant, and these flags allow only reading.
        let value = |ptr| unsafe { Value::new(self.desc, Raw::thin(ptr), access) };
        self.addresses.map(value)
    }

    /// The fields of two structs, tuples or enums, unless their variants differ.
    #[inline(always)]
    pub fn fields(self) -> Option<impl Iterator<Item = Self>> {
        let [first, second] = self.values();
        let fields = match first.active_variant() {
            Some((_, index)) if second.active_variant()?.1 != index => return None,
            // SAFETY: that is the active variant.
            Some((_, index)) => &*unsafe { first.placed_fields(index) }.1,
            None => self.desc.record.fields(),
        };
        Some(fields.iter().map(move |field| {
            let kind = field.access().get().kind();
            // SAFETY: both values have this field at this offset.
            unsafe { Self::at(self.addresses, field.offset as usize, field.ty(), kind) }
        }))
    }

    /// The elements of two built-in lists that are contiguous, as far as the shorter one reaches, and
    /// whether they have the same length.
    #[inline(always)]
    pub fn elements(self) -> Option<(impl Iterator<Item = Self>, bool)> {
        let [mut first, mut second] = self.values();
        let (first, second) = (first.span()?.0, second.span()?.0);
        let (starts, elem) = ([first.start?, second.start?], first.elem);
        // SAFETY: the index is inside both spans, which were taken as shared.
        let element = move |index| unsafe { Self::at(starts, index * elem.size, elem, elem.kind) };
        let indices = 0..first.len.min(second.len);
        Some((indices.map(element), first.len == second.len))
    }
}
