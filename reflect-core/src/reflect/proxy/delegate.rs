//! The value inside a proxy, and how one of its methods reaches the closure.

use core::fmt::Debug;
use core::marker::PhantomData;
use core::pin::Pin;
use core::task::{Context, Poll, Waker, ready};

use crate::base::prelude::*;
use crate::kernel::model::{Assignable, BlockSearch, FoundBlocks, TypeFlags, packed_names};
use crate::kernel::ops::describe::{Builder, ProxyBlocks, declare};
use crate::reflect::assign::assign;
use crate::{Any, Interface, Method, SyncAny, Type};

pub(super) type Answer<'a> = Pin<Box<dyn Future<Output = Any<'a>> + Send + 'a>>;
type AsyncFunction<S> = dyn for<'a> Fn(&'a S, Method, Vec<Any<'a>>) -> Answer<'a> + Send + Sync;

pub(super) enum Handler<S> {
    Plain(fn(&S, Method, Vec<Any<'_>>) -> Any<'static>),
    Async(Box<AsyncFunction<S>>),
}

/// Has the methods of the interface `I`, and passes each call to a handler.
pub struct Delegate<I: ?Sized, S> {
    state: S,
    handler: Handler<S>,
    interface: PhantomData<fn(&I)>,
}

impl<I: ?Sized, S> Delegate<I, S> {
    pub(super) fn new(state: S, handler: Handler<S>) -> Self {
        Self {
            state,
            handler,
            interface: PhantomData,
        }
    }
}

declare!([I: ?Sized + ProxyMethods, S: 'static] Delegate<I, S> = Builder::new()
    .named(packed_names!("Proxy"), "gotype")
    .proxy());

impl<I: ?Sized + ProxyMethods, S: 'static> ProxyBlocks for Delegate<I, S> {
    const SEARCH: BlockSearch = I::find::<Self>;
}

/// A supertrait that a `#[go_interface(proxy)]` trait may have.
#[diagnostic::on_unimplemented(
    message = "no closure can implement `{Self}`",
    note = "mark the trait `#[go_interface(proxy)]`"
)]
pub trait Supertrait {
    /// Adds a block with its methods for `D`, and one for each interface that it extends.
    fn find<D: Forward>(_found: &mut FoundBlocks) {}
}

impl Supertrait for dyn Send {}
impl Supertrait for dyn Sync {}
impl Supertrait for dyn Unpin {}
impl Supertrait for dyn Debug {}

/// The `dyn` type of a `#[go_interface(proxy)]` trait.
pub trait ProxyMethods: Interface + Supertrait {
    /// The [`Threads`] that says whether the trait is `Send` or `Sync`.
    type Threads;
}

/// Whether an interface's values may reach another thread.
pub struct Threads<const CROSSES: bool>;

/// The argument for [`Threads`], from what `Probe` finds of an interface's `dyn` type.
pub const fn crosses_threads(send: TypeFlags, sync: TypeFlags) -> bool {
    send.with(sync).has(TypeFlags::THREAD_SAFE)
}

/// The [`Threads`] of an interface whose proxy may hold an `S`.
pub trait Holds<S> {
    fn hold<I: ?Sized + ProxyMethods>(delegate: Delegate<I, S>) -> Any<'static>;
}

impl<S: 'static> Holds<S> for Threads<false> {
    fn hold<I: ?Sized + ProxyMethods>(delegate: Delegate<I, S>) -> Any<'static> {
        Any::new(delegate)
    }
}

impl<S: Send + Sync + 'static> Holds<S> for Threads<true> {
    fn hold<I: ?Sized + ProxyMethods>(delegate: Delegate<I, S>) -> Any<'static> {
        SyncAny::new(delegate).into_any()
    }
}

/// What the generated methods need of the value inside a proxy.
pub trait Forward: Sized + 'static {
    /// Runs the closure for the method `name` of `interface`, whose result or output is an `R`.
    fn start<'a, R: 'static, const N: usize>(
        &'a self,
        interface: Type,
        name: &str,
        arguments: [Any<'a>; N],
    ) -> Started<'a, R>;
}

impl<I: ?Sized + 'static, S: 'static> Forward for Delegate<I, S> {
    fn start<'a, R: 'static, const N: usize>(
        &'a self,
        interface: Type,
        name: &str,
        arguments: [Any<'a>; N],
    ) -> Started<'a, R> {
        let method = interface.method_by_name(name);
        let method = method.expect("the macro names one of its trait's methods");
        let progress = match &self.handler {
            Handler::Plain(function) => {
                let answer = function(&self.state, method, arguments.into());
                Progress::Ready(Some(result_of(method, answer)))
            }
            Handler::Async(function) => {
                Progress::Waiting(function(&self.state, method, arguments.into()))
            }
        };
        Started { method, progress }
    }
}

/// A call that the closure has been given. It holds no `Any`, so it is `Send` if its result is.
pub struct Started<'a, R> {
    method: Method,
    progress: Progress<'a, R>,
}

enum Progress<'a, R> {
    Ready(Option<R>),
    Waiting(Answer<'a>),
}

impl<R> Unpin for Started<'_, R> {}

impl<R: 'static> Future for Started<'_, R> {
    type Output = R;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<R> {
        let method = self.method;
        Poll::Ready(match &mut self.progress {
            Progress::Ready(result) => result.take().expect("a finished call is not polled"),
            Progress::Waiting(answer) => result_of(method, ready!(answer.as_mut().poll(context))),
        })
    }
}

impl<R: 'static> Started<'_, R> {
    /// The result of a method that is not async.
    pub fn finish_now(mut self) -> R {
        let context = &mut Context::from_waker(Waker::noop());
        match Pin::new(&mut self).poll(context) {
            Poll::Ready(result) => result,
            Poll::Pending => panic!(
                "a proxy cannot wait for its future in `{}`; make the method `async`",
                self.method
            ),
        }
    }
}

fn result_of<R: 'static>(method: Method, answer: Any<'_>) -> R {
    match assign_result(answer, method.written_result()) {
        Ok(result) => result.take(),
        Err(cause) => panic!("a proxy's closure gave a wrong result for `{method}`: {cause}"),
    }
}

/// Assigns what a closure has returned to the result that it stands for.
pub(crate) fn assign_result(answer: Any<'_>, result: Type) -> crate::Result<Assignable> {
    if answer.is_nil() && result == Type::of::<()>() {
        return assign(Any::new(()), result.desc());
    }
    assign(answer, result.desc())
}
