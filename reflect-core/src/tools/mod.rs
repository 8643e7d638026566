//! Paths, handles, equality, coercion, diffs and printing. They use only the public API, as a
//! user's own tools would.

#![forbid(unsafe_code)]

mod coerce;
mod deep_equal;
#[cfg(feature = "diff")]
mod diff;
mod equal;
mod fingerprint;
#[cfg(feature = "std")]
mod handle;
mod key_index;
mod path;
mod place;
mod print;

pub use deep_equal::deep_equal;
#[cfg(feature = "diff")]
pub use diff::{Change, ChangeKind, Diff, diff};
#[cfg(feature = "std")]
pub use handle::Handle;
pub use path::{Path, Step};
