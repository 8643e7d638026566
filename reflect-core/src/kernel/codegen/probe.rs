//! How generated code asks which traits a type has.

#![allow(missing_docs, reason = "each constant is named after its trait")]

use core::fmt::{Debug, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use crate::kernel::model::*;
use crate::kernel::ops::describe::{Builder, hooks};

/// Asks at compile time whether `T` has a trait: an inherent constant, where it applies, shadows
/// that of [`Absent`].
pub struct Probe<T: ?Sized>(PhantomData<T>);

macro_rules! probes {
    ($($(#[$condition:meta])? $name:ident: $ty:ty = if [$($bounds:tt)*] $present:expr, else $absent:expr;)*) => {
        /// The answers for a type that lacks the trait.
        pub trait Absent {
            $(const $name: $ty = $absent;)*
            const METHODS: Option<&'static MethodTree> = None;
            const DESC: &'static Desc;
        }

        $(
            $(#[$condition])?
            #[allow(drop_bounds)]
            impl<T: $($bounds)*> Probe<T> {
                pub const $name: $ty = $present;
            }
        )*
    };
}

probes! {
    CLONE: Option<CloneFn> = if [Clone] Some(hooks::clone::<T>), else None;
    DEFAULT: Option<DefaultFn> = if [Default] Some(hooks::default::<T>), else None;
    EQ: Option<EqFn> = if [PartialEq] Some(hooks::eq::<T>), else None;
    PARSE: Option<ParseFn> = if [FromStr<Err: Display>] Some(hooks::parse::<T>), else None;
    PARSE_BARE: Option<ParseFn> = if [FromStr] Some(hooks::parse_bare::<T>), else None;
    DISPLAY: Option<FormatFn> = if [Display] Some(hooks::display::<T>), else None;
    DEBUG: Option<FormatFn> = if [Debug] Some(hooks::debug::<T>), else None;
    ERROR: Option<ErrorFn> = if [Into<BoxError>] Some(hooks::error::<T>), else None;
    #[cfg(feature = "serde")]
    SERIALIZE: Option<SerializeFn> = if [serde::Serialize] Some(hooks::serialize::<T>), else None;
    #[cfg(feature = "serde")]
    DESERIALIZE: Option<DeserializeFn> =
        if [serde::Deserialize<'static>] Some(hooks::deserialize::<T>), else None;
    BY_VALUE: MethodFlags =
        if [Copy] MethodFlags::BY_VALUE, else MethodFlags::BY_VALUE.with(MethodFlags::CONSUMING);
    COPY: TypeFlags = if [Copy] TypeFlags::COPY, else TypeFlags::NONE;
    SEND: TypeFlags = if [?Sized + Send] TypeFlags::SEND, else TypeFlags::NONE;
    SYNC: TypeFlags = if [?Sized + Sync] TypeFlags::SYNC, else TypeFlags::NONE;
    RETURNS_SEND: MethodFlags = if [Send] MethodFlags::RETURNS_SEND, else MethodFlags::NONE;
    NO_OWN_DROP: TypeFlags = if [Drop] TypeFlags::NONE, else TypeFlags::NO_OWN_DROP;
}

impl<T: ?Sized + GoType> Probe<T> {
    pub const DESC: &'static Desc = T::__TYPE_DESC;
}

impl<T: ?Sized + 'static> Absent for Probe<T> {
    const DESC: &'static Desc = &Builder::<T>::without_layout().finish();
}

/// A `Builder` with every hook and marker trait of a type that is not generic. With `opaque`, it
/// also has the type's `Debug` and its serde implementations.
macro_rules! probed {
    (opaque $ty:ty) => {{
        #[allow(unused_imports, reason = "a type may have every trait")]
        use $crate::__private::{Absent as _, Extra, Probe, SerdeHooks};
        type P = Probe<$ty>;
        const EXTRA: &Extra =
            &Extra::NONE.opaque(P::DEBUG, SerdeHooks(P::SERIALIZE, P::DESERIALIZE));
        let builder = probed!($ty);
        #[allow(unsafe_code)]
        // SAFETY: the hooks were found for this very type.
        unsafe {
            builder.with_extra(EXTRA)
        }
    }};
    ($ty:ty) => {{
        #[allow(unused_imports, reason = "a type may have every trait")]
        use $crate::__private::{Absent as _, Builder, Hooks, Probe};
        type P = Probe<$ty>;
        let parse = [P::PARSE, P::PARSE_BARE];
        let hooks = Hooks::new(P::CLONE, P::DEFAULT, P::EQ, parse, P::DISPLAY, P::ERROR);
        #[allow(unsafe_code)]
        // SAFETY: the hooks and the flags were found for this very type.
        unsafe {
            Builder::<$ty>::probed(hooks, P::COPY.with(P::SEND).with(P::SYNC))
        }
    }};
}
pub(crate) use probed;
