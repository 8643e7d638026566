//! The types of the `alloc` crate.

mod errors;
mod heap;
mod lists;
mod opaque;
pub(super) mod pointers;
mod text;
mod trees;
