//! The macros with which safe code declares a type.

/// Implements `GoType` and `Operand`, with any lookups by a borrowed key that follow in braces.
///
/// - `declare!(static Type = builder)` keeps the descriptor in a `static`.
/// - `declare!([generics] Type = builder)` is for a generic type.
/// - `declare!([generics] Type, parts(A, B))` is for a `Composite` whose parts are `GoType`s.
macro_rules! declare {
    (@impl [$($generics:tt)*] $ty:ty, [$($part:ident)*], $desc:expr, $($lookups:tt)*) => {
        #[allow(unsafe_code)]
        // SAFETY: each rule below takes the descriptor from a `Builder` of this very type.
        unsafe impl<$($generics)*> $crate::GoType for $ty where $($part: $crate::GoType),* {
            const __TYPE_DESC: &'static $crate::kernel::model::Desc = $desc;
            $crate::base::proofs::prove!($($part)*);
            $($lookups)*
        }

        #[doc(hidden)]
        impl<$($generics)*> $crate::base::proofs::Generic for $ty where $($part: $crate::GoType),* {
            $crate::base::proofs::generic_over!($($part)*);
        }

        impl<$($generics)*> $crate::Operand for $ty where $($part: $crate::GoType),* {
            #[inline(always)]
            fn __into_any<'a>(self) -> $crate::Any<'a> {
                $crate::Any::new(self)
            }
        }
    };
    ([$($generics:tt)*] $ty:ty, parts($($part:ident),*) $(, { $($lookups:tt)* })?) => {
        declare!(@impl [$($generics)*] $ty, [$($part)*],
            <Composed<Self, parts!($(Own<$part>),*)> as Describe>::DESC, $($($lookups)*)?);
    };
    ([$($generics:tt)*] $ty:ty = $builder:expr) => {
        declare!(@impl [$($generics)*] $ty, [], &Builder::<Self>::finish($builder),);
    };
    (static $ty:ty = $builder:expr $(, { $($lookups:tt)* })?) => {
        declare!(@impl [] $ty, [], {
            static DESC: $crate::kernel::model::Desc = Builder::<$ty>::finish($builder);
            &DESC
        }, $($($lookups)*)?);
    };
}
pub(crate) use declare;

/// The buildable record of a built-in type. Each field is its index, its descriptor and its offset.
macro_rules! record {
    ($names:expr, $package:literal, $style:ident; $($index:tt: $desc:expr, $offset:expr),*) => {{
        const NAMES: &PackedNames = $names;
        // SAFETY: each use gives a name for each field, and the compiler's offset or, in a variant, 0.
        let fields = &const { [$(unsafe { FieldDesc::builtin(NAMES, $index, $desc, $offset) }),*] };
        // SAFETY: each use lists all the fields of a type that anyone may build from them.
        unsafe { Record::builtin(NAMES, $package, Style::$style, fields) }
    }};
}
pub(super) use record;
