//! A copy of sqlparser in which each type that derives serde's traits derives `GoType` too.

#![allow(warnings, clippy::all)]

include!(concat!(env!("OUT_DIR"), "/lib.rs"));

pub use ast::Statement;
