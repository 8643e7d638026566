//! The arguments of one call, each bound to its parameter.
//!
//! The layer above decides how an argument becomes what its parameter takes, and reports any misuse
//! before it touches one. So a check that fails here is a bug in gotype, and panics.

use core::convert::Infallible;
use core::marker::PhantomData;

use super::Callee;
use crate::base::drop_order::drop_before_return;
use crate::base::kind::Passing;
use crate::kernel::model::*;

/// A call that is being prepared, of a function with at most `N` parameters. Its result may borrow
/// for `'a`. What is only lent to the call is borrowed for `'call`.
pub struct Frame<'call, 'a, const N: usize, K = ()> {
    pub(super) callee: Callee<'a>,
    /// Invariant: the first `len` are ready for their parameters. Those from which the result may
    /// borrow are borrowed for `'a`, and the others for `'call` at least.
    pub(super) bound: [Any<'a>; N],
    pub(super) len: usize,
    pub(super) keeper: K,
    lent: PhantomData<&'call ()>,
}

/// What becomes of an owned argument of which a part is lent. With `()`, it stays where it is.
///
/// # Safety
/// `keep` gives the address at which the part stays until the owner or the keeper is dropped.
pub unsafe trait Keeper<'a>: Default {
    /// May take `owner`, which lends `part` to the parameter at this index. Gives the part's address.
    #[inline(always)]
    fn keep(&mut self, _owner: &mut Any<'a>, part: Raw, _: &MethodDesc, _index: usize) -> Raw {
        part
    }
}

// SAFETY: nothing moves.
unsafe impl Keeper<'_> for () {}

impl<'call, 'a, const N: usize, K: Keeper<'a>> Frame<'call, 'a, N, K> {
    #[inline]
    pub fn new(callee: Callee<'a>) -> Self {
        assert!(callee.method.signature.callable);
        Self {
            callee,
            bound: [const { Any::nil() }; N],
            len: 0,
            keeper: K::default(),
            lent: PhantomData,
        }
    }

    /// The next parameter, and whether the result may borrow from it.
    #[inline]
    fn next_param(&self) -> (&'static ParamDesc, bool) {
        let method = self.callee.method;
        (
            &method.signature.params[self.len],
            method.borrows_from(self.len),
        )
    }

    #[inline]
    fn push(&mut self, argument: Any<'a>) {
        self.bound[self.len] = argument;
        self.len += 1;
    }

    /// Gives the next parameter a value. If that takes a reference, the frame keeps the value until
    /// the call has returned.
    pub fn give(&mut self, argument: Assignable) {
        let (param, is_lender) = self.next_param();
        assert!(core::ptr::eq(argument.target, param.ty));
        if param.passing == Passing::Value {
            return self.push(argument.into_any());
        }
        assert!(!is_lender);
        // An interface is assigned as its content, but lent as a whole.
        let write = |out: Uninit<'_>| {
            // SAFETY: `out` is for the parameter's type, which is the target.
            unsafe { argument.write_to(out) };
            Ok::<(), Infallible>(())
        };
        // SAFETY: `write` writes that type, which is sized, and the value is only lent to the call.
        let Ok(whole) = unsafe { Any::emplace_whole(param.ty, write) };
        self.push(whole);
    }

    /// Gives the next parameter, an `Any<'_>` or an `Iface<'_, _>`, content that may borrow.
    pub fn give_content(&mut self, content: Any<'a>) {
        let (param, _) = self.next_param();
        let Shape::Interface(ops) = param.ty.shape else {
            unreachable!()
        };
        assert!(param.takes_borrow && (ops.accepts)(&content, param.ty));
        self.push(content);
    }

    /// Lends the next parameter the part of `argument` that `view` finds, or `None`. An argument
    /// that borrows is used up, since the result may now hold its borrow.
    #[inline]
    pub fn lend(
        &mut self,
        argument: &'call mut Any<'a>,
        view: impl FnOnce(Value<'_>) -> Option<Value<'_>>,
    ) {
        let (param, is_lender) = self.next_param();
        let is_owned = argument.storage.has(Storage::OWNED);
        let whole = match param.passing {
            Passing::Value => unreachable!(),
            Passing::Mut => argument.value_mut(),
            Passing::Ref | Passing::OptionalRef => argument.value(),
        };
        let Some(part) = view(whole) else {
            assert!(param.passing == Passing::OptionalRef);
            return self.push(Any::nil());
        };
        assert!(part.desc.same(param.ty) && part.is_passable() && !(is_lender && is_owned));
        assert!(param.passing != Passing::Mut || part.access.has(ValueFlags::ADDRESSABLE));
        let mut part = part.raw();
        if is_owned {
            part = self
                .keeper
                .keep(argument, part, self.callee.method, self.len);
        }
        // SAFETY: the part is of this type. It is borrowed for `'a` if the argument is a borrow,
        // which is given up. Otherwise it lasts for `'call`, and the result does not borrow it.
        self.push(unsafe { Any::storing(param.ty, part, Storage::NONE) });
        if !is_owned {
            *argument = Any::nil();
        }
    }
}

impl<'call, 'a, const N: usize> Frame<'call, 'a, N> {
    /// A frame whose receiver lasts only for the call.
    ///
    /// # Panics
    /// If the result may borrow from the receiver.
    pub fn with_brief_receiver(callee: Callee<'call>) -> Self {
        assert!(!callee.lends_receiver());
        // SAFETY: only the lifetime changes. The frame uses the receiver within `'call`, and the
        // result does not borrow from it.
        Self::new(unsafe { core::mem::transmute::<Callee<'call>, Callee<'a>>(callee) })
    }

    /// Makes the call, and then drops the values that were made for it.
    #[inline]
    pub fn run(self) -> Any<'a> {
        let Callee {
            method, receiver, ..
        } = self.callee;
        assert!(self.len == method.signature.params.len() && !method.signature.must_await());
        drop_before_return(self.bound, |bound| {
            // SAFETY: the callee has a receiver that may run it. By the invariant every argument is
            // ready, and all that the result may borrow from lasts for `'a`.
            unsafe { (method.signature.invoke)(method.code, receiver, bound.as_mut_ptr().cast()) }
        })
    }
}
