//! The way from a value to one that it embeds or points to.

use super::*;
use crate::base::embedding::{Embedded, embedded_types};

/// An offset, and then any number of hops through pointers.
#[derive(Clone, Default)]
pub struct Route {
    pub offset: usize,
    pub hops: Vec<Hop>,
    /// Some pointer on the way may be shared.
    pub is_shared: bool,
}

/// Follows a pointer, and then adds an offset.
type Hop = (unsafe fn(Ptr) -> Raw, usize);

impl Desc {
    /// The table of a pointer that has its pointee's methods, and promotes its fields.
    pub(crate) fn plain_pointer(&self) -> Option<&'static PointerOps> {
        let Shape::Pointer(ops) = self.shape else {
            return None;
        };
        let is_plain = ops.stable && !self.has(TypeFlags::DERIVED);
        (is_plain && !(ops.elem)().has(TypeFlags::UNSIZED)).then_some(ops)
    }

    /// This type, and then those that it embeds, by depth.
    pub(crate) fn embedded_types(&'static self) -> Vec<Embedded<&'static Desc>> {
        embedded_types(self, Desc::id, |desc| {
            let embedded = desc.record.iter().filter(|field| field.desc.is_embedded());
            let target = |field: FieldRef| Route::default().through_pointers(field.desc.ty());
            embedded
                .map(|field| (field.index(), target(field)))
                .collect()
        })
    }
}

impl Route {
    /// The way along a path of embedded fields, and the type at its end.
    pub fn along(mut desc: &'static Desc, path: &[usize]) -> (Self, &'static Desc) {
        let mut route = Self::default();
        for &index in path {
            let field = desc
                .record
                .get(index)
                .expect("the path is of this type")
                .desc;
            assert!(field.is_embedded());
            let offset = match route.hops.last_mut() {
                Some((_, offset)) => offset,
                None => &mut route.offset,
            };
            *offset += field.offset as usize;
            desc = route.through_pointers(field.ty());
        }
        (route, desc)
    }

    /// Goes on through every plain pointer, and gives the type at the end.
    pub fn through_pointers(&mut self, mut desc: &'static Desc) -> &'static Desc {
        while let Some(ops) = desc.plain_pointer()
            && let Target::Direct(target) = ops.target
        {
            self.hops.push((target, 0));
            self.is_shared |= ops.edge != Edge::Owned;
            desc = (ops.elem)();
        }
        desc
    }

    /// # Safety
    /// `start` is a valid value of the type at which the route starts.
    #[inline(never)]
    pub unsafe fn follow(&self, start: Ptr) -> Ptr {
        // SAFETY: the offset is that of a field.
        let mut at = unsafe { start.add(self.offset) };
        for &(target, offset) in &self.hops {
            // SAFETY: each hop starts at a pointer of its own type.
            let pointee = unsafe { target(at) }.ptr;
            // SAFETY: the offset is that of a field of the pointee.
            at = unsafe { pointee.add(offset) };
        }
        at
    }
}
