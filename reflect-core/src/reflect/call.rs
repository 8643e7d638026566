//! Calls by name: finding the method and its receiver. `arguments` does the rest.

use super::arguments::{FunctionName, call_adapting};
use super::error::error;
use super::explain;
use crate::base::limits::MAX_WRAPPERS;
use crate::kernel::dispatch::{BoundMethod, Exported, MethodSet};
use crate::kernel::model::{MethodFlags, Refusal, Shape, Storage};
use crate::kernel::tricks::load_result;
use crate::{Any, Kind, Result, Type, Value};

/// Runs `call` on the arguments, and drops them before its result is returned.
#[inline(always)]
pub(super) fn with_arguments<'a, R>(
    mut arguments: impl AsMut<[Any<'a>]>,
    call: impl FnOnce(&mut [Any<'a>]) -> R,
) -> R {
    #[cold]
    #[inline(never)]
    fn drop_then_return<A, R>(arguments: A, result: R) -> R {
        drop(arguments);
        result
    }

    let slice = arguments.as_mut();
    let result = call(slice);
    // Both ways do the same. On the second, an array has no destructor left that could panic, so
    // the result need not be stored for unwinding.
    if slice
        .iter()
        .any(|any| any.storage().has(Storage::NEEDS_DROP))
    {
        return load_result(|| drop_then_return(arguments, load_result(|| result)));
    }
    drop(arguments);
    result
}

impl<'a> BoundMethod<'a> {
    #[inline(always)]
    pub(super) fn call(self, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let name = FunctionName::Method(self.entry());
        self.call_or(
            arguments,
            #[inline(always)]
            |callee, arguments| call_adapting(callee, name, arguments),
        )
    }
}

impl Exported {
    /// Binds the method to a value of its owner's type, to a pointer to one, or to one that
    /// implements its interface.
    #[inline(always)]
    pub(super) fn on(self, receiver: Value<'_>) -> Result<BoundMethod<'_>> {
        match self.bind(receiver) {
            Ok(method) => Ok(method),
            Err(receiver) => self.find_receiver(receiver),
        }
    }

    #[inline(never)]
    fn find_receiver(self, mut receiver: Value<'_>) -> Result<BoundMethod<'_>> {
        let entry = self.entry();
        let (given, owner) = (receiver.ty(), Type::new(entry.owner));
        if owner.kind() == Kind::Interface && !receiver.desc().same(entry.owner) {
            if given.implements(owner) || given.pointer_to().implements(owner) {
                return receiver.search_method(entry.name);
            }
            return Err(error!(
                MissingMethod,
                "cannot call `{entry}` on `{given}`, which does not implement it"
            ));
        }
        for _ in 0..MAX_WRAPPERS {
            if receiver.desc().same(entry.owner) || self.takes_pointer(&receiver) {
                return self.bind_or_explain(receiver);
            }
            let Ok(target) = receiver.deref().or_else(|end| end.concrete(false)) else {
                break;
            };
            receiver = target;
        }
        let cause = explain::mismatch(given, owner);
        Err(cause.context(format_args!("cannot call `{entry}`: the receiver")))
    }

    /// Whether the method takes `self: Arc<Self>`, and `value` is some pointer to its owner. It must
    /// then be bound before that pointer is followed.
    #[inline]
    fn takes_pointer(self, value: &Value<'_>) -> bool {
        let entry = self.entry();
        entry.desc.has(MethodFlags::TAKES_ARC)
            && matches!(value.desc().shape(), Shape::Pointer(ops) if (ops.elem)().same(entry.owner))
    }

    /// Binds the method to a value that is of its owner's type, or to the `Arc` that it takes.
    fn bind_or_explain(self, receiver: Value<'_>) -> Result<BoundMethod<'_>> {
        self.bind(receiver)
            .or_else(|receiver| self.bind_arc(receiver))
            .map_err(|receiver| explain::no_receiver(receiver.subject(), self.entry()))
    }
}

/// # Calls
impl<'a> Value<'a> {
    /// The exported method `name`, bound to this value or to what it points to.
    #[inline(always)]
    pub(super) fn find_method(self, name: &str) -> Result<BoundMethod<'a>> {
        match self.own_method(name) {
            Ok(method) => Ok(method),
            Err(receiver) => receiver.search_method(name),
        }
    }

    #[inline(never)]
    fn search_method(mut self, name: &str) -> Result<BoundMethod<'a>> {
        let mut found = MethodSet::of(self.desc()).get(name);
        for _ in 0..MAX_WRAPPERS {
            if let Some(method) = found {
                return method.bind_or_explain(self);
            }
            if let Shape::Pointer(ops) = self.desc().shape() {
                found = MethodSet::of((ops.elem)()).get(name);
            }
            if let Some(method) = found.filter(|method| method.takes_pointer(&self)) {
                return method.bind_or_explain(self);
            }
            match self.target().deref().map_err(|end| end.concrete(false)) {
                Ok(target) => self = target,
                Err(Ok(concrete)) => {
                    found = MethodSet::of(concrete.desc()).get(name);
                    self = concrete;
                }
                Err(Err(end)) => return Err(explain::no_method(Type::new(end.desc()), name)),
            }
        }
        Err(explain::no_method(Type::new(self.desc()), name))
    }

    /// Calls the exported method `name`. Pointers and trait objects are looked through, and an addressable value also
    /// has its `&mut self` methods.
    ///
    /// `arguments` is [`args!`](crate::args), a `Vec<Any>` or a `&mut [Any]`. Each is assigned to its
    /// parameter as by [`set`](Self::set), or lent to a `&` or `&mut` one. Every check comes first:
    /// after an error nothing has run, and a slice of arguments is as it was. After a call, the
    /// arguments that it used up are nil.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[derive(GoType)]
    /// struct Counter(u32);
    ///
    /// #[go_methods]
    /// impl Counter {
    ///     pub fn new() -> Self { Self(0) }
    ///     pub fn add(&mut self, step: u32) -> u32 { self.0 += step; self.0 }
    /// }
    ///
    /// let mut counter = Counter::new();
    /// let total = value_of(&mut counter).call_method("add", args![2u32])?;
    /// assert_eq!(total.assert::<u32>()?, 2);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `NotFound`, `Ambiguous`, `Unexported`, `Unaddressable`, `ArgCount`, `TypeMismatch` or
    /// `Unsupported`. An `Err` that the method itself returns is in the result; see
    /// [`Any::into_result`].
    #[inline(always)]
    pub fn call_method(self, name: &str, arguments: impl AsMut<[Any<'a>]>) -> Result<Any<'a>> {
        with_arguments(
            arguments,
            #[inline(always)]
            |arguments| self.find_method(name)?.call(arguments),
        )
    }

    /// The method `name`, bound to this value: a value of kind `Func`, for [`call`](Self::call).
    ///
    /// ```
    /// # use gotype::prelude::*;
    /// # #[derive(GoType)]
    /// # struct Counter(u32);
    /// # #[go_methods]
    /// # impl Counter {
    /// #     pub fn new() -> Self { Self(0) }
    /// #     pub fn add(&mut self, step: u32) -> u32 { self.0 += step; self.0 }
    /// # }
    /// let mut counter = Counter::new();
    /// let mut add = value_of(&mut counter).method_by_name("add")?;
    /// add.reborrow().call(args![2u32])?;
    /// assert_eq!(add.call(args![3u32])?.assert::<u32>()?, 5);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `NotFound`, with the nearest name; `Ambiguous`; `Unexported`; `Unaddressable` if it takes
    /// `&mut self` and the value is shared.
    #[doc(alias = "MethodByName")]
    #[inline]
    pub fn method_by_name(self, name: &str) -> Result<Self> {
        self.find_method(name).map(BoundMethod::into_value)
    }

    /// Method `index` of the value's [`Type`], bound to this value.
    ///
    /// # Errors
    /// `OutOfRange`; those of [`method_by_name`](Self::method_by_name).
    #[doc(alias = "Method")]
    pub fn method(self, index: usize) -> Result<Self> {
        let ty = self.ty();
        match ty.method(index) {
            Some(method) => self.method_by_name(method.name()),
            None => Err(error!(
                OutOfRange,
                "`{ty}` has no method at index {index}; `num_method` is {}",
                ty.num_method()
            )),
        }
    }

    /// Calls a bound method, a function pointer or a closure, as
    /// [`call_method`](Self::call_method) calls a method. An `FnMut` must be addressable. Pointers
    /// are looked through.
    ///
    /// ```
    /// let double: fn(u8) -> u8 = |n| n * 2;
    /// let result = gotype::value_of(&double).call(gotype::args![4u8])?;
    /// assert_eq!(result.assert::<u8>()?, 8);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongKind`; those of [`call_method`](Self::call_method).
    #[doc(alias = "Call", alias = "CallSlice")]
    #[inline(always)]
    pub fn call(self, arguments: impl AsMut<[Any<'a>]>) -> Result<Any<'a>> {
        with_arguments(
            arguments,
            #[inline(always)]
            |arguments| match self.into_bound_method() {
                Ok(method) => method.call(arguments),
                Err(function) => load_result(|| function.call_stored(arguments)),
            },
        )
    }

    /// Calls a function pointer or a closure.
    #[inline(never)]
    fn call_stored(self, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let function = self.behind_pointers();
        let subject = function.subject();
        let callee = function.into_callee().map_err(|refusal| match refusal {
            Refusal::Unexported => explain::unexported(subject, "call"),
            Refusal::Shared => explain::unaddressable(subject, "call"),
            _ => explain::wrong_kind(subject, "`call`", explain::Wanted::Func),
        })?;
        call_adapting(callee, FunctionName::Stored(subject.ty()), arguments)
    }
}
