//! Describing a type that is not a `GoType` by the traits that it has.
//!
//! Generated code cannot name such a type when an alias or a wrapper hides it, so it cannot ask
//! `Probe`. Instead it tries descriptions: a [`With`] is one only if the type has that trait.

#![allow(missing_docs, reason = "each marker is named after its trait")]

use core::fmt::{Debug, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use super::probe::Probe;
use crate::kernel::model::*;
use crate::kernel::ops::describe::Builder;

/// The description of a leaf.
pub struct Found<D>(PhantomData<D>);

/// A description that shows no structure, and so gains by each trait.
pub trait Bare: Describe<Of: Sized> {}

impl<T: 'static> Bare for Foreign<T> {}

/// `D`, with one of the [`traits`].
pub struct With<D, Trait>(PhantomData<(D, Trait)>);

macro_rules! traits {
    ($($(#[$condition:meta])? $name:ident [$($bound:tt)*] $($place:tt).+ = $value:expr;)*) => {
        /// A marker for each trait that a description can have.
        pub mod traits {
            $(pub struct $name;)*
        }

        $($(#[$condition])? const _: () = {
            impl<T: 'static + $($bound)*, D: Bare<Of = T>> Bare for With<D, traits::$name> {}

            impl<T: 'static + $($bound)*, D: Bare<Of = T>> With<D, traits::$name> {
                const PLACES: Places = {
                    let (hooks, extra) = (D::DESC.hooks, *D::DESC.extra());
                    let mut places = Places { hooks, extra, flag: TypeFlags::NONE };
                    places.$($place).+ = $value;
                    places
                };
            }

            // SAFETY: the hook or the flag is the type's own.
            unsafe impl<T: 'static + $($bound)*, D: Bare<Of = T>> Describe for With<D, traits::$name> {
                type Of = D::Of;
                const DESC: &'static Desc = &Desc {
                    hooks: Self::PLACES.hooks,
                    extra: Some(&const { Self::PLACES.extra }),
                    flags: D::DESC.flags.with(Self::PLACES.flag),
                    ..*D::DESC
                };
            }
        };)*
    };
}

/// Where a descriptor keeps what it knows of a trait.
struct Places {
    hooks: Hooks,
    extra: Extra,
    flag: TypeFlags,
}

traits! {
    Underived [Sized] flag = TypeFlags::UNDERIVED;
    Copy [Copy] flag = Probe::<T>::COPY;
    Send [Send] flag = Probe::<T>::SEND;
    Sync [Sync] flag = Probe::<T>::SYNC;
    Clone [Clone] hooks.clone = Probe::<T>::CLONE;
    Default [Default] hooks.default = Probe::<T>::DEFAULT;
    PartialEq [PartialEq] hooks.eq = Probe::<T>::EQ;
    BareFromStr [FromStr] hooks.parse = Probe::<T>::PARSE_BARE;
    FromStr [FromStr<Err: Display>] hooks.parse = Probe::<T>::PARSE;
    Display [Display] hooks.display = Probe::<T>::DISPLAY;
    Debug [Debug] extra.debug = Probe::<T>::DEBUG;
    #[cfg(feature = "serde")]
    Serialize [serde::Serialize] extra.serde.0 = Probe::<T>::SERIALIZE;
    #[cfg(feature = "serde")]
    Deserialize [serde::Deserialize<'static>] extra.serde.1 = Probe::<T>::DESERIALIZE;
    Error [Into<BoxError>] hooks.error = Probe::<T>::ERROR;
}

/// An error type that is not a `GoType`, but prints.
pub type Shown<E> = With<Foreign<E>, traits::Display>;
/// The same, if it also converts to a boxed error.
pub type Fault<E> = With<Shown<E>, traits::Error>;

/// A type that cannot be passed as an `Any`.
pub struct Unknown<T: ?Sized>(PhantomData<T>);

// SAFETY: it is not `KNOWN`, and its descriptor claims only a name.
unsafe impl<T: ?Sized + 'static> Describe for Unknown<T> {
    type Of = T;
    const DESC: &'static Desc = &Builder::<T>::without_layout().borrowed::<Self>().finish();
    const KNOWN: bool = false;
}
