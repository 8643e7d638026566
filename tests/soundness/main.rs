//! The safety rules of `docs/safety.md`, as far as they show at run time. The rest is in `tests/ui/soundness/`.
//!
//! This binary also runs under AddressSanitizer with leak detection, so no test may leak. Under `cfg(miri)`,
//! a test keeps its loops short, and uses no process, file or clock.

mod cells;
mod corners;
mod drops;
#[path = "../support/executor.rs"]
mod executor;
mod flags;
mod futures;
mod hidden_bounds;
mod hidden_futures;
mod layout;
mod lifetimes;
mod model;
mod privacy;
mod races;
mod receivers;
mod support;
mod threads;
