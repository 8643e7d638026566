//! Calls: checking the receiver, then every argument, and only then running anything.

use std::fmt::Display;

use super::assign::{self, Plan};
use super::bits::{ADDR, OWNED, RO, UNIQUE};
use super::construct::{self, put};
use super::desc::{Desc, HOLDER, Shape, UNSIZED};
use super::iface::check_holds;
use super::method_set::{Entry, MethodSet};
use super::ops::Code;
use super::raw::Ptr;
use super::signature::{MOST_PARAMS, ParamDesc, Signature};
use super::words::fetch;
use crate::error::error;
use crate::{Any, Error, Kind, Passing, Result, Type, Value, explain};

/// A function, as a call needs it. Invariant: `code` has the signature, and `tied` is as in `MethodDesc`.
struct Callee<'n> {
    code: Code,
    signature: &'static Signature,
    tied: u16,
    variadic: bool,
    name: &'n dyn Display,
    param_names: &'static str,
}

/// Whether each argument can go to its parameter as it is. The result must not borrow from them.
#[inline(always)]
fn are_ready(params: &[ParamDesc], arguments: &[Any<'_>]) -> bool {
    let ready = |(argument, param): (&Any<'_>, &ParamDesc)| {
        argument.bits().only(param.needs) == param.needs && argument.desc().same(param.ty)
    };
    arguments.iter().zip(params).all(ready)
}

impl Entry {
    /// # Safety
    /// `receiver` is an `owner` that is borrowed for `'a` with the access that this method requires, or anything for a
    /// function with no receiver.
    #[inline(always)]
    unsafe fn call<'a>(&'static self, receiver: Ptr, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        // SAFETY: `direct` is the number of parameters, the offset leads to the method's receiver, and the result
        // borrows only from that.
        unsafe {
            if self.direct == arguments.len() && are_ready(self.params.get_unchecked(..arguments.len()), arguments) {
                let (receiver, arguments) = (receiver.add(self.offset), arguments.as_mut_ptr().cast());
                return Ok(fetch(|| (self.call)(self.code, receiver, arguments)));
            }
            fetch(|| self.adapt_and_call(receiver, arguments))
        }
    }

    /// # Safety
    /// As for `call`.
    #[inline(never)]
    unsafe fn adapt_and_call<'a>(&'static self, receiver: Ptr, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let method = self.desc;
        let (code, signature, tied, variadic) = (method.code, method.signature, method.tied, method.is_variadic());
        let callee = Callee { code, signature, tied, variadic, name: self, param_names: method.param_names() };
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
    pub(crate) fn call_on<'a>(&'static self, receiver: Value<'a>, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let (entry, ptr) = match receiver.desc().same(self.owner) && self.accepts(&receiver) {
            true => (self, receiver.raw().ptr),
            false => self.find_receiver(receiver.moved()).map(|(entry, receiver)| (entry, receiver.raw().ptr))?,
        };
        // SAFETY: the method accepts the receiver, which is given up.
        unsafe { entry.call(ptr, arguments) }
    }

    #[inline(never)]
    fn find_receiver<'a>(&'static self, mut receiver: Value<'a>) -> Result<(&'static Self, Value<'a>)> {
        let given = receiver.ty();
        if self.owner.is(HOLDER) && !receiver.desc().same(self.owner) {
            if !given.pointer_to().implements(Type::new(self.owner)) && !given.implements(Type::new(self.owner)) {
                return Err(error!(MissingMethod, "cannot call `{self}` on `{given}`, which does not implement it"));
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
        Err(explain::mismatch(given, Type::new(self.owner)).within(format_args!("cannot call `{self}`: the receiver")))
    }

    fn checked<'a>(&'static self, receiver: Value<'a>) -> Result<(&'static Self, Value<'a>)> {
        if self.accepts(&receiver) { Ok((self, receiver)) } else { Err(explain::no_receiver(receiver.subject(), self)) }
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
            _ => self.moved().resolve(name).map(|(entry, receiver)| (entry, receiver.moved())),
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
    pub fn call_method(self, name: &str, mut arguments: impl AsMut<[Any<'a>]>) -> Result<Any<'a>> {
        let (entry, receiver) = self.resolve_quickly(name)?;
        // SAFETY: the method accepts the receiver, which is given up.
        unsafe { entry.call(receiver.raw().ptr, arguments.as_mut()) }
    }

    /// The method `name`, bound to this value: a value of kind `Func`, for [`call`](Self::call).
    #[doc(alias = "MethodByName")]
    #[inline]
    pub fn method_by_name(self, name: &str) -> Result<Self> {
        // SAFETY: the method accepts the receiver.
        self.resolve_quickly(name).map(|(entry, receiver)| unsafe { receiver.bind(entry) })
    }

    /// Method `index` of the value's [`Type`], bound to this value.
    #[doc(alias = "Method")]
    pub fn method(self, index: usize) -> Result<Self> {
        let ty = self.ty();
        let beyond = || error!(OutOfRange, "`{ty}` has no method {index}; it has {}", ty.num_method());
        self.method_by_name(ty.method(index).ok_or_else(beyond)?.name())
    }

    /// Calls a bound method, a function pointer or a closure, as [`call_method`](Self::call_method) calls a method.
    /// An `FnMut` must be addressable. Pointers are looked through.
    #[doc(alias = "Call", alias = "CallSlice")]
    #[inline(always)]
    pub fn call(self, mut arguments: impl AsMut<[Any<'a>]>) -> Result<Any<'a>> {
        match self.subject().method() {
            // SAFETY: the method accepted the receiver when it was bound, and any `&mut` has not been given up since.
            Some(entry) if entry.requires == 0 || self.bits().any(UNIQUE) => unsafe {
                entry.call(self.raw().ptr, arguments.as_mut())
            },
            _ => fetch(|| self.moved().call_stored(arguments.as_mut())),
        }
    }

    #[inline(never)]
    fn call_stored(self, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let this = self.behind_pointers();
        let subject = this.subject();
        let ops = match this.shape() {
            _ if !this.can_interface() => return Err(explain::unexported(subject, "call")),
            Shape::Func(ops) if !ops.needs_mut || this.bits().any(UNIQUE) => ops,
            _ if this.kind() == Kind::Func => return Err(explain::unaddressable(subject, "call")),
            _ => return Err(explain::wrong_kind(subject, "`call`", "a function or a bound method")),
        };
        let (signature, name) = ((ops.signature)(), &Type::new(this.desc()));
        // SAFETY: the entry is a method of this value, which has the access that it needs; its result borrows nothing.
        unsafe {
            Callee { code: ops.entry, signature, tied: 0, variadic: false, name, param_names: "" }
                .call(this.raw().ptr, arguments)
        }
    }
}

#[inline]
fn own_method(desc: &'static Desc, name: &str) -> Option<&'static Entry> {
    MethodSet::of(desc).get(name)
}

/// What becomes of one argument once all have passed their checks.
enum Passage<'s, 'a> {
    /// It is assigned to a value of this type.
    Assign(Plan, &'s mut Any<'a>, &'static Desc),
    /// It is passed as it is.
    Whole(&'s mut Any<'a>),
    /// This view of it is passed. A borrowed argument is used up, since the result may now hold its borrow.
    Lend(Any<'static>, Option<&'s mut Any<'a>>),
}

impl Passage<'_, '_> {
    /// # Safety
    /// The result is not used after the arguments are, or after their borrows end.
    unsafe fn commit(self) -> Any<'static> {
        match self {
            Self::Assign(plan, argument, ty) => assign::commit(plan, argument, ty),
            // SAFETY: by the caller's promise.
            Self::Whole(argument) => unsafe { std::mem::take(argument).forget_lifetime() },
            Self::Lend(view, borrowed) => {
                drop(borrowed.map(std::mem::take));
                view
            }
        }
    }
}

#[cold]
fn not_lendable(ty: &'static Desc) -> Error {
    let ty = Type::new(ty);
    error!(TypeMismatch, "the result may borrow from it, and it would not outlive the call; pass a borrowed `{ty}`")
}

/// Checks one argument, and changes nothing.
fn check<'s, 'a>(argument: &'s mut Any<'a>, param: &ParamDesc, tied: bool) -> Result<Passage<'s, 'a>> {
    let ty = param.ty;
    argument.operand().check_passable()?;
    if param.lent_holder {
        return check_holds(argument, ty).map(|()| Passage::Whole(argument));
    }
    if param.passing == Passing::Value {
        return Ok(Passage::Assign(assign::plan(argument, ty)?, argument, ty));
    }
    let (given, owned) = (argument.value().subject(), argument.bits().any(OWNED));
    let mut value = if param.passing == Passing::Mut { argument.value_mut() } else { argument.value() }.target();
    if param.passing == Passing::OptionalRef && !value.desc().same(ty) {
        if value.is_nil() {
            return Ok(Passage::Lend(Any::nil(), None));
        }
        if value.kind() == Kind::Option {
            value = value.elem()?;
        }
    }
    let view = if value.desc().same(ty) {
        Some(value)
    } else if value.desc().underlying().same(ty) && ty.is_unnamed() {
        Some(value.underlying())
    } else {
        assign::view_as(value, ty)
    };
    match view {
        Some(view) if param.passing == Passing::Mut && !view.bits().any(ADDR) => Err(error!(
            Unaddressable,
            "expected `&mut {}`, found a shared `{}`; pass `&mut`",
            Type::new(ty),
            given.ty()
        )),
        Some(_) if tied && owned => Err(not_lendable(ty)),
        Some(view) => {
            // SAFETY: the view is used only during the call, while the argument stays where it is, or else it does not
            // point into the argument at all.
            let view = unsafe { Any::pointing(ty, view.raw(), 0) };
            Ok(Passage::Lend(view, if owned { None } else { Some(argument) }))
        }
        None if param.passing == Passing::Mut => Err(explain::mismatch(given.ty(), Type::new(ty).pointer_to())),
        None if ty.is(UNSIZED) => Err(explain::mismatch(given.ty(), Type::new(ty))),
        None => match assign::plan(argument, ty)? {
            _ if tied => Err(not_lendable(ty)),
            plan => Ok(Passage::Assign(plan, argument, ty)),
        },
    }
}

impl Callee<'_> {
    /// # Safety
    /// `receiver` is what the function takes, and is borrowed for `'a`.
    unsafe fn call<'a>(&self, receiver: Ptr, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        if !self.signature.callable {
            return Err(explain::uncallable(self.name, self.signature));
        }
        let (params, plain) = (self.signature.params, self.tied == 0 && !self.variadic);
        // SAFETY: by the caller's promise.
        unsafe {
            match params.len() {
                count if plain && count == arguments.len() && are_ready(params, arguments) => {
                    Ok((self.signature.call)(self.code, receiver, arguments.as_mut_ptr().cast()))
                }
                ..=2 => self.call_within::<2>(receiver, arguments),
                _ => self.call_within::<MOST_PARAMS>(receiver, arguments),
            }
        }
    }

    #[cold]
    fn blame(&self, position: usize, cause: Error) -> Error {
        let index = position.min(self.signature.params.len() - 1);
        let name = self.param_names.split(' ').nth(index).filter(|name| !matches!(*name, "" | "_"));
        let name = name.map(|name| format!(" (`{name}`)")).unwrap_or_default();
        cause.within(format_args!("cannot call `{}`: argument {}{name}", self.name, position + 1))
    }

    /// Whether the arguments from the last parameter on are to be gathered. One list that is no element is the whole.
    fn gathers(&self, arguments: &[Any<'_>]) -> Option<&'static Desc> {
        let (last, fixed) = self.signature.params.split_last().filter(|_| self.variadic)?;
        let elem = Type::new(last.ty).elem()?.desc();
        match arguments.get(fixed.len()..)? {
            [one]
                if !elem.is(HOLDER)
                    && one.value().target().ty().elem() == Some(Type::new(elem))
                    && !one.desc().same(elem) =>
            {
                (!matches!(one.desc().kind, Kind::Slice | Kind::Array)).then_some(elem)
            }
            _ => Some(elem),
        }
    }

    /// # Safety
    /// As for `call`, and the function has at most `N` parameters.
    unsafe fn call_within<'a, const N: usize>(&self, receiver: Ptr, arguments: &mut [Any<'a>]) -> Result<Any<'a>> {
        let (params, gathered) = (self.signature.params, self.gathers(arguments));
        let is_tied = |index: usize| self.tied >> index & 1 != 0;
        if gathered.is_none() && arguments.len() != params.len() {
            return Err(explain::arg_count(
                self.name,
                self.signature,
                self.param_names,
                self.variadic,
                arguments.len(),
            ));
        }
        let (fixed, trailing) = arguments.split_at_mut(params.len() - usize::from(gathered.is_some()));
        let count = fixed.len();
        let mut passages = [const { None }; N];
        for (index, argument) in fixed.iter_mut().enumerate() {
            let passage = check(argument, &params[index], is_tied(index));
            passages[index] = Some(passage.map_err(|cause| self.blame(index, cause))?);
        }

        let mut list = Any::nil();
        let mut ready = [const { Any::nil() }; N];
        if let Some(elem) = gathered {
            let last = &params[count];
            if is_tied(count) && last.passing != Passing::Value {
                return Err(self.blame(count, not_lendable(last.ty)));
            }
            let plans = trailing.iter().enumerate();
            let plans =
                plans.map(|(i, argument)| assign::plan(argument, elem).map_err(|cause| self.blame(count + i, cause)));
            let plans = plans.collect::<Result<Vec<_>>>()?;
            let list_type = Type::new(last.ty).owned().desc();
            list = construct::zero(list_type).map_err(|cause| self.blame(count, cause))?;
            list.value_mut().clear().map_err(|cause| self.blame(count, cause))?;
            for (plan, argument) in plans.into_iter().zip(trailing) {
                list.value_mut().append(assign::commit(plan, argument, elem))?;
            }
            // SAFETY: `list` outlives the call.
            ready[count] = unsafe { check(&mut list, last, false)?.commit() };
        }

        for ((place, passage), param) in ready.iter_mut().zip(passages).zip(params) {
            let Some(passage) = passage else { break };
            let needs_holder =
                param.ty.is(HOLDER) && param.passing != Passing::Value && matches!(passage, Passage::Assign(..));
            // SAFETY: `ready` is dropped before this returns, and a holder that is made here is only lent.
            unsafe {
                *place = passage.commit();
                if needs_holder {
                    let content = std::mem::take(place);
                    *place = Any::emplace_whole(param.ty, |out| {
                        put(content, param.ty, out);
                        Ok::<(), Error>(())
                    })?;
                }
            }
        }
        // SAFETY: every argument is ready, and the result borrows from none that is owned or made here.
        let result = unsafe { (self.signature.call)(self.code, receiver, ready.as_mut_ptr()) };
        drop((ready, list));
        Ok(result)
    }
}
