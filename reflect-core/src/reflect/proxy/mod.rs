//! Interfaces that a closure implements.
//!
//! `#[go_interface(proxy)]` writes a block of methods for [`Delegate`], which pack their arguments
//! and pass them to the closure. A `Delegate` then satisfies the interface as any other type does,
//! so the itab knows nothing of proxies.

mod delegate;
mod pack;

pub(crate) use self::delegate::assign_result;
use self::delegate::{Answer, Delegate, Handler, Holds, ProxyMethods};
use crate::base::prelude::*;
use crate::{Any, Iface, Interface, Method};

/// What generated code names.
pub mod generated {
    pub use super::delegate::{Forward, ProxyMethods, Started, Supertrait as ProxySupertrait};
    pub use super::delegate::{Threads, crosses_threads};
    pub use super::pack::pack;
}

/// The `dyn` type of a `#[go_interface(proxy)]` trait, for a proxy that holds an `S`.
///
/// If the trait is `Send` or `Sync`, an `S` must be both. Code that is generic over the interface,
/// and gives [`Iface::from_async_fn`] no state, needs only the bound `I: Proxy`.
///
/// ```
/// use gotype::{Proxy, prelude::*};
///
/// /// Every method gives the zero of its result.
/// fn stub<I: ?Sized + Proxy>() -> Iface<'static, I> {
///     Iface::from_async_fn((), |_, method, _| Box::pin(async move { method.result().zero().unwrap() }))
/// }
///
/// #[go_interface(proxy)]
/// trait Gauge {
///     fn level(&self) -> u8;
/// }
///
/// assert_eq!(stub::<dyn Gauge>().level(), 0);
/// ```
#[diagnostic::on_unimplemented(
    message = "no closure can implement `{Self}`",
    note = "mark the trait `#[go_interface(proxy)]`"
)]
pub trait Proxy<S = ()>: ProxyMethods<Threads: Holds<S>> {}

impl<I: ?Sized + ProxyMethods<Threads: Holds<S>>, S> Proxy<S> for I {}

impl<I: ?Sized + Interface> Iface<'static, I> {
    /// Implements a `#[go_interface(proxy)]` trait with one closure, for a mock or a decorator.
    ///
    /// Every method of the interface, even one with a default body, gives the closure its
    /// [`Method`] and an argument for each parameter. What the closure returns is assigned to the
    /// method's result, as by [`Value::set`](crate::Value::set), and nil also stands for `()`. For an
    /// async method the closure gives the output, and the future is ready at once.
    ///
    /// ```
    /// use gotype::{Any, Iface, go_interface};
    ///
    /// #[go_interface(proxy)]
    /// trait Greeter {
    ///     fn greet(&self, name: &str) -> String;
    /// }
    ///
    /// let echo = Iface::<dyn Greeter>::from_fn(|method, arguments| {
    ///     Any::new(format!("{} {}", method.name(), arguments[0]))
    /// });
    /// assert_eq!(echo.greet("Ada"), "greet Ada");
    /// ```
    ///
    /// # Panics
    /// A call of a method panics if the closure's result cannot be assigned to the method's. This
    /// function panics if no proxy can satisfy the interface: if two of its traits give one name
    /// different signatures, or if a future must be `Send` and its output is not.
    pub fn from_fn<F>(function: F) -> Self
    where
        F: Fn(Method, Vec<Any<'_>>) -> Any<'static> + 'static,
        I: Proxy<F>,
    {
        let handler = Handler::Plain(|function: &F, method, arguments| function(method, arguments));
        new_proxy(function, handler)
    }

    /// As [`from_fn`](Self::from_fn), but the closure returns a future, which an async method awaits.
    ///
    /// The proxy owns `state` and lends it to each call, so the future may borrow both that and the
    /// arguments. A decorator keeps there the value that it wraps.
    ///
    /// ```
    /// use gotype::{Any, Iface, go_interface};
    ///
    /// #[go_interface(proxy)]
    /// trait Counter: Send + Sync {
    ///     async fn count(&self) -> usize;
    /// }
    ///
    /// let counter = Iface::<dyn Counter>::from_async_fn(vec![1, 2], |rows, _, _| {
    ///     Box::pin(async move { Any::new(rows.len()) })
    /// });
    /// # use std::task::{Context, Poll, Waker};
    /// # let count = std::pin::pin!(counter.count()).poll(&mut Context::from_waker(Waker::noop()));
    /// # assert_eq!(count, Poll::Ready(2));
    /// ```
    ///
    /// # Panics
    /// As [`from_fn`](Self::from_fn). A method that is not async cannot wait, so it also panics if
    /// its future is not ready when first polled.
    pub fn from_async_fn<S: 'static>(
        state: S,
        function: impl for<'a> Fn(&'a S, Method, Vec<Any<'a>>) -> Answer<'a> + Send + Sync + 'static,
    ) -> Self
    where
        I: Proxy<S>,
    {
        new_proxy(state, Handler::Async(Box::new(function)))
    }
}

fn new_proxy<I: ?Sized + Proxy<S>, S: 'static>(state: S, handler: Handler<S>) -> Iface<'static, I> {
    let delegate = I::Threads::hold(Delegate::<I, S>::new(state, handler));
    // Only a pointer has the `&mut self` methods.
    let proxy = delegate.into_pointer().and_then(Any::assert_iface);
    proxy.unwrap_or_else(|cause| panic!("cannot make a proxy: {cause}"))
}
