//! Gives [gotype]'s reflection to other libraries. With one derive, a value serves JSON-RPC,
//! fills a template, runs under a script and has a schema.
//!
//! Each feature adds the module of the same name. None is on by default.
//!
//! | Feature | Library | Gives |
//! |---|---|---|
//! | `jsonrpsee` | jsonrpsee 0.26 | A value's methods as those of a JSON-RPC server, and a typed client |
//! | `minijinja` | minijinja 3 | A [`Handle`](gotype::Handle) as a template value |
//! | `rhai` | rhai 1, from 1.27 | A [`Handle`](gotype::Handle) as a live script object |
//! | `schema` | schemars 1 | JSON Schema 2020-12 for any [`Type`](gotype::Type) |
//!
//! A feature always means the version in this table. A later, incompatible version of a library
//! gets a feature and a module of its own, so that both can be used side by side.
//!
//! No bridge shows an unexported field or method.

#![forbid(unsafe_code)]
#![deny(missing_docs)]
// On docs.rs, each item that needs a feature says so.
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(any(feature = "jsonrpsee", feature = "minijinja", feature = "rhai"))]
mod calls;
#[cfg(feature = "jsonrpsee")]
pub mod jsonrpsee;
#[cfg(any(feature = "minijinja", feature = "rhai"))]
mod live;
#[cfg(feature = "minijinja")]
pub mod minijinja;
#[cfg(feature = "rhai")]
pub mod rhai;
#[cfg(feature = "schema")]
pub mod schema;

/// Runs the code in the manual's pages as doctests.
#[cfg(doctest)]
mod manual {
    #[cfg(feature = "jsonrpsee")]
    #[doc = include_str!("../../docs/json-rpc.md")]
    mod json_rpc {}

    #[cfg(feature = "minijinja")]
    #[doc = include_str!("../../docs/templates.md")]
    mod templates {}

    #[cfg(feature = "rhai")]
    #[doc = include_str!("../../docs/scripts.md")]
    mod scripts {}

    #[cfg(feature = "schema")]
    #[doc = include_str!("../../docs/schemas.md")]
    mod schemas {}
}
