//! Everything that soundness rests on. The rest of the crate is safe code over what this module offers.
//!
//! `docs/safety.md` states the rules that the comments here cite by number.

#![allow(unsafe_code, reason = "this is the kernel")]

pub(crate) mod any;
mod arguments;
mod assertion;
pub(crate) mod assign;
pub(crate) mod bits;
mod builtin;
pub(crate) mod cache;
pub(crate) mod call;
pub(crate) mod construct;
pub(crate) mod declared_flags;
pub(crate) mod desc;
mod foreign;
pub(crate) mod holder;
pub(crate) mod hooks;
pub(crate) mod iface;
pub(crate) mod itab;
pub(crate) mod label;
pub(crate) mod ladder;
mod lend;
pub(crate) mod method_set;
pub(crate) mod ops;
pub(crate) mod properties;
pub(crate) mod raw;
pub(crate) mod record;
mod room;
#[cfg(feature = "serde")]
mod serde_hooks;
pub(crate) mod settle;
pub(crate) mod signature;
pub(crate) mod supertraits;
pub(crate) mod traits;
pub(crate) mod trial;
pub(crate) mod value;
mod words;
