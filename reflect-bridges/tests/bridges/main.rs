//! Each bridge, tested with the real library on its other side.

#[cfg(all(feature = "jsonrpsee", feature = "minijinja", feature = "rhai"))]
mod held_types;
#[cfg(feature = "schema")]
mod mutations;
#[cfg(feature = "jsonrpsee")]
mod rpc;
#[cfg(feature = "schema")]
mod schemas;
#[cfg(feature = "rhai")]
mod scripts;
#[cfg(feature = "schema")]
mod serde_schemas;
#[cfg(any(feature = "minijinja", feature = "rhai"))]
mod shop;
#[cfg(feature = "minijinja")]
mod templates;
