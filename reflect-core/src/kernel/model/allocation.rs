//! Heap memory for a value that is known only by its descriptor.

use alloc::alloc::{Layout, alloc, dealloc, handle_alloc_error};
use core::mem::ManuallyDrop;
use core::ptr::{NonNull, without_provenance_mut};

use super::{Desc, Ptr, Uninit};

/// Memory for one value, as a `Box` would allocate it. Dropping it frees it, and drops no value.
pub struct Allocation(Ptr, Layout);

fn layout(desc: &Desc) -> Layout {
    // SAFETY: these are the size and the alignment of a Rust type.
    unsafe { Layout::from_size_align_unchecked(desc.size, desc.align()) }
}

impl Allocation {
    /// Allocates, lets `fill` write the value, and leaks it. If `fill` fails, the memory is freed.
    #[inline]
    pub fn filled<E>(
        desc: &Desc,
        fill: impl FnOnce(Uninit<'_>) -> Result<(), E>,
    ) -> Result<Ptr, E> {
        let layout = layout(desc);
        let ptr = match layout.size() {
            0 => without_provenance_mut(layout.align()),
            // SAFETY: the size is not zero.
            _ => unsafe { alloc(layout) },
        };
        let ptr = NonNull::new(ptr).unwrap_or_else(|| handle_alloc_error(layout));
        let allocation = Self(ptr, layout);
        // SAFETY: the memory is new, and outlives the call.
        fill(unsafe { Uninit::new(ptr) })?;
        Ok(ManuallyDrop::new(allocation).0)
    }

    /// # Safety
    /// `ptr` is from `filled` or from a `Box`, for the type `desc`, and nothing else frees it.
    #[inline(always)]
    pub unsafe fn adopt(ptr: Ptr, desc: &Desc) -> Self {
        Self(ptr, layout(desc))
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        if self.1.size() != 0 {
            // SAFETY: it was allocated with this layout.
            unsafe { dealloc(self.0.as_ptr(), self.1) }
        }
    }
}
