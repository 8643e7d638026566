//! Reading into an interface, where the input alone decides the type.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::container::{Elements, Entries, is_date};
use super::{Fill, Make};
use crate::{Any, GoType, SyncAny, Type};

/// Gives nil, a `bool`, a number, a `String`, a `Vec` or a `BTreeMap`, as Go's `any` receives them. A TOML date
/// gives its text.
pub(super) struct Natural<'c>(pub(super) Make<'c>);

impl Natural<'_> {
    /// Fills a new container of `Any`, or its twin of `SyncAny` if that is what it goes into.
    fn container<Local: GoType + Default, Sendable: GoType + Default, E>(
        self,
        fill: impl FnOnce(&mut Fill<'_>) -> Result<(), E>,
    ) -> Result<Any<'static>, E> {
        let plan = self.0.plan;
        let mut new = if plan.ty == Type::of::<SyncAny>() {
            Any::new(Sendable::default())
        } else {
            Any::new(Local::default())
        };
        fill(&mut self.0.of(plan.plans.get(new.ty())).onto(new.value_mut()))?;
        Ok(new)
    }
}

macro_rules! as_they_are {
    ($($visit:ident $ty:ty),*) => {$(
        fn $visit<E: Error>(self, value: $ty) -> Result<Any<'static>, E> {
            Ok(Any::new(value))
        }
    )*};
}

impl<'de> Visitor<'de> for Natural<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("null, a boolean, a number, a string, a sequence or a map")
    }

    as_they_are!(visit_bool bool, visit_i64 i64, visit_i128 i128, visit_u128 u128, visit_f64 f64);
    as_they_are!(visit_string String, visit_byte_buf Vec<u8>);

    fn visit_u64<E: Error>(self, number: u64) -> Result<Any<'static>, E> {
        Ok(i64::try_from(number).map_or_else(|_| Any::new(number), Any::new))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Any<'static>, E> {
        self.visit_string(text.to_owned())
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Any<'static>, E> {
        self.visit_byte_buf(bytes.to_owned())
    }

    fn visit_none<E: Error>(self) -> Result<Any<'static>, E> {
        Ok(Any::nil())
    }

    fn visit_unit<E: Error>(self) -> Result<Any<'static>, E> {
        Ok(Any::nil())
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<Any<'static>, D::Error> {
        let _level = self.0.context.trail.descend(D::Error::custom)?;
        input.deserialize_any(self)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(
        self,
        input: D,
    ) -> Result<Any<'static>, D::Error> {
        self.visit_some(input)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, input: A) -> Result<Any<'static>, A::Error> {
        self.container::<Vec<Any<'static>>, Vec<SyncAny>, _>(|list| Elements(list).visit_seq(input))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Any<'static>, A::Error> {
        let mut date = None;
        let map = self.container::<BTreeMap<String, Any<'static>>, BTreeMap<String, SyncAny>, _>(
            |map| {
                let entries = Entries(map);
                match entries.key(&mut input)? {
                    Some(key) if is_date(&key) => {
                        input.next_value::<String>().map(|text| date = Some(text))
                    }
                    first => entries.merge(first, input),
                }
            },
        )?;
        Ok(date.map_or(map, Any::new))
    }
}
