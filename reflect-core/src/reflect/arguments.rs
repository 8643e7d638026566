//! Fitting arguments to parameters. Every one is checked before any is touched.

use core::fmt;

use super::assign::Plan;
use super::call_async::Threads;
use super::error::error;
use super::iface::check_holds;
use super::{explain, make};
use crate::base::drop_order::{drop_before_return, try_collect, try_fill};
use crate::base::prelude::*;
use crate::kernel::dispatch::signature::MAX_PARAMS;
use crate::kernel::dispatch::{Callee, Frame, Keeper, Kept, Task};
use crate::kernel::model::{
    Desc, MethodDesc, MethodEntry, MethodFlags, ParamDesc, Storage, TypeFlags, ValueFlags,
};
use crate::{Any, Error, Kind, Passing, Result, Type, Value};

/// Most functions have no more parameters than this, and get a smaller frame.
const FEW_PARAMS: usize = 2;

/// What a message calls the function.
#[derive(Clone, Copy)]
pub(crate) enum FunctionName {
    Method(&'static MethodEntry),
    /// A function pointer or a closure has only its type.
    Stored(Type),
}

impl fmt::Display for FunctionName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Method(entry) => entry.fmt(f),
            Self::Stored(ty) => ty.fmt(f),
        }
    }
}

/// Calls a function with arguments that may first need to be assigned, viewed or gathered.
#[inline(never)]
pub(super) fn call_adapting<'a>(
    callee: Callee<'a>,
    name: FunctionName,
    arguments: &mut [Any<'a>],
) -> Result<Any<'a>> {
    let method = callee.method();
    check_plain_call(method, name)?;
    let binder = Binder {
        method,
        name,
        must_send: false,
    };
    if method.signature.params.len() <= FEW_PARAMS {
        binder.bind_and(arguments, Frame::<FEW_PARAMS>::new(callee), |frame| {
            frame.run()
        })
    } else {
        binder.bind_and(arguments, Frame::<MAX_PARAMS>::new(callee), |frame| {
            frame.run()
        })
    }
}

/// The same, for a receiver that ends with the call and from which the result does not borrow.
pub(super) fn call_with_brief_receiver<'a>(
    callee: Callee<'_>,
    name: FunctionName,
    arguments: &mut [Any<'a>],
) -> Result<Any<'a>> {
    let method = callee.method();
    check_plain_call(method, name)?;
    let frame = Frame::<MAX_PARAMS>::with_brief_receiver(callee);
    let binder = Binder {
        method,
        name,
        must_send: false,
    };
    binder.bind_and(arguments, frame, |frame| frame.run())
}

/// Refuses a method that cannot be called by name, or that must be awaited.
#[inline]
fn check_plain_call(method: &MethodDesc, name: FunctionName) -> Result<()> {
    if !method.signature.callable {
        return Err(explain::uncallable(name, method.signature));
    }
    if method.signature.must_await() {
        return Err(explain::must_await(name));
    }
    Ok(())
}

/// As `call_adapting`, for a call that may be awaited.
#[inline(never)]
pub(super) fn start_adapting<'a>(
    callee: Callee<'a>,
    name: FunctionName,
    arguments: &mut [Any<'a>],
    threads: Threads,
) -> Result<Task<'a>> {
    let method = callee.method();
    if !method.signature.callable {
        return Err(explain::uncallable(name, method.signature));
    }
    let must_send = threads == Threads::Any && method.signature.future.is_some();
    let binder = Binder {
        method,
        name,
        must_send,
    };
    if method.signature.params.len() <= FEW_PARAMS {
        let frame = Frame::<FEW_PARAMS, Kept<'_>>::new(callee);
        binder.bind_and(arguments, frame, |frame| frame.start())
    } else {
        let frame = Frame::<MAX_PARAMS, Kept<'_>>::new(callee);
        binder.bind_and(arguments, frame, |frame| frame.start())
    }
}

/// How an argument that has passed its checks will reach its parameter.
enum Passage {
    /// It is assigned to a value of the parameter's type.
    Assign(Plan),
    /// It becomes the content of an `Any<'_>` or an `Iface<'_, _>`, as it is.
    Content,
    /// A view of it is lent.
    Lend,
}

/// Binds arguments to the parameters of one function.
struct Binder {
    method: &'static MethodDesc,
    name: FunctionName,
    /// The owned arguments that are lent stay with a future, which may move to another thread.
    must_send: bool,
}

impl Binder {
    /// Checks every argument, then binds them all in `frame`, and gives that to `finish`.
    fn bind_and<'a, const N: usize, K: Keeper<'a>, R>(
        &self,
        arguments: &mut [Any<'a>],
        frame: Frame<'_, 'a, N, K>,
        finish: impl FnOnce(Frame<'_, 'a, N, K>) -> R,
    ) -> Result<R> {
        let params = self.method.signature.params;
        let gathered = self.gathered_type(arguments);
        if gathered.is_none() && arguments.len() != params.len() {
            return Err(explain::arg_count(self.name, self.method, arguments.len()));
        }
        let count = params.len() - usize::from(gathered.is_some());
        let (fixed, trailing) = arguments.split_at_mut(count);

        let temporaries = ([const { None }; N], Any::nil());
        drop_before_return(temporaries, |(passages, list)| {
            for (index, argument) in fixed.iter_mut().enumerate() {
                passages[index] = Some(self.check(index, argument)?);
            }
            if let Some(elem) = gathered {
                *list = self.gather(trailing, elem)?;
                passages[count] = Some(self.check(count, list)?);
            }

            let mut frame = frame;
            let passages = passages.iter_mut().map_while(Option::take);
            let arguments = fixed.iter_mut().chain([list]);
            for ((passage, argument), param) in passages.zip(arguments).zip(params) {
                match passage {
                    Passage::Assign(plan) => frame.give(plan.carry_out(argument)),
                    Passage::Content => frame.give_content(core::mem::take(argument)),
                    Passage::Lend => frame.lend(argument, |value| view(value, param).part()),
                }
            }
            Ok(finish(frame))
        })
    }

    /// Checks the argument for the parameter at `index`, and changes nothing.
    fn check(&self, index: usize, argument: &mut Any<'_>) -> Result<Passage> {
        let param = &self.method.signature.params[index];
        let blame = |cause| self.blame(index, cause);
        let passage =
            choose_passage(argument, param, self.method.borrows_from(index)).map_err(blame)?;
        if self.must_send
            && let Some(ty) = kept_local_type(&passage, argument, param)
        {
            drop(passage);
            return Err(blame(explain::not_kept(ty)));
        }
        Ok(passage)
    }

    /// The type of the elements, if the arguments from the last parameter on are to be gathered into
    /// a list. A single argument that is itself such a list is taken as the whole variadic list.
    fn gathered_type(&self, arguments: &[Any<'_>]) -> Option<Type> {
        if !self.method.has(MethodFlags::VARIADIC) {
            return None;
        }
        let (last, fixed) = self.method.signature.params.split_last()?;
        let elem = Type::new(last.ty).elem()?;
        let is_whole_list = |argument: &Any<'_>| {
            if argument.desc().same(last.ty.owned()) {
                return true;
            }
            let ty = Type::new(argument.desc());
            matches!(ty.kind(), Kind::Slice | Kind::Array) && ty.elem() == Some(elem) && ty != elem
        };
        match arguments.get(fixed.len()..)? {
            [only] if elem.kind() != Kind::Interface && is_whole_list(only) => None,
            _ => Some(elem),
        }
    }

    /// Moves the trailing arguments into a list for the last parameter.
    fn gather(&self, trailing: &mut [Any<'_>], elem: Type) -> Result<Any<'static>> {
        let params = self.method.signature.params;
        let index = params.len() - 1;
        let blame = |cause| self.blame(index, cause);
        if self.method.borrows_from(index) && params[index].passing != Passing::Value {
            return Err(blame(not_lendable(params[index].ty)));
        }
        let list_type = params[index].ty.owned();
        if self.must_send && params[index].passing != Passing::Value && !list_type.is_thread_safe()
        {
            return Err(blame(explain::not_kept(list_type)));
        }
        let plans = trailing.iter().zip(index..).map(|(argument, position)| {
            Plan::new(argument, elem.desc()).map_err(|cause| self.blame(position, cause))
        });
        drop_before_return(try_collect(plans)?.into_iter(), |plans| {
            let list = make::zero(list_type).map_err(blame)?;
            try_fill(list, |list| {
                list.value_mut().clear().map_err(blame)?;
                for (plan, argument) in plans.zip(trailing) {
                    list.value_mut()
                        .append(plan.carry_out(argument).into_any())?;
                }
                Ok(())
            })
        })
    }

    /// Names the call and the argument in an error about that argument.
    #[cold]
    fn blame(&self, position: usize, cause: Error) -> Error {
        let index = position.min(self.method.signature.params.len() - 1);
        let param = match self.method.param_names().split(' ').nth(index) {
            None | Some("" | "_") => String::new(),
            Some(name) => format!(" (`{name}`)"),
        };
        let (function, number) = (self.name, position + 1);
        cause.context(format_args!(
            "cannot call `{function}`: argument {number}{param}"
        ))
    }
}

/// `is_lender` says that the result may borrow from the parameter.
fn choose_passage(argument: &mut Any<'_>, param: &ParamDesc, is_lender: bool) -> Result<Passage> {
    argument.operand().check_passable()?;
    if param.takes_borrow {
        return check_holds(argument, param.ty).map(|()| Passage::Content);
    }
    if param.passing == Passing::Value {
        return Plan::new(argument, param.ty).map(Passage::Assign);
    }
    let given = argument.value().subject();
    let wanted = Type::new(param.ty);
    let is_owned = argument.storage().has(Storage::OWNED);
    let wants_mut = param.passing == Passing::Mut;
    let value = if wants_mut {
        argument.value_mut()
    } else {
        argument.value()
    };
    match view(value, param) {
        View::Absent => Ok(Passage::Lend),
        View::Part(part) if wants_mut && !part.access().has(ValueFlags::ADDRESSABLE) => {
            Err(error!(
                Unaddressable,
                "expected `&mut {wanted}`, found a shared `{}`; pass `&mut`",
                given.ty()
            ))
        }
        View::Part(_) if is_lender && is_owned => Err(not_lendable(param.ty)),
        View::Part(_) => Ok(Passage::Lend),
        View::Unfit if wants_mut => Err(explain::mismatch(given.ty(), wanted.pointer_to())),
        View::Unfit if param.ty.has(TypeFlags::UNSIZED) => {
            Err(explain::mismatch(given.ty(), wanted))
        }
        View::Unfit => {
            let plan = Plan::new(argument, param.ty)?;
            if is_lender {
                drop(plan);
                return Err(not_lendable(param.ty));
            }
            Ok(Passage::Assign(plan))
        }
    }
}

/// The type of the value that an async call would keep for this argument, if that is not known to be
/// `Send` and `Sync`.
fn kept_local_type(
    passage: &Passage,
    argument: &Any<'_>,
    param: &ParamDesc,
) -> Option<&'static Desc> {
    match passage {
        Passage::Lend if argument.storage().has(Storage::OWNED) => {
            (!param.may_send_owner(argument)).then(|| argument.desc())
        }
        Passage::Assign(_) if param.passing != Passing::Value => {
            (!param.ty.is_thread_safe()).then_some(param.ty)
        }
        _ => None,
    }
}

/// What a parameter that takes a reference finds in an argument.
enum View<'v> {
    Part(Value<'v>),
    /// The parameter is an `Option<&T>`, and the argument is nil or `None`.
    Absent,
    Unfit,
}

impl<'v> View<'v> {
    fn part(self) -> Option<Value<'v>> {
        match self {
            Self::Part(part) => Some(part),
            Self::Absent | Self::Unfit => None,
        }
    }
}

fn view<'v>(argument: Value<'v>, param: &ParamDesc) -> View<'v> {
    let mut value = argument.target();
    if param.passing == Passing::OptionalRef && !value.desc().same(param.ty) {
        if value.is_nil() {
            return View::Absent;
        }
        if value.kind() == Kind::Option {
            let Ok(content) = value.elem() else {
                return View::Absent;
            };
            value = content;
        }
    }
    if value.desc().same(param.ty) {
        View::Part(value)
    } else if value.desc().underlying().same(param.ty) && param.ty.is_unnamed() {
        View::Part(value.underlying())
    } else {
        // `Any::opaque(list)` does not know that it is a list, but the parameter does.
        let value = value.described_as(param.ty.owned());
        value.view_as(param.ty).map_or(View::Unfit, View::Part)
    }
}

#[cold]
fn not_lendable(ty: &'static Desc) -> Error {
    error!(
        TypeMismatch,
        "the result may borrow from it, and it would not outlive the call; pass a borrowed `{}`",
        Type::new(ty)
    )
}
