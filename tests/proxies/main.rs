//! Interfaces and closures that are made at run time.

mod async_methods;
mod conversions;
mod functions;
mod hygiene;
mod interfaces;

use std::panic::{AssertUnwindSafe, catch_unwind};

/// The message with which `action` panics.
#[track_caller]
fn panic_of<R>(action: impl FnOnce() -> R) -> String {
    let Err(payload) = catch_unwind(AssertUnwindSafe(action)) else {
        panic!("it did not panic");
    };
    *payload.downcast().unwrap()
}
