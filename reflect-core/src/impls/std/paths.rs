//! `PathBuf`, `OsString` and their `Cow`s. The kernel declares `Path` and `OsStr`.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::impls::alloc::pointers::OwnedFromBox;
use crate::impls::keys::seek;
use crate::impls::prelude::*;

macro_rules! path_like {
    ($borrowed:ident, $owned:ident, $module:literal $name:literal) => {
        opaque! {
            $owned, $module $name.inert().display_by(|path, f| path.display().fmt(f)),
            { seek!(as a pointer to $borrowed); };
        }

        impl OwnedFromBox for $borrowed {
            fn unbox(boxed: Box<Self>) -> $owned {
                boxed.into()
            }
        }

        declare!(static Cow<'static, $borrowed> = {
            Builder::<Cow<'static, $borrowed>>::new().shared_pointer::<Own<$borrowed>>().cloned()
        });
    };
}
path_like!(Path, PathBuf, "std::path" "PathBuf");
path_like!(OsStr, OsString, "std::ffi" "OsString");
