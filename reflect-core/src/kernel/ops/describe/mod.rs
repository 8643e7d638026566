//! Making descriptors.
//!
//! A [`Builder<T>`] starts from what the compiler knows of `T`. Each of its safe methods adds a fact
//! that its bounds prove, or a table whose entries cast back to `T`. Tables are written over
//! [`Describe`], so that one serves `Vec<T>`, a returned `Vec<&T>` and a `Vec` of a foreign type.
//!
//! Every `unsafe fn` in this folder that has no contract of its own is an entry of a table or a hook.
//! Its contract is the one in `model`: each pointer is to the type that the function is written for.

mod borrows;
mod builder;
mod cells;
mod channels;
mod composed;
mod derived;
pub mod hooks;
mod inferred;
mod lists;
mod macros;
mod maps;
#[cfg(feature = "std")]
mod os_text;
mod pointers;
mod proxies;
mod slices;
mod strings;
mod structs;
mod trusted;
mod variants;

pub use borrows::{Lent, MutTo, RefTo};
pub use builder::Builder;
pub use cells::copy_from_cell;
pub use composed::{Composed, Composite, Parts};
pub use inferred::{infer_by_one, infer_by_several};
pub(crate) use macros::declare;

pub use pointers::clone_boxed;
pub use proxies::ProxyBlocks;
pub use trusted::Trusted;
use trusted::{Facts, Primitive};

pub(crate) use crate::base::type_lists::{each_prefix, parts};
use crate::kernel::model::*;
pub use crate::kernel::model::{Describe, Foreign, Own};
pub use variants::copy_range;
