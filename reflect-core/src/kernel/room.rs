//! Heap room for a value that is known only by its descriptor.

use std::alloc::{Layout, alloc, dealloc, handle_alloc_error};
use std::ptr::NonNull;

use super::desc::Desc;
use super::raw::Ptr;

fn layout(desc: &Desc) -> Layout {
    // SAFETY: these are the size and the alignment of a Rust type.
    unsafe { Layout::from_size_align_unchecked(desc.size, desc.align as usize) }
}

/// Heap room for one value, which is freed but not dropped.
pub(super) struct Room(pub(super) Ptr, Layout);

impl Room {
    /// The room is compatible with `Box`.
    pub(super) fn new(desc: &Desc) -> Self {
        let layout = layout(desc);
        let ptr = match layout.size() {
            0 => std::ptr::without_provenance_mut(layout.align()),
            // SAFETY: the size is not zero.
            _ => unsafe { alloc(layout) },
        };
        Self(
            NonNull::new(ptr).unwrap_or_else(|| handle_alloc_error(layout)),
            layout,
        )
    }

    /// # Safety
    /// `ptr` is from a `Room` or a `Box` of type `desc`, and nothing else frees it.
    #[inline(always)]
    pub(super) unsafe fn adopt(ptr: Ptr, desc: &Desc) -> Self {
        Self(ptr, layout(desc))
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        if self.1.size() != 0 {
            // SAFETY: it was allocated with this layout.
            unsafe { dealloc(self.0.as_ptr(), self.1) }
        }
    }
}
