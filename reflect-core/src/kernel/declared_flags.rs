//! What the macros declare about a field, a record or a method.
//!
//! Generated code names these constants, so their numbers are written only here.

macro_rules! flags {
    ($(#[$doc:meta])* $name:ident { $($(#[$flag_doc:meta])* $flag:ident = $bit:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name(u8);

        impl $name {
            /// No flag at all.
            pub const NONE: Self = Self(0);
            $($(#[$flag_doc])* pub const $flag: Self = Self(1 << $bit);)*

            /// These flags and those of `other`.
            pub const fn with(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            #[inline(always)]
            pub(crate) const fn has(self, flag: Self) -> bool {
                self.0 & flag.0 != 0
            }
        }
    };
}

flags! {
    /// The flags of a field.
    FieldFlags {
        /// It is `pub`, is marked `#[go(export)]`, or belongs to a variant.
        EXPORTED = 0;
        /// It is marked `#[go(embed)]`.
        EMBEDDED = 1;
        /// It is marked `#[go(redact)]`.
        REDACTED = 2;
    }
}

flags! {
    /// The flags of a struct or a variant.
    RecordFlags {
        /// Safe code in another crate could write it as a literal: safety rule 7.
        BUILDABLE = 0;
        /// No field is skipped.
        COMPLETE = 1;
    }
}

flags! {
    /// The flags of a method or an associated function.
    MethodFlags {
        /// It is `pub`, is marked `#[go(export)]`, or belongs to an interface.
        EXPORTED = 0;
        /// It takes `self` in some form.
        HAS_RECEIVER = 1;
        /// The receiver is `&mut self`.
        MUTABLE = 2;
        /// The receiver is `self`.
        BY_VALUE = 3;
        /// It is marked `#[go(variadic)]`.
        VARIADIC = 4;
        /// It is an interface's, and has a default body.
        OPTIONAL = 5;
        /// It takes `self` of a type that is not `Copy`, and so must never be called.
        CONSUMING = 6;
    }
}
