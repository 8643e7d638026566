//! Any serde format for any [`GoType`](crate::GoType), driven by tags as Go's `encoding/json` is.
//!
//! [`Encode`] makes a [`Value`] serialisable. [`decode()`] makes a new value, and [`decode_into`] merges into one that
//! exists. A [`Decoder`] has the options, and calls methods with arguments from data. Each takes the key of the tags to
//! follow, such as `"json"`, which says nothing about the format.
//!
//! ```
//! use gotype::serde::decode_into;
//! use gotype::{GoType, value_of};
//! use serde::de::value::{Error, MapDeserializer};
//!
//! #[derive(GoType)]
//! struct Server {
//!     #[go(tag(json = "name,omitempty"))]
//!     pub host: String,
//!     pub port: u16,
//! }
//!
//! let mut server = Server { host: "db".into(), port: 80 };
//! let input = |port: u32| MapDeserializer::<_, Error>::new([("port", port)].into_iter());
//! decode_into(value_of(&mut server), "json", input(8080))?;
//! assert_eq!((server.host.as_str(), server.port), ("db", 8080));
//!
//! let error = decode_into(value_of(&mut server), "json", input(70000)).unwrap_err();
//! assert_eq!(error.to_string(), "port: 70000 does not fit in u16");
//! # Ok::<(), Error>(())
//! ```
//!
//! | Tag | Effect |
//! |---|---|
//! | `"name"` | Renames a field or a variant |
//! | `"-"` | Leaves it out |
//! | `",omitempty"` | Leaves out `false`, 0, nil, a zero `Duration`, and what is empty, in human-readable formats |
//! | `",omitzero"` | Leaves out the [zero value](Value::is_zero), in human-readable formats |
//! | `",string"` | Writes a number, a `bool`, a string or an opaque value inside a string |
//!
//! Unexported fields are left out, and embedded structs are flattened. Everything else looks as serde's derive makes
//! it. Fields marked `#[go(redact)]` are encoded, but no error quotes them, or a value that was given for
//! something that contains them.

#![forbid(unsafe_code)]

// The walks recurse, and the default depth must fit a thread's stack in a debug build too. So the functions that recurse
// are small, and inlining is forced only where the optimiser will shrink the frames again.

mod call;
mod decode;
mod empty;
mod encode;
mod plan;
mod quoted;
mod record;
mod trail;

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error as _};

pub use call::CallError;
pub use encode::Encode;

use self::decode::{Context, Make, Sharing};
use self::plan::Plans;
use self::trail::{DEFAULT_DEPTH, Trail};
use crate::{Any, Kind, Type, Value};

/// Reads a new value of type `ty`, as [`Decoder::decode`] does with the default options.
#[doc(alias = "Unmarshal")]
pub fn decode<'de, D: Deserializer<'de>>(
    ty: Type,
    key: &str,
    input: D,
) -> Result<Any<'static>, D::Error> {
    Decoder::new(key).decode(ty, input)
}

/// Merges the input into `target`, as [`Decoder::decode_into`] does with the default options.
#[doc(alias = "Unmarshal")]
pub fn decode_into<'de, D: Deserializer<'de>>(
    target: Value<'_>,
    key: &str,
    input: D,
) -> Result<(), D::Error> {
    Decoder::new(key).decode_into(target, input)
}

/// Reads values and arguments from any serde format, by the tags of one key.
///
/// An error starts with the path to the fault, as in `servers[2].port: 70000 does not fit in u16`.
#[derive(Clone, Copy)]
#[must_use]
pub struct Decoder {
    plans: &'static Plans,
    deny_unknown_fields: bool,
    max_depth: usize,
}

impl Decoder {
    /// Follows the tags called `key`. What is worked out for a key is kept until the program ends.
    pub fn new(key: &str) -> Self {
        Self {
            plans: Plans::of(key),
            deny_unknown_fields: false,
            max_depth: DEFAULT_DEPTH,
        }
    }

    /// Refuses a key that names no field or parameter, and suggests the nearest. By default it is ignored.
    #[doc(alias = "DisallowUnknownFields")]
    pub fn deny_unknown_fields(self) -> Self {
        Self {
            deny_unknown_fields: true,
            ..self
        }
    }

    /// Refuses input that nests more than `levels` deep; 128 by default. Each level takes room on the stack.
    pub fn max_depth(self, levels: usize) -> Self {
        Self {
            max_depth: levels,
            ..self
        }
    }

    fn context<'de>(&self, input: &impl Deserializer<'de>) -> Context {
        Context {
            trail: Trail::new(self.max_depth),
            deny_unknown_fields: self.deny_unknown_fields,
            human_readable: input.is_human_readable(),
            sharing: Sharing::default(),
        }
    }

    /// Reads a new value of type `ty`, or of its [owned](Type::owned) form.
    ///
    /// An absent field has its value in the type's [zero](Type::zero), or failing that is itself zero. If it has no
    /// zero either, that is a "missing field" error.
    pub fn decode<'de, D: Deserializer<'de>>(
        &self,
        ty: Type,
        input: D,
    ) -> Result<Any<'static>, D::Error> {
        let context = self.context(&input);
        let make = Make {
            plan: self.plans.get(ty.owned()),
            context: &context,
        };
        make.deserialize(input)
            .map_err(|error| context.trail.report(make.conceal(error), D::Error::custom))
    }

    /// Merges the input into `target`, which is `value_of(&mut x)` or a value that can be set.
    ///
    /// Absent keys keep their values, maps merge, sequences are replaced, and null clears an `Option`. After an error
    /// the target is valid, and holds what was read before the fault.
    ///
    /// A lock or a `RefCell` behind an `Rc` or an `Arc` is merged under its guard, which is waited for, so this thread
    /// must not hold it. Other content of those pointers is cloned, merged and put behind a new pointer.
    pub fn decode_into<'de, D: Deserializer<'de>>(
        &self,
        target: Value<'_>,
        input: D,
    ) -> Result<(), D::Error> {
        let target = settable(target).map_err(D::Error::custom)?;
        self.merge(&self.context(&input), target, input)
    }

    /// As [`decode_into`](Self::decode_into), but an error leaves `target` as it was.
    ///
    /// It merges into a clone, so the target's type must be `Clone`. So must the content of a shared lock or `RefCell`
    /// that it merges into, which is replaced once all the input has been read.
    pub fn decode_into_atomic<'de, D: Deserializer<'de>>(
        &self,
        target: Value<'_>,
        input: D,
    ) -> Result<(), D::Error> {
        let mut target = settable(target).map_err(D::Error::custom)?;
        if target.kind() == Kind::Interface {
            // It is replaced whole in any case, and its clone would have the type of its content.
            return self.decode_into(target, input);
        }
        let no_clone = |cause| {
            D::Error::custom(format_args!(
                "cannot decode atomically, which takes a clone: {cause}"
            ))
        };
        let mut draft = target.to_any().map_err(no_clone)?;
        let mut context = self.context(&input);
        context.sharing.deferred = true;
        self.merge(&context, draft.value_mut(), input)?;
        context
            .sharing
            .commit()
            .and_then(|()| target.set(draft))
            .map_err(D::Error::custom)
    }

    fn merge<'de, D: Deserializer<'de>>(
        &self,
        context: &Context,
        target: Value<'_>,
        input: D,
    ) -> Result<(), D::Error> {
        let (make, redacted) = (
            Make {
                plan: self.plans.get(target.ty()),
                context,
            },
            target.is_redacted(),
        );
        make.onto(target).deserialize(input).map_err(|error| {
            if redacted {
                context.trail.redact(make.plan.ty);
            }
            context.trail.report(make.conceal(error), D::Error::custom)
        })
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder")
            .field("key", &self.plans.key)
            .field("deny_unknown_fields", &self.deny_unknown_fields)
            .field("max_depth", &self.max_depth)
            .finish()
    }
}

/// The value that a target stands for.
fn settable(target: Value<'_>) -> Result<Value<'_>, String> {
    let target = if target.can_set() {
        target
    } else {
        target.indirect()
    };
    let why = match target.can_interface() {
        true if target.can_set() => return Ok(target),
        true => "it is not addressable; start from `value_of(&mut x)`",
        false => "it is behind a field that is not exported",
    };
    Err(format!("cannot decode into `{}`: {why}", target.ty()))
}
