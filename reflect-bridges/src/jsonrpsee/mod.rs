//! A value's methods as those of a JSON-RPC 2.0 server, and an interface as its client, with
//! jsonrpsee 0.26.
//!
//! ```
//! use std::sync::Arc;
//! use gotype::{GoType, go_methods};
//!
//! #[derive(GoType)]
//! struct Greeter;
//!
//! #[go_methods]
//! impl Greeter {
//!     pub fn greet(&self, name: &str) -> String { format!("Hello, {name}") }
//! }
//!
//! # tokio::runtime::Runtime::new()?.block_on(async {
//! let module = gotype_bridges::jsonrpsee::module(Arc::new(Greeter))?;
//! assert_eq!(module.call::<_, String>("greet", ["Ada"]).await?, "Hello, Ada");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! # })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod client;
mod endpoint;
mod lock;
mod openrpc;
mod request;
mod service;

use std::sync::Arc;

use gotype::{GoType, Method, Result};
use jsonrpsee::RpcModule;

pub use self::builder::Builder;
pub use self::client::{client, client_with};
pub use self::lock::AsyncLock;

/// The key of the tags that name fields and variants.
const DATA_TAG: &str = "json";

/// The key of the tag that renames a method, or leaves it out.
const METHOD_TAG: &str = "rpc";

/// Each exported method of `service`, async or not, and `rpc.discover`, for a jsonrpsee server to
/// start with.
///
/// Arguments come by position or by name, and are read [strictly](gotype::serde::Decoder::strict).
/// If `service` is a `Mutex` or an `RwLock`, its `&mut self` methods are served too. A method with
/// `#[go(tag(rpc = "name"))]` is served under that name, and one with `rpc = "-"` is left out.
///
/// [`Builder`] injects parameters, maps errors to codes, and serves from behind an async lock.
///
/// ```
/// use gotype::{GoType, go_methods};
/// use std::sync::{Arc, Mutex};
///
/// #[derive(GoType)]
/// struct Counter(u32);
///
/// #[go_methods]
/// impl Counter {
///     #[go(tag(rpc = "counter_add"))]
///     pub fn add(&mut self, step: u32) -> u32 { self.0 += step; self.0 }
/// }
///
/// #[tokio::main]
/// async fn main() -> Result<(), Box<dyn std::error::Error>> {
///     let module = gotype_bridges::jsonrpsee::module(Arc::new(Mutex::new(Counter(1))))?;
///     assert_eq!(module.call::<_, u32>("counter_add", [2]).await?, 3);
///     Ok(())
/// }
/// ```
///
/// # Errors
/// `Unsupported` for a method that could not be served, such as one that takes a closure. The
/// message names the method, the cause and the fix.
pub fn module<S: GoType + Send + Sync>(service: Arc<S>) -> Result<RpcModule<()>> {
    Builder::new().module(service)
}

/// The name of a method in requests, unless its tag leaves it out.
fn wire_name(method: &Method) -> Option<&'static str> {
    match method.tag().get(METHOD_TAG) {
        name if name == "-" => None,
        name if name.is_empty() => Some(method.name()),
        std::borrow::Cow::Borrowed(name) => Some(name),
        // The tag has an escape in it, and jsonrpsee takes only a `&'static str`.
        std::borrow::Cow::Owned(name) => Some(name.leak()),
    }
}

#[cold]
fn unsupported(message: impl Into<String>) -> gotype::Error {
    gotype::Error::new(gotype::ErrorKind::Unsupported, message.into())
}
