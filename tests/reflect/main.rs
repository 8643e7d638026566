//! The public API, used as a program would use it. Each module is one topic.

#![forbid(unsafe_code)]
#![allow(
    clippy::needless_borrows_for_generic_args,
    reason = "a borrowed operand takes another path than an owned one"
)]

/// Asserts that an operation is refused with this kind of error and, if one is given, with exactly this message.
macro_rules! refused {
    ($result:expr, $kind:ident $(, $message:expr)? $(,)?) => {
        crate::check_refusal($result.map(drop), gotype::ErrorKind::$kind, &[$($message)?])
    };
}

mod acceptance;
mod arc_receivers;
mod assertions;
mod async_calls;
mod async_interfaces;
mod calls;
mod cells;
mod channels;
mod coercion;
mod conversions;
mod data_eq;
mod deep_equal;
#[cfg(feature = "full")]
mod dependencies;
#[cfg(feature = "full")]
mod diff;
mod embedding;
mod enums;
mod equality;
mod errors;
#[path = "../support/executor.rs"]
mod executor;
mod fields;
mod foreign;
mod funcs;
mod generics;
mod handles;
mod interfaces;
mod lists;
mod making;
mod maps;
mod methods;
mod opaque;
mod paths;
mod pointers;
mod printing;
mod registry;
mod results;
mod set;
mod tags;
mod threads;
mod types;
mod user_containers;

#[track_caller]
fn check_refusal(result: gotype::Result<()>, kind: gotype::ErrorKind, message: &[&str]) {
    let error = result.expect_err("this should have been refused");
    assert_eq!(error.kind(), kind, "{error}");
    if let [message] = message {
        assert_eq!(error.to_string(), *message);
    }
}
