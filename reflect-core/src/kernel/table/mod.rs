//! The two hash tables that lookups and dispatch rest on.

mod cache;
pub mod names;

pub use cache::{Cache, Key};
pub use names::NameIndex;
