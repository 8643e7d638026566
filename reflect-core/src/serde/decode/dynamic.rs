//! Reading into an interface, where the input alone decides the type.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::key::ScalarAsMap;
use super::map::{MapVisitor, scalar_as_map};
use super::sequence::ListVisitor;
use super::{MergeSeed, NewSeed};
use crate::base::limits::clip;
use crate::{Any, SyncAny, Type};

/// Gives nil, a `bool`, a number, a `String`, a `Vec` or a `BTreeMap`, as Go's `any` receives them.
/// A TOML date gives its text.
pub(super) struct DynamicVisitor<'c>(pub(super) NewSeed<'c>);

impl DynamicVisitor<'_> {
    /// A `SyncAny` takes only containers of `SyncAny`.
    fn is_sync(&self) -> bool {
        self.0.plan.ty == Type::of::<SyncAny>()
    }

    fn merging_into<'a>(&'a self, container: &'a mut Any<'static>) -> MergeSeed<'a> {
        let plan = self.0.plan.cache.get(container.ty());
        self.0.with_plan(plan).merging_into(container.value_mut())
    }

    /// Reads the text of a number as the narrowest of the types that hold it.
    fn parse_number<E: Error>(self, text: &str) -> Result<Any<'static>, E> {
        // No integer has the sign of `-0`.
        if text != "-0" {
            if let Ok(number) = text.parse() {
                return self.visit_i64(number);
            }
            if let Ok(number) = text.parse() {
                return self.visit_u64(number);
            }
            if let Ok(number) = text.parse() {
                return self.visit_i128(number);
            }
            if let Ok(number) = text.parse() {
                return self.visit_u128(number);
            }
        }
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => self.visit_f64(number),
            _ => Err(E::custom(format_args!(
                "{} does not fit in f64",
                clip(text)
            ))),
        }
    }
}

macro_rules! visit_unchanged {
    ($($visit:ident $ty:ty),*) => {$(
        fn $visit<E: Error>(self, value: $ty) -> Result<Any<'static>, E> {
            Ok(Any::new(value))
        }
    )*};
}

impl<'de> Visitor<'de> for DynamicVisitor<'_> {
    type Value = Any<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("null, a boolean, a number, a string, a sequence or a map")
    }

    visit_unchanged!(visit_bool bool, visit_i64 i64, visit_i128 i128, visit_u128 u128);
    visit_unchanged!(visit_f64 f64, visit_string String, visit_byte_buf Vec<u8>);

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
        let _level = self.0.context.tracker.descend(D::Error::custom)?;
        input.deserialize_any(self)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(
        self,
        input: D,
    ) -> Result<Any<'static>, D::Error> {
        self.visit_some(input)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, input: A) -> Result<Any<'static>, A::Error> {
        let mut list = if self.is_sync() {
            Any::new(Vec::<SyncAny>::new())
        } else {
            Any::new(Vec::<Any<'static>>::new())
        };
        ListVisitor(&mut self.merging_into(&mut list)).visit_seq(input)?;
        Ok(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Any<'static>, A::Error> {
        let mut map = if self.is_sync() {
            Any::new(BTreeMap::<String, SyncAny>::new())
        } else {
            Any::new(BTreeMap::<String, Any<'static>>::new())
        };
        let mut seed = self.merging_into(&mut map);
        let entries = MapVisitor(&mut seed);
        let first_key = entries.next_key(&mut input)?;
        match first_key.as_ref().and_then(scalar_as_map) {
            Some(ScalarAsMap::TomlDate) => self.visit_string(input.next_value()?),
            Some(ScalarAsMap::JsonNumber) => self.parse_number(&input.next_value::<String>()?),
            None => {
                entries.merge_entries(first_key, input)?;
                Ok(map)
            }
        }
    }
}
