//! The lock-free table that lookups and dispatch rest on.

mod cache;

pub use cache::{Cache, Key};
