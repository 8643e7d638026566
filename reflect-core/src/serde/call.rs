//! Calling a method with arguments from data.

use std::fmt;

use serde::de::{Deserializer, Error as _};

use super::Decoder;
use super::arguments::read_arguments;
use super::checks::{check_ever_readable, check_fully_readable, check_strict};
use super::plan::TypePlan;
use super::wire::WireParam;
use crate::base::limits::{MAX_WRAPPERS, clip};
use crate::{Any, Call, Error, ErrorKind, Kind, LocalCall, Method, Param, Passing, Type, Value};

/// Why [`Decoder::call`] did not run the method. `E` is the format's error.
///
/// ```
/// use gotype::{prelude::*, serde::{CallError, Decoder}};
/// use serde_json::json;
///
/// #[derive(GoType)]
/// struct Math;
///
/// #[go_methods]
/// impl Math {
///     pub fn halve(&self, number: u32) -> u32 { number / 2 }
/// }
///
/// let call = |name, input| Decoder::new("json").strict().call(value_of(&Math), name, input);
/// assert!(matches!(call("double", json!([8])), Err(CallError::Method(_))));
/// assert!(matches!(call("halve", json!([-8])), Err(CallError::Arguments(_))));
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum CallError<E> {
    /// There is no such method, which has the kind `NotFound`, or no input could call it.
    Method(Error),
    /// The input is not the method's arguments.
    Arguments(E),
}

impl<E: fmt::Display> fmt::Display for CallError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Method(error) => error.fmt(f),
            Self::Arguments(error) => write!(f, "invalid arguments: {error}"),
        }
    }
}

impl<E: std::error::Error> std::error::Error for CallError<E> {
    /// The [`Error`] of `Method`. A source must be `'static`, which `E` need not be, so `Arguments`
    /// gives the source of the format's error, such as an `io::Error`.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Method(error) => Some(error),
            Self::Arguments(error) => error.source(),
        }
    }
}

impl Decoder {
    /// Reads the arguments for [`Method::call`]: a sequence by position, a map by parameter name,
    /// or null for none.
    ///
    /// Each is owned, so a `&str` parameter gets a `String`. An `Option` parameter may be left out.
    /// A variadic method takes the rest of a sequence, or a sequence under its last parameter's
    /// name. In a format that is not human-readable, the arguments are a tuple with one field for
    /// each parameter.
    ///
    /// # Errors
    /// If the input is not the method's arguments, or a parameter is marked `#[go(inject)]`, for
    /// which there is [`arguments_with`](Self::arguments_with).
    pub fn arguments<'de, D: Deserializer<'de>>(
        &self,
        method: &Method,
        input: D,
    ) -> Result<Vec<Any<'static>>, D::Error> {
        refuse_injected(method).map_err(D::Error::custom)?;
        read_arguments(self, method, self.plans.method(method), input)
    }

    /// As [`arguments`](Self::arguments), but `inject` gives the argument for each parameter that
    /// is marked `#[go(inject)]`.
    ///
    /// For the input such a parameter does not exist: it has no position, and its name is unknown.
    /// `inject` runs only after all the input has been read. For an `Option<T>` it may give a `T`.
    ///
    /// ```
    /// use gotype::{prelude::*, serde::Decoder};
    /// use serde_json::json;
    ///
    /// #[derive(GoType)]
    /// struct Math;
    ///
    /// #[go_methods]
    /// impl Math {
    ///     pub fn price(&self, #[go(inject)] each: u32, count: u32) -> u32 { each * count }
    /// }
    ///
    /// let price = Type::of::<Math>().method_by_name("price").unwrap();
    /// let decoder = Decoder::new("json").strict();
    /// let arguments = decoder.arguments_with(&price, json!([2]), |_| Some(Any::new(5u32)))?;
    /// assert_eq!(price.call(value_of(&Math), arguments)?.assert::<u32>()?, 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the input is not the method's other arguments, or `inject` gives `None` for a parameter
    /// that is not an `Option`.
    pub fn arguments_with<'a, 'de, D: Deserializer<'de>>(
        &self,
        method: &Method,
        input: D,
        mut inject: impl FnMut(&Param) -> Option<Any<'a>>,
    ) -> Result<Vec<Any<'a>>, D::Error> {
        let plan = self.plans.method(method);
        let mut arguments: Vec<Any<'a>> = read_arguments(self, method, plan, input)?;
        for &(index, param) in &plan.injected {
            let argument = injected_argument(&param, inject(&param))
                .map_err(|cause| cause.context(format_args!("cannot call `{}`", method.name())))
                .map_err(D::Error::custom)?;
            arguments.insert(index, argument);
        }
        Ok(arguments)
    }

    /// Checks that data can give the method its arguments. A server asks this at start-up, so that
    /// no client is blamed for a parameter that nothing could fill.
    ///
    /// Parameters that are marked `#[go(inject)]` are not checked, since they are the server's to give.
    ///
    /// ```
    /// use gotype::{prelude::*, serde::Decoder};
    ///
    /// #[derive(GoType)]
    /// struct Math;
    ///
    /// #[go_methods]
    /// impl Math {
    ///     pub fn run(&self, step: fn(u8) -> u8) -> u8 { step(1) }
    /// }
    ///
    /// let run = Type::of::<Math>().method_by_name("run").unwrap();
    /// let refusal = Decoder::new("json").strict().check_method(&run).unwrap_err();
    /// assert!(refusal.to_string().contains("parameter `step`"));
    /// ```
    ///
    /// # Errors
    /// `Unsupported` if any part of a parameter's type cannot be read, or if this decoder is
    /// [strict](Self::strict) and refuses the type. The message names the parameter and the part.
    pub fn check_method(&self, method: &Method) -> crate::Result<()> {
        for param in &self.plans.method(method).params {
            self.check_param(method, param, check_fully_readable)?;
        }
        Ok(())
    }

    /// Calls the method `name` of `receiver`, as [`Value::call_method`] does, with
    /// [arguments](Self::arguments) from `input`. [`Encode`](super::Encode) writes the result, and
    /// [`Any::into_result`] splits a `Result`.
    ///
    /// A method whose result may borrow from an argument is refused, since the arguments end with
    /// the call. To call one, keep its `arguments` and pass a [view](Any::view) of each. A method
    /// with an `#[go(inject)]` parameter is refused too; see [`arguments_with`](Self::arguments_with).
    ///
    /// ```
    /// use gotype::{prelude::*, serde::Decoder};
    /// use serde_json::json;
    ///
    /// #[derive(GoType)]
    /// struct Math;
    ///
    /// #[go_methods]
    /// impl Math {
    ///     pub fn halve(&self, number: u32) -> u32 { number / 2 }
    /// }
    ///
    /// let half = Decoder::new("json").strict().call(value_of(&Math), "halve", json!({"number": 8}))?;
    /// assert_eq!(half.assert::<u32>()?, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`CallError::Arguments`] if other input could have called the method, and otherwise
    /// [`CallError::Method`]. The method has then not run.
    pub fn call<'a, 'de, D: Deserializer<'de>>(
        &self,
        mut receiver: Value<'a>,
        name: &str,
        input: D,
    ) -> Result<Any<'a>, CallError<D::Error>> {
        let arguments = self.arguments_for(&mut receiver, name, input)?;
        receiver
            .call_method(name, arguments)
            .map_err(CallError::Method)
    }

    /// As [`call`](Self::call), but as [`Value::call_async`] calls a method. The input has been
    /// read when this returns, so the future does not borrow it.
    ///
    /// # Errors
    /// Those of `call`.
    pub fn call_async<'a, 'de, D: Deserializer<'de>>(
        &self,
        mut receiver: Value<'a>,
        name: &str,
        input: D,
    ) -> Result<Call<'a>, CallError<D::Error>> {
        let arguments = self.arguments_for(&mut receiver, name, input)?;
        receiver
            .call_async(name, arguments)
            .map_err(CallError::Method)
    }

    /// As [`call`](Self::call), but as [`Value::call_async_local`] calls a method.
    ///
    /// # Errors
    /// Those of `call`.
    pub fn call_async_local<'a, 'de, D: Deserializer<'de>>(
        &self,
        mut receiver: Value<'a>,
        name: &str,
        input: D,
    ) -> Result<LocalCall<'a>, CallError<D::Error>> {
        let arguments = self.arguments_for(&mut receiver, name, input)?;
        receiver
            .call_async_local(name, arguments)
            .map_err(CallError::Method)
    }

    /// Finds the method `name`, checks that data alone can call it, and reads its arguments.
    fn arguments_for<'a, 'de, D: Deserializer<'de>>(
        &self,
        receiver: &mut Value<'_>,
        name: &str,
        input: D,
    ) -> Result<Vec<Any<'a>>, CallError<D::Error>> {
        let method = find_method(receiver, name).map_err(CallError::Method)?;
        refuse_injected(&method).map_err(CallError::Method)?;
        // An interface need not repeat the marks of the method that satisfies it.
        if let Some(concrete) = method_behind_interface(receiver.view(), name) {
            refuse_injected(&concrete).map_err(CallError::Method)?;
        }
        let plan = self.plans.method(&method);
        self.check_some_input_fits(&method, &plan.params)
            .map_err(CallError::Method)?;
        read_arguments(self, &method, plan, input).map_err(CallError::Arguments)
    }

    /// Refuses a method for which every input would be refused.
    fn check_some_input_fits(&self, method: &Method, params: &[WireParam]) -> crate::Result<()> {
        for param in params {
            if param.is_required() {
                self.check_param(method, param, check_ever_readable)?;
            } else {
                self.check_param(method, param, |_| Ok(()))?;
            }
        }
        Ok(())
    }

    fn check_param(
        &self,
        method: &Method,
        param: &WireParam,
        check_readable: fn(&'static TypePlan) -> crate::Result<()>,
    ) -> crate::Result<()> {
        let mut checked = check_readable(param.plan);
        if checked.is_ok() && self.is_strict {
            checked = check_strict(param.plan);
        }
        checked.map_err(|cause| {
            let (method, param) = (method.name(), param.param.name());
            cause.context(format_args!(
                "cannot call `{method}` with data: parameter `{param}`"
            ))
        })
    }
}

/// The argument for a parameter, from what the server has `given` for it.
fn injected_argument<'a>(param: &Param, given: Option<Any<'a>>) -> crate::Result<Any<'a>> {
    let is_optional_ref = param.passing() == Passing::OptionalRef;
    let is_option = !is_optional_ref && param.ty().kind() == Kind::Option;
    match given {
        Some(given) if is_option && param.ty().elem() == Some(given.ty()) => param.ty().wrap(given),
        Some(given) => Ok(given),
        None if is_option || is_optional_ref => Ok(Any::nil()),
        None => {
            let message = format!("nothing was injected for `{param}`; the server must give it");
            Err(Error::new(ErrorKind::NotFound, message))
        }
    }
}

fn refuse_injected(method: &Method) -> crate::Result<()> {
    let Some(param) = method.params().find(Param::is_injected) else {
        return Ok(());
    };
    let message = format!(
        "cannot call `{}` with data alone: `{}` is marked `#[go(inject)]`; give it with \
         `Decoder::arguments_with`",
        method.name(),
        param.name()
    );
    Err(Error::new(ErrorKind::Unsupported, message))
}

/// If `receiver` leads to an interface value, the method of the value that it holds.
fn method_behind_interface(receiver: Value<'_>, name: &str) -> Option<Method> {
    let mut value = receiver;
    for _ in 0..MAX_WRAPPERS {
        match value.kind() {
            Kind::Pointer => value = value.elem().ok()?,
            Kind::Interface => return method_of_type(value.elem().ok()?.ty(), name),
            _ => break,
        }
    }
    None
}

/// The method of a type, or of what it points to.
fn method_of_type(ty: Type, name: &str) -> Option<Method> {
    let target = |ty: &Type| ty.elem().filter(|_| ty.kind() == Kind::Pointer);
    let method = |ty: Type| {
        let by_value = ty.method_by_name(name);
        by_value.or_else(|| ty.pointer_to().method_by_name(name))
    };
    std::iter::successors(Some(ty), target)
        .take(MAX_WRAPPERS)
        .find_map(method)
}

/// The method that `call_method` would run.
fn find_method(receiver: &mut Value<'_>, name: &str) -> crate::Result<Method> {
    // This gives the same refusal as the call would, with its suggestion.
    receiver.reborrow().method_by_name(name)?;
    method_of_type(receiver.ty(), name).ok_or_else(|| {
        let message = format!("`{}` has no method `{}`", receiver.ty(), clip(name));
        Error::new(ErrorKind::NotFound, message)
    })
}
