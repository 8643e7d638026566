//! Calls: finding the method and checking its receiver. `arguments` does the rest.

use super::arguments::{Callee, are_ready};
use super::bits::{RO, UNIQUE};
use super::desc::{Desc, HOLDER, Shape};
use super::method_set::{Entry, MethodSet};
use super::raw::Ptr;
use super::settle::settle_call;
use super::words::fetch;
use crate::error::error;
use crate::{Any, Kind, Result, Type, Value, explain};

impl Entry {
    /// # Safety
    /// `receiver` is an `owner` that is borrowed for `'a` with the access that this method requires, or anything for a
    /// function with no receiver.
    #[inline(always)]
    unsafe fn call<'a>(&'static self, receiver: Ptr, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        // SAFETY: `direct` is the number of parameters, the offset leads to the method's receiver, and the result
        // borrows only from that.
        unsafe {
            if self.direct == arguments.len()
                && are_ready(self.params.get_unchecked(..arguments.len()), arguments)
            {
                let (receiver, arguments) =
                    (receiver.add(self.offset), arguments.as_mut_ptr().cast());
                return Ok(fetch(|| (self.call)(self.code, receiver, arguments)));
            }
            fetch(|| self.adapt_and_call(receiver, arguments))
        }
    }

    /// # Safety
    /// As for `call`.
    #[inline(never)]
    unsafe fn adapt_and_call<'a>(
        &'static self,
        receiver: Ptr,
        arguments: &mut [Any<'a>],
    ) -> Result<Any<'a>> {
        let method = self.desc;
        let (code, signature, tied, variadic) = (
            method.code,
            method.signature,
            method.tied,
            method.is_variadic(),
        );
        let callee = Callee {
            code,
            signature,
            tied,
            variadic,
            name: self,
            param_names: method.param_names(),
        };
        // SAFETY: the route leads to the method's receiver.
        unsafe { callee.call(self.route.follow(receiver), arguments) }
    }

    /// Calls a function that has no receiver.
    #[inline]
    pub(crate) fn call_function<'a>(&'static self, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        assert!(!self.desc.has_receiver() && self.desc.is_exported());
        // SAFETY: such a function takes `&()`, and is never promoted.
        unsafe { self.call(Ptr::dangling(), arguments) }
    }

    /// Whether this method may run on the value.
    #[inline(always)]
    fn accepts(&self, receiver: &Value<'_>) -> bool {
        receiver.bits().only(RO | self.requires) == self.requires
    }

    /// Calls a method on a value of its owner's type, on a pointer to one, or on one that implements its interface.
    #[inline(always)]
    pub(crate) fn call_on<'a>(
        &'static self,
        receiver: Value<'a>,
        arguments: &mut [Any<'a>],
    ) -> Result<Any<'a>> {
        let (entry, ptr) = match receiver.desc().same(self.owner) && self.accepts(&receiver) {
            true => (self, receiver.raw().ptr),
            false => self
                .find_receiver(receiver.moved())
                .map(|(entry, receiver)| (entry, receiver.raw().ptr))?,
        };
        // SAFETY: the method accepts the receiver, which is given up.
        unsafe { entry.call(ptr, arguments) }
    }

    #[inline(never)]
    fn find_receiver<'a>(
        &'static self,
        mut receiver: Value<'a>,
    ) -> Result<(&'static Self, Value<'a>)> {
        let given = receiver.ty();
        if self.owner.is(HOLDER) && !receiver.desc().same(self.owner) {
            if !given.pointer_to().implements(Type::new(self.owner))
                && !given.implements(Type::new(self.owner))
            {
                return Err(error!(
                    MissingMethod,
                    "cannot call `{self}` on `{given}`, which does not implement it"
                ));
            }
            return receiver.resolve(self.name);
        }
        for _ in 0..super::value::LONGEST_CHAIN {
            if receiver.desc().same(self.owner) {
                return self.checked(receiver);
            }
            let Ok(target) = receiver.deref() else { break };
            receiver = target;
        }
        Err(explain::mismatch(given, Type::new(self.owner))
            .context(format_args!("cannot call `{self}`: the receiver")))
    }

    fn checked<'a>(&'static self, receiver: Value<'a>) -> Result<(&'static Self, Value<'a>)> {
        if self.accepts(&receiver) {
            Ok((self, receiver))
        } else {
            Err(explain::no_receiver(receiver.subject(), self))
        }
    }
}

impl<'a> Value<'a> {
    /// The exported method called `name`, behind any pointers, and the value that it accepts as its receiver.
    #[inline(never)]
    fn resolve(mut self, name: &str) -> Result<(&'static Entry, Self)> {
        for _ in 0..super::value::LONGEST_CHAIN {
            if let Some(entry) = MethodSet::of(self.desc()).get(name) {
                return entry.checked(self);
            }
            match self.target().deref() {
                Ok(target) => self = target,
                Err(end) => return Err(explain::no_method(Type::new(end.desc()), name)),
            }
        }
        Err(explain::no_method(Type::new(self.desc()), name))
    }

    #[inline(always)]
    fn resolve_quickly(self, name: &str) -> Result<(&'static Entry, Self)> {
        match own_method(self.desc(), name) {
            Some(entry) if entry.accepts(&self) => Ok((entry, self)),
            _ => self
                .moved()
                .resolve(name)
                .map(|(entry, receiver)| (entry, receiver.moved())),
        }
    }

    /// Calls the exported method `name`. Pointers are looked through, and an addressable value also has its
    /// `&mut self` methods.
    ///
    /// `arguments` is [`args!`](crate::args), a `Vec<Any>` or a `&mut [Any]`. Each is assigned to its parameter as by
    /// [`set`](Self::set), or lent to a `&` or `&mut` one. Every check comes first: after an error nothing has run, and
    /// a slice of arguments is as it was. After a call, the arguments that it used up are nil.
    ///
    /// # Errors
    /// `NotFound`, `Ambiguous`, `Unexported`, `Unaddressable`, `ArgCount`, `TypeMismatch` or `Unsupported`. An `Err`
    /// that the method itself returns is in the result; see [`Any::into_result`].
    #[inline(always)]
    pub fn call_method(self, name: &str, arguments: impl AsMut<[Any<'a>]>) -> Result<Any<'a>> {
        settle_call(
            arguments,
            #[inline(always)]
            |arguments| {
                let (entry, receiver) = self.resolve_quickly(name)?;
                // SAFETY: the method accepts the receiver, which is given up.
                unsafe { entry.call(receiver.raw().ptr, arguments) }
            },
        )
    }

    /// The method `name`, bound to this value: a value of kind `Func`, for [`call`](Self::call).
    #[doc(alias = "MethodByName")]
    #[inline]
    pub fn method_by_name(self, name: &str) -> Result<Self> {
        // SAFETY: the method accepts the receiver.
        self.resolve_quickly(name)
            .map(|(entry, receiver)| unsafe { receiver.bind(entry) })
    }

    /// Method `index` of the value's [`Type`], bound to this value.
    #[doc(alias = "Method")]
    pub fn method(self, index: usize) -> Result<Self> {
        let ty = self.ty();
        let beyond = || {
            error!(
                OutOfRange,
                "`{ty}` has no method at index {index}; `num_method` is {}",
                ty.num_method()
            )
        };
        self.method_by_name(ty.method(index).ok_or_else(beyond)?.name())
    }

    /// Calls a bound method, a function pointer or a closure, as [`call_method`](Self::call_method) calls a method.
    /// An `FnMut` must be addressable. Pointers are looked through.
    #[doc(alias = "Call", alias = "CallSlice")]
    #[inline(always)]
    pub fn call(self, arguments: impl AsMut<[Any<'a>]>) -> Result<Any<'a>> {
        settle_call(
            arguments,
            #[inline(always)]
            |arguments| {
                match self.subject().method() {
                    // SAFETY: the method accepted the receiver when it was bound, and any `&mut` has not been given up since.
                    Some(entry) if entry.requires == 0 || self.bits().any(UNIQUE) => unsafe {
                        entry.call(self.raw().ptr, arguments)
                    },
                    _ => fetch(|| self.moved().call_stored(arguments)),
                }
            },
        )
    }

    #[inline(never)]
    fn call_stored(self, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let this = self.behind_pointers();
        let subject = this.subject();
        let ops = match this.shape() {
            _ if !this.can_interface() => return Err(explain::unexported(subject, "call")),
            Shape::Func(ops) if !ops.needs_mut || this.bits().any(UNIQUE) => ops,
            _ if this.kind() == Kind::Func => return Err(explain::unaddressable(subject, "call")),
            _ => {
                return Err(explain::wrong_kind(
                    subject,
                    "`call`",
                    "a function or a bound method",
                ));
            }
        };
        let (signature, name) = ((ops.signature)(), &Type::new(this.desc()));
        // SAFETY: the entry is a method of this value, which has the access that it needs; its result borrows nothing.
        unsafe {
            Callee {
                code: ops.entry,
                signature,
                tied: 0,
                variadic: false,
                name,
                param_names: "",
            }
            .call(this.raw().ptr, arguments)
        }
    }
}

#[inline]
fn own_method(desc: &'static Desc, name: &str) -> Option<&'static Entry> {
    MethodSet::of(desc).get(name)
}
