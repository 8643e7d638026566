//! The futures of async methods: safety rules 13 and 14.
//!
//! The function in the descriptor of an `async fn` boxes the method's future and erases its
//! lifetimes, which no function pointer type could state. Whoever calls that function must drop the
//! future before any argument's borrow ends. A `Task` does, and so does an `Iface` by [`Captures`].

use core::marker::PhantomData;
use core::mem::transmute;
use core::pin::Pin;
use core::task::{Context, Poll};

use super::iterators::OfItems;
use super::{Classify, LifetimeCheck, ResultFor};
use crate::kernel::model::*;

type LocalFuture<'f, T> = Pin<Box<dyn Future<Output = T> + 'f>>;
type SendFuture<'f, T> = Pin<Box<dyn Future<Output = T> + Send + 'f>>;

/// A future whose type does not show what it borrows. It is `Send` if `I` is, and counts as holding
/// the types in `C`.
pub struct Erased<T, I: ?Sized = *const (), C = ()>(
    LocalFuture<'static, T>,
    PhantomData<fn(&I) -> C>,
);

// SAFETY: by the contract of `restore`, which alone makes one with an `I` that is `Send`.
unsafe impl<T, I: ?Sized + Send, C> Send for Erased<T, I, C> {}

impl<T, I: ?Sized, C> Future for Erased<T, I, C> {
    type Output = T;

    #[inline]
    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T> {
        self.0.as_mut().poll(context)
    }
}

/// The types of a call's receiver and arguments.
pub struct Captures<C = ()>(pub PhantomData<C>);

impl<C> Captures<C> {
    /// Adds the type of one more.
    pub fn and<T>(self, _: &T) -> Captures<(C, T)> {
        Captures(PhantomData)
    }

    /// Ties a future to the arguments that made it.
    ///
    /// # Safety
    /// The future is `Send` if `I` is.
    pub unsafe fn restore<I: ?Sized, T>(self, future: Erased<T>) -> Erased<T, I, C> {
        Erased(future.0, PhantomData)
    }
}

impl<T, I: ?Sized, C> Erased<T, I, C> {
    /// The box that `#[async_trait(?Send)]` returns.
    pub fn into_local_box<'f>(self) -> LocalFuture<'f, T>
    where
        C: 'f,
    {
        self.0
    }

    /// The box that `#[async_trait]` returns.
    pub fn into_send_box<'f>(self) -> SendFuture<'f, T>
    where
        C: 'f,
        I: Send,
    {
        // SAFETY: the future is `Send`, as `I` is. An auto trait adds nothing to a vtable.
        unsafe { transmute::<LocalFuture<'f, T>, SendFuture<'f, T>>(self.0) }
    }
}

/// What an async method has returned. Each inherent method here shadows that of [`AnyFuture`].
pub struct Returned<F>(pub F);

/// The answer to whether a future is `Send`.
pub struct IsSend<const ANSWER: bool>;

impl<F: Future> Returned<F> {
    /// Stands for the output in a call that never runs.
    pub fn output(self) -> F::Output {
        unreachable!()
    }
}

impl<F: Send> Returned<F> {
    /// It is `Send`.
    pub fn __go_is_send(self) -> IsSend<true> {
        IsSend
    }
}

impl<'f, T> Returned<SendFuture<'f, T>> {
    /// It needs no second box.
    pub fn __go_boxed(self) -> LocalFuture<'f, T> {
        self.0
    }
}

impl<'f, T> Returned<LocalFuture<'f, T>> {
    /// It needs no second box.
    pub fn __go_boxed(self) -> LocalFuture<'f, T> {
        self.0
    }
}

/// The answers for any other future.
pub trait AnyFuture<F>: Sized {
    /// It is not known to be `Send`.
    fn __go_is_send(self) -> IsSend<false> {
        IsSend
    }

    /// Boxes it.
    fn __go_boxed(self) -> Pin<Box<F>>;
}

impl<F> AnyFuture<F> for Returned<F> {
    #[inline(always)]
    fn __go_boxed(self) -> Pin<Box<F>> {
        Box::pin(self.0)
    }
}

/// # Safety
/// The result is dropped, or is never used again, before the future's borrows end.
#[inline(always)]
pub unsafe fn erase<T>(future: LocalFuture<'_, T>) -> Erased<T> {
    // SAFETY: only the lifetime changes.
    Erased(
        unsafe { transmute::<LocalFuture<'_, T>, LocalFuture<'static, T>>(future) },
        PhantomData,
    )
}

/// `RETURNS_SEND`, if the closure's type says so. The closure never runs. It asks about a call
/// whose borrows are not `'static`, since a future may be `Send` only for those that are.
pub const fn send_flag<const ANSWER: bool>(
    _: &impl Fn(LifetimeCheck<'_>) -> IsSend<ANSWER>,
) -> MethodFlags {
    MethodFlags::RETURNS_SEND.when(ANSWER)
}

/// A result that is the future `F`, whose output `D` describes. `FORM` is a [`FutureForm`].
pub struct Awaits<F, D, const FORM: u8>(PhantomData<(F, D)>);

// SAFETY: the descriptor is true of `F`, and `FUTURE` says whether that borrows.
unsafe impl<F, D, const FORM: u8> Describe for Awaits<F, D, FORM>
where
    F: Future<Output = D::Of> + Unpin + 'static,
    D: Describe<Of: Sized>,
{
    type Of = F;
    const DESC: &'static Desc = Foreign::<F>::DESC;
    const HOLDS_BORROW: bool = D::HOLDS_BORROW;
    // An output leaves the task, which a future that borrows must not.
    const KNOWN: bool = D::KNOWN && D::FUTURE.is_none();
    const FUTURE: Option<&'static FutureOps> = Some(&FutureOps {
        output: D::AS_RESULT,
        form: [
            FutureForm::Erased,
            FutureForm::Borrowing,
            FutureForm::Static,
        ][FORM as usize],
        poll: |future, context| {
            // SAFETY: the caller of `poll` lends an `F` exclusively.
            let future = unsafe { future.cast::<F>().as_mut() };
            Pin::new(future).poll(context).map(D::deliver)
        },
    });
}

/// Turns the description of an `async fn`'s output into that of its erased future.
pub fn awaited<D: Describe<Of: Sized>>(
    _: D,
) -> Awaits<Erased<D::Of>, D, { FutureForm::Erased as u8 }> {
    unreachable!()
}

/// A future that a method returns in a box of its own, with any lifetime.
pub trait BoxedFuture: Future {}

impl<T> BoxedFuture for LocalFuture<'_, T> {}
impl<T> BoxedFuture for SendFuture<'_, T> {}

// A boxed future answers the question that is asked of iterators, so it costs no second one. No
// impl has two `&`, since autoref would reach it when only an iterator is asked for.

impl<F: BoxedFuture + 'static> OfItems for &&&&Classify<fn(&()) -> F> {
    type Answer = Boxed<F, fn(&()) -> F::Output, { FutureForm::Static as u8 }>;
}

impl<F: for<'r> ResultFor<'r, Type: BoxedFuture>> OfItems for &&&Classify<F> {
    type Answer = Boxed<
        <F as ResultFor<'static>>::Type,
        for<'r> fn(&'r ()) -> <<F as ResultFor<'r>>::Type as Future>::Output,
        { FutureForm::Borrowing as u8 },
    >;
}

/// The answer for the boxed future `F`, with the question about its output.
pub struct Boxed<F, Q, const FORM: u8>(pub Classify<Q>, PhantomData<F>);

impl<F, Q, const FORM: u8> Boxed<F, Q, FORM> {
    /// Describes the future by its output.
    pub fn iterator<W, D>(&self, _whole: W, _output: D) -> Awaits<F, D, FORM> {
        unreachable!()
    }
}
