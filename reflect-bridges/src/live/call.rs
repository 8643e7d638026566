//! Calling a method with the guest's values.

use gotype::{Any, Error, ErrorKind, Handle, Kind, Method, Param, Passing, Result, Type};

use super::input::build;
use super::output::{Peek, adopt, copy, into_sync, is_thread_safe, peek, resolve};
use super::{Data, Guest, Object, not_found};
use crate::calls::{error_in, error_message, lend};

/// What is left of a method's result once the locks have been released.
enum Returned<G> {
    Value(G),
    /// The result itself, which now belongs to the guest.
    Owned(Handle),
    /// Nothing: the result is a reference to a place, which a getter will reach again.
    Place,
}

impl Object {
    /// The exported method called `name`, if there is one.
    pub(crate) fn method(&self, name: &str) -> Result<Option<Method>> {
        if is_from_redacted_field(self.ty(), name) {
            return Ok(None);
        }
        match self.handle()?.method(name) {
            Ok(method) => Ok(Some(method)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::Unexported => Ok(None),
                _ => Err(error),
            },
        }
    }

    /// The error for a method that is not there. It suggests exported methods, and `built_in` ones.
    #[cold]
    pub(crate) fn no_method(&self, name: &str, built_in: &[&'static str]) -> Error {
        let exported = self.ty().pointer_to().methods();
        let mut known: Vec<_> = exported.map(|method| method.name()).collect();
        known.retain(|known| !is_from_redacted_field(self.ty(), known));
        known.extend(built_in);
        not_found(self.ty(), "method", name, &known)
    }

    /// Calls one of the object's methods. An `Err` that it returns becomes an error.
    pub(crate) fn call<G: Guest>(
        &self,
        method: &Method,
        positional: &[G],
        named: &[(&str, G)],
    ) -> Result<G> {
        let name = method.name();
        let build_arguments = || {
            arguments(method, positional, named)
                .map_err(|cause| cause.context(format_args!("cannot call `{method}`")))
        };
        let handle = self.handle()?;
        let mut owned = build_arguments()?;
        match handle.call_with(name, lend(method, &mut owned), |result| {
            keep(method, result)
        })? {
            Returned::Value(value) => Ok(value),
            Returned::Owned(result) => resolve(result),
            Returned::Place => {
                let arguments = build_arguments()?.into_iter().map(into_sync);
                resolve(handle.getter(name, arguments.collect::<Result<Vec<_>>>()?)?)
            }
        }
    }
}

/// Whether a redacted field that `owner` embeds, at any depth, has a method called `name`. That
/// would be promoted, and could show what the field hides.
fn is_from_redacted_field(owner: Type, name: &str) -> bool {
    let mut owners = vec![owner];
    let mut next = 0;
    while let Some(&owner) = owners.get(next) {
        for field in owner.fields().filter(|field| field.is_anonymous()) {
            let ty = match field.ty().elem() {
                Some(target) if field.ty().kind() == Kind::Pointer => target,
                _ => field.ty(),
            };
            let method = ty.pointer_to().method_by_name(name);
            if field.is_redacted() && method.or(ty.method_by_name(name)).is_some() {
                return true;
            }
            if !owners.contains(&ty) {
                owners.push(ty);
            }
        }
        next += 1;
    }
    false
}

/// Whether the method only leads to a place, so that it may be called again at each use of that
/// place. A `&mut self` method may well have effects, unless it has a getter's name.
fn is_getter(method: &Method) -> bool {
    method.returns_reference()
        && (method.receiver() == Passing::Ref || method.name().ends_with("_mut"))
}

fn keep<G: Guest>(method: &Method, result: Any<'_>) -> Result<Returned<G>> {
    let failed = |cause: &dyn std::fmt::Display| {
        let message = format!("`{}` failed: {cause}", method.name());
        Error::new(ErrorKind::Unsupported, message)
    };
    if let Some(error) = error_in(result.value()) {
        return Err(failed(&error_message(error)));
    }
    let result = result.into_result().map_err(|cause| failed(&cause))?;
    if let Peek::Scalar(scalar) = peek(result.value())? {
        return Ok(Returned::Value(scalar));
    }
    if is_getter(method) {
        return Ok(Returned::Place);
    }
    if !method.returns_reference() && is_thread_safe(result.ty()) {
        return adopt(result).map(Returned::Owned);
    }
    copy(result.value(), 0).map(Returned::Value)
}

/// An owned argument for each parameter, and for a variadic one any number.
fn arguments<G: Guest>(
    method: &Method,
    positional: &[G],
    named: &[(&str, G)],
) -> Result<Vec<Any<'static>>> {
    let mut fixed: Vec<Param> = method.params().collect();
    if let Some(param) = fixed.iter().find(|param| param.is_injected()) {
        let message = "it is marked `#[go(inject)]`, so only the program may give it";
        return Err(in_param(param, Error::new(ErrorKind::Unsupported, message)));
    }
    let variadic = fixed.pop_if(|_| method.is_variadic());
    let (leading, trailing) = positional.split_at(positional.len().min(fixed.len()));

    let mut given: Vec<Option<&G>> = leading.iter().map(Some).collect();
    given.resize(fixed.len(), None);
    for (name, value) in named {
        let Some(position) = fixed.iter().position(|param| param.name() == *name) else {
            let known: Vec<_> = fixed.iter().map(|param| param.name()).collect();
            return Err(not_found(method.name(), "parameter", name, &known));
        };
        if given[position].replace(value).is_some() {
            return Err(wrong_count(format!("`{name}` is given twice")));
        }
    }

    let mut arguments = Vec::new();
    for (param, given) in fixed.iter().zip(given) {
        arguments.push(argument(param, given).map_err(|cause| in_param(param, cause))?);
    }
    match variadic {
        Some(param) => {
            let element_type = param.ty().elem().unwrap_or(param.ty());
            for value in trailing {
                let argument = build(value, element_type);
                arguments.push(argument.map_err(|cause| in_param(&param, cause))?);
            }
        }
        None if trailing.is_empty() => {}
        None => {
            let (most, count) = (fixed.len(), positional.len());
            return Err(wrong_count(format!(
                "too many arguments: it takes {most}, and was given {count}"
            )));
        }
    }
    Ok(arguments)
}

fn argument<G: Guest>(param: &Param, given: Option<&G>) -> Result<Any<'static>> {
    match (param.passing(), given) {
        (Passing::Mut, _) => {
            let message = "it would change only a copy of the argument; return the new value";
            Err(Error::new(ErrorKind::Unsupported, message))
        }
        (Passing::OptionalRef, None) => Ok(Any::nil()),
        (Passing::OptionalRef, Some(value)) if matches!(value.to_data()?, Data::Nil) => {
            Ok(Any::nil())
        }
        (_, Some(value)) => build(value, param.ty()),
        (_, None) if param.ty().kind() == Kind::Option => Any::nil().value().coerce(param.ty()),
        (_, None) => Err(wrong_count("the argument is missing".to_owned())),
    }
}

fn in_param(param: &Param, cause: Error) -> Error {
    cause.context(format_args!("parameter `{}`", param.name()))
}

fn wrong_count(message: String) -> Error {
    Error::new(ErrorKind::ArgCount, message)
}
