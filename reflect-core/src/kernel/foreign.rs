//! The traits of a parameter or a result that is not a `GoType`.
//!
//! Generated code cannot name such a type when an alias or a wrapper hides it, so it cannot ask `Probe`. Instead it
//! calls one method for each trait on the ladder's answer. An inherent one, where it applies, shadows that of [`Lacks`].

#![allow(missing_docs, reason = "each method is named after its trait")]

use std::fmt::{Debug, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use super::desc::{Desc, Extra};
use super::hooks::{Hooks, Probe};
use super::traits::{Describe, Foreign};

/// The ladder's answer for a leaf.
pub struct Found<D>(pub(super) PhantomData<D>);

/// A description that shows no structure, and so gains by each trait.
pub trait Bare: Describe<Of: Sized> {}

impl<T: 'static> Bare for Foreign<T> {}

/// `D`, with one more hook.
pub struct With<D, const HOOK: u8>(PhantomData<D>);

macro_rules! hooks {
    ($($(#[$condition:meta])? $number:literal $method:ident [$($bound:tt)*] $part:ident.$field:tt$(.$inner:tt)? = $probe:ident;)*) => {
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
                const PARTS: Parts = {
                    let mut parts = Parts { hooks: D::DESC.hooks, extra: *D::DESC.extras() };
                    parts.$part.$field$(.$inner)? = Probe::<D::Of>::$probe;
                    parts
                };
            }

            // SAFETY: the hook is the type's own.
            unsafe impl<D: Bare<Of: $($bound)*>> Describe for With<D, $number> {
                type Of = D::Of;
                const DESC: &'static Desc =
                    &Desc { hooks: Self::PARTS.hooks, extra: Some(&const { Self::PARTS.extra }), ..*D::DESC };
            }
        };)*
    };
}

/// Where a descriptor keeps its hooks.
struct Parts {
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
}
