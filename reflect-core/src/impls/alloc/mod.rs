//! The types of the `alloc` crate.

mod heap;
mod lists;
pub(super) mod pointers;
mod text;
mod trees;
