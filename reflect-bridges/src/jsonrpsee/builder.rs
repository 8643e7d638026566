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
