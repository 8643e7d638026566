//! The options of reading, and its entry points.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error};

use super::checks::check_strict;
use super::decode::{DecodeContext, NewSeed};
use super::plan::{PlanCache, TypePlan};
use super::tracker::DEFAULT_MAX_DEPTH;
use crate::{Any, Kind, Type, Value};

/// Reads values and arguments from any serde format, by the tags of one key.
///
/// An error starts with the path to the fault, as in `servers[2].port: 70000 does not fit in u16`.
///
/// ```
/// #[derive(gotype::GoType)]
/// struct Server {
///     #[go(tag(json = "listen_port"))]
///     pub port: u16,
/// }
///
/// let decoder = gotype::serde::Decoder::new("json").strict();
/// let mut input = serde_json::Deserializer::from_str(r#"{"listen_port": 80}"#);
/// let server = decoder.decode(gotype::Type::of::<Server>(), &mut input)?;
/// assert_eq!(server.assert::<Server>()?.port, 80);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Decoder {
    pub(super) plans: &'static PlanCache,
    pub(super) is_strict: bool,
    pub(super) denies_unknown_fields: bool,
    pub(super) max_depth: usize,
}

impl Decoder {
    /// Follows the tags called `key`. What is worked out for a key is kept until the program ends.
    pub fn new(key: &str) -> Self {
        Self {
            plans: PlanCache::of(key),
            is_strict: false,
            denies_unknown_fields: false,
            max_depth: DEFAULT_MAX_DEPTH,
        }
    }

    /// Refuses to guess. Each of these is then an error:
    ///
    /// - a type that [`Encode::strict`](super::Encode::strict) refuses;
    /// - an unknown or a repeated key;
    /// - the name of a field, a variant or a parameter in another case;
    /// - a new value that lacks a field.
    ///
    /// An absent `Option` is `None`, and an absent field with `omitempty` or `omitzero` is zero. One
    /// with the option `default` has what the struct's `Default` gives it. In a value that
    /// [`decode_into`](Self::decode_into) finds there, absent keys still keep their values.
    ///
    /// ```
    /// use gotype::{GoType, Type, serde::Decoder};
    /// use serde_json::json;
    ///
    /// #[derive(GoType)]
    /// struct Limit {
    ///     pub rate: u8,
    /// }
    ///
    /// let (decoder, ty) = (Decoder::new("json"), Type::of::<Limit>());
    /// assert!(decoder.decode(ty, json!({})).is_ok());
    /// assert!(decoder.strict().decode(ty, json!({})).is_err());
    /// ```
    pub fn strict(self) -> Self {
        Self {
            is_strict: true,
            ..self
        }
    }

    /// Refuses a key that names no field or parameter, and suggests the nearest. By default such a
    /// key is ignored.
    #[doc(alias = "DisallowUnknownFields")]
    pub fn deny_unknown_fields(self) -> Self {
        Self {
            denies_unknown_fields: true,
            ..self
        }
    }

    /// Refuses input that nests more than `levels` deep; 128 by default. Each level takes room on
    /// the stack.
    pub fn max_depth(self, levels: usize) -> Self {
        Self {
            max_depth: levels,
            ..self
        }
    }

    /// Reads a new value of type `ty`, or of its [owned](Type::owned) form.
    ///
    /// Unless the decoder is [strict](Self::strict), an absent field has its value in the type's
    /// [zero](Type::zero), or failing that is itself zero.
    ///
    /// # Errors
    /// If the input is not a `ty`, or lacks a field that has no zero.
    pub fn decode<'de, D: Deserializer<'de>>(
        &self,
        ty: Type,
        input: D,
    ) -> Result<Any<'static>, D::Error> {
        let context = DecodeContext::new(self, input.is_human_readable());
        let seed = NewSeed {
            plan: self.plan_for(ty.owned())?,
            context: &context,
        };
        let read = seed.deserialize(input);
        read.map_err(|error| context.tracker.finish(seed.conceal(error), Error::custom))
    }

    /// Merges the input into `target`, which is `value_of(&mut x)` or a value that can be set.
    ///
    /// Absent keys keep their values, maps merge, sequences are replaced, and null clears an
    /// `Option`.
    ///
    /// A lock or a `RefCell` behind an `Rc` or an `Arc` is merged under its guard, which is waited
    /// for, so this thread must not hold it. Other content of those pointers is cloned, merged and
    /// put behind a new pointer.
    ///
    /// ```
    /// use gotype::{serde::Decoder, value_of};
    ///
    /// let mut limits = std::collections::BTreeMap::from([("rate".to_owned(), 5u8)]);
    /// let input = serde_json::json!({"burst": 9});
    /// Decoder::new("json").strict().decode_into(value_of(&mut limits), input)?;
    /// assert_eq!((limits["rate"], limits["burst"]), (5, 9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `target` cannot be set, or the input does not fit it. The target is then still valid, and
    /// holds what was read before the fault.
    pub fn decode_into<'de, D: Deserializer<'de>>(
        &self,
        target: Value<'_>,
        input: D,
    ) -> Result<(), D::Error> {
        let target = settable(target).map_err(D::Error::custom)?;
        let context = DecodeContext::new(self, input.is_human_readable());
        self.merge(&context, target, input)
    }

    /// As [`decode_into`](Self::decode_into), but an error leaves `target` as it was.
    ///
    /// ```
    /// use gotype::{serde::Decoder, value_of};
    ///
    /// let mut ports = vec![80u16];
    /// let input = serde_json::json!([443, 70000]);
    /// assert!(Decoder::new("json").strict().decode_into_atomic(value_of(&mut ports), input).is_err());
    /// assert_eq!(ports, [80]);
    /// ```
    ///
    /// # Errors
    /// It merges into a clone, so the target's type must be `Clone`. So must the content of a shared
    /// lock or `RefCell` that it merges into, which is replaced once all the input has been read.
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
        let mut copy = target.to_any().map_err(|cause| {
            D::Error::custom(cause.context("cannot decode atomically, which takes a clone"))
        })?;
        let context = DecodeContext::new(self, input.is_human_readable());
        context.shared_cells.defer_writes();
        self.merge(&context, copy.value_mut(), input)?;
        context.shared_cells.commit().map_err(D::Error::custom)?;
        target.set(copy).map_err(D::Error::custom)
    }

    fn plan_for<E: Error>(&self, ty: Type) -> Result<&'static TypePlan, E> {
        let plan = self.plans.get(ty);
        if self.is_strict {
            check_strict(plan).map_err(E::custom)?;
        }
        Ok(plan)
    }

    fn merge<'de, D: Deserializer<'de>>(
        &self,
        context: &DecodeContext,
        target: Value<'_>,
        input: D,
    ) -> Result<(), D::Error> {
        let plan = self.plan_for(target.ty())?;
        let seed = NewSeed { plan, context };
        let is_redacted = target.is_redacted();
        let read = seed.merging_into(target).deserialize(input);
        read.map_err(|error| {
            if is_redacted {
                context.tracker.redact(plan.ty);
            }
            context.tracker.finish(seed.conceal(error), Error::custom)
        })
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder")
            .field("key", &self.plans.tag_key)
            .field("strict", &self.is_strict)
            .field("deny_unknown_fields", &self.denies_unknown_fields)
            .field("max_depth", &self.max_depth)
            .finish()
    }
}

/// The value to merge into: `target` itself, or what it points to.
fn settable(mut target: Value<'_>) -> Result<Value<'_>, String> {
    if !target.can_set() {
        target = target.indirect();
    }
    if target.can_set() {
        return Ok(target);
    }
    let cause = if target.can_interface() {
        "it is not addressable; start from `value_of(&mut x)`"
    } else {
        "it is behind a field that is not exported"
    };
    Err(format!("cannot decode into `{}`: {cause}", target.ty()))
}
