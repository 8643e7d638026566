//! Reflection for Rust, modelled on Go's: read and set fields, call methods by name, and match types
//! to traits by their methods. This page is a tour, and the [manual] has the rest.
//!
//! # Fields and tags
//!
//! Derive [`GoType`](derive@GoType), and a [`Type`] lists the fields. A [`Value`] reads them through
//! `&`, and sets the public ones through `&mut`.
//!
//! ```
//! use gotype::prelude::*;
//!
//! #[derive(GoType)]
//! struct User {
//!     #[go(tag(json = "user_name"))]
//!     pub name: String,
//!     pin: u16,
//! }
//!
//! assert_eq!(Type::of::<User>().field(0).unwrap().tag().get("json"), "user_name");
//!
//! let mut user = User { name: "Ada".into(), pin: 1234 };
//! value_of(&mut user).field_by_name("name")?.set_string("Grace")?;
//! assert_eq!(value_of(&user).to_string(), r#"User { name: "Grace", pin: 1234 }"#);
//!
//! let refusal = value_of(&mut user).field_by_name("pin")?.set_uint(0).unwrap_err();
//! assert_eq!(refusal.kind(), ErrorKind::Unexported);
//! # Ok::<(), gotype::Error>(())
//! ```
//!
//! Misuse gives an [`Error`] that says what to do. [Few things can panic](manual::safety#what-can-panic).
//!
//! # Methods by name
//!
//! Mark an `impl` block [`#[go_methods]`](go_methods), and its public methods can be listed and called.
//! Arguments and results are [`Any`]s, which hold a value of any type.
//!
//! ```
//! use gotype::prelude::*;
//!
//! #[derive(GoType)]
//! struct Counter(u32);
//!
//! #[go_methods]
//! impl Counter {
//!     pub fn add(&mut self, step: u32) -> u32 {
//!         self.0 += step;
//!         self.0
//!     }
//! }
//!
//! let mut counter = Counter(40);
//! let total = value_of(&mut counter).call_method("add", args![2u32])?;
//! assert_eq!(total.assert::<u32>()?, 42);
//! # Ok::<(), gotype::Error>(())
//! ```
//!
//! # Interfaces and plugins
//!
//! Mark a trait [`#[go_interface]`](go_interface), and every type whose methods match satisfies it, with
//! no `impl`. The linker gathers all derived types, so a program can find them and make one.
//!
//! ```
//! use gotype::prelude::*;
//!
//! #[go_interface]
//! trait Filter {
//!     fn apply(&self, text: &str) -> String;
//! }
//!
//! #[derive(GoType)]
//! struct Shout;
//!
//! #[go_methods]
//! impl Shout {
//!     pub fn apply(&self, text: &str) -> String { text.to_uppercase() }
//! }
//!
//! let found = Type::of::<dyn Filter>().implementors().next().unwrap();
//! let filter = found.zero()?.assert_iface::<dyn Filter>()?;
//! assert_eq!((found.name(), filter.apply("hi")), ("Shout", "HI".into()));
//! # Ok::<(), gotype::Error>(())
//! ```
//!
//! # Where to go next
//!
//! | To | Start at |
//! |---|---|
//! | Ask about a type, find one by name, or make a value | [`Type`] |
//! | Read, set or call through a borrow | [`value_of`], [`Value`] |
//! | Await an async method by name | [`Value::call_async`], [`Call`] |
//! | Read a value whose type has lifetime parameters | [`view_of`] |
//! | See into a `Box<dyn Trait>`, or make one by name | [`Reflect`], [`Any::into_dyn`] |
//! | Hold a value of any type, and assert it | [`Any`], [`SyncAny`], [`type_switch!`] |
//! | Call through an interface | [`Iface`] |
//! | Implement an interface with a closure, for a mock or a decorator | [`Iface::from_fn`] |
//! | Reach deep into a value, or compare two | [`Value::path`], [`Path`], [`deep_equal`] |
//! | Keep a part of a shared object, on any thread | [`Handle`] |
//! | Reflect on a container or a lock of your own | [`container`] |
//! | Read and write JSON or any other serde format | The manual on [serde](manual::serde) |
//!
//! # Limits
//!
//! - A type with lifetime parameters can only be read, unless they are `'static`.
//! - `unsafe` methods cannot be reflected, and a generic method has one instance; see
//!   [`Type::unreflected_methods`].
//! - A library that is loaded at run time keeps its types to itself.
//!
//! The manual has [every limit](manual::types#limits).
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `inventory` (default) | Registration by constructors that run before `main` |
//! | `linkme` | Registration by a linker section instead, except on wasm |
//! | `linkme-core` | The same, for `no_std` with `alloc`. Every other feature needs `std` |
//! | `serde` | The module `serde`: any format, driven by tags |
//! | `diff` | `diff` and `assert_deep_eq!`: what differs between two values |
//! | `anyhow`, `arrayvec`, `bytes`, `camino`, `chrono`, `hashbrown`, `indexmap`, `jiff`, `num-complex`, `parking_lot`, `rust_decimal`, `serde_json`, `smallvec`, `time`, `tokio`, `url`, `uuid` | `GoType` for that crate's types |

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(
    not(feature = "std"),
    allow(dead_code, reason = "some code serves only the types of `std`")
)]
#![deny(missing_docs)]
// On docs.rs, each item that needs a feature says so.
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg_attr(not(feature = "std"), macro_use)]
extern crate alloc;

mod base;
mod impls;
mod kernel;
mod macros;
// The pages' examples need other crates, so the repository's root package runs them.
#[cfg(all(doc, not(doctest)))]
#[cfg_attr(docsrs, doc(auto_cfg = false))]
pub mod manual;
mod reflect;
#[cfg(feature = "serde")]
pub mod serde;
mod tools;

pub use base::kind::{ChanDir, Kind, Passing, Style};
pub use base::suggest::nearest;
pub use gotype_derive::{GoType, go_interface, go_methods};
pub use impls::container;
pub use impls::objects::Reflect;
pub use kernel::codegen::view::Borrowing;
pub use kernel::dispatch::{Iface, SyncAny};
pub use kernel::model::{Any, Described, GoType, Interface, Operand, Value};
pub use kernel::ops::{Borrows, Guard};
pub use reflect::error::{Error, ErrorKind, Result};
pub use reflect::proxy::Proxy;
pub use reflect::tag::StructTag;
pub use reflect::types::{
    Function, Method, Param, SerdeAttribute, StructField, Type, Variant, type_of,
};
pub use reflect::{Call, LocalCall, Reference, value_of, view_of};
#[cfg(feature = "std")]
pub use tools::Handle;
#[cfg(feature = "diff")]
pub use tools::{Change, ChangeKind, Diff, diff};
pub use tools::{Path, Step, deep_equal};

/// The everyday names. `Result` and `Error` are left out, so that they shadow nothing.
pub mod prelude {
    pub use crate::{
        Any, ErrorKind, GoType, Iface, Kind, SyncAny, Type, Value, args, deep_equal, go_interface,
        go_methods, type_of, type_switch, value_of,
    };
}

/// For generated code only. Nothing here is part of the public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::base::doc_text::len_with_docs;
    pub use crate::base::proofs;
    pub use crate::base::serde_bounds::{DeserializeOwned, HAS_SERDE, Serialize};
    pub use crate::impls::borrowing as view;
    pub use crate::impls::objects::{AnyMaker, Implementation, Maker, boxed};
    pub use crate::impls::walk::{NotGoType, StartsWalk, walk_field};
    pub use crate::kernel::codegen::*;
    pub use crate::reflect::generated::*;
    pub use crate::reflect::iface::reassert;
    pub use crate::reflect::proxy::generated::*;
    pub use alloc::boxed::Box;
    pub use alloc::sync::Arc;
}
