//! The types of the `alloc` crate.

mod lists;
pub(super) mod pointers;
mod text;
mod trees;
