//! `Path` and `OsStr`: unsized types that text and their owned forms stand in for.

use std::borrow::Borrow;
use std::ffi::OsStr;
use std::fmt::{self, Debug, Display, Formatter};
use std::path::Path;
use std::ptr::NonNull;

use super::strings::{TextLike, unsized_text};
use super::*;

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
