//! The options of a module, and putting it together.

use std::fmt;
use std::sync::Arc;

use gotype::{Any, GoType, Result, SyncAny, Type, Value};
use jsonrpsee::types::ErrorObjectOwned;
use jsonrpsee::{Extensions, MethodCallback, RpcModule};

use super::endpoint::Endpoint;
use super::lock::AsyncLock;
use super::openrpc::Document;
use super::service::{self, Lock, ServiceType};
use super::{unsupported, wire_name};

/// Clones a value of one type out of a request's extensions.
pub(super) type Injector = fn(&Extensions) -> Option<Any<'static>>;

/// Gives the reply for an error, if that is of its type.
pub(super) type ErrorMapper = Arc<dyn Fn(&Value<'_>) -> Option<ErrorObjectOwned> + Send + Sync>;

/// Makes a [`module`](super::module) with options. One builder can make any number.
///
/// ```
/// use gotype::{GoType, go_methods};
/// use gotype_bridges::jsonrpsee::Builder;
/// use std::sync::Arc;
///
/// #[derive(GoType)]
/// struct Counter(u32);
///
/// #[go_methods]
/// impl Counter {
///     pub fn count(&self) -> u32 { self.0 }
/// }
///
/// #[tokio::main]
/// async fn main() -> Result<(), Box<dyn std::error::Error>> {
///     let module = Builder::new().version("1.2.0").module(Arc::new(Counter(0)))?;
///     let document: serde_json::Value = module.call("rpc.discover", [(); 0]).await?;
///     assert_eq!(document["info"]["version"], "1.2.0");
///     Ok(())
/// }
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Builder {
    pub(super) injectors: Vec<(Type, Injector)>,
    pub(super) error_mappers: Vec<ErrorMapper>,
    version: Option<String>,
}

impl Builder {
    /// The options that [`module`](super::module) uses.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives each `#[go(inject)]` parameter of type `T`, `&T` or an `Option` of those a clone of the
    /// `T` in the request's extensions, where a middleware has put it.
    ///
    /// If there is none, an `Option` is `None`. For any other parameter the method does not run,
    /// and the reply is an internal error.
    ///
    /// ```
    /// use gotype::{GoType, go_methods};
    /// use gotype_bridges::jsonrpsee::Builder;
    /// use std::sync::Arc;
    ///
    /// #[derive(GoType, Clone)]
    /// struct UserId(u32);
    ///
    /// #[derive(GoType)]
    /// struct Accounts;
    ///
    /// #[go_methods]
    /// impl Accounts {
    ///     pub fn me(&self, #[go(inject)] user: UserId) -> u32 { user.0 }
    /// }
    ///
    /// #[tokio::main]
    /// async fn main() -> Result<(), Box<dyn std::error::Error>> {
    ///     let mut module = Builder::new().inject::<UserId>().module(Arc::new(Accounts))?;
    ///     module.extensions_mut().insert(UserId(7)); // in place of a middleware
    ///     assert_eq!(module.call::<_, u32>("me", [(); 0]).await?, 7);
    ///     Ok(())
    /// }
    /// ```
    pub fn inject<T: GoType + Clone + Send + Sync>(mut self) -> Self {
        let injector: Injector = |extensions| {
            let value = extensions.get::<T>()?.clone();
            // This records that it is `Send + Sync`, which an async call must know.
            Some(SyncAny::new(value).into_any())
        };
        self.injectors.push((Type::of::<T>(), injector));
        self
    }

    /// Chooses the code, the message and the data of the reply when a method returns an `Err` of
    /// exactly the type `E`. By default the code is -32000, and the message is the error's text.
    ///
    /// ```
    /// use gotype::{GoType, go_methods};
    /// use gotype_bridges::jsonrpsee::Builder;
    /// use jsonrpsee::{MethodsError, types::ErrorObject};
    /// use std::{num::TryFromIntError, sync::Arc};
    ///
    /// #[derive(GoType)]
    /// struct Counter(u32);
    ///
    /// #[go_methods]
    /// impl Counter {
    ///     pub fn byte(&self) -> Result<u8, TryFromIntError> { self.0.try_into() }
    /// }
    ///
    /// #[tokio::main]
    /// async fn main() -> Result<(), Box<dyn std::error::Error>> {
    ///     let module = Builder::new()
    ///         .map_error(|_: &TryFromIntError| ErrorObject::owned(1001, "too large", None::<()>))
    ///         .module(Arc::new(Counter(300)))?;
    ///     let reply = module.call::<_, u8>("byte", [(); 0]).await;
    ///     assert!(matches!(reply, Err(MethodsError::JsonRpc(error)) if error.code() == 1001));
    ///     Ok(())
    /// }
    /// ```
    pub fn map_error<E: 'static>(
        mut self,
        map: impl Fn(&E) -> ErrorObjectOwned + Send + Sync + 'static,
    ) -> Self {
        let mapper = move |error: &Value<'_>| error.downcast_ref().map(&map);
        self.error_mappers.push(Arc::new(mapper));
        self
    }

    /// The version of the API that `rpc.discover` states; `0.0.0` by default.
    pub fn version(mut self, version: &str) -> Self {
        self.version = Some(version.to_owned());
        self
    }

    /// As [`module`](super::module), with these options.
    ///
    /// # Errors
    /// Those of [`module`](super::module).
    pub fn module<S: GoType + Send + Sync>(&self, service: Arc<S>) -> Result<RpcModule<()>> {
        let ty = ServiceType::behind(Type::of::<Arc<S>>())?;
        self.assemble(ty, &|endpoint| service::shared(&service, ty.lock, endpoint))
    }

    /// As [`module`](Self::module), for a service behind tokio's `Mutex` or `RwLock`. Unlike the
    /// standard library's locks, those may be held while an `async` method waits.
    ///
    /// ```
    /// use gotype::{GoType, go_methods};
    /// use gotype_bridges::jsonrpsee::Builder;
    /// use std::sync::Arc;
    ///
    /// #[derive(GoType)]
    /// struct Counter(u32);
    ///
    /// #[go_methods]
    /// impl Counter {
    ///     pub async fn add(&mut self, step: u32) -> u32 { self.0 += step; self.0 }
    /// }
    ///
    /// #[tokio::main]
    /// async fn main() -> Result<(), Box<dyn std::error::Error>> {
    ///     let module = Builder::new().locked_module(Arc::new(tokio::sync::Mutex::new(Counter(1))))?;
    ///     assert_eq!(module.call::<_, u32>("add", [2]).await?, 3);
    ///     Ok(())
    /// }
    /// ```
    ///
    /// # Errors
    /// Those of [`module`](super::module).
    pub fn locked_module<L: AsyncLock>(&self, service: Arc<L>) -> Result<RpcModule<()>> {
        let ty = ServiceType {
            outer: Type::of::<L::Service>(),
            inner: service::behind_pointers(Type::of::<L::Service>()),
            lock: Lock::Async,
        };
        self.assemble(ty, &|endpoint| service::locked(&service, endpoint))
    }

    fn assemble(
        &self,
        ty: ServiceType,
        callback: &dyn Fn(Endpoint) -> MethodCallback,
    ) -> Result<RpcModule<()>> {
        let mut module = RpcModule::new(());
        let mut document = Document::new();
        for method in ty.methods()? {
            let Some(name) = wire_name(&method) else {
                continue;
            };
            let mut add = || {
                check_name(name)?;
                ty.check(&method)?;
                let endpoint = Endpoint::new(ty.inner, method, self)?;
                document.add(name, &method)?;
                let inserted = module.verify_and_insert(name, callback(endpoint));
                inserted.map_err(|_| unsupported(format!("two methods are called `{name}`")))?;
                Ok(())
            };
            add().map_err(|cause: gotype::Error| {
                unsupported(format!(
                    "cannot serve `{}::{}`: {cause}; or leave it out with \
                     `#[go(tag(rpc = \"-\"))]`",
                    ty.inner,
                    method.name()
                ))
            })?;
        }

        let document = document.finish(ty.inner, self.version.as_deref().unwrap_or("0.0.0"));
        module
            .register_method("rpc.discover", move |_, _, _| document.clone())
            .expect("no other name starts with `rpc.`");
        Ok(module)
    }
}

fn check_name(name: &str) -> Result<()> {
    if name.starts_with("rpc.") {
        return Err(unsupported(
            "JSON-RPC reserves names that start with `rpc.`; choose another",
        ));
    }
    Ok(())
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let injected: Vec<_> = self.injectors.iter().map(|(ty, _)| ty).collect();
        f.debug_struct("Builder")
            .field("injected", &injected)
            .field("version", &self.version)
            .finish_non_exhaustive()
    }
}
