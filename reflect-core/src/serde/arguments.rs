//! Reading the arguments of a method.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Decoder;
use super::checks::check_strict;
use super::decode::{DecodeContext, KeySeed, NewSeed, NullableSeed};
use super::method_plan::MethodPlan;
use super::name_table::NameTable;
use super::wire::WireParam;
use crate::{Any, Method, Passing};

/// Reads an argument for each parameter in `plan`, and for a variadic one any number.
pub(super) fn read_arguments<'de, D: Deserializer<'de>>(
    decoder: &Decoder,
    method: &Method,
    plan: &MethodPlan,
    input: D,
) -> Result<Vec<Any<'static>>, D::Error> {
    let params = &*plan.params;
    if decoder.is_strict {
        for param in params {
            check_strict(param.plan).map_err(D::Error::custom)?;
        }
    }
    let context = DecodeContext::new(decoder, input.is_human_readable());
    let (fixed, variadic) = match params.split_last() {
        Some((last, others)) if last.is_variadic => (others, Some(last)),
        _ => (params, None),
    };
    let visitor = ArgumentsVisitor {
        method,
        names: &plan.names,
        fixed,
        variadic,
        context: &context,
    };
    let read = if context.is_human_readable {
        input.deserialize_any(visitor)
    } else {
        input.deserialize_tuple(params.len(), visitor)
    };
    read.map_err(|error| {
        if params.iter().any(|param| param.plan.holds_secret()) {
            let expected = format!("list of arguments for `{method}`");
            context.tracker.conceal(&expected);
        }
        context.tracker.finish(error, Error::custom)
    })
}

struct ArgumentsVisitor<'a> {
    method: &'a Method,
    names: &'a NameTable,
    /// The parameters that take one argument each.
    fixed: &'a [WireParam],
    variadic: Option<&'a WireParam>,
    context: &'a DecodeContext,
}

impl ArgumentsVisitor<'_> {
    fn seed_for(&self, param: &WireParam) -> NewSeed<'_> {
        NewSeed {
            plan: param.plan,
            context: self.context,
        }
    }

    fn argument_seed(&self, param: &WireParam) -> ArgumentSeed<'_> {
        ArgumentSeed {
            seed: self.seed_for(param),
            is_optional_ref: param.param.passing() == Passing::OptionalRef,
        }
    }

    fn variadic_seed(&self, param: &WireParam) -> VariadicSeed<'_> {
        VariadicSeed(NewSeed {
            plan: param.plan.elem(),
            context: self.context,
        })
    }

    /// Records an error inside the argument for `param`.
    fn in_argument<E: Error>(&self, param: &WireParam, error: E) -> E {
        let error = self.seed_for(param).conceal(error);
        match param.param.name() {
            "" | "_" => self.context.tracker.in_element(param.index, error),
            name => self.context.tracker.in_name(name, error),
        }
    }

    /// The argument for `param`, which the input may have left out.
    fn given_or_absent<E: Error>(
        &self,
        param: &WireParam,
        given: Option<Any<'static>>,
    ) -> Result<Any<'static>, E> {
        let argument = given.map_or_else(|| self.absent_argument(param), Ok);
        argument.map_err(|error| self.context.tracker.safe_to_show(error))
    }

    /// Adds an argument for each fixed parameter that comes after those given.
    fn complete<E: Error>(&self, mut given: Vec<Any<'static>>) -> Result<Vec<Any<'static>>, E> {
        for param in &self.fixed[given.len()..] {
            given.push(self.given_or_absent(param, None)?);
        }
        Ok(given)
    }

    fn absent_argument<E: Error>(&self, param: &WireParam) -> Result<Any<'static>, E> {
        if param.is_required() {
            let (name, method) = (param.param.name(), self.method);
            Err(E::custom(format_args!(
                "missing argument `{name}` of `{method}`"
            )))
        } else if param.param.passing() == Passing::OptionalRef {
            Ok(Any::nil())
        } else {
            param.plan.ty.zero().map_err(E::custom)
        }
    }
}

impl<'de> Visitor<'de> for ArgumentsVisitor<'_> {
    type Value = Vec<Any<'static>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let method = self.method;
        write!(f, "a sequence or a map of the arguments of `{method}`")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        self.complete(Vec::new())
    }

    fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let mut given = Vec::with_capacity(self.fixed.len());
        for param in self.fixed {
            let read = input.next_element_seed(self.argument_seed(param));
            match read.map_err(|error| self.in_argument(param, error))? {
                Some(argument) => given.push(argument),
                None => return self.complete(given),
            }
        }

        let Some(param) = self.variadic else {
            if input.next_element::<IgnoredAny>()?.is_none() {
                return Ok(given);
            }
            let (method, count) = (self.method, self.fixed.len());
            let error = Error::custom(format_args!("too many arguments: `{method}` takes {count}"));
            return Err(self.context.tracker.safe_to_show(error));
        };
        let seed = self.variadic_seed(param);
        let trailing = if self.context.is_human_readable {
            seed.visit_seq(input)
        } else {
            // A tuple has a fixed length, so the trailing arguments are a sequence of their own.
            input.next_element_seed(seed).map(Option::unwrap_or_default)
        };
        given.extend(trailing.map_err(|error| self.in_argument(param, error))?);
        Ok(given)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let key = KeySeed {
            names: self.names,
            owner: self.method.name(),
            noun: "parameter",
            expected: 0,
            context: self.context,
        };
        let mut given: Vec<_> = self.fixed.iter().map(|_| None).collect();
        let mut trailing = None;
        while let Some(found) = input.next_key_seed(&key)? {
            let Some(position) = found else {
                input.next_value::<IgnoredAny>()?;
                continue;
            };
            let param = self.fixed.get(position).or(self.variadic);
            let param = param.expect("each name is of a parameter");
            let in_argument = |error| self.in_argument(param, error);
            let is_repeat = if param.is_variadic {
                let read = input.next_value_seed(self.variadic_seed(param));
                trailing.replace(read.map_err(in_argument)?).is_some()
            } else {
                let read = input.next_value_seed(self.argument_seed(param));
                given[position]
                    .replace(read.map_err(in_argument)?)
                    .is_some()
            };
            if is_repeat && self.context.is_strict {
                return Err(key.repeated(position));
            }
        }
        let mut arguments = Vec::with_capacity(given.len());
        for (param, given) in self.fixed.iter().zip(given) {
            arguments.push(self.given_or_absent(param, given)?);
        }
        arguments.extend(trailing.unwrap_or_default());
        Ok(arguments)
    }
}

/// Reads one argument.
struct ArgumentSeed<'c> {
    seed: NewSeed<'c>,
    /// Whether it is for an `Option<&T>`, which takes a `T` or nil.
    is_optional_ref: bool,
}

impl<'de> DeserializeSeed<'de> for ArgumentSeed<'_> {
    type Value = Any<'static>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        if self.is_optional_ref {
            NullableSeed(self.seed).deserialize(input)
        } else {
            self.seed.deserialize(input)
        }
    }
}

/// Reads the arguments for a variadic parameter. It holds the seed of one element.
struct VariadicSeed<'c>(NewSeed<'c>);

impl<'de> DeserializeSeed<'de> for VariadicSeed<'_> {
    type Value = Vec<Any<'static>>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for VariadicSeed<'_> {
    type Value = Vec<Any<'static>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a sequence of {}", self.0.plan.ty)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let mut arguments = Vec::new();
        loop {
            match input.next_element_seed(self.0) {
                Ok(Some(argument)) => arguments.push(argument),
                Ok(None) => return Ok(arguments),
                Err(error) => return Err(self.0.in_element(arguments.len(), error)),
            }
        }
    }
}
