//! The public operations of `Type`, `Value`, `Any` and `Iface`: safe code over the kernel, which adds
//! Go's rules of assignment and conversion, and the words of every refusal.

mod any;
mod arguments;
pub(crate) mod assign;
mod call;
mod call_async;
mod call_owned;
mod convert;
pub(crate) mod error;
pub(crate) mod explain;
pub(crate) mod generated;
pub(crate) mod iface;
#[cfg(feature = "serde_json")]
mod json;
pub(crate) mod make;
mod objects;
mod operand;
#[cfg(feature = "serde")]
mod own_serde;
pub(crate) mod promoted_fields;
pub(crate) mod proxy;
mod registry;
pub(crate) mod tag;
pub(crate) mod types;
mod value;

pub use call_async::{Call, LocalCall};
pub use operand::{Reference, value_of, view_of};
