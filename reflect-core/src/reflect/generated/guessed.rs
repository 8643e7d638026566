//! The types that `#[go_methods]` puts in place of a type parameter or an `impl Trait`.

pub use alloc::boxed::Box;
pub use alloc::string::{String, ToString};
pub use alloc::vec::{IntoIter, Vec};
#[cfg(feature = "std")]
pub use std::{ffi::OsString, path::PathBuf};

// Without `std`, a `Path` or an `OsStr` is the user's own, and text is the best guess.
#[cfg(not(feature = "std"))]
pub use self::{String as OsString, String as PathBuf};

/// Gives an `impl Iterator` a type that can be named.
pub fn boxed_iterator<'a, I>(items: I) -> Box<dyn Iterator<Item = I::Item> + 'a>
where
    I: IntoIterator<IntoIter: 'a>,
{
    Box::new(items.into_iter())
}
