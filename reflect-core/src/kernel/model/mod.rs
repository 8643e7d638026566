//! The data that everything else works on, and its invariants.
//!
//! A [`Desc`] describes a type. A [`Value`] is a descriptor, a pointer and an [`Access`], which says
//! what may be done through that pointer. An [`Any`] is the same, but may also own the value.

mod access;
mod allocation;
mod any;
mod assignable;
mod desc;
mod describe;
mod hooks;
mod method;
mod packed_text;
mod pointers;
mod record;
mod refusal;
mod route;
mod scalar;
mod tables;
mod traits;
mod value;

pub(super) use crate::base::prelude::*;
pub use access::*;
pub(super) use allocation::*;
pub use any::*;
pub use assignable::*;
pub use desc::*;
pub use describe::*;
pub use hooks::*;
pub use method::*;
pub use packed_text::*;
pub use pointers::*;
pub use record::*;
pub use refusal::*;
pub use route::*;
pub use scalar::*;
pub(super) use tables::*;
pub use tables::{Adoption, ListOps, MapOps, Request, Target, Traffic, VariantDesc, Variants};
pub use traits::*;
pub use value::*;
