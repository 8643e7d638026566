//! The declarations of the standard library's types and of those of the optional dependencies.
//!
//! All of it is safe code: a declaration is an expression of type `Builder<T>`, whose methods ask
//! the compiler for proof of what they record. `docs/architecture.md` says how to add a type.

#[macro_use]
mod macros;

mod alloc;
pub mod borrowing;
mod collections;
pub mod container;
mod core;
mod custom;
mod keys;
pub(crate) mod objects;
#[cfg(feature = "std")]
mod std;
mod third_party;
mod views;
pub mod walk;

/// What most declarations need.
mod prelude {
    pub(super) use crate::GoType;
    pub(super) use crate::base::containers::{
        Builtin, Denied, Keyed, List, SharedCell, SharedPointer,
    };
    pub(super) use crate::base::prelude::*;
    pub(super) use crate::kernel::codegen::probe::probed;
    pub(super) use crate::kernel::model::{Describe, Own, packed_names};
    pub(super) use crate::kernel::ops::clone_value;
    pub(super) use crate::kernel::ops::describe::{Builder, Composed, Composite, declare, parts};
}
