//! Macros that write a set of flags, and read-only access to private fields.

/// Declares a set of flags as a type of its own. Each flag is given the position of its bit.
macro_rules! flags {
    (
        $(#[$doc:meta])*
        $name:ident($bits:ty) {
            $($(#[$flag_doc:meta])* $flag:ident = $position:literal;)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct $name($bits);

        #[allow(dead_code, reason = "not every set needs every operation")]
        impl $name {
            /// No flag at all.
            pub const NONE: Self = Self(0);
            $($(#[$flag_doc])* pub const $flag: Self = Self(1 << $position);)*

            /// These flags and those of `other`.
            #[inline(always)]
            pub const fn with(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// These flags, but for those of `other`.
            #[inline(always)]
            pub const fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }

            /// Those of these flags that `other` has too.
            #[inline(always)]
            pub const fn only(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }

            /// These flags if `condition` holds, and otherwise none.
            #[inline(always)]
            pub const fn when(self, condition: bool) -> Self {
                if condition { self } else { Self::NONE }
            }

            /// Whether any flag of `other` is set.
            #[inline(always)]
            pub const fn has(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether every flag of `other` is set.
            #[inline(always)]
            pub const fn has_all(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }
    };
}
pub(crate) use flags;

/// Inside an `impl` block, writes a method for each of these `Copy` fields that gives its value.
macro_rules! getters {
    ($($field:ident: $ty:ty),* $(,)?) => {$(
        #[inline(always)]
        pub(crate) const fn $field(&self) -> $ty {
            self.$field
        }
    )*};
}
pub(crate) use getters;
