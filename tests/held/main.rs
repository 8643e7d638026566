//! The types that real programs hold: foreign ones, and those of gotype's optional features.

#![forbid(unsafe_code)]

/// Asserts that an operation is refused with this kind of error and, if one is given, with exactly
/// this message.
macro_rules! refused {
    ($result:expr, $kind:ident $(, $message:expr)? $(,)?) => {{
        let error = $result.map(drop).expect_err("this should have been refused");
        assert_eq!(error.kind(), gotype::ErrorKind::$kind, "{error}");
        $(assert_eq!(error.to_string(), $message);)?
    }};
}

mod foreign;
mod foreign_fields;
mod foreign_signatures;
#[cfg(feature = "full")]
mod json;
#[cfg(feature = "full")]
mod locks;
#[cfg(feature = "full")]
mod other_crates;
mod own_lock;
mod standard;
