//! Types that show no structure, but print, parse and compare.

use std::borrow::Borrow;
use std::ffi::{CString, OsStr, OsString};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, SocketAddrV6};
use std::path::{Path, PathBuf};
use std::ptr::NonNull;
use std::time::{Duration, Instant, SystemTime};

use super::scalars::byte_pointers;
use super::{go_type, own_extra, probed};
use crate::kernel::assign::view_as;
use crate::kernel::desc::{Desc, Extra, INERT, SEND, SYNC};
use crate::kernel::hooks::{BoxError, Hooks};
use crate::kernel::label::text;
use crate::kernel::ops::Unsized;
use crate::kernel::raw::{Raw, entry};
use crate::kernel::traits::{Finder, Own, lazy};
use crate::{Any, Operand, Value, time_text};

/// An opaque type with its own hooks, then any that `$hooks` puts in their place.
macro_rules! opaque {
    ($traits:expr; $($ty:ty, $pkg:literal $name:literal $({ $($hook:ident: $with:expr),* })? $([$($items:tt)*])?;)*) => {$(
        go_type!(static $ty = {
            let own = probed!($ty);
            let hooks = Hooks { $($($hook: Some($with),)*)? ..own.hooks };
            Desc { hooks, spelling: None, extra: Some(own_extra!($ty)), ..own }.named(text!($name), $pkg).with($traits)
        } $(, { $($items)* })?);
    )*};
}
pub(super) use opaque;

macro_rules! seek_by {
    ($borrowed:ty) => {
        fn __seek<F: Finder<Self>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
            <$borrowed>::__seek_behind(probe, finder)
        }
    };
}

opaque! { INERT;
    Duration, "std::time" "Duration" {
        parse: entry!(|text, out| time_text::parse_duration(text).map(|parsed| out.cast().write(parsed))),
        display: entry!(|raw, f| std::fmt::Debug::fmt(raw.ptr.cast::<Duration>().as_ref(), f))
    };
    SystemTime, "std::time" "SystemTime" {
        default: entry!(|out| out.cast().write(SystemTime::UNIX_EPOCH)),
        parse: entry!(|text, out| time_text::parse_time(text).map(|parsed| out.cast().write(parsed))),
        display: entry!(|raw, f| time_text::write_time(raw.ptr.cast().read(), f))
    };
    Instant, "std::time" "Instant";
    PathBuf, "std::path" "PathBuf" {
        display: entry!(|raw, f| std::fmt::Display::fmt(&raw.ptr.cast::<PathBuf>().as_ref().display(), f))
    } [seek_by!(Path);];
    OsString, "std::ffi" "OsString" {
        display: entry!(|raw, f| std::fmt::Display::fmt(&raw.ptr.cast::<OsString>().as_ref().display(), f))
    } [seek_by!(OsStr);];
    CString, "std::ffi" "CString";
    IpAddr, "std::net" "IpAddr";
    Ipv4Addr, "std::net" "Ipv4Addr";
    Ipv6Addr, "std::net" "Ipv6Addr";
    SocketAddr, "std::net" "SocketAddr";
    SocketAddrV4, "std::net" "SocketAddrV4";
    SocketAddrV6, "std::net" "SocketAddrV6";
    std::cmp::Ordering, "std::cmp" "Ordering";
    std::convert::Infallible, "std::convert" "Infallible";
    std::io::ErrorKind, "std::io" "ErrorKind";
    crate::Type, "gotype" "Type";
    crate::Error, "gotype" "Error";
}

opaque! { 0;
    std::io::Error, "std::io" "Error";
    BoxError, "" "Box<dyn Error + Send + Sync>";
    Box<dyn std::error::Error>, "" "Box<dyn Error>";
}

/// `Path` and `OsStr`, which text and their owned forms stand in for.
macro_rules! borrowed_forms {
    ($($ty:ident $owned:ident $pkg:literal;)*) => {$(
        impl Operand for $ty {}

        go_type!(unsized [] $ty = {
            static DESC: Desc = Desc {
                hooks: Hooks {
                    eq: Some(entry!(|a, b| $ty::__join(a).as_ref() == $ty::__join(b).as_ref())),
                    display: Some(entry!(|raw, f| std::fmt::Display::fmt(&$ty::__join(raw).as_ref().display(), f))),
                    ..Hooks::NONE
                },
                spelling: None,
                extra: Some(&Extra {
                    debug: Some(entry!(|raw, f| std::fmt::Debug::fmt($ty::__join(raw).as_ref(), f))),
                    #[cfg(feature = "serde")]
                    serde: crate::kernel::hooks::SerdeHooks(Some(entry!(|raw, with| with(&$ty::__join(raw).as_ref()))), None),
                    dynamic: Some(&Unsized {
                        owned: lazy::<Own<$owned>>,
                        join: entry!(|raw, out| out.cast().write($ty::__join(raw))),
                        view: |value| {
                            let owned = value.downcast_ref::<$owned>().map(|owned| &**owned);
                            let found = NonNull::from(owned.or_else(|| value.view().text().map($ty::new))?);
                            // SAFETY: it stays as it is while the value is borrowed.
                            Some(unsafe { value.frozen(found) })
                        },
                        to_owned: entry!(|raw| Ok(Any::new($ty::__join(raw).as_ref().to_owned()))),
                        boxed: entry!(|owned| $ty::__split(Box::leak(Box::<$ty>::from(owned.into_inner::<$owned>())).into())),
                    }),
                    ..Extra::NONE
                }),
                ..Desc::unknown::<$ty>()
            }
            .named(text!(stringify!($ty)), $pkg)
            .with(INERT | SEND | SYNC);
            &DESC
        }, {
            byte_pointers!();

            fn __seek_behind<K: Borrow<Self>, F: Finder<K>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
                Some(finder.find::<Self>(view_as(probe, Self::__TYPE_DESC)?.into_ref().ok()?))
            }
        });
    )*};
}

borrowed_forms! {
    Path PathBuf "std::path";
    OsStr OsString "std::ffi";
}
