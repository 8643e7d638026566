//! Describing a type that is not a `GoType` by the traits that it has.
//!
//! Generated code cannot name such a type when an alias or a wrapper hides it, so it cannot ask
//! `Probe`. Instead it calls one method for each trait on a [`Found`]. An inherent one, where it
//! applies, shadows that of [`Lacks`].

#![allow(missing_docs, reason = "each method is named after its trait")]

use std::fmt::{Debug, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use super::probe::Probe;
use crate::kernel::model::*;
use crate::kernel::ops::describe::Builder;

/// The description of a leaf, so far.
pub struct Found<D>(PhantomData<D>);

/// A description that shows no structure, and so gains by each trait.
pub trait Bare: Describe<Of: Sized> {}

impl<T: 'static> Bare for Foreign<T> {}

/// `D`, with one more hook.
pub struct With<D, const HOOK: u8>(PhantomData<D>);

macro_rules! hooks {
    ($($(#[$condition:meta])? $number:literal $method:ident [$($bound:tt)*] $($place:tt).+ = $probe:ident;)*) => {
        /// The answers for a type that lacks the trait, or is a `GoType`.
        pub trait Lacks: Sized {
            $(fn $method(self) -> Self {
                self
            })*
        }

        $($(#[$condition])? const _: () = {
            impl<D: Bare<Of: $($bound)*>> Found<D> {
                pub fn $method(self) -> Found<With<D, $number>> {
                    Found(PhantomData)
                }
            }

            impl<D: Bare<Of: $($bound)*>> Bare for With<D, $number> {}

            impl<D: Bare<Of: $($bound)*>> With<D, $number> {
                const PLACES: Places = {
                    let mut places = Places { hooks: D::DESC.hooks, extra: *D::DESC.extra() };
                    places.$($place).+ = Probe::<D::Of>::$probe;
                    places
                };
            }

            // SAFETY: the hook is the type's own.
            unsafe impl<D: Bare<Of: $($bound)*>> Describe for With<D, $number> {
                type Of = D::Of;
                const DESC: &'static Desc = &Desc {
                    hooks: Self::PLACES.hooks,
                    extra: Some(&const { Self::PLACES.extra }),
                    ..*D::DESC
                };
            }
        };)*
    };
}

/// Where a descriptor keeps its hooks.
struct Places {
    hooks: Hooks,
    extra: Extra,
}

impl<D> Lacks for Found<D> {}

hooks! {
    0 __go_clone [Clone] hooks.clone = CLONE;
    1 __go_default [Default] hooks.default = DEFAULT;
    2 __go_eq [PartialEq] hooks.eq = EQ;
    3 __go_parse [FromStr<Err: Display>] hooks.parse = PARSE;
    4 __go_display [Display] hooks.display = DISPLAY;
    5 __go_debug [Debug] extra.debug = DEBUG;
    #[cfg(feature = "serde")]
    6 __go_serialize [serde::Serialize] extra.serde.0 = SERIALIZE;
    #[cfg(feature = "serde")]
    7 __go_deserialize [serde::Deserialize<'static>] extra.serde.1 = DESERIALIZE;
    8 __go_into_error [Into<BoxError>] hooks.error = ERROR;
}

/// An error type that is not a `GoType`, but prints.
pub type Shown<E> = With<Foreign<E>, 4>;
/// The same, if it also converts to a boxed error.
pub type Fault<E> = With<Shown<E>, 8>;

/// A type that cannot be passed as an `Any`.
pub struct Unknown<T: ?Sized>(PhantomData<T>);

// SAFETY: it is not `KNOWN`, and its descriptor claims only a name.
unsafe impl<T: ?Sized + 'static> Describe for Unknown<T> {
    type Of = T;
    const DESC: &'static Desc = &Builder::<T>::without_layout().borrowed::<Self>().finish();
    const KNOWN: bool = false;
}
