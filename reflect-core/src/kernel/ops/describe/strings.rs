//! `str`, and what it has in common with the other unsized types that text stands in for.

use core::borrow::Borrow;
use core::ptr::NonNull;

use super::slices::{leak_boxed, write_pointer};
use super::*;

pub(super) trait TextLike: GoType + ToOwned<Owned: GoType + Into<Box<Self>>> {
    const UNSIZED_OPS: UnsizedOps;
}

impl<T> TextLike for T
where
    T: ?Sized + GoType + ToOwned<Owned: GoType + Into<Box<T>>>,
    str: AsRef<T>,
{
    const UNSIZED_OPS: UnsizedOps = UnsizedOps {
        owned: lazy::<Own<T::Owned>>,
        join: write_pointer::<Own<T>>,
        view: |value| {
            let (value, parent) = value.share();
            let (text, owned) = value.share();
            let found = text.own_text().map(str::as_ref);
            let found = found.or_else(|| Some(owned.try_ref::<T::Owned>()?.borrow()))?;
            Some(parent.lend_part::<T>(found))
        },
        to_owned: |value| {
            // SAFETY: the value is a `T`.
            let owned = unsafe { value.cast::<Own<T>>() }.to_owned();
            Ok(Any::described::<Own<T::Owned>>(owned))
        },
        boxed: leak_boxed::<Own<T>, T::Owned>,
    };
}

macro_rules! unsized_text {
    ($ty:ident = $builder:expr, $static_ref:expr) => {
        impl Operand for $ty {}

        // SAFETY: the descriptors are built for this type, whose pointers carry a length in bytes.
        unsafe impl GoType for $ty {
            const __TYPE_DESC: &'static Desc = {
                static DESC: Desc = Builder::<$ty>::finish($builder);
                &DESC
            };
            const __STATIC_REF: Option<&'static Desc> = $static_ref;

            crate::base::proofs::prove!();

            #[inline(always)]
            fn __split(ptr: NonNull<Self>) -> Raw {
                let len = (ptr.as_ptr() as *mut [u8]).len();
                Raw {
                    ptr: ptr.cast(),
                    len,
                }
            }

            #[inline(always)]
            fn __join(raw: Raw) -> NonNull<Self> {
                let bytes = NonNull::slice_from_raw_parts(raw.ptr, raw.len);
                // SAFETY: the address is not null.
                unsafe { NonNull::new_unchecked(bytes.as_ptr() as *mut Self) }
            }

            fn __seek_behind<K: Borrow<Self>, F: Finder<K>>(
                probe: Value<'_>,
                finder: F,
            ) -> Option<F::Output> {
                Some(finder.find::<Self>(probe.view_as(Self::__TYPE_DESC)?.try_ref()?))
            }
        }
    };
}
#[cfg(feature = "std")]
pub(super) use unsized_text;

static STATIC_STR: Desc = <&str as Composite<()>>::BUILDER.finish();

unsized_text!(
    str = {
        let mut text = Builder::without_layout().primitive();
        text.0.extra = Some(&Extra {
            unsized_ops: Some(&str::UNSIZED_OPS),
            ..Extra::NONE
        });
        text.named(packed_names!("str"), "")
    },
    Some(&STATIC_STR)
);
