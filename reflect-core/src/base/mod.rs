//! Safe building blocks that import nothing else of gotype's, so that every layer may use them.

pub(crate) mod cycles;
pub(crate) mod limits;
pub(crate) mod shallowest;
pub(crate) mod suggest;
#[cfg(feature = "serde")]
pub(crate) mod transient;
