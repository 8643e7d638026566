//! Reaching the value whose methods are served, through any lock.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use gotype::{GoType, Kind, Method, Passing, Result, Type, Value, value_of};
use jsonrpsee::types::ErrorCode;
use jsonrpsee::{MethodCallback, MethodResponse};

use super::endpoint::Endpoint;
use super::lock::AsyncLock;
use super::request::{Outcome, Request, catch_panic, internal_error};
use super::unsupported;

/// How many pointers may lead to a service. Only a type that contains itself has more.
const MAX_POINTERS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lock {
    None,
    /// A `Mutex` or an `RwLock` of the standard library.
    Blocking,
    /// A `Mutex` or an `RwLock` of tokio's.
    Async,
}

/// What is known of a service before any request.
#[derive(Clone, Copy)]
pub(super) struct ServiceType {
    /// The receiver of each call, which may be a pointer.
    pub(super) outer: Type,
    /// What declares the methods.
    pub(super) inner: Type,
    pub(super) lock: Lock,
}

impl ServiceType {
    /// The service that `pointer` leads to, through at most one lock.
    pub(super) fn behind(pointer: Type) -> Result<Self> {
        let target = behind_pointers(pointer);
        if format!("{target:#}").starts_with("tokio::") {
            return Err(unsupported(format!(
                "cannot serve `{target}`: its lock must be awaited; use `Builder::locked_module`"
            )));
        }
        let (outer, lock) = match (target.kind(), target.elem()) {
            (Kind::Cell, Some(content)) => (content, Lock::Blocking),
            _ => (pointer, Lock::None),
        };
        let inner = behind_pointers(outer);
        Ok(Self { outer, inner, lock })
    }

    /// Every exported method, by name, whether or not it can be served.
    pub(super) fn methods(self) -> Result<impl Iterator<Item = Method>> {
        if let Some((name, reason)) = self.inner.unreflected_methods().next() {
            return Err(unsupported(format!(
                "cannot serve `{}::{name}`: {reason}; change it, or mark it `#[go(skip)]`",
                self.inner
            )));
        }
        let all = self.inner.pointer_to().methods();
        let all = all.chain(self.inner.methods()).chain(self.outer.methods());
        let by_name: BTreeMap<_, _> = all.map(|method| (method.name(), method)).collect();
        if by_name.is_empty() {
            return Err(unsupported(format!(
                "cannot serve `{}`: it has no exported method; mark its `impl` with \
                 `#[go_methods]`, and make the methods `pub`",
                self.inner
            )));
        }
        Ok(by_name.into_values())
    }

    /// Refuses a method that cannot be called from where the service is.
    pub(super) fn check(self, method: &Method) -> Result<()> {
        if method.consumes_receiver() {
            return Err(unsupported("it would consume the service; take `&self`"));
        }
        if !method.is_callable() {
            return Err(unsupported(
                "a call by name cannot pass a parameter or the result; use owned types",
            ));
        }
        let is_lent_exclusively = self.lock != Lock::None && !self.outer.may_share();
        if method.receiver() == Passing::Mut && !is_lent_exclusively {
            return Err(unsupported(
                "it takes `&mut self`; put the service directly in a `Mutex` or an `RwLock`",
            ));
        }
        if method.is_async() && self.lock == Lock::Blocking {
            return Err(unsupported(
                "it is async, and a blocking lock cannot be held while it waits; give one of \
                 tokio's locks to `Builder::locked_module`",
            ));
        }
        if method.is_local() {
            return Err(unsupported(
                "its future is not known to be `Send`; keep no `Rc` or guard across an `await`",
            ));
        }
        if method.needs_arc() && !self.is_directly_in_arc() {
            return Err(unsupported(
                "it takes `self: Arc<Self>`; put the service directly in an `Arc`",
            ));
        }
        Ok(())
    }

    /// Whether the last pointer on the way to the service is an `Arc`.
    fn is_directly_in_arc(self) -> bool {
        let mut pointers =
            std::iter::successors(Some(self.outer), |ty| ty.elem()).take(MAX_POINTERS);
        let last = pointers.find(|ty| *ty == self.inner || ty.elem() == Some(self.inner));
        last.is_some_and(|ty| ty != self.inner && ty.to_string().starts_with("Arc<"))
    }
}

pub(super) fn behind_pointers(mut ty: Type) -> Type {
    for _ in 0..MAX_POINTERS {
        match ty.elem() {
            Some(target) if ty.kind() == Kind::Pointer && !ty.is_weak() => ty = target,
            _ => break,
        }
    }
    ty
}

/// A service whose type has been erased. Unlike a [`Value`], it may be held across an `await`.
pub(super) trait Service: Send + Sync {
    fn value(&self) -> Value<'_>;

    fn value_mut(&mut self) -> Value<'_>;
}

impl<S: GoType + Send + Sync> Service for S {
    fn value(&self) -> Value<'_> {
        value_of(self)
    }

    fn value_mut(&mut self) -> Value<'_> {
        value_of(self).indirect()
    }
}

/// A service, as it is lent for one call.
pub(super) enum Receiver<'a> {
    Shared(&'a dyn Service),
    Exclusive(&'a mut dyn Service),
}

impl<'a> Receiver<'a> {
    pub(super) fn into_value(self) -> Value<'a> {
        match self {
            Self::Shared(service) => service.value(),
            Self::Exclusive(service) => service.value_mut(),
        }
    }
}

/// The callback for a method of a service that is behind no lock, or behind a blocking one.
pub(super) fn shared<S: GoType + Send + Sync>(
    service: &Arc<S>,
    lock: Lock,
    endpoint: Endpoint,
) -> MethodCallback {
    let service = service.clone();
    if endpoint.is_async() {
        let state = Arc::new((service, endpoint));
        return async_callback(move |request| {
            let state = state.clone();
            async move {
                let (service, endpoint) = &*state;
                let outcome = answer(endpoint, Receiver::Shared(service), &request).await;
                request.reply(outcome)
            }
        });
    }
    MethodCallback::Sync(Arc::new(
        move |id, params, max_response_size, extensions| {
            let request = Request {
                id,
                params,
                max_response_size,
                extensions,
            };
            let outcome = catch_panic(|| match lock {
                Lock::Blocking => answer_under_lock(&endpoint, value_of(&service), &request),
                _ => endpoint.call(value_of(&service), endpoint.arguments(&request)?, &request),
            });
            request.reply(outcome)
        },
    ))
}

fn answer_under_lock(endpoint: &Endpoint, lock: Value<'_>, request: &Request<'_>) -> Outcome {
    let arguments = endpoint.arguments(request)?;
    let guard = if endpoint.is_exclusive() {
        lock.lock_mut()
    } else {
        lock.lock()
    };
    let mut guard = guard.map_err(internal_error)?;
    // A panic must not pass the guard, or it would poison the lock for every later request.
    catch_panic(|| endpoint.call(guard.value_mut(), arguments, request))
}

/// The callback for a method of a service that is behind an async lock.
pub(super) fn locked<L: AsyncLock>(lock: &Arc<L>, endpoint: Endpoint) -> MethodCallback {
    let state = Arc::new((lock.clone(), endpoint));
    async_callback(move |request| {
        let state = state.clone();
        async move {
            let (lock, endpoint) = &*state;
            let outcome = if endpoint.is_exclusive() {
                let mut guard = lock.write().await;
                answer(endpoint, Receiver::Exclusive(&mut *guard), &request).await
            } else {
                let guard = lock.read().await;
                answer(endpoint, Receiver::Shared(&*guard), &request).await
            };
            request.reply(outcome)
        }
    })
}

/// Answers a request, and turns a panic into an internal error.
async fn answer(endpoint: &Endpoint, receiver: Receiver<'_>, request: &Request<'_>) -> Outcome {
    let answer = AssertUnwindSafe(endpoint.answer(receiver, request));
    let outcome = answer.catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(ErrorCode::InternalError.into()))
}

fn async_callback<F>(
    reply: impl Fn(Request<'static>) -> F + Send + Sync + 'static,
) -> MethodCallback
where
    F: Future<Output = MethodResponse> + Send + 'static,
{
    MethodCallback::Async(Arc::new(
        move |id, params, _, max_response_size, extensions| {
            Box::pin(reply(Request {
                id,
                params,
                max_response_size,
                extensions,
            }))
        },
    ))
}
