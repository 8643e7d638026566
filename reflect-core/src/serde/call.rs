//! Calling a method with arguments from data.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Decoder;
use super::decode::{Context, Key, Make, Optional};
use super::plan::Plans;
use super::record::Names;
use crate::{Any, ErrorKind, Kind, Method, Param, Passing, Type, Value};

/// Why [`Decoder::call`] did not run the method. `E` is the format's error.
#[derive(Debug)]
#[non_exhaustive]
pub enum CallError<E> {
    /// There is no such method, which has the kind `NotFound`, or it cannot be called in this way.
    Method(crate::Error),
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

impl<E: std::error::Error> std::error::Error for CallError<E> {}

impl Decoder {
    /// Reads the arguments for [`Method::call`]: a sequence by position, a map by parameter name, or null for none.
    ///
    /// Each is owned, so a `&str` parameter gets a `String`. An `Option` parameter may be left out. A variadic method
    /// takes the rest of a sequence, or a sequence under its last parameter's name. In a format that is not
    /// human-readable, the arguments are a tuple with one field for each parameter.
    pub fn arguments<'de, D: Deserializer<'de>>(
        &self,
        method: &Method,
        input: D,
    ) -> Result<Vec<Any<'static>>, D::Error> {
        let (context, lenient) = (self.context(&input), input.is_human_readable());
        let params: Vec<Param> = method.params().collect();
        let visitor = Arguments {
            method,
            params: &params,
            plans: self.plans,
            context: &context,
            spread: lenient,
        };
        let read = if lenient {
            input.deserialize_any(visitor)
        } else {
            input.deserialize_tuple(params.len(), visitor)
        };
        read.map_err(|error| {
            if params
                .iter()
                .any(|param| self.plans.get(stored(param)).holds_secret())
            {
                context
                    .trail
                    .conceal(&format_args!("list of arguments for `{method}`"));
            }
            context.trail.report(error, Error::custom)
        })
    }

    /// Calls the method `name` of `receiver`, as [`Value::call_method`] does, with [arguments](Self::arguments) from
    /// `input`. [`Encode`](super::Encode) writes the result, and [`Any::into_result`] splits a `Result`.
    ///
    /// A method whose result may borrow from an argument is refused, since the arguments end with the call. To call one,
    /// keep its `arguments` and pass a [view](Any::view) of each.
    pub fn call<'a, 'de, D: Deserializer<'de>>(
        &self,
        mut receiver: Value<'a>,
        name: &str,
        input: D,
    ) -> Result<Any<'a>, CallError<D::Error>> {
        let method = find(&mut receiver, name).map_err(CallError::Method)?;
        let arguments: Vec<Any<'a>> = self
            .arguments(&method, input)
            .map_err(CallError::Arguments)?;
        receiver
            .call_method(name, arguments)
            .map_err(CallError::Method)
    }
}

/// The method that `call_method` would run.
fn find(receiver: &mut Value<'_>, name: &str) -> crate::Result<Method> {
    receiver.reborrow().method_by_name(name)?;
    let behind = |ty: &Type| ty.elem().filter(|_| ty.kind() == Kind::Pointer);
    std::iter::successors(Some(receiver.ty()), behind)
        .take(64)
        .find_map(|ty| {
            ty.method_by_name(name)
                .or_else(|| ty.pointer_to().method_by_name(name))
        })
        .ok_or_else(|| {
            crate::Error::new(
                ErrorKind::NotFound,
                format!("`{}` has no method `{name}`", receiver.ty()),
            )
        })
}

/// The type of the value that is read for a parameter.
fn stored(param: &Param) -> Type {
    let ty = param.ty();
    ty.elem()
        .filter(|_| param.passing() == Passing::Mut)
        .unwrap_or(ty)
        .owned()
}

struct Arguments<'a> {
    method: &'a Method,
    params: &'a [Param],
    plans: &'static Plans,
    context: &'a Context,
    /// Whether trailing arguments come one by one, and not in a sequence of their own.
    spread: bool,
}

impl Arguments<'_> {
    /// The parameters that take one argument each.
    fn fixed(&self) -> &[Param] {
        &self.params[..self.params.len() - usize::from(self.method.is_variadic())]
    }

    fn one(&self, param: &Param) -> Argument<'_> {
        let make = Make {
            plan: self.plans.get(stored(param)),
            context: self.context,
        };
        Argument {
            make,
            optional: param.passing() == Passing::OptionalRef,
        }
    }

    fn trailing(&self, param: &Param) -> Trailing<'_> {
        Trailing(Make {
            plan: self.plans.get(stored(param)).elem(),
            context: self.context,
        })
    }

    fn blame<E: Error>(&self, index: usize, error: E) -> E {
        let error = self.one(&self.params[index]).make.conceal(error);
        match self.params[index].name() {
            "" | "_" => self.context.trail.in_element(index, error),
            name => self.context.trail.in_name(name, error),
        }
    }

    /// Fills the gaps that may be left.
    fn finish<E: Error>(
        &self,
        given: Vec<Option<Any<'static>>>,
        rest: Vec<Any<'static>>,
    ) -> Result<Vec<Any<'static>>, E> {
        let mut given = given.into_iter();
        let argument = |param: &Param| match given.next().flatten() {
            Some(argument) => Ok(argument),
            None if param.passing() == Passing::OptionalRef => Ok(Any::nil()),
            None if stored(param).kind() == Kind::Option => stored(param).zero().map_err(E::custom),
            None => Err(E::custom(format_args!(
                "missing argument `{}` of `{}`",
                param.name(),
                self.method
            ))),
        };
        let all: Result<_, E> = self
            .fixed()
            .iter()
            .map(argument)
            .chain(rest.into_iter().map(Ok))
            .collect();
        all.map_err(|error| self.context.trail.harmless(error))
    }
}

impl<'de> Visitor<'de> for Arguments<'_> {
    type Value = Vec<Any<'static>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a sequence or a map of the arguments of `{}`",
            self.method
        )
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        self.finish(Vec::new(), Vec::new())
    }

    fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let (mut given, count) = (Vec::new(), self.fixed().len());
        for (index, param) in self.fixed().iter().enumerate() {
            match input
                .next_element_seed(self.one(param))
                .map_err(|error| self.blame(index, error))?
            {
                None => return self.finish(given, Vec::new()),
                argument => given.push(argument),
            }
        }
        let rest = match self.params.get(count) {
            Some(last) if self.spread => self.trailing(last).visit_seq(input),
            Some(last) => input
                .next_element_seed(self.trailing(last))
                .map(Option::unwrap_or_default),
            None if input.next_element::<IgnoredAny>()?.is_some() => {
                let error = Error::custom(format_args!(
                    "too many arguments: `{}` takes {count}",
                    self.method
                ));
                return Err(self.context.trail.harmless(error));
            }
            None => Ok(Vec::new()),
        };
        self.finish(given, rest.map_err(|error| self.blame(count, error))?)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let names = Names::new(self.params.iter().map(Param::name).collect());
        let key = Key {
            names: &names,
            owner: self.method.name(),
            what: "parameter",
            likely: 0,
            context: self.context,
        };
        let (mut given, mut rest) = (
            self.fixed().iter().map(|_| None).collect::<Vec<_>>(),
            Vec::new(),
        );
        while let Some(found) = input.next_key_seed(&key)? {
            let Some(index) = found else {
                input.next_value::<IgnoredAny>()?;
                continue;
            };
            let (param, blame) = (&self.params[index], |error| self.blame(index, error));
            match given.get_mut(index) {
                Some(place) => {
                    *place = Some(input.next_value_seed(self.one(param)).map_err(blame)?)
                }
                None => rest = input.next_value_seed(self.trailing(param)).map_err(blame)?,
            }
        }
        self.finish(given, rest)
    }
}

/// Reads one argument; if it is `optional`, for an `Option<&T>`.
struct Argument<'c> {
    make: Make<'c>,
    optional: bool,
}

impl<'de> DeserializeSeed<'de> for Argument<'_> {
    type Value = Any<'static>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        if self.optional {
            Optional(self.make).deserialize(input)
        } else {
            self.make.deserialize(input)
        }
    }
}

/// Reads the arguments for a variadic parameter.
struct Trailing<'c>(Make<'c>);

impl<'de> DeserializeSeed<'de> for Trailing<'_> {
    type Value = Vec<Any<'static>>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Trailing<'_> {
    type Value = Vec<Any<'static>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a sequence of {}", self.0.plan.ty)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let mut all = Vec::new();
        while let Some(next) = input
            .next_element_seed(self.0)
            .map_err(|error| self.0.in_element(all.len(), error))?
        {
            all.push(next);
        }
        Ok(all)
    }
}
