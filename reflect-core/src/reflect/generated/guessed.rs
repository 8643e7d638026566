//! The types that `#[go_methods]` puts in place of a type parameter or an `impl Trait`.

pub use std::boxed::Box;
pub use std::ffi::OsString;
pub use std::path::PathBuf;
pub use std::string::{String, ToString};
pub use std::vec::{IntoIter, Vec};

/// Gives an `impl Iterator` a type that can be named.
pub fn boxed_iterator<'a, I>(items: I) -> Box<dyn Iterator<Item = I::Item> + 'a>
where
    I: IntoIterator<IntoIter: 'a>,
{
    Box::new(items.into_iter())
}
