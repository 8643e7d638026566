//! Descriptors for the types of the standard library and of the optional dependencies.
//!
//! A composite is described by a marker such as `OptionOf<D>`, over any [`Describe`](super::traits::Describe), so that
//! one table serves both `Option<T>` and a returned `Option<&T>`.

mod cells;
mod channels;
mod functions;
mod lists;
mod maps;
mod opaque;
mod optional;
mod pointers;
mod scalars;
mod structs;
mod variants;

pub(super) use lists::VecOf;
pub(super) use pointers::{Lent, MutTo, RefTo};
pub(super) use scalars::basic;
pub(super) use structs::PairOf;
pub(super) use variants::{OptionOf, ResultOf};

/// Implements `GoType` and `Operand`. `static` keeps one copy of the descriptor of a type that is not generic.
macro_rules! go_type {
    (static $ty:ty = $desc:expr $(, { $($items:tt)* })?) => {
        go_type!([] $ty = {
            static DESC: $crate::kernel::desc::Desc = $desc;
            &DESC
        } $(, { $($items)* })?);
    };
    ([$($generics:tt)*] $ty:ty = $desc:expr $(, { $($items:tt)* })?) => {
        go_type!(unsized [$($generics)*] $ty = $desc $(, { $($items)* })?);

        impl<$($generics)*> $crate::Operand for $ty {
            #[inline(always)]
            fn __into_any<'a>(self) -> $crate::Any<'a> {
                $crate::Any::new(self)
            }
        }
    };
    (unsized [$($generics:tt)*] $ty:ty = $desc:expr $(, { $($items:tt)* })?) => {
        // SAFETY: each use of this macro builds the descriptor from the type that it names.
        unsafe impl<$($generics)*> $crate::GoType for $ty {
            const __TYPE_DESC: &'static $crate::kernel::desc::Desc = $desc;
            $($($items)*)?
        }
    };
}
use go_type;

/// A descriptor with every hook and trait that a concrete type has.
macro_rules! probed {
    ($ty:ty) => {{
        #[allow(unused_imports, reason = "a type may have every trait")]
        use $crate::kernel::hooks::Absent as _;
        type P = $crate::kernel::hooks::Probe<$ty>;
        let parse = [P::PARSE, P::PARSE_BARE];
        let hooks = $crate::kernel::hooks::Hooks::new(
            P::CLONE,
            P::DEFAULT,
            P::EQ,
            parse,
            P::DISPLAY,
            P::ERROR,
        );
        $crate::kernel::desc::Desc {
            hooks,
            ..$crate::kernel::desc::Desc::opaque::<$ty>()
        }
        .with(P::COPY | P::SEND | P::SYNC)
    }};
}
use probed;

/// The `Debug` and the serde implementations of a concrete type.
macro_rules! own_extra {
    ($ty:ty) => {
        &const {
            #[allow(unused_imports, reason = "a type may have every trait")]
            use $crate::kernel::hooks::Absent as _;
            type P = $crate::kernel::hooks::Probe<$ty>;
            $crate::kernel::desc::Extra::NONE.opaque(
                P::DEBUG,
                $crate::kernel::hooks::SerdeHooks(P::SERIALIZE, P::DESERIALIZE),
            )
        }
    };
}
use own_extra;

use super::desc::{Desc, Shape};
use super::hooks::{CloneFn, DefaultFn, Hooks};
use crate::Kind;

/// A generic built-in type.
const fn composite<T: 'static>(
    kind: Kind,
    shape: Shape,
    clone: Option<CloneFn>,
    default: Option<DefaultFn>,
) -> Desc {
    Desc {
        hooks: Hooks {
            clone,
            default,
            ..Hooks::NONE
        },
        ..Desc::opaque::<T>()
    }
    .shaped(kind, shape)
}
