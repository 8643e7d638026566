//! Fitting arguments to parameters: every one is checked before any is touched.

use super::assign::{self, Plan};
use super::bits::{ADDR, OWNED};
use super::construct::{self, put};
use super::desc::{Desc, HOLDER, UNSIZED};
use super::iface::check_holds;
use super::ops::Code;
use super::raw::Ptr;
use super::settle::settle;
use super::signature::{MOST_PARAMS, ParamDesc, Signature};
use crate::error::error;
use crate::{Any, Error, Kind, Passing, Result, Type, explain};
use std::fmt::Display;

/// A function, as a call needs it. Invariant: `code` has the signature, and `tied` is as in `MethodDesc`.
pub(super) struct Callee<'n> {
    pub(super) code: Code,
    pub(super) signature: &'static Signature,
    pub(super) tied: u16,
    pub(super) variadic: bool,
    pub(super) name: &'n dyn Display,
    pub(super) param_names: &'static str,
}

/// Whether each argument can go to its parameter as it is. The result must not borrow from them.
#[inline(always)]
pub(super) fn are_ready(params: &[ParamDesc], arguments: &[Any<'_>]) -> bool {
    let ready = |(argument, param): (&Any<'_>, &ParamDesc)| {
        argument.bits().only(param.needs) == param.needs && argument.desc().same(param.ty)
    };
    arguments.iter().zip(params).all(ready)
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
    error!(
        TypeMismatch,
        "the result may borrow from it, and it would not outlive the call; pass a borrowed `{ty}`"
    )
}

/// Checks one argument, and changes nothing.
fn check<'s, 'a>(
    argument: &'s mut Any<'a>,
    param: &ParamDesc,
    tied: bool,
) -> Result<Passage<'s, 'a>> {
    let ty = param.ty;
    argument.operand().check_passable()?;
    if param.lent_holder {
        return check_holds(argument, ty).map(|()| Passage::Whole(argument));
    }
    if param.passing == Passing::Value {
        return Ok(Passage::Assign(assign::plan(argument, ty)?, argument, ty));
    }
    let (given, owned) = (argument.value().subject(), argument.bits().any(OWNED));
    let mut value = if param.passing == Passing::Mut {
        argument.value_mut()
    } else {
        argument.value()
    }
    .target();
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
            Ok(Passage::Lend(
                view,
                if owned { None } else { Some(argument) },
            ))
        }
        None if param.passing == Passing::Mut => {
            Err(explain::mismatch(given.ty(), Type::new(ty).pointer_to()))
        }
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
    pub(super) unsafe fn call<'a>(
        &self,
        receiver: Ptr,
        arguments: &mut [Any<'a>],
    ) -> Result<Any<'a>> {
        if !self.signature.callable {
            return Err(explain::uncallable(self.name, self.signature));
        }
        let (params, plain) = (self.signature.params, self.tied == 0 && !self.variadic);
        // SAFETY: by the caller's promise.
        unsafe {
            match params.len() {
                count if plain && count == arguments.len() && are_ready(params, arguments) => Ok(
                    (self.signature.call)(self.code, receiver, arguments.as_mut_ptr().cast()),
                ),
                ..=2 => self.call_within::<2>(receiver, arguments),
                _ => self.call_within::<MOST_PARAMS>(receiver, arguments),
            }
        }
    }

    #[cold]
    fn blame(&self, position: usize, cause: Error) -> Error {
        let index = position.min(self.signature.params.len() - 1);
        let name = self
            .param_names
            .split(' ')
            .nth(index)
            .filter(|name| !matches!(*name, "" | "_"));
        let name = name.map(|name| format!(" (`{name}`)")).unwrap_or_default();
        cause.context(format_args!(
            "cannot call `{}`: argument {}{name}",
            self.name,
            position + 1
        ))
    }

    /// Whether the arguments from the last parameter on are to be gathered. One list that is no element is the whole.
    fn gathers(&self, arguments: &[Any<'_>]) -> Option<&'static Desc> {
        let (last, fixed) = self
            .signature
            .params
            .split_last()
            .filter(|_| self.variadic)?;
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
    unsafe fn call_within<'a, const N: usize>(
        &self,
        receiver: Ptr,
        arguments: &mut [Any<'a>],
    ) -> Result<Any<'a>> {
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
        let (fixed, trailing) =
            arguments.split_at_mut(params.len() - usize::from(gathered.is_some()));
        let count = fixed.len();
        let scratch = ([const { None }; N], [const { Any::nil() }; N], Any::nil());
        settle(scratch, |(passages, ready, list)| {
            for (index, argument) in fixed.iter_mut().enumerate() {
                let passage = check(argument, &params[index], is_tied(index));
                passages[index] = Some(passage.map_err(|cause| self.blame(index, cause))?);
            }

            if let Some(elem) = gathered {
                let last = &params[count];
                if is_tied(count) && last.passing != Passing::Value {
                    return Err(self.blame(count, not_lendable(last.ty)));
                }
                let plans = trailing.iter().enumerate();
                let plans = plans.map(|(i, argument)| {
                    assign::plan(argument, elem).map_err(|cause| self.blame(count + i, cause))
                });
                settle(construct::gather(plans)?.into_iter(), |plans| {
                    let list_type = Type::new(last.ty).owned().desc();
                    *list = construct::zero(list_type).map_err(|cause| self.blame(count, cause))?;
                    list.value_mut()
                        .clear()
                        .map_err(|cause| self.blame(count, cause))?;
                    let mut elements = plans
                        .zip(trailing)
                        .map(|(plan, argument)| assign::commit(plan, argument, elem));
                    elements.try_for_each(|element| list.value_mut().append(element))
                })?;
                // SAFETY: `list` outlives the call.
                ready[count] = unsafe { check(list, last, false)?.commit() };
            }

            for ((place, passage), param) in ready.iter_mut().zip(passages).zip(params) {
                let Some(passage) = passage.take() else { break };
                let needs_holder = param.ty.is(HOLDER)
                    && param.passing != Passing::Value
                    && matches!(passage, Passage::Assign(..));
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
            Ok(unsafe { (self.signature.call)(self.code, receiver, ready.as_mut_ptr()) })
        })
    }
}
