//! A type's own trait implementations, and how the macros find them.

use std::fmt::{self, Debug, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use super::declared_flags::MethodFlags;
use super::desc::{COPY, Desc, NO_DROP, SEND, SYNC};
use super::raw::{Ptr, Raw, entry};
use super::settle::settle;
use super::supertraits::MethodTree;
use crate::{GoType, Result};

pub(crate) type BoxError = Box<dyn std::error::Error + Send + Sync>;

// Sources are valid values of the hook's type. Destinations are uninitialised room for one, written on success only.
pub(crate) type DropFn = unsafe fn(Ptr);
pub(crate) type CloneFn = unsafe fn(Ptr, Ptr) -> Result<()>;
pub(crate) type DefaultFn = unsafe fn(Ptr);
pub(crate) type EqFn = unsafe fn(Raw, Raw) -> bool;
pub(crate) type ParseFn = unsafe fn(&str, Ptr) -> Result<(), String>;
pub(crate) type FormatFn = unsafe fn(Raw, &mut fmt::Formatter<'_>) -> fmt::Result;
/// Moves the value out.
pub(crate) type ErrorFn = unsafe fn(Ptr) -> BoxError;

/// Hooks are inert without a descriptor, so making them is safe.
#[derive(Clone, Copy)]
pub struct Hooks {
    pub(crate) clone: Option<CloneFn>,
    pub(crate) default: Option<DefaultFn>,
    pub(crate) eq: Option<EqFn>,
    pub(crate) parse: Option<ParseFn>,
    pub(crate) display: Option<FormatFn>,
    pub(crate) error: Option<ErrorFn>,
}

impl Hooks {
    pub(crate) const NONE: Self = Self::new(None, None, None, [None; 2], None, None);

    /// Gathers what `Probe` found.
    pub const fn new(
        clone: Option<CloneFn>,
        default: Option<DefaultFn>,
        eq: Option<EqFn>,
        [explained, bare]: [Option<ParseFn>; 2],
        display: Option<FormatFn>,
        error: Option<ErrorFn>,
    ) -> Self {
        Self {
            clone,
            default,
            eq,
            parse: if explained.is_some() { explained } else { bare },
            display,
            error,
        }
    }
}

#[cfg(feature = "serde")]
pub use super::serde_hooks::{DeserializeFn, SerializeFn};
#[cfg(not(feature = "serde"))]
pub type SerializeFn = std::convert::Infallible;
#[cfg(not(feature = "serde"))]
pub type DeserializeFn = std::convert::Infallible;

/// A type's own `Serialize` and `Deserialize`.
#[derive(Clone, Copy)]
pub struct SerdeHooks(pub Option<SerializeFn>, pub Option<DeserializeFn>);

impl SerdeHooks {
    pub(crate) const NONE: Self = Self(None, None);

    /// Whether there is either hook.
    pub(crate) fn is_some(self) -> bool {
        self.0.is_some() || self.1.is_some()
    }
}

/// Asks at compile time whether `T` has a trait: an inherent constant, where it applies, shadows that of [`Absent`].
pub struct Probe<T: ?Sized>(PhantomData<T>);

/// The answers for a type that lacks the trait.
#[allow(missing_docs)]
pub trait Absent {
    const CLONE: Option<CloneFn> = None;
    const DEFAULT: Option<DefaultFn> = None;
    const EQ: Option<EqFn> = None;
    const PARSE: Option<ParseFn> = None;
    const PARSE_BARE: Option<ParseFn> = None;
    const DISPLAY: Option<FormatFn> = None;
    const DEBUG: Option<FormatFn> = None;
    const ERROR: Option<ErrorFn> = None;
    const SERIALIZE: Option<SerializeFn> = None;
    const DESERIALIZE: Option<DeserializeFn> = None;
    const METHODS: Option<&'static MethodTree> = None;
    const BY_VALUE: MethodFlags = MethodFlags::BY_VALUE.with(MethodFlags::CONSUMING);
    const COPY: u16 = 0;
    const SEND: u16 = 0;
    const SYNC: u16 = 0;
    const NO_DROP: u16 = NO_DROP;
    const DESC: &'static Desc;
}

impl<T: ?Sized + 'static> Absent for Probe<T> {
    const DESC: &'static Desc = &Desc::unknown::<T>();
}

macro_rules! probes {
    ($([$($bounds:tt)*] $name:ident: $ty:ty = $value:expr;)*) => {$(
        #[allow(missing_docs, drop_bounds)]
        impl<T: $($bounds)*> Probe<T> {
            pub const $name: $ty = $value;
        }
    )*};
}

probes! {
    [Clone] CLONE: Option<CloneFn> = Some(entry!(|value: &T, out| {
        out.cast().write(value.clone());
        Ok(())
    }));
    [Default] DEFAULT: Option<DefaultFn> = Some(entry!(|out| out.cast().write(T::default())));
    [PartialEq] EQ: Option<EqFn> = Some(entry!(|a, b| a.ptr.cast::<T>().as_ref() == b.ptr.cast::<T>().as_ref()));
    [FromStr<Err: Display>] PARSE: Option<ParseFn> =
        Some(entry!(|text, out| text.parse::<T>().map(|value| out.cast().write(value)).map_err(|e| settle(e, |e| e.to_string()))));
    [FromStr] PARSE_BARE: Option<ParseFn> =
        Some(entry!(|text, out| text.parse::<T>().map(|value| out.cast().write(value)).map_err(drop).map_err(|()| "invalid text".into())));
    [Display] DISPLAY: Option<FormatFn> = Some(entry!(|value, f| Display::fmt(value.ptr.cast::<T>().as_ref(), f)));
    [Debug] DEBUG: Option<FormatFn> = Some(entry!(|value, f| Debug::fmt(value.ptr.cast::<T>().as_ref(), f)));
    [Into<BoxError>] ERROR: Option<ErrorFn> = Some(entry!(|value| value.cast::<T>().read().into()));
    [Copy] BY_VALUE: MethodFlags = MethodFlags::BY_VALUE;
    [Copy] COPY: u16 = COPY;
    [Drop] NO_DROP: u16 = 0;
    [?Sized + Send] SEND: u16 = SEND;
    [?Sized + Sync] SYNC: u16 = SYNC;
    [?Sized + GoType] DESC: &'static Desc = T::__TYPE_DESC;
}
