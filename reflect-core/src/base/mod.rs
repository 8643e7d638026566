//! Safe building blocks that import nothing else of gotype's, so that every layer may use them.

pub(crate) mod containers;
pub(crate) mod cycles;
pub(crate) mod doc_text;
pub(crate) mod drop_order;
pub(crate) mod embedding;
pub(crate) mod kind;
pub(crate) mod limits;
mod macros;
pub(crate) mod names;
pub(crate) mod platform;
pub(crate) mod prelude;
pub mod proofs;
pub(crate) mod quoted;
pub(crate) mod serde_bounds;
pub(crate) mod shallowest;
pub(crate) mod slots;
pub(crate) mod suggest;
pub(crate) mod text;
#[cfg(feature = "serde")]
pub(crate) mod transient;
pub(crate) mod type_lists;

pub(crate) use macros::{flags, getters};
