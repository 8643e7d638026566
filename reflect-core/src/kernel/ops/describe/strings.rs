//! `str`, `Path` and `OsStr`: the unsized types that text and their owned forms stand in for.

use std::borrow::Borrow;
use std::ffi::OsStr;
use std::fmt::{self, Debug, Display, Formatter};
use std::path::Path;
use std::ptr::NonNull;

use super::slices::{leak_boxed, write_pointer};
use super::*;

trait TextLike: GoType + ToOwned<Owned: GoType + Into<Box<Self>>> {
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

/// A `Path` or an `OsStr`.
trait PathLike: TextLike + PartialEq + Debug + AsRef<Path> {
    unsafe fn eq_hook(a: SharedWide<'_>, b: SharedWide<'_>) -> bool {
        // SAFETY: both values are of this type.
        let [a, b] = [a, b].map(|value| unsafe { value.cast::<Own<Self>>() });
        a == b
    }

    unsafe fn display_hook(value: SharedWide<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        // SAFETY: the value is of this type.
        Display::fmt(&unsafe { value.cast::<Own<Self>>() }.as_ref().display(), f)
    }

    unsafe fn debug_hook(value: SharedWide<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        // SAFETY: the value is of this type.
        unsafe { value.cast::<Own<Self>>() }.fmt(f)
    }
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

macro_rules! path_like {
    ($ty:ident, $package:literal) => {
        impl PathLike for $ty {}

        unsized_text!(
            $ty = {
                let mut path = Builder::without_layout().inert();
                path.0.flags = path.0.flags.with(TypeFlags::THREAD_SAFE);
                path.0.hooks.eq = Some($ty::eq_hook);
                path.0.hooks.display = Some($ty::display_hook);
                path.0.extra = Some(&Extra {
                    unsized_ops: Some(&$ty::UNSIZED_OPS),
                    debug: Some($ty::debug_hook),
                    #[cfg(feature = "serde")]
                    // SAFETY: the value is of this type.
                    serde: SerdeHooks(Some(|value, with| with(&unsafe { value.cast::<Own<$ty>>() })), None),
                    ..Extra::NONE
                });
                path.named(packed_names!(stringify!($ty)), $package)
            },
            None
        );
    };
}
path_like!(Path, "std::path");
path_like!(OsStr, "std::ffi");
#[cfg(feature = "camino")]
const _: () = {
    use camino::Utf8Path;
    path_like!(Utf8Path, "camino");
};
