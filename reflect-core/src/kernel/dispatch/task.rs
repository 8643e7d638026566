//! A call that has been made and may not have finished: safety rules 13 and 14.

use core::mem::{ManuallyDrop, forget, replace, take, transmute};
use core::task::{Context, Poll};

use super::call::are_ready;
use super::frame::Keeper;
use super::{Callee, Frame, Itab, Mode, SyncAny};
use crate::base::drop_order::drop_before_return;
use crate::base::kind::{Kind, Passing};
use crate::kernel::model::*;
use crate::kernel::tricks::load_result;

/// The result of a call, which is a future if the method is async, and what that future borrows.
///
/// It is moved several times before its first poll, so its size is much of a call's cost.
pub struct Task<'a> {
    /// Invariant: it is what `future` is for, if there is that. It comes first, so that it is dropped before `_kept`.
    result: Any<'a>,
    /// Nil, the one argument that is kept, or a list of them.
    _kept: Any<'a>,
    future: Option<&'static FutureOps>,
    /// The result and each kept argument are `Send`.
    is_send: bool,
}

/// A [`Task`] that may move to another thread.
pub struct SendTask<'a>(Task<'a>);

// SAFETY: `into_send` checks `is_send`. An output is made only by
// `poll`, on the thread that receives it.
unsafe impl Send for SendTask<'_> {}

/// The owned arguments that a future borrows. No part that is lent moves when this does.
#[derive(Default)]
pub struct Kept<'a> {
    /// One that lends only memory outside the `Any`, as a `String` lends its text.
    inline: Any<'a>,
    /// The others. Once it has an element, it has room for every argument.
    boxed: Vec<Any<'a>>,
    is_local: bool,
}

// SAFETY: a part is on the heap, either by itself or in `boxed`.
unsafe impl<'a> Keeper<'a> for Kept<'a> {
    #[inline]
    fn keep(
        &mut self,
        owner: &mut Any<'a>,
        mut part: Raw,
        method: &MethodDesc,
        index: usize,
    ) -> Raw {
        let params = method.signature.params;
        self.is_local |= !params[index].may_send_owner(owner);
        let offset = part
            .ptr
            .addr()
            .get()
            .wrapping_sub(owner.inline_ptr().addr().get());
        let moves_with_owner = offset < size_of::<Any<'_>>();
        if !moves_with_owner && self.inline.desc.kind == Kind::Invalid {
            self.inline = take(owner);
            return part;
        }
        let position = self.boxed.len();
        self.boxed.reserve_exact(params.len() - position);
        self.boxed.push(take(owner));
        if moves_with_owner {
            // SAFETY: the part lay at this offset in the `Any` before that moved.
            part.ptr = unsafe { self.boxed[position].inline_ptr().add(offset) };
        }
        part
    }
}

impl<'a> Kept<'a> {
    #[inline]
    fn into_any(mut self) -> Any<'a> {
        if self.boxed.is_empty() {
            return self.inline;
        }
        if self.inline.desc.kind != Kind::Invalid {
            self.boxed.push(self.inline);
        }
        // SAFETY: only the lifetime changes, and the result has it again.
        let list = unsafe { transmute::<Vec<Any<'a>>, Vec<Any<'static>>>(self.boxed) };
        Any::described::<Foreign<_>>(list)
    }
}

impl Desc {
    /// Whether the type is known to be `Send` and `Sync`. The answer is cached.
    #[inline(never)]
    pub(crate) fn is_thread_safe(&'static self) -> bool {
        Itab::of(SyncAny::__TYPE_DESC, self).grants(Mode::UNIQUE)
    }
}

impl ParamDesc {
    /// Whether an owned argument that is lent to this parameter is known to be `Send` and `Sync`.
    pub fn may_send_owner(&self, owner: &Any<'_>) -> bool {
        owner.desc.is_thread_safe()
            || owner.storage.has(Storage::THREAD_SAFE)
            || owner.desc.same(self.ty) && self.ty.is_thread_safe()
    }
}

impl MethodDesc {
    /// Whether what it returns, which is a future if it is async, is known to be `Send`.
    #[inline]
    pub(crate) fn returns_send(&self) -> bool {
        self.has(MethodFlags::RETURNS_SEND) || self.signature.result.is_thread_safe()
    }
}

impl<'a> Callee<'a> {
    /// Makes the call if every argument is ready and none need be kept. All are then used up.
    #[inline(always)]
    pub fn start(self, arguments: &mut [Any<'a>]) -> Result<Task<'a>, Self> {
        let Self {
            method, receiver, ..
        } = self;
        let &Signature {
            params,
            callable,
            invoke,
            ..
        } = method.signature;
        let is_direct = callable
            && !method.has(MethodFlags::VARIADIC)
            && params.len() == arguments.len()
            && are_ready(params, arguments)
            && !params
                .iter()
                .zip(&*arguments)
                .any(|(param, it)| lends_owned(param, it));
        if !is_direct {
            return Err(self);
        }
        let (future, is_send) = (method.signature.future, method.returns_send());
        // SAFETY: the receiver may run the method and the arguments are ready. Each is moved, or is
        // borrowed for `'a` and given up below.
        let result =
            load_result(|| unsafe { invoke(method.code, receiver, arguments.as_mut_ptr().cast()) });
        // None owns anything now.
        arguments.iter_mut().for_each(|it| forget(take(it)));
        Ok(Task {
            result,
            _kept: Any::nil(),
            future,
            is_send,
        })
    }

    /// The same, but one argument may be a `String` for a `&str`, as it is in most calls from data.
    #[inline(always)]
    pub fn start_keeping_text(self, arguments: &mut [Any<'a>]) -> Result<Task<'a>, Self> {
        let found = self
            .method
            .signature
            .params
            .iter()
            .zip(&*arguments)
            .position(|(param, it)| param.ty.same(str::__TYPE_DESC) && lends_owned(param, it));
        let Some(index) = found.filter(|&index| !self.method.borrows_from(index)) else {
            return Err(self);
        };
        let Some(text) = arguments[index].value().try_ref::<String>() else {
            return Err(self);
        };
        // SAFETY: the text is on the heap, and the output does not borrow it. Its owner goes to the
        // task, or else back in the place of this view.
        let view = unsafe { Any::of_ref::<Own<str>>(text).with_lifetime() };
        let owner = replace(&mut arguments[index], view);
        let mut loan = Loan {
            arguments,
            index,
            owner,
        };
        let mut task = self.start(loan.arguments)?;
        task._kept = take(&mut loan.owner);
        Ok(task)
    }
}

/// Arguments of which one is a view of `owner`. Dropping this puts `owner` back, even in a panic.
struct Loan<'s, 'a> {
    arguments: &'s mut [Any<'a>],
    index: usize,
    owner: Any<'a>,
}

impl Drop for Loan<'_, '_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.arguments[self.index] = take(&mut self.owner);
    }
}

#[inline(always)]
fn lends_owned(param: &ParamDesc, argument: &Any<'_>) -> bool {
    param.passing != Passing::Value && argument.storage.has(Storage::OWNED)
}

impl<'a, const N: usize> Frame<'_, 'a, N, Kept<'a>> {
    /// Makes the call. The arguments that a future borrows are kept for it.
    #[inline]
    pub fn start(mut self) -> Task<'a> {
        let Callee {
            method, receiver, ..
        } = self.callee;
        let params = method.signature.params;
        assert!(self.len == params.len());
        for (index, (param, argument)) in params.iter().zip(&mut self.bound).enumerate() {
            if lends_owned(param, argument) {
                let whole = self.keeper.keep(argument, argument.raw(), method, index);
                // SAFETY: the frame made a value of this type, which now stays at this address.
                *argument = unsafe { Any::storing(param.ty, whole, Storage::NONE) };
            }
        }
        drop_before_return((self.bound, self.keeper), |(bound, kept)| {
            // SAFETY: as in `run`. A future borrows only for `'a`, or from what its task keeps.
            let result = unsafe {
                (method.signature.invoke)(method.code, receiver, bound.as_mut_ptr().cast())
            };
            let kept = method
                .signature
                .future
                .map(|_| take(kept))
                .unwrap_or_default();
            Task {
                result,
                is_send: method.returns_send() && !kept.is_local,
                _kept: kept.into_any(),
                future: method.signature.future,
            }
        })
    }
}

impl<'a> Task<'a> {
    /// Polls the future. The result of a method that is not async is ready at once.
    #[inline(always)]
    pub fn poll(&mut self, context: &mut Context<'_>) -> Poll<Any<'a>> {
        match self.future {
            // SAFETY: the result is the future that this table is for, and is ours alone. Its output
            // borrows only for `'a`.
            Some(future) => unsafe { (future.poll)(self.result.raw().ptr, context) },
            None => Poll::Ready(take(&mut self.result)),
        }
    }

    /// # Panics
    /// If a part of the task is not known to be `Send`, which the layer above reports first.
    #[inline(always)]
    pub fn into_send(self) -> SendTask<'a> {
        // A task that a panic would drop could not stay in registers.
        let task = ManuallyDrop::new(self);
        assert!(task.is_send);
        SendTask(ManuallyDrop::into_inner(task))
    }
}

impl<'a> SendTask<'a> {
    #[inline(always)]
    pub fn poll(&mut self, context: &mut Context<'_>) -> Poll<Any<'a>> {
        self.0.poll(context)
    }
}
