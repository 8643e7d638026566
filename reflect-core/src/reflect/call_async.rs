//! Calls by name that are awaited.

use core::fmt;
use core::pin::Pin;
use core::task::{Context, Poll};

use super::arguments::{FunctionName, start_adapting};
use super::explain;
use crate::kernel::dispatch::{BoundMethod, Callee, SendTask, Task};
use crate::kernel::tricks::load_result;
use crate::{Any, Result, Value};

/// A call from [`Value::call_async`]: a future that is `Send`, and whose output is the method's.
///
/// It holds the arguments, and borrows the receiver for `'a`. Dropping it cancels the call.
///
/// ```
/// use gotype::{Call, prelude::*};
///
/// #[derive(GoType)]
/// struct Clock;
///
/// #[go_methods]
/// impl Clock {
///     pub async fn hour(&self) -> u8 { 9 }
/// }
///
/// # async fn run() -> gotype::Result<()> {
/// let call: Call<'_> = value_of(&Clock).call_async("hour", args![])?;
/// assert_eq!(call.await.assert::<u8>()?, 9);
/// # Ok::<(), gotype::Error>(()) }
/// # let context = &mut std::task::Context::from_waker(std::task::Waker::noop());
/// # assert!(matches!(std::pin::pin!(run()).poll(context), std::task::Poll::Ready(Ok(()))));
/// ```
#[must_use = "an async method does nothing until its call is awaited"]
pub struct Call<'a>(SendTask<'a>);

/// A call from [`Value::call_async_local`]: the same as a [`Call`], but it stays on its thread.
///
/// ```
/// use gotype::prelude::*;
///
/// #[derive(GoType)]
/// struct Clock(std::rc::Rc<u8>); // not `Sync`, so the future is not `Send`
///
/// #[go_methods]
/// impl Clock {
///     pub async fn hour(&self) -> u8 { *self.0 }
/// }
///
/// # async fn run() -> gotype::Result<()> {
/// let clock = Clock(9.into());
/// assert!(value_of(&clock).call_async("hour", args![]).is_err());
/// assert_eq!(value_of(&clock).call_async_local("hour", args![])?.await.assert::<u8>()?, 9);
/// # Ok::<(), gotype::Error>(()) }
/// # let context = &mut std::task::Context::from_waker(std::task::Waker::noop());
/// # assert!(matches!(std::pin::pin!(run()).poll(context), std::task::Poll::Ready(Ok(()))));
/// ```
#[must_use = "an async method does nothing until its call is awaited"]
pub struct LocalCall<'a>(Task<'a>);

macro_rules! futures {
    ($($call:ident),*) => {$(
        impl<'a> Future for $call<'a> {
            type Output = Any<'a>;

            #[inline(always)]
            fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Any<'a>> {
                self.0.poll(context)
            }
        }

        impl fmt::Debug for $call<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($call)).finish_non_exhaustive()
            }
        }
    )*};
}
futures!(Call, LocalCall);

/// Whether a call must be able to move to another thread.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Threads {
    Any,
    One,
}

impl<'a> Call<'a> {
    /// Calls the method, if one was found.
    #[inline(always)]
    pub(super) fn start(
        found: Result<BoundMethod<'a>>,
        arguments: impl AsMut<[Any<'a>]>,
    ) -> Result<Self> {
        let found = found.and_then(|method| {
            let entry = method.entry();
            if !entry.desc.returns_send() && entry.desc.signature.callable {
                return Err(explain::not_send(entry));
            }
            Ok(method)
        });
        let task = start(found, arguments, Threads::Any)?;
        Ok(Self(task.into_send()))
    }
}

impl<'a> LocalCall<'a> {
    /// Calls the method, if one was found.
    #[inline(always)]
    pub(super) fn start(
        found: Result<BoundMethod<'a>>,
        arguments: impl AsMut<[Any<'a>]>,
    ) -> Result<Self> {
        start(found, arguments, Threads::One).map(Self)
    }
}

/// Each path drops the arguments by itself, and before its result is returned. The direct one then
/// has nothing to drop, and its task stays in registers.
#[inline(always)]
fn start<'a>(
    found: Result<BoundMethod<'a>>,
    mut arguments: impl AsMut<[Any<'a>]>,
    threads: Threads,
) -> Result<Task<'a>> {
    let method = match found {
        Ok(method) => method,
        Err(refusal) => {
            drop(arguments);
            return Err(refusal);
        }
    };
    let name = FunctionName::Method(method.entry());
    match method.into_callee().start(arguments.as_mut()) {
        Ok(task) => {
            drop(arguments);
            Ok(task)
        }
        Err(callee) => {
            let task = start_indirectly(callee, name, arguments.as_mut(), threads);
            drop(arguments);
            load_result(|| task)
        }
    }
}

#[inline(never)]
fn start_indirectly<'a>(
    callee: Callee<'a>,
    name: FunctionName,
    arguments: &mut [Any<'a>],
    threads: Threads,
) -> Result<Task<'a>> {
    match callee.start_keeping_text(arguments) {
        Ok(task) => Ok(task),
        Err(callee) => start_adapting(callee, name, arguments, threads),
    }
}

impl<'a> Value<'a> {
    /// Calls the exported method `name`, as [`call_method`](Self::call_method) does, and gives a
    /// future for its output. The future is `Send`, so a spawned task may await it.
    ///
    /// The method may be an `async fn`, or return an `impl Future` or a boxed future. Any other
    /// method runs now, and its result is ready at once.
    ///
    /// Every check comes first: after an error nothing has run, and a slice of arguments is as it
    /// was. Otherwise the call has used up the arguments. An owned one that is lent, such as a
    /// `String` for a `&str`, lives as long as the call.
    ///
    /// The future is the only allocation, unless the call keeps several owned arguments, or one that
    /// is not on the heap already. They then share a second.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[derive(GoType)]
    /// struct Greeter;
    ///
    /// #[go_methods]
    /// impl Greeter {
    ///     pub async fn greet(&self, name: &str) -> String { format!("Hello, {name}") }
    /// }
    ///
    /// async fn welcome() -> gotype::Result<String> {
    ///     value_of(&Greeter).call_async("greet", args!["Ada"])?.await.assert()
    /// }
    /// # let context = &mut std::task::Context::from_waker(std::task::Waker::noop());
    /// # let reply = std::pin::pin!(welcome()).poll(context);
    /// # assert_eq!(reply.map(Result::unwrap), "Hello, Ada".to_owned().into());
    /// ```
    ///
    /// # Errors
    /// Those of `call_method`. `Unsupported` if the future, the result of a method that is not
    /// async, or an argument that the call must keep is not known to be `Send`.
    /// [`call_async_local`](Self::call_async_local) takes those.
    #[inline(always)]
    pub fn call_async(self, name: &str, arguments: impl AsMut<[Any<'a>]>) -> Result<Call<'a>> {
        Call::start(self.find_method(name), arguments)
    }

    /// As [`call_async`](Self::call_async), but nothing need be `Send`, and the future is not.
    ///
    /// # Errors
    /// Those of [`call_method`](Self::call_method).
    #[inline(always)]
    pub fn call_async_local(
        self,
        name: &str,
        arguments: impl AsMut<[Any<'a>]>,
    ) -> Result<LocalCall<'a>> {
        LocalCall::start(self.find_method(name), arguments)
    }
}
